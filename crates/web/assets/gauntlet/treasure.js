// Artefacts as cards: those that are offered, and those that the team owns.

import { hueOf } from "../battle/icons.js";
import { h } from "../lib/dom.js";
import { once } from "../lib/guards.js";
import { button, field, options } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { emblem } from "./emblems.js";

/** @import { Advance } from "../battle/game.js" */

/** @param {Api.Offered | Api.Owned} artefact */
export const shade = ({ status, set, name }) => hueOf(status ?? set ?? name);

/** @type {(artefact: Api.Offered | Api.Owned, ...controls: import("../lib/dom.js").Child[]) => import("../lib/dom.js").Child} */
const card = (artefact, ...controls) =>
  h(
    "li",
    {
      class: artefact.status ? "treasure relic" : "treasure",
      "data-key": artefact.name,
      "--hue": shade(artefact),
    },
    h("div", { class: "gem" }, emblem(artefact.slot)),
    h("h3", {}, artefact.label),
    h("p", { class: "kind" }, artefact.kind),
    h(
      "ul",
      {},
      artefact.effects.map((effect) => h("li", {}, effect)),
    ),
    artefact.set_progress &&
      h("details", { class: "faint set" }, h("summary", {}, t("gauntlet-set-bonus")), artefact.set_progress),
    h("div", { class: "controls" }, controls),
  );

/** @type {(id: string) => number | undefined} The hero that a list names, unless it names nobody. */
export function heroIn(id) {
  const { value } = /** @type {HTMLSelectElement} */ (document.getElementById(id));
  return value ? Number(value) : undefined;
}

/** @type {(run: Api.Camp, advance: Advance) => import("../lib/dom.js").Child} */
export function offer(run, advance) {
  const offered = (/** @type {Api.Offered} */ artefact, /** @type {number} */ place) => {
    const wearer = (/** @type {Api.Portrait} */ { label: name }, /** @type {number} */ hero) => {
      const worn = run.owned.find((own) => own.wearer === hero && own.slot === artefact.slot);
      const text = worn ? t("gauntlet-instead", { name, artefact: worn.label }) : name;
      return h("option", { value: hero, selected: hero === artefact.suits }, text);
    };
    const bag = artefact.suits === null && h("option", { value: "" }, t("gauntlet-bag"));
    const label = artefact.price ? t("gauntlet-buy", { gold: artefact.price }) : t("take");
    const take = once(() => advance({ action: "take", card: place, wearer: heroIn(`for-${place}`) }));
    return card(
      artefact,
      field(t("gauntlet-for"), h("select", { id: `for-${place}` }, bag, run.hero_portraits.map(wearer))),
      button(`take-${place}`, label, artefact.price <= run.gold && take, {
        class: artefact.price <= run.gold ? "primary" : null,
        "aria-label": `${label} ${artefact.label}`,
      }),
    );
  };
  return h("ul", { class: "treasures" }, run.offer.map(offered));
}

/** @type {(run: Api.Camp, advance?: Advance) => import("../lib/dom.js").Child} Without `advance`, nothing changes hands. */
export function possessions(run, advance) {
  const heroes = run.hero_portraits.map(({ label }, hero) => [String(hero), label]);
  const owned = (/** @type {Api.Owned} */ artefact, /** @type {number} */ place) => {
    const id = `wearer-${place}`;
    const onchange = () => advance?.({ action: "equip", artefact: place, wearer: heroIn(id) });
    const wearers = options([...heroes, ["", t("gauntlet-bag")]]);
    const list = h("select", { id, value: artefact.wearer ?? "", disabled: !advance, onchange }, wearers);
    return card(artefact, field(t("worn-by"), list));
  };
  return h("ul", { class: "treasures owned" }, run.owned.map(owned));
}
