// The cards and the rules, over the battle.

import { element, h, patch } from "../lib/dom.js";
import { button } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { icon } from "./icons.js";
import { abilities, cameo, entry, heading, stats } from "./portrait.js";
import { healthOf, signs, ultimateOf } from "./unit.js";

/** @param {Api.Battle} battle */
function rulesOf({ rules: { text, reactions, definitions }, scene, game }) {
  const named = (/** @type {Api.Named | undefined} */ own) =>
    h("span", { class: "unbroken" }, own ? [icon(own.id), " ", own.name] : t("any-aura"));
  const reaction = (/** @type {Api.WordedReaction} */ { pair, name, meaning }) =>
    h(
      "tr",
      {},
      h("td", {}, named(pair[0]), " + ", named(pair[1])),
      h("th", { scope: "row" }, name),
      h("td", {}, meaning),
    );
  return [
    h("p", {}, text),
    reactions.length > 0 &&
      h("table", { class: "reactions small", "aria-label": t("reactions") }, reactions.map(reaction)),
    definitions.map(({ name, text }) => h("p", { class: "small" }, h("b", {}, name), " ", text)),
    h("h2", {}, t("reading-field")),
    h(
      "ul",
      { class: "entries" },
      entry("hit", t("legend-intent")),
      entry("out", t("legend-preview")),
      scene.tiles.some((tile) => tile.ultimate) && entry("ultimate", t("legend-ultimate")),
      game === "fighters" && [entry("wait", t("legend-wait")), entry("shield", t("legend-signs"))],
      entry("menu", t("keys")),
    ),
  ];
}

/** @type {(battle: Api.Battle, scene: Api.Scene, seat: number) => import("../lib/dom.js").Child} */
function card({ portraits, rules }, { tiles, intents }, seat) {
  const [tile, own] = [tiles[seat], portraits[seat]];
  const [intent, ultimate] = [intents.find((each) => each.seat === seat), ultimateOf(tile, own)];
  /** @type {(sign: string, title: string, text?: string) => import("../lib/dom.js").Child} */
  const line = (sign, title, text) => entry(sign, h("b", {}, title), h("p", {}, text));
  return h(
    "div",
    { class: "pair" },
    h(
      "div",
      { class: "portrait" },
      heading({ ...own, label: tile.name }),
      stats(own),
      h(
        "ul",
        { class: "entries now", "aria-label": t("right-now") },
        line("health", healthOf(tile)),
        intent && line(intent.icon, intent.name, intent.text),
        ultimate && line("ultimate", ...ultimate),
        signs(tile, own, rules.reactions).map((sign) => line(sign.icon, sign.title, sign.text)),
      ),
    ),
    h(
      "div",
      { class: "portrait" },
      abilities(own),
      own.numbers.map(
        ({ name, meaning }) =>
          meaning && h("p", { class: "faint small gloss" }, h("b", {}, name), " – ", meaning),
      ),
    ),
  );
}

/** @param {Api.Battle} battle */
export function newReference(battle) {
  const onclick = (/** @type {Event} */ { target }) => target === root && root.close();
  const root = element("dialog", { class: "reference", "aria-label": t("cards-and-rules"), onclick });

  /** @type {(scene: Api.Scene, seat: ?number) => void} No seat opens the rules. */
  function open(scene, seat) {
    const tab = (/** @type {Api.Tile} */ { name, look }, /** @type {number} */ at) =>
      button(`card-${at}`, cameo(look), () => open(scene, at), {
        "aria-label": name,
        title: name,
        "aria-pressed": at === seat,
      });
    patch(
      root,
      h(
        "header",
        {},
        h(
          "div",
          { class: "faces" },
          button("card-rules", t("rules"), () => open(scene, null), { "aria-pressed": seat === null }),
          scene.tiles.map(tab),
        ),
        button("close-cards", "✕", () => root.close(), { class: "quiet", "aria-label": t("close") }),
      ),
      h("div", { tabindex: 0 }, seat === null ? rulesOf(battle) : card(battle, scene, seat)),
    );
    if (root.open) return;
    root.showModal();
    document.getElementById(`card-${seat ?? "rules"}`)?.focus();
  }

  return { root, open };
}
