// Each role's build, with the heads and the weapons that suit it, and what any of them may wear behind.

import { ball, limb, line, moved, patch, shade, shape, shine } from "./paint.js";
import { SHIELDS, WEAPONS, emblem } from "./weapons.js";

/**
 * @import { Palette, Part, Pick } from "./paint.js"
 * @typedef {object} Build
 * @property {(colours: Palette, pick: Pick) => import("../../lib/dom.js").Child} body
 * @property {string} neck where the head goes
 * @property {string} arm the one that holds the weapon
 * @property {[number, number]} hand
 * @property {number} tilt of the weapon, in degrees
 * @property {string[]} heads
 * @property {string[]} weapons
 */

/** @type {(x: number, colour: string) => import("../../lib/dom.js").Child} */
const boot = (x, colour) => shape(`M${x - 6} 103h11l1 4q7 1 7 7h-19z`, colour);

/** @type {(c: Palette, cloth: string, band: string) => import("../../lib/dom.js").Child} */
const robe = (c, cloth, band) => [
  boot(66, c.leather),
  shape("M46 58q12-6 24 0l3 22 8 29q-24 8-48 0l10-29z", cloth),
  shade("M46 58l-3 22-10 29 12 3 5-32z"),
  shape("M57 60h9l5 51-15 1z", band),
  line("M36 105q10 3 19 3M72 107l6-2", c.trim, 2.2),
  shape("M43 78q15 4 30 0l1 5q-16 5-32 0z", c.trim),
  shape("M46 60c-8 4-14 14-15 25l13 3 7-20z", cloth),
  ball(38, 88, 4, c.skin),
  shape("M42 60q16-10 32 0l-3 8-10 4-17-4z", band),
];

/** @type {Record<Api.Role, Build>} */
export const BUILDS = {
  striker: {
    body: (c) => [
      limb("M52 88l-6 16M65 88l6 8-1 8", c.dark, 8),
      [boot(45, c.leather), boot(70, c.leather)],
      shape("M44 59q14-7 28 0l-1 22 5 13q-18 6-36 0l5-13z", c.main),
      shade("M44 59l1 22-5 13 10 2 2-37z"),
      shape("M48 60h22l-1 13-9 5-11-5z", c.metal),
      emblem(c, 60, 68, 9, c.dark),
      shape("M44 80h28v6h-28z", c.leather),
      shape("M57 79h8v8h-8z", c.trim),
      limb("M43 64l-7 11 4 7", c.dark, 6.5),
      ball(41, 83, 4.6, c.leather),
      shape("M34 67c-1-13 15-15 17-5-4 5-10 6-17 5z", c.metal),
    ],
    neck: "translate(58 39)",
    arm: "M70 64l7 11 9 1",
    hand: [87, 76],
    tilt: 18,
    heads: ["spiky", "ponytail", "knight", "viking", "dragon", "fox", "bandana"],
    weapons: ["sword", "axe", "spear", "sabre", "trident"],
  },
  guardian: {
    body: (c, pick) => [
      limb("M46 92l-3 11M68 92l3 11", c.dark, 12),
      [boot(41, c.metal), boot(71, c.metal)],
      shape("M30 56q27-16 54 0l-5 30 2 12q-24 7-47 0l2-12z", c.main),
      shade("M30 56l6 30-2 12 12 3-2-50z"),
      shape("M42 58h36l-3 19-15 6-16-6z", c.metal),
      shine("M62 61h13l-2 10z"),
      shape("M36 84h43v7h-43z", c.leather),
      shape("M56 82h11v11h-11z", c.trim),
      shape("M71 52c10-7 21 0 19 13-8 1-15-3-19-13z", c.metal),
      shape("M20 64c-3-20 22-23 25-8-5 8-15 10-25 8z", c.metal),
      shape("M24 50l-3-10 11 6z", c.trim),
      moved("translate(34 83) rotate(-6)", pick(SHIELDS)(c)),
    ],
    neck: "translate(59 38) scale(.92)",
    arm: "M80 64l5 13 7 2",
    hand: [93, 79],
    tilt: 10,
    heads: ["golem", "knight", "viking", "automaton", "dragon"],
    weapons: ["hammer", "mace", "axe"],
  },
  scout: {
    body: (c) => [
      shape("M52 60c-12-6-22 2-36-6l4 9-8 6c14 4 26-2 38-2z", c.trim),
      limb("M53 88l-9 8-8 8M62 88l13 6-2 10", c.dark, 6.5),
      [boot(34, c.leather), boot(73, c.leather)],
      shape("M52 63q11-5 21 2l-6 19 2 10-11-4-12 3 2-10z", c.main),
      shade("M52 63l-4 20-2 10 7-2 4-29z"),
      line("M54 65l12 17", c.leather, 3),
      shape("M48 81l19 2-1 5-19-2z", c.leather),
      moved("translate(41 81) rotate(-115) scale(.8)", WEAPONS.dagger(c)),
      limb("M53 68l-10 4-2 8", c.main, 5),
      ball(41, 81, 4, c.leather),
      shape("M50 59q13 6 25 1l-1 7q-12 6-24-1z", c.trim),
    ],
    neck: "translate(63 44) rotate(4) scale(.95)",
    arm: "M70 69l9 7 10-3",
    hand: [90, 73],
    tilt: 22,
    heads: ["fox", "bird", "hood", "bandana", "spiky", "ponytail"],
    weapons: ["dagger", "bow", "claws", "sabre"],
  },
  caster: {
    body: (c) => robe(c, c.main, c.dark),
    neck: "translate(58 40)",
    arm: "M69 65l8 10 10 0",
    hand: [89, 75],
    tilt: 7,
    heads: ["witch", "hood", "sage", "spirit", "automaton", "circlet"],
    weapons: ["staff", "crystal", "orb", "tome"],
  },
  healer: {
    body: (c) => robe(c, c.pale, c.main),
    neck: "translate(58 40)",
    arm: "M69 65l8 10 10 0",
    hand: [89, 75],
    tilt: 4,
    heads: ["circlet", "antlers", "mushroom", "spirit", "bird", "sage"],
    weapons: ["lantern", "sceptre", "staff", "tome"],
  },
};

/** @type {Part[]} */
export const BACKS = [
  () => null,
  (c) => [
    shape("M48 56C30 62 26 86 10 100l13 0 2 8 12-5 9 6 20-14z", c.dark),
    patch("M40 72c-6 10-10 20-17 27l3 6 10-5z", c.main),
  ],
  (c) => [
    shape("M46 64C38 44 22 34 5 32c0 8 3 13 8 17l-7 1c2 7 7 10 13 12l-6 3c7 9 20 11 33 8z", c.pale),
    line("M13 49l18 7M19 62l14 2", c.main),
  ],
  (c) => [
    shape("M46 94c-16 12-38 4-38-14 0-8 4-14 10-18-1 14 10 24 28 20z", c.hide),
    patch("M9 80c0-7 3-12 8-16 0 7 2 11 6 15l-6-1-1 6z", c.glow),
  ],
  (c) => [
    limb("M36 96L26 16", c.wood, 2),
    shape("M26 18L7 21l3 34 9-8 12 5z", c.main),
    emblem(c, 18, 34, 12, c.glow),
  ],
  (c) => [emblem(c, 16, 40, 13, c.glow), emblem(c, 11, 68, 10, c.main), emblem(c, 27, 17, 8, c.main)],
];
