// The strokes and the colours that figures are made of. A figure stands at (58, 114) in a box of 120.

import { h } from "../../lib/dom.js";
import { hueOf } from "../icons.js";

/**
 * @import { Child } from "../../lib/dom.js"
 * @typedef {ReturnType<typeof palette>} Palette
 * @typedef {(colours: Palette) => Child} Part
 * @typedef {<T>(all: T[]) => T} Pick
 */

export const INK = "#1b1530";

/** @type {(d: string, fill: string) => Child} With an outline. */
export const shape = (d, fill) => h("path", { d, fill });

/** @type {(d: string, fill: string) => Child} Without an outline. */
export const patch = (d, fill) => h("path", { d, fill, stroke: "none" });

export const shade = (/** @type {string} */ d) => patch(d, "#1b153038");
export const shine = (/** @type {string} */ d) => patch(d, "#ffffff55");

/** @type {(d: string, stroke?: string, width?: number) => Child} */
export const line = (d, stroke = INK, width = 1.6) =>
  h("path", { d, fill: "none", stroke, "stroke-width": width });

/** @type {(d: string, colour: string, width: number) => Child} A thick line with an outline. */
export const limb = (d, colour, width) => [line(d, INK, width + 3.6), line(d, colour, width)];

/** @type {(cx: number, cy: number, r: number, fill: string) => Child} */
export const ball = (cx, cy, r, fill) => h("circle", { cx, cy, r, fill });

/** @type {(cx: number, cy: number, rx: number, ry: number, fill: string) => Child} */
export const spot = (cx, cy, rx, ry, fill) => h("ellipse", { cx, cy, rx, ry, fill, stroke: "none" });

/** @type {(transform: string, ...children: Child[]) => Child} */
export const moved = (transform, ...children) => h("g", { transform }, children);

/**
 * The element decides the cloth, and the name all the rest.
 * @param {?string} element
 * @param {Pick} pick
 */
export function palette(element, pick) {
  const plain = pick([350, 28, 45, 95, 220, 320]);
  const hue = (element ? hueOf(element) : plain) + pick([-9, -3, 3, 9]);
  const [depth, vivid] = [pick([42, 49, 56]), element ? 72 : 24];
  const cloth = (/** @type {number} */ light) => `hsl(${hue} ${vivid}% ${light}%)`;
  const warm = { fire: "#ffd54a", electro: "#ffee58" }[element ?? ""];
  const glow = warm ?? `hsl(${hue} 95% 80%)`;
  return {
    element,
    main: cloth(depth),
    dark: cloth(depth - 22),
    pale: cloth(88),
    glow,
    hide: `hsl(${hue} ${vivid / 2}% ${depth + 16}%)`,
    trim: pick(["#f5c451", "#f1ece0", "#e89a5a", "#c9d3e6"]),
    skin: pick(["#ffd9b8", "#f0b98d", "#c98a5b", "#8f5a3a"]),
    hair: pick(["#f4f0e8", "#3a2c4a", glow, "#b5502c", "#f0c75e", cloth(30)]),
    metal: pick(["#c8d0de", "#98a2b8", "#dcc79a"]),
    steel: "#e9eef7",
    wood: "#8a5a3b",
    leather: "#4a3550",
  };
}
