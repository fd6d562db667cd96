// The bar above the field: the round, and all that is not a move.

import { h } from "../lib/dom.js";
import { button, field, options } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { icon } from "./icons.js";
import { FAST, setSpeed, speed } from "./theatre.js";
import { tip } from "./tips.js";

/**
 * @typedef {(() => unknown) | false | null} Action false while it is not allowed
 * @param {{ round: number, seed: number, progress?: string }} facts
 * @param {Record<"hint" | "undo" | "reference" | "chances" | "replay" | "share" | "concede", Action>} actions
 */
export function toolbar({ round, seed, progress }, actions) {
  /** @type {(id: keyof typeof actions, sign: string, label: string) => import("../lib/dom.js").Child} */
  const tool = (id, sign, label) =>
    button(id, [icon(sign), h("span", {}, label)], actions[id], {
      class: "tool",
      "aria-label": label,
      title: label,
    });
  /** @type {(id: keyof typeof actions, label: string) => import("../lib/dom.js").Child} */
  const item = (id, label) =>
    button(id, label, actions[id], { popovertarget: "more-list", popovertargetaction: "hide" });
  const speeds = [
    ["1", t("speed-normal")],
    [String(FAST), t("speed-fast")],
    ["0", t("speed-none")],
  ];
  const onchange = (/** @type {import("../lib/parts.js").Typed} */ { target }) => setSpeed(target.value);
  return [
    h("a", { class: "button tool home", href: "#/", "aria-label": t("home") }, icon("home")),
    h(
      "div",
      {},
      h("h1", {}, t("round", { number: round })),
      progress && h("p", { class: "faint small" }, progress),
    ),
    tool("hint", "hint", t("hint")),
    tool("undo", "undo", t("undo")),
    tool("reference", "book", t("cards-and-rules")),
    h(
      "button",
      { id: "more", type: "button", class: "tool", popovertarget: "more-list", ...tip(t("more")) },
      icon("menu"),
    ),
    h(
      "div",
      { id: "more-list", class: "panel", popover: "auto" },
      item("chances", t("chances")),
      item("replay", t("watch-replay")),
      item("share", t("share")),
      item("concede", t("concede")),
      field(t("speed"), h("select", { id: "speed", value: String(speed()), onchange }, options(speeds))),
      h("p", { class: "faint small" }, t("seed-is", { seed })),
    ),
  ];
}
