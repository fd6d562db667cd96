// The gauntlet's own drawings: its places, its artefacts' slots, and its landscapes.

import { h } from "../lib/dom.js";

/** @type {Record<Api.Site | Api.Slot | "gold" | "life" | "score", string>} */
const EMBLEMS = {
  battle: "M4 3l12 12M20 3L8 15M13 18l5-5M11 18l-5-5M17 16l4 4M7 16l-4 4",
  elite:
    "M6 9C3 8 2 5 3 2c1 2 3 3 5 3M18 9c3-1 4-4 3-7-1 2-3 3-5 3M12 4a7 7 0 0 0-7 7c0 3 1 4 3 5v5h8v-5c2-1 3-2 3-5a7 7 0 0 0-7-7zM8.5 11l2 1.5M15.5 11l-2 1.5M12 18v3",
  boss: "M3 7l5 5 4-8 4 8 5-5-2 13H5z",
  rest: "M12 2c1 4 5 5 5 9a5 5 0 0 1-10 0c0-2 1-3 2-4 0 1 1 2 2 2 0-3 0-5 1-7zM4 18l16 4M20 18L4 22",
  recruit: "M9 4a4 4 0 1 0 .01 0zM2 21c0-4 3-6 7-6s7 2 7 6zM19 6v6M16 9h6",
  trader: "M8 3h8l-2 4c4 2 6 6 6 9 0 4-3 5-8 5s-8-1-8-5c0-3 2-7 6-9zM10 7h4M12 12a2.5 2.5 0 1 0 .01 0",
  weapon: "M21 3l-1 5L10 18l-4-4L16 4zM4 12l8 8M7 17l-4 4",
  armour: "M8 3c1 2 7 2 8 0l6 3-2 5-2-1c-1 4 0 7 0 9-4 3-8 3-12 0 0-2 1-5 0-9l-2 1-2-5zM12 8v10",
  ring: "M12 9a6.5 6.5 0 1 0 .01 0M9 2h6l2 3-5 4-5-4z",
  amulet: "M4 2c0 5 4 8 8 9 4-1 8-4 8-9M12 11l5 5-5 6-5-6z",
  gold: "M12 3a9 9 0 1 0 .01 0zM12 8l3 4-3 4-3-4z",
  life: "M12 21C5 16 2 12 2 8a5 5 0 0 1 10-1 5 5 0 0 1 10 1c0 4-3 8-10 13z",
  score: "M12 2l3 7 7 .5-5.5 5 2 7.5-6.5-4-6.5 4 2-7.5L2 9.5 9 9z",
};

/**
 * Screen readers pass over it, so its name must be written beside it.
 * @param {keyof typeof EMBLEMS} name
 */
export const emblem = (name) =>
  h(
    "svg",
    { class: `emblem emblem-${name}`, viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: EMBLEMS[name] }),
  );

/** For each act, from the farthest to the nearest: salt flats, the hornets' wood, and the ashen keep. */
const SKYLINES = [
  [
    "M0 70l30-22 18 12 34-34 30 30 22-12 40 26 36-30 26 16 38-32 44 38 30-16 52 24v50H0z",
    "M0 92l26-4 8-30 10 28 60 6 90-4 60 4 50-6 10-38 12 24 8-14 10 30 56 2v30H0z",
  ],
  [
    "M0 60q20-34 44-8 22-44 52-8 26-22 46 8 28-40 60-6 30-36 56 0 24-26 48-2 26-40 54-2 22-16 40 14v64H0z",
    "M0 96h30V70C4 66 10 30 36 34c26-4 32 32 8 36v26q140-14 290 0V74c-30-2-28-46 6-44 34-2 36 42 8 44v22h52v24H0z",
  ],
  [
    "M0 80l50-30 40 18 60-46h14l6 10 10-10h12l58 48 50-24 50 26 50-14v62H0z",
    "M0 100l120-6 160 2V60h8v6h8v-6h8v18h14V40l14-22 14 22v38h14V60h8v6h8v-6h8v36l16 4v20H0z",
  ],
];

/**
 * On a wide page, it goes on in mirror on both sides.
 * @param {number} act from 1
 */
export const landscape = (act) =>
  h(
    "svg",
    {
      class: "landscape",
      viewBox: "-400 0 1200 120",
      preserveAspectRatio: "xMidYMax slice",
      "aria-hidden": true,
    },
    h("circle", { cx: 70 * act + 40, cy: 34, r: 12 }),
    SKYLINES[(act - 1) % SKYLINES.length].map((d) =>
      h(
        "g",
        {},
        ["scale(1 1)", "scale(-1 1)", "translate(800) scale(-1 1)"].map((transform) =>
          h("path", { d, transform }),
        ),
      ),
    ),
  );
