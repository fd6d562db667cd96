// A combatant's figure: its role gives the build, its element the colours, and its number the rest.

import { h, patch } from "../lib/dom.js";
import { BACKS, BUILDS } from "./figure/bodies.js";
import { HEADS } from "./figure/heads.js";
import { INK, ball, limb, moved, palette } from "./figure/paint.js";
import { WEAPONS } from "./figure/weapons.js";

/**
 * The same number makes the same series of picks.
 * @param {number} number
 * @returns {import("./figure/paint.js").Pick}
 */
const picker = (number) => (all) => {
  number = (Math.imul(number ^ (number >>> 15), 0x2c1b3c6d) + 0x9e3d5b96) >>> 0;
  return all[(number >>> 9) % all.length];
};

/**
 * @param {Api.Look} look
 * @param {string} viewBox
 */
function drawn({ element, role, number }, viewBox) {
  const [pick, build] = [picker(number), BUILDS[role]];
  const colours = palette(element, pick);
  const [head, weapon, back] = [HEADS[pick(build.heads)], WEAPONS[pick(build.weapons)], pick(BACKS)];
  const [x, y] = build.hand;
  const outline = { stroke: INK, "stroke-width": 1.8, "stroke-linejoin": "round", "stroke-linecap": "round" };
  const holder = document.createElement("div");
  patch(
    holder,
    h(
      "svg",
      { class: "figure", viewBox, "aria-hidden": true, ...outline },
      back(colours),
      limb(build.arm, role === "healer" ? colours.pale : colours.dark, role === "guardian" ? 9 : 6.5),
      build.body(colours, pick),
      moved(build.neck, head(colours)),
      moved(`translate(${x} ${y}) rotate(${build.tilt})`, weapon(colours)),
      ball(x, y, role === "guardian" ? 5.5 : 4.4, role === "guardian" ? colours.metal : colours.skin),
    ),
  );
  return /** @type {SVGSVGElement} */ (holder.firstChild);
}

/** It fills its box, and faces right. */
export const figure = (/** @type {Api.Look} */ look) => drawn(look, "0 0 120 120");

/** The head alone, for where there is little room. */
export const face = (/** @type {Api.Look} */ look) => drawn(look, "33 12 54 54");
