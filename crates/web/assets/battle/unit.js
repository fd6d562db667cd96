// What is written around one combatant: its plate, its intent and the preview of a move on it.

import { h } from "../lib/dom.js";
import { number, t } from "../lib/words.js";
import { hueOf, icon } from "./icons.js";
import { chip } from "./tips.js";

/** @import { Child } from "../lib/dom.js" */

const share = (/** @type {number} */ value) => Math.min(1, Math.max(0, value || 0));

/** A change is never shown as nothing. */
export const signed = (/** @type {number} */ change) =>
  (change < 0 ? "−" : "+") + number(Math.max(change ? 1 : 0, Math.round(Math.abs(change))));

/** Whole percents, but never 0 or 100 for what is in doubt. */
const percent = (/** @type {number} */ chance) =>
  number(chance > 1 - 1e-9 ? 1 : Math.min(0.99, Math.max(0.01, chance)), { style: "percent" });

export const healthOf = (/** @type {Api.Tile} */ { hp, max_hp }) =>
  hp ? t("health-of", { hp: number(Math.ceil(hp)), most: number(Math.ceil(max_hp)) }) : t("knocked-out");

/**
 * Each sign on a combatant: what it bears, holds or waits for.
 * @typedef {{ icon: string, look: string, count: string | number, title: string, text: string }} Sign
 * @param {Api.Tile} tile
 * @param {Api.Portrait} portrait
 * @param {Api.WordedReaction[]} reactions
 * @returns {Sign[]}
 */
export function signs({ hp, aura, shield, badges, resources, cooldowns }, { skills }, reactions) {
  /** @type {(icon: string, look: string, count: string | number, title: string, text: string) => Sign} */
  const sign = (icon, look, count, title, text) => ({ icon, look, count, title, text });
  const reactionOn = (/** @type {Api.WordedReaction} */ { pair, name, meaning }) => {
    const others = pair.filter(({ id }) => id !== aura?.element);
    return others.length === 1 ? [`${others[0].name} → ${name} (${meaning})`] : [];
  };
  const resting = cooldowns.flatMap((turns, at) =>
    turns ? [t("resting-skill", { skill: skills[at].name, turns })] : [],
  );
  const auraText = () => [t("aura-meaning"), ...reactions.flatMap(reactionOn)].join("\n");
  const amount = number(Math.ceil(shield));
  const all = [
    aura && sign(aura.element, "aura", aura.name, t("aura-of", { element: aura.name }), auraText()),
    shield > 0 && sign("shield", "good", amount, t("shield", { amount }), t("shield-meaning")),
    ...badges.map(({ icon, mood, turns, stacks, text, meaning }) =>
      sign(icon, mood, stacks > 1 ? `×${stacks}` : (turns ?? ""), text, meaning),
    ),
    ...resources.map(({ id, name, held, most }) =>
      sign(id, "", number(held), `${name} ${number(held)} / ${number(most)}`, t("resource-meaning")),
    ),
    resting.length > 0 && sign("wait", "rest", "", t("resting"), resting.join("\n")),
  ];
  return hp ? all.flatMap((each) => (each ? [each] : [])) : [];
}

/** @type {(all: Sign[], room: number) => Sign[]} Those that have no room share the last sign. */
export function folded(all, room) {
  const inRow = all.filter(({ look }) => look !== "rest");
  if (inRow.length <= room) return all;
  const others = inRow.slice(room - 1);
  const text = others.map(({ title, text }) => (text ? `${title} – ${text}` : title)).join("\n");
  const last = { icon: "menu", look: "", count: "", title: t("more"), text };
  return [...all.filter((sign) => !others.includes(sign)), last];
}

/** @type {(tile: Api.Tile, portrait: Api.Portrait) => ?[string, string]} */
export const ultimateOf = ({ ultimate }, { skills }) =>
  ultimate && [
    t("ultimate-points", ultimate),
    t("ultimate-meaning", { skill: skills.find((skill) => skill.is_ultimate)?.name ?? "" }),
  ];

/** @type {(tile: Api.Tile, change: number) => Child} */
function bar({ hp, max_hp, shield }, change) {
  const scale = Math.max(max_hp, hp + shield);
  const [now, after] = [hp + shield, Math.max(0, hp + shield + change)];
  const fill = (/** @type {string} */ look, /** @type {number} */ amount) =>
    h("span", { class: look, ".scale": `${share(amount / scale)} 1` });
  return h(
    "div",
    { class: "bar", "aria-hidden": true },
    fill("trail", now),
    fill("shield", shield && now),
    fill(hp * 4 < max_hp ? "health low" : "health", hp),
    h("span", {
      class: change > 0 ? "ghost gain" : "ghost",
      ".left": `${100 * share(Math.min(now, after) / scale)}%`,
      ".width": `${100 * share(Math.abs(after - now) / scale)}%`,
    }),
    h("b", {}, number(Math.ceil(hp)), h("small", {}, ` / ${number(Math.ceil(max_hp))}`)),
  );
}

/** @type {(tile: Api.Tile, portrait: Api.Portrait, signs: Sign[], change: number) => Child} */
export function plate(tile, portrait, signs, change) {
  const { ultimate, look, name } = tile;
  const told = ultimateOf(tile, portrait);
  const shown = (/** @type {Sign} */ sign) =>
    chip(
      { class: `chip ${sign.look}`, "--hue": hueOf(sign.icon) },
      [sign.title, sign.text],
      icon(sign.icon),
      sign.count !== "" && h("span", {}, sign.count),
    );
  return [
    h(
      "div",
      { class: "plate" },
      h("p", { "aria-hidden": true }, look.element && icon(look.element), h("b", {}, name)),
      bar(tile, change),
      ultimate &&
        told &&
        chip(
          { class: `chip gauge ${ultimate.points >= ultimate.cost ? "full" : ""}` },
          told,
          icon("ultimate"),
          h(
            "span",
            {},
            h("i", { ".scale": `${ultimate.cost ? share(ultimate.points / ultimate.cost) : 1} 1` }),
          ),
        ),
      signs.filter(({ look }) => look === "rest").map(shown),
    ),
    h("div", { class: "chips" }, signs.filter(({ look }) => look !== "rest").map(shown)),
  ];
}

/** @type {(intent: Api.Intent, face: (seat: number) => Child) => Child} */
export function intentChip({ name, icon: sign, is_ultimate, text, target, previews }, face) {
  const [first] = previews;
  const threat = previews.find((each) => each.reaction && !each.reaction.is_wasted)?.reaction;
  return chip(
    { class: `chip intent ${is_ultimate ? "grand" : ""}` },
    [name, text],
    is_ultimate && icon("ultimate"),
    icon(sign),
    first?.change ? h("b", {}, signed(first.change), threat && "!") : h("span", { class: "word" }, name),
    first && first.knock_out >= 0.5 && icon("out"),
    target !== null ? ["›", face(target)] : previews.length > 1 && h("span", {}, t("all")),
  );
}

/** @param {Api.Preview} preview */
export const forecast = ({ change, knock_out, reaction, aura }) =>
  h(
    "div",
    { class: "forecast", "aria-hidden": true },
    reaction &&
      h(
        "span",
        { class: reaction.is_wasted ? "" : "reaction" },
        reaction.is_wasted ? t("wasted") : reaction.name,
      ),
    h(
      "span",
      { class: change < 0 ? "loss" : "gain" },
      change ? h("b", {}, signed(change)) : icon("boost"),
      aura && icon(aura.id),
      knock_out > 0 && [icon("out"), h("small", {}, percent(knock_out))],
    ),
  );
