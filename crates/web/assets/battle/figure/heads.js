// Heads, each drawn around (0, 0) with a radius of about 18, looking right.

import { INK, ball, limb, line, patch, shade, shape, shine, spot } from "./paint.js";

/** @import { Part } from "./paint.js" */

const SKULL = "M-17-2c0-21 35-21 35 0 0 12-6 19-16 19S-17 10-17-2z";

/** @param {number} y */
const eyes = (y) => [3, 12.5].map((x) => [spot(x, y, 2.2, 3.3, INK), spot(x + 0.7, y - 1.2, 0.8, 1, "#fff")]);

/** @type {(colour: string, y: number) => import("../../lib/dom.js").Child} */
const glare = (colour, y) => patch(`M-1 ${y - 3}l8 2.5-1 3.5-6-1zM17 ${y - 3}l-6 2.5 1 3.5 4-1z`, colour);

/** @type {Part} */
const face = (c) => [
  shape(SKULL, c.skin),
  shade("M-16 3c2 9 9 14 18 14-7-3-11-9-11-16z"),
  eyes(3),
  line("M0-2.5l5.5 1.2M15.5-2.5l-5 1.2M6 11q2.5 1.2 5-.3", INK, 1.3),
];

/** @type {Part} */
const fringe = (c) => shape("M-18 7c-7-32 38-34 37-10l-6-5-4 4-5-6-6 6-5-1-2 11-4-3z", c.hair);

/** @type {Record<string, Part>} */
export const HEADS = {
  spiky: (c) => [
    face(c),
    shape(
      "M-17 9l-9-7 6-3-9-9 10-1-4-13 12 5 3-12 9 9 9-8 1 10 11 0-4 7 4 8-9-3-4 3-5-5-7 6-5-1-1 10z",
      c.hair,
    ),
    shine("M-14-16l9 3 1-8 4 9-12 4z"),
  ],
  ponytail: (c) => [
    shape("M-10-18c-14-14-27 0-24 14 1 8-2 14-6 18 14 2 24-10 24-24z", c.hair),
    face(c),
    fringe(c),
    ball(-14, -15, 3.5, c.trim),
  ],
  bandana: (c) => [
    shape("M-16-6l-17-6 4 8-7 8 20-4z", c.main),
    face(c),
    shape("M-17-9l-2-12 8 3 4-9 6 7 8-6 1 8 8-1 0 10z", c.hair),
    shape("M-18-10q18-6 36-1v7q-18-4-36 2z", c.main),
    shape("M-14 8q16 2 31-1c-1 8-7 15-13 16-8-2-15-7-18-15z", c.dark),
  ],
  circlet: (c) => [
    shape("M-16-10c-12 14-6 28-13 40 12 4 24-2 26-14zM14-6c7 8 7 18 6 26-5 0-9-2-11-6z", c.hair),
    face(c),
    fringe(c),
    shape("M-15-14l-1-11 8 6 8-11 7 11 8-6 1 12q-15-5-31-1z", c.trim),
    ball(0.5, -19, 2.6, c.glow),
  ],
  antlers: (c) => [
    limb("M-9-15l-7-14M-13-23l-10-2M-15-27l3-7M8-16l6-13M11-23l10-2M13-27l-2-7", c.trim, 2.6),
    shape("M-16-8c-8 10-7 20-8 26 8 2 16 0 20-4z", c.hair),
    face(c),
    fringe(c),
    shape("M-13 2l-15-7c1 9 7 13 15 13z", c.skin),
  ],
  hood: (c) => [
    shape("M-30-14c14-14 42-14 50 6 4 10 2 20-4 26-12 5-26 4-35-3-3-10 0-22-11-29z", c.main),
    shade("M-30-14c11 7 8 19 11 29 4 3 8 4 12 5-6-12-4-26-10-37z"),
    shape("M-5 4c-1-20 25-20 25 0 0 9-5 13-12 13S-5 13-5 4z", INK),
    glare(c.glow, 4),
  ],
  witch: (c) => [
    shape("M-16-6c-8 10-6 20-10 27 9 3 18 0 22-6z", c.hair),
    face(c),
    shape("M-14-11c2-9 2-15-14-17 14-14 34-6 42 17z", c.dark),
    shape("M-13-16q12-3 25-1l2 6h-28z", c.trim),
    shape("M-29-3c8-13 46-14 58-5-14 4-40 2-58 5z", c.main),
  ],
  sage: (c) => [
    face(c),
    shape("M-11 4c4 5 10 5 18 3 4 2 8 1 11-1 1 12-4 22-12 29-10-7-17-17-17-31z", "#f4f0e8"),
    shape("M-18-5c-4-14 6-22 17-30 11 8 22 16 19 29q-18-4-36 1z", c.main),
    shape("M-19-9q19-6 38-1v6q-19-4-38 2z", c.trim),
    ball(2, -19, 3, c.glow),
  ],
  knight: (c) => [
    shape("M2-17c0-18-22-20-30-8-3 6-2 14-7 20 12 2 16-6 22-10z", c.main),
    shape("M-17-2c0-22 35-22 36 0l1 10-9 10h-20l-8-6z", c.metal),
    shade("M-17-2v14l8 6h5c-6-10-7-22-3-34-6 2-10 7-10 14z"),
    shape("M-4-3h23v6h-8v10h-5v-10h-10z", INK),
    spot(2, 0, 2.4, 1.5, c.glow),
    spot(14.5, 0, 2.2, 1.5, c.glow),
    shine("M2-15c6 0 11 3 13 8-4-2-8-4-13-4z"),
  ],
  viking: (c) => [
    shape("M-13-8c-14-1-19-12-14-24 3 9 8 12 17 13zM14-9c12-2 16-12 11-23-2 8-6 11-15 13z", "#f1ece0"),
    face(c),
    shape("M-15 3c6 6 13 6 22 4 5 2 9 1 11-2 2 9-1 15-5 19l-4-3-4 7-5-6-5 3c-7-6-10-12-10-22z", c.hair),
    shape("M-18-3c-1-24 37-24 37 0z", c.metal),
    shape("M-19-7h39v5h-10l-2 7-3-7h-24z", c.trim),
  ],
  fox: (c) => [
    shape("M-16-6l-5-25 19 14zM4-17l12-14 3 24z", c.hide),
    patch("M-14-12l-3-13 9 8zM10-16l5-7 1 11z", c.dark),
    shape("M-17-4c2-18 32-19 35-1l11 9c-2 9-12 13-26 13-10 0-16-2-27-6l6-4-5-4z", c.hide),
    patch("M-12 9c10-5 22 1 39-4-3 8-12 11-24 11-6 0-11-2-15-7z", "#fff7ea"),
    ball(28, 4, 2, INK),
    eyes(-1),
    line("M-1-6l6 1.5M16-6l-5 1.5M13 10q5 2 9-1", INK, 1.3),
  ],
  bird: (c) => [
    shape("M4-16c-6-12-16-16-28-15l8 8-14 1 9 8-10 4 16 8z", c.main),
    shape(SKULL, c.pale),
    shade("M-16 3c2 9 9 14 18 14-7-3-11-9-11-16z"),
    patch("M-14-6c8-3 18-2 29 2l-3 9c-10 2-18-2-26-11z", c.dark),
    shape("M12-4c10-2 19 3 18 15-5-4-10-3-19-1z", "#f5b83d"),
    spot(4, -0.5, 3.4, 3, "#fff"),
    spot(5, -0.5, 1.7, 2.3, INK),
  ],
  dragon: (c) => [
    shape("M-10-11c-9-3-15-9-17-19 8 5 16 6 24 14zM0-15c-5-5-7-11-6-18 5 6 11 9 14 18z", c.trim),
    shape("M-14-4l-14 0 8 7-7 7 15 2z", c.dark),
    shape("M-17 0c0-20 26-22 33-7l12 3c4 4 3 11-1 15-10 5-18 6-26 6-10 0-18-6-18-17z", c.hide),
    patch("M-4 10q16 1 32-2c-5 7-22 11-32 7z", c.pale),
    line("M2 8q13 3 26-1M24 0h.5"),
    patch("M12 9l2 4 2-4zM20 8.5l2 4 1.5-4z", "#fff"),
    shape("M1-6l10 3c-1 5-9 5-10-3z", c.glow),
    line("M7-4v3"),
  ],
  golem: (c) => [
    shape("M-14-12l-4-14 10 7 5-13 7 13 9-7 1 14z", c.glow),
    shape("M-18-6l7-10 22-1 9 10v16l-7 9h-23l-8-8z", c.hide),
    shade("M-18-6l7-10 2 14-2 12 6 8h-5l-8-8z"),
    shape("M-5-4l13 3 12-3v9l-12 1-12-1z", INK),
    glare(c.glow, 2),
    line("M0 12h4l2-2 3 2h6M-2-16l3 5-2 3"),
  ],
  automaton: (c) => [
    limb("M-4-16l-4-12", c.metal, 2),
    ball(-8, -29, 4, c.glow),
    shape("M-17-7q0-10 10-10h16q10 0 10 10v14q0 10-10 10h-16q-10 0-10-10z", c.metal),
    shade("M-17-7v14q0 10 10 10h4q-7-14-3-34-11 0-11 10z"),
    ball(-14, 1, 5.5, c.main),
    ball(8, -2, 8.5, INK),
    spot(9, -2, 5, 5, c.glow),
    spot(10.5, -3.5, 1.6, 1.6, "#fff"),
    line("M3 11v3M8 11v3M13 11v3"),
  ],
  spirit: (c) => [
    shape(
      "M0 18c-14 0-21-10-19-21 1-6-1-11-6-15 7-1 11 1 14 3-1-8 2-15 10-20-1 8 3 11 8 13 1-3 3-5 6-6-1 8 7 14 7 26 0 12-8 20-20 20z",
      c.main,
    ),
    patch("M4 15c-10 0-15-7-13-15 1-5 4-8 6-14 3 4 6 5 10 3 5 3 10 7 10 13 0 8-5 13-13 13z", c.glow),
    eyes(3),
    line("M6 10q2.5 2 5 0", INK, 1.3),
  ],
  mushroom: (c) => [
    face(c),
    shape("M-29 0c-2-34 56-38 58-4-14-5-42-3-58 4z", c.main),
    spot(-12, -14, 5, 3.6, c.pale),
    spot(5, -20, 4.5, 3, c.pale),
    spot(17, -11, 3.5, 2.6, c.pale),
  ],
};
