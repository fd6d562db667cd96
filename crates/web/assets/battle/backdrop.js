// The lists of a tournament, by day or by night as the theme is. field.css holds their colours.

import { h } from "../lib/dom.js";

/** @type {(look: string, d: string) => import("../lib/dom.js").Child} */
const layer = (look, d) => h("path", { class: look, d });

/** @type {(count: number, each: (place: number) => string) => string} */
const repeated = (count, each) => Array.from({ length: count }, (_, place) => each(place)).join("");

/** @type {(x: number, top: number, width: number) => string} */
const tower = (x, top, width) =>
  `M${x} 250V${top}h-5l${width / 2 + 5}-${width * 1.3} ${width / 2 + 5} ${width * 1.3}h-5V250z`;

/** @type {(x: number, look: string) => import("../lib/dom.js").Child} */
const tent = (x, look) => [
  layer("canvas", `M${x - 44} 290l5-38 39-34 39 34 5 38z`),
  layer(
    look,
    `M${x - 28} 290l4-38 24-34-9 34-2 38zM${x + 28} 290l-4-38-24-34 9 34 2 38zM${x} 219v-22l20 6-18 6v10z`,
  ),
  layer("doorway", `M${x - 10} 290l10-30 10 30z`),
];

/** @type {(x: number, y: number) => string} */
const cloud = (x, y) => `M${x} ${y}a16 16 0 0 1 20-20 26 26 0 0 1 48-6 20 20 0 0 1 30 10 10 10 0 0 1 8 16z`;

const heights = () => [
  layer(
    "starlight",
    repeated(46, (at) => `M${(at * 263) % 1200} ${(at * at * 37) % 170}h2v2h-2z`),
  ),
  layer("cloud", cloud(130, 95) + cloud(380, 60) + cloud(985, 80) + cloud(760, 135)),
  layer(
    "far",
    "M0 300V190l90-62 70 48 95-78 120 104 80-40 120 60 140-52 70 30 150-88 105 76 70-42 90 58v96z",
  ),
  layer("snow", "M222 125l33-27 36 31-22-7-14 12-12-13zM900 133l35-21 31 23-20-3-12 9-13-11z"),
];

const castle = () => [
  layer(
    "castle",
    `M480 250v-52${repeated(12, () => "h10v8h10v-8")}v52z` +
      [
        tower(466, 176, 28),
        tower(706, 176, 28),
        tower(538, 152, 24),
        tower(638, 158, 24),
        tower(580, 128, 40),
      ].join("") +
      "M599 78V54l24 6-22 7v11z",
  ),
  layer(
    "window",
    [
      [597, 142],
      [547, 164],
      [647, 170],
      [477, 186],
      [717, 186],
      [597, 172],
    ]
      .map(([x, y]) => `M${x} ${y + 12}v-9l3-4 3 4v9z`)
      .join(""),
  ),
];

const grounds = () => [
  layer("hill", "M0 300v-68c120-36 230-12 340 8 150 10 360-8 520 0 110-24 220-44 340-14v74z"),
  layer(
    "wood",
    repeated(26, (at) =>
      at > 8 && at < 17 ? "" : `M${at * 47 - 6} 268l17-${44 + ((at * 29) % 26)} 17 ${44 + ((at * 29) % 26)}z`,
    ),
  ),
  layer("meadow", "M0 300v-36c300-10 900-10 1200 0v36z"),
  [tent(110, "blue"), tent(300, "blue"), tent(900, "red"), tent(1090, "red")],
  layer(
    "fence",
    `M0 279h1200v4H0zM0 290h1200v4H0z${repeated(25, (at) => `M${at * 50 - 3} 300v-27l3-4 3 4v27z`)}`,
  ),
  ["blue", "canvas", "red"].map((look, first) =>
    layer(
      look,
      repeated(24, (at) => `M${at * 50 + 7 + first * 13} 283h11l-5.5 11z`),
    ),
  ),
];

/** A low and wide field shows more of the land, mirrored on each side. */
const widened = (/** @type {import("../lib/dom.js").Child} */ part) =>
  ["scale(1)", "scale(-1 1)", "translate(2400) scale(-1 1)"].map((transform) => h("g", { transform }, part));

export const backdrop = () =>
  h(
    "div",
    { class: "backdrop", "aria-hidden": true },
    h(
      "svg",
      { viewBox: "-1200 0 3600 300", preserveAspectRatio: "xMidYMax slice" },
      h("circle", { class: "glare", cx: 860, cy: 105, r: 62 }),
      h("circle", { class: "sun", cx: 860, cy: 105, r: 34 }),
      widened(heights()),
      castle(),
      widened(grounds()),
    ),
  );
