// Weapons, each held at (0, 0) and pointing up.

import { h } from "../../lib/dom.js";
import { pathOf } from "../icons.js";
import { ball, limb, line, moved, patch, shade, shape, shine, spot } from "./paint.js";

/** @import { Palette, Part } from "./paint.js" */

/** @type {(c: Palette, x: number, y: number, size: number, colour: string) => import("../../lib/dom.js").Child} */
export const emblem = (c, x, y, size, colour) =>
  moved(
    `translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})`,
    h("path", { d: pathOf(c.element ?? "ultimate"), fill: colour, stroke: colour, "stroke-width": 2.4 }),
  );

/** @type {(c: Palette, y: number, r: number) => import("../../lib/dom.js").Child} */
const halo = (c, y, r) => h("circle", { cy: y, r, fill: c.glow, stroke: "none", opacity: 0.35 });

/** @type {Record<string, Part>} */
export const WEAPONS = {
  sword: (c) => [
    limb("M0 9V-6", c.leather, 3),
    shape("M-4.5-8v-36l4.5-9 4.5 9v36z", c.steel),
    patch("M0-9v-41l3.5 6v35z", c.glow),
    limb("M-9-7h18", c.trim, 2.6),
  ],
  sabre: (c) => [
    limb("M0 9V-6", c.leather, 3),
    shape("M-3-7c3-16 2-30-6-46 17 10 20 30 13 46z", c.steel),
    patch("M2-9c4-14 3-26-4-37 9 10 10 24 5 37z", c.glow),
    limb("M-6-6h12q4 7-3 13", c.trim, 2),
  ],
  axe: (c) => [
    limb("M0 16V-46", c.wood, 3),
    shape("M1-40c5 0 9-3 11-8 9 8 9 22 0 31-2-6-6-9-11-9zM-1-39l-11 5 11 6z", c.steel),
    patch("M12.5-45c7 7 7 18 0 25 3-8 3-17 0-25z", c.main),
  ],
  spear: (c) => [
    limb("M0 32V-44", c.wood, 2.6),
    shape("M-1-40c-6 2-10 8-16 8 4-4 4-10 15-12z", c.main),
    shape("M0-64l6.5 15-6.5 7-6.5-7z", c.steel),
    patch("M0-61l5 12-5 5z", c.glow),
  ],
  trident: (c) => [
    limb("M0 32V-58M-8-55v9q0 5 8 5t8-5v-9", c.trim, 2.4),
    shape("M0-65l3.5 8h-7zM-8-61l3.5 7h-7zM8-61l3.5 7h-7z", c.glow),
  ],
  hammer: (c) => [
    limb("M0 16V-34", c.wood, 3.6),
    shape("M-14-48h28l2 3v14l-2 3h-28l-2-3v-14z", c.metal),
    shade("M-16-34h32v3l-2 3h-28l-2-3z"),
    shape("M-5-50h10v24h-10z", c.main),
  ],
  mace: (c) => [
    limb("M0 12V-30", c.leather, 3.4),
    shape("M0-54l4 7 8-2-2 8 7 4-7 4 2 8-8-2-4 6-4-6-8 2 2-8-7-4 7-4-2-8 8 2z", c.glow),
    ball(0, -37, 9.5, c.metal),
    shine("M-5-41q4-5 9-2-5 0-7 5z"),
  ],
  dagger: (c) => [
    limb("M0 7V-5", c.leather, 3),
    shape("M-4-6c-2-9 0-17 7-26 3 9 3 18 1 26z", c.steel),
    patch("M1-7l2-20c2 7 1 14 0 20z", c.glow),
    limb("M-6-5h12", c.trim, 2),
  ],
  bow: (c) =>
    moved(
      "rotate(-14)",
      line("M-9-33V33", "#f1ece0", 1.2),
      limb("M-9-34C6-24 4-8 2 0c2 8 4 24-11 34", c.trim, 2.8),
      limb("M-14 0h30", c.wood, 1),
      shape("M15-4l10 4-10 4z", c.glow),
    ),
  claws: (c) => moved("rotate(35)", shape("M-7-3q-3-12 2-22l1 20q0-14 5-24l0 24q3-11 8-19l-2 22z", c.glow)),
  staff: (c) => [
    halo(c, -49, 15),
    limb("M0 34V-36M0-36c-12-3-13-18-4-23M0-36c12-3 13-18 4-23", c.wood, 2.6),
    ball(0, -48, 6, c.glow),
    spot(-1.5, -50, 1.8, 1.8, "#fff"),
  ],
  crystal: (c) => [
    halo(c, -50, 15),
    limb("M0 34V-36M-6-39l6 4 6-4", c.trim, 2.4),
    shape("M0-65l7 14-7 12-7-12z", c.glow),
    shine("M0-62v20l-5-9z"),
  ],
  orb: (c) => [halo(c, -20, 18), ball(0, -20, 11.5, c.dark), emblem(c, 0, -20, 13, c.glow)],
  tome: (c) => [
    halo(c, -24, 12),
    emblem(c, 0, -25, 13, c.glow),
    shape("M-14-11l14 4 14-4v9L0 2l-14-4z", c.dark),
    shape("M-12-15q8-1 12 5 4-6 12-5v8q-8-1-12 4-4-5-12-4z", "#fff7ea"),
  ],
  lantern: (c) => [
    limb("M0 34V-46c0-13 15-13 15-3", c.wood, 2.6),
    moved(
      "translate(15 0)",
      halo(c, -37, 13),
      shape("M-4-46h8l3 5-2 11h-10l-2-11z", c.glow),
      line("M-6-41h12M0-41v11"),
    ),
  ],
  sceptre: (c) => [
    halo(c, -47, 15),
    limb("M0 34V-37", c.trim, 2.4),
    shape("M-5-44c-7 0-12-4-13-11 6 0 10 1 14 4zM5-44c7 0 12-4 13-11-6 0-10 1-14 4z", "#fff7ea"),
    ball(0, -46, 8, c.main),
    patch("M-1.5-51h3v3.5h3.5v3h-3.5v3.5h-3v-3.5h-3.5v-3h3.5z", "#fff"),
  ],
};

/** @type {Part[]} */
export const SHIELDS = [
  (c) => [
    shape("M-15-19q15-6 30 0v18c0 12-7 20-15 25-8-5-15-13-15-25z", c.trim),
    shape("M-11-16q11-4 22 0v15c0 9-5 15-11 20-6-5-11-11-11-20z", c.dark),
    emblem(c, 0, -2, 15, c.glow),
  ],
  (c) => [ball(0, 0, 18, c.metal), ball(0, 0, 13.5, c.dark), emblem(c, 0, 0, 16, c.glow)],
  (c) => [
    shape("M-14-19l7-5h14l7 5v38l-14 7-14-7z", c.metal),
    shape("M-9-17h18v33l-9 4-9-4z", c.dark),
    emblem(c, 0, -1, 14, c.glow),
  ],
];
