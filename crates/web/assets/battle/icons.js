// One icon and one colour for each element, status and stat, wherever it shows.

import { h } from "../lib/dom.js";

const [GOLD, STEEL, RED, GREEN] = [45, 222, 355, 135];
const SHIELD = "M12 2.5l8 3v6c0 5-3.5 8.5-8 10-4.5-1.5-8-5-8-10v-6z";
const HEART = "M12 20.5C6 16 3 12.5 3 8.7 3 4 9.5 2.5 12 7c2.5-4.5 9-3 9 1.7 0 3.8-3 7.3-9 11.8z";
const SWORD = "M20.5 3.5l-1 5L10 17l-3-3 8.5-9.5zM5 12l7 7M8 16l-4.5 4.5";
const DROP = "M12 2.5c4 5 7 8.5 7 12a7 7 0 0 1-14 0c0-3.5 3-7 7-12z";
const FLAME = "M12 2c1 4.5 7 7 7 13a7 7 0 0 1-14 0c0-2.5 1-4.5 2.5-6 .5 1.5 1 2.3 2 3C9 8 10 4.5 12 2z";
const STAR = "M12 2.5l2.8 6.2 6.7.7-5 4.5 1.4 6.6L12 17.2l-5.9 3.3 1.4-6.6-5-4.5 6.7-.7z";
const RING = "M12 3a9 9 0 1 0 .01 0z";
const LEAF = "M20 4c1 10-3 16-10 15C4 17 3 6 20 4zM4 21l10-11";

/** @type {Record<string, [hue: number, path: string]>} */
const KNOWN = {
  water: [212, DROP],
  fire: [14, FLAME],
  electro: [275, "M14 2L5 13.5h6L9.5 22 19 10h-6z"],
  frost: [186, "M12 2v20M3.3 7l17.4 10M20.7 7L3.3 17M9 3.5l3 3 3-3M9 20.5l3-3 3 3"],
  wind: [152, "M3 9h10a3 3 0 1 0-3-3M2 13h16a3 3 0 1 0-2.5-4.5M5 17h8a2.5 2.5 0 1 1-2.4 3"],
  plant: [100, LEAF],
  rock: [32, "M3 19l3-10 6-5 7 5 2 10zM6 9l6 4 7-4M12 13v6"],

  brulure: [24, "M9 3c1 3 5 5 5 9a5 5 0 0 1-10 0c0-3 4-5 5-9zM18 10c1 2 3 3 3 5a3 3 0 0 1-5 2M4 21h16"],
  gel: [195, "M12 2.5l8 4.5v10l-8 4.5L4 17V7zM4 7l8 4.5L20 7M12 11.5v10"],
  poison: [88, "M9 3h6M10 3v6l-5.5 9.5c-.8 1.4 0 2.5 1.5 2.5h12c1.5 0 2.3-1.1 1.5-2.5L14 9V3zM7 15h10"],
  regen: [GREEN, `${HEART}M12 10v6M9 13h6`],
  etourdi: [52, "M12 12a2 2 0 1 1 2 2 4.5 4.5 0 1 1 3-7.5M19.5 10A8 8 0 1 1 7 5"],
  silence: [300, "M4 5h16v11H11l-5 4v-4H4zM9.5 8l5 5M14.5 8l-5 5"],
  provoc: [RED, "M5 22V3h14l-3.5 4.5L19 12H5"],
  riposte: [GOLD, "M9 4L3 10l6 6v-4c6 0 9 2 11 8 1-8-3-12-11-12z"],
  sommeil: [245, "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z"],
  saigne: [RED, `${DROP}M9 15a3 3 0 0 0 3 3`],
  epines: [100, "M2 20l3.5-10L9 17l3-14 3 14 3.5-7L22 20z"],
  aveugle: [STEEL, "M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM4 20L20 4"],

  health: [RED, HEART],
  hit: [STEEL, SWORD],
  attack: [20, SWORD],
  strength: [20, SWORD],
  defense: [STEEL, `${SHIELD}M12 3v18`],
  armour: [STEEL, `${SHIELD}M12 3v18`],
  shield: [205, SHIELD],
  speed: [165, "M4 5l7 7-7 7M13 5l7 7-7 7"],
  dodge: [165, "M4 19C4 9 9 6 19 7M15 3l4.5 4L15 11M12 17a2 2 0 1 0 .01 0"],
  critical: [GOLD, "M12 2l2 6 6-3-3 6 5 3-6 1 1 7-5-5-5 5 1-7-6-1 5-3-3-6 6 3z"],
  accuracy: [GOLD, `${RING}M12 8a4 4 0 1 0 .01 0z`],
  blows: [STEEL, "M3 16L13 4M7 19L18 6M12 21l9-11"],
  mana: [235, "M12 2l7 9-7 11-7-11zM5 11h14"],
  heal: [GREEN, "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z"],
  boost: [GOLD, "M12 3l8 9h-5v9H9v-9H4z"],
  ultimate: [GOLD, STAR],
  wait: [STEEL, "M6 3h12c0 6-3 7-5 9 2 2 5 3 5 9H6c0-6 3-7 5-9-2-2-5-3-5-9z"],
  out: [
    RED,
    "M12 3c-5 0-8 3.5-8 8 0 3 1.5 4.5 3.5 5.5V21h9v-4.5c2-1 3.5-2.5 3.5-5.5 0-4.5-3-8-8-8zM9 11v1.5M15 11v1.5M12 18v3",
  ],
  immune: [STEEL, `${RING}M6 18L18 6`],
  unknown: [STEEL, "M8 8.5a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5M12 20v.01"],

  hint: [GOLD, "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4"],
  undo: [STEEL, "M8 4L3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4"],
  book: [STEEL, "M12 6C9 4 6 4 3 4.5V19c3-.5 6-.5 9 1.5 3-2 6-2 9-1.5V4.5C18 4 15 4 12 6zM12 6v14"],
  menu: [STEEL, "M4 6h16M4 12h16M4 18h16"],
  home: [STEEL, "M3 11l9-8 9 8M5.5 9v12h4.5v-6h4v6h4.5V9"],
  crown: [GOLD, "M3 7l5 5 4-8 4 8 5-5-2 13H5z"],
};

/** For the ids of a designer's own rules. */
const SIGILS = [
  "M12 2l9 10-9 10-9-10zM12 9v6",
  "M12 3l10 17H2zM12 14v.01",
  "M7 3.5h10l5 8.5-5 8.5H7L2 12zM12 9a3 3 0 1 0 .01 0",
  "M12 2c1 6 4 9 10 10-6 1-9 4-10 10-1-6-4-9-10-10 6-1 9-4 10-10z",
  "M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0",
  "M12 7a5 5 0 1 0 .01 0zM12 1.5V4M12 20v2.5M1.5 12H4M20 12h2.5M4.5 4.5l2 2M17.5 17.5l2 2M4.5 19.5l2-2M17.5 6.5l2-2",
  "M4 4h16v16H4zM12 8l4 4-4 4-4-4z",
  "M3 4h18L12 21zM12 9v3",
  "M12 2l9.5 7-3.5 12H6L2.5 9zM9 13h6",
  "M12 12C7 4 2 8 2 12s5 8 10 0 10-4 10 0-5 8-10 0z",
  "M5 21V9l7-7 7 7v12l-7-5z",
  "M12 3a4 4 0 0 1 3.5 6.5A4.5 4.5 0 1 1 12 17a4.5 4.5 0 1 1-3.5-7.5A4 4 0 0 1 12 3zM12 17v5",
];

/** @param {string} name */
function entry(name) {
  if (Object.hasOwn(KNOWN, name)) return KNOWN[name];
  const sum = [...name].reduce((sum, letter) => (sum * 131 + (letter.codePointAt(0) ?? 0)) % 99_991, 7);
  return /** @type {[number, string]} */ ([(sum * 47) % 360, SIGILS[sum % SIGILS.length]]);
}

/** On the colour wheel of `hsl`. */
export const hueOf = (/** @type {string} */ name) => entry(name)[0];

export const pathOf = (/** @type {string} */ name) => entry(name)[1];

/**
 * Screen readers pass over it, so its name must be written beside it.
 * @param {string} name the id of an element, a status or a stat
 */
export const icon = (name) =>
  h(
    "svg",
    {
      class: hueOf(name) === STEEL ? "icon steel" : "icon",
      viewBox: "0 0 24 24",
      "aria-hidden": true,
      "--hue": hueOf(name),
    },
    h("path", { d: pathOf(name) }),
  );

/** @param {Pick<Api.WordedSkill, "element" | "kind">} skill */
export const iconName = ({ element, kind }) => (kind === "hit" && element ? element.id : kind);
