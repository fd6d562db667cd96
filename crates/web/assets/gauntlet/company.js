// The heroes, their wounds and what they wear; the reserve; and those who would join.

import { figure } from "../battle/figure.js";
import { foldedSkills, heading, portrait, stats, tint } from "../battle/portrait.js";
import { h } from "../lib/dom.js";
import { once } from "../lib/guards.js";
import { button, field, options } from "../lib/parts.js";
import { number, t } from "../lib/words.js";
import { emblem } from "./emblems.js";
import { heroIn, shade } from "./treasure.js";

/** @import { Advance } from "../battle/game.js" */
/** @import { Child } from "../lib/dom.js" */

/** @type {Api.Slot[]} */
const SLOTS = ["weapon", "armour", "ring", "amulet"];

/** @param {{ hp: number, max_hp: number }} hero */
const health = ({ hp, max_hp }) =>
  h(
    "div",
    { class: hp < max_hp / 2 ? "wounds grave" : "wounds", "--left": `${(100 * hp) / max_hp}%` },
    `${number(hp)} / ${number(max_hp)}`,
  );

/** @param {Api.Camp} run */
export function heroes(run) {
  const hero = (/** @type {Api.Portrait} */ own, /** @type {number} */ place) => {
    const slot = (/** @type {Api.Slot} */ name) => {
      const worn = run.owned.find(({ wearer, slot }) => wearer === place && slot === name);
      const title = worn ? `${worn.label} – ${worn.effects.join(", ")}` : t("gauntlet-empty-slot");
      const look = worn ? { class: "gem", "--hue": shade(worn) } : {};
      return h("span", { ...look, role: "img", "aria-label": title, title }, emblem(name));
    };
    return h(
      "li",
      {},
      figure(own.look),
      h("b", {}, own.label),
      health(run.team[place]),
      h("div", { class: "gear" }, SLOTS.map(slot)),
    );
  };
  return h("ul", { class: "heroes", "aria-label": t("team-left") }, run.hero_portraits.map(hero));
}

/** @param {Api.Camp} run */
export const cards = (run) =>
  h(
    "ul",
    { class: "grid" },
    run.hero_portraits.map((own) => h("li", { class: "panel" }, portrait(own))),
  );

/** @type {(run: Api.Camp, advance: Advance) => Child} */
export function reserve(run, advance) {
  const reservist = (/** @type {Api.Reservist} */ own, /** @type {number} */ place) => {
    const swap = (/** @type {Api.Portrait} */ { label }, /** @type {number} */ wearer) =>
      button(
        `swap-${place}-${wearer}`,
        label,
        once(() => advance({ action: "swap", reserve: place, wearer })),
        { "aria-label": `${own.portrait.label} – ${t("gauntlet-takes")} ${label}` },
      );
    return h(
      "li",
      { class: "panel portrait", "--hue": tint(own.portrait.look) },
      heading(own.portrait),
      health(own),
      foldedSkills(own.portrait),
      h("span", { class: "faint small" }, t("gauntlet-takes")),
      h("div", { class: "row" }, run.hero_portraits.map(swap)),
    );
  };
  return h("ul", { class: "grid" }, run.reserve.map(reservist));
}

/** @type {(run: Api.Camp, advance: Advance) => Child} */
export function recruits(run, advance) {
  const places = run.hero_portraits.map(({ label: name }, hero) => [
    String(hero),
    t("gauntlet-replacing", { name }),
  ]);
  const recruit = (/** @type {Api.Portrait} */ own, /** @type {number} */ card) =>
    h(
      "li",
      { class: "panel portrait" },
      heading(own),
      stats(own),
      foldedSkills(own),
      field(
        t("gauntlet-enlist"),
        h("select", { id: `place-of-${card}` }, options([["", t("gauntlet-to-reserve")], ...places])),
      ),
      button(
        `take-${card}`,
        `${t("gauntlet-enlist")} ${own.label}`,
        once(() => advance({ action: "take", card, wearer: heroIn(`place-of-${card}`) })),
        { class: "primary" },
      ),
    );
  return h("ul", { class: "grid" }, run.map.find(({ is_here }) => is_here)?.people.map(recruit));
}
