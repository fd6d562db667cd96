// Running an encounter. The API keeps each step, so a reload loses nothing.

import { call, isRefusal } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { playPage } from "../lib/folder.js";
import { alert, announce, inform, warningsPanel } from "../lib/notices.js";
import { button } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { arrow, undoable } from "./history.js";
import { prompts } from "./prompts.js";
import { oddsBar, percent, woundList, wounds } from "./terms.js";

/** @import { Fight, Step } from "./prompts.js" */

/** @param {Fight["log"][0]} line */
const told = (line) =>
  h(
    "p",
    {},
    line.map(({ tone, text }) => h("span", { class: tone }, text)),
  );

/** @type {import("../app.js").Page} */
export async function encounter(root, id) {
  let fight = await call("GET /encounters/{id}", { id });
  /** @type {?Api.Reply<"GET /encounters/{id}/odds">} */
  let odds = null;
  /** The lines of the log from here on came of the last step. */
  let fresh = Math.max(0, fight.log.length - 3);
  let [isBusy, weighing] = [false, 0];
  const ask = prompts(take, draw);

  /** A second tap before the answer would answer the next question, so it is dropped. */
  async function take(/** @type {Step} */ step) {
    if (isBusy) return false;
    isBusy = true;
    inform(null);
    const before = fight.log.length;
    try {
      fight = await call("PATCH /encounters/{id}", { ...step, id, revision: fight.revision });
      alert();
    } catch (error) {
      if (isRefusal(error, "out_of_date")) fight = await call("GET /encounters/{id}", { id });
      throw error;
    } finally {
      isBusy = false;
      fresh = fight.log.length > before ? before : Math.max(0, fight.log.length - 2);
      draw();
      weigh();
    }
    announce(
      [...fight.log.slice(fresh).map((line) => line.map(({ text }) => text).join("")), fight.question].join(
        " ",
      ),
    );
    if (!step.undo && !step.redo && step.who === undefined)
      root
        .querySelector(/** @type {"input"} */ ("#dice, #declare, .asking .roller, #write"))
        ?.focus({ preventScroll: true });
    return true;
  }

  /** They only move when an action ends, so a roll that is still awaited keeps the last ones. */
  async function weigh() {
    const of = fight;
    if (of.awaited.type === "over" || (odds && of.awaited.type === "roll" && !of.can_redo)) return;
    weighing += 1;
    draw();
    const fresher = await call("GET /encounters/{id}/odds", { id }).finally(() => (weighing -= 1));
    if (of.revision === fight.revision || fight.awaited.type === "roll") odds = fresher;
    draw();
  }

  async function writeWounds() {
    // The encounter remembers what it wrote, so an undo must take that back too.
    const files = [...fight.unwritten.map(({ file }) => file), `encounters/${id}.json`];
    fight = await undoable(t("wounds-written"), files, () => call("POST /encounters/{id}/wounds", { id }));
    inform(t("wounds-written"));
    draw();
  }

  /** @param {number} who */
  function member(who) {
    const [{ side, file, wound, out, dodge, resistance }, name, { awaited }] = [
      fight.members[who],
      fight.names[who],
      fight,
    ];
    const isAsked = awaited.type !== "over" && awaited.who === who;
    const dead = awaited.type !== "over" && !out && odds?.characters[who].dead;
    const facts = [
      side === "left" ? t("party") : t("foes"),
      t("resists-at", { dice: resistance }),
      dodge !== null && t("dodging", { total: dodge }),
      typeof dead === "number" && t("may-die", { chance: percent(dead) }),
    ];
    return h(
      "li",
      { class: `${side} ${out ? "felled" : ""}`, "aria-current": isAsked ? "true" : null, "data-key": who },
      h(
        "div",
        {},
        h("a", { href: playPage(file) }, name),
        h("p", { class: "faint small" }, facts.filter(Boolean).join(" · ")),
      ),
      woundList(
        `wound-${who}`,
        `${t("health")} – ${name}`,
        wound,
        awaited.type === "roll" ? null : (wound) => take({ who, wound }),
      ),
    );
  }

  function aftermath() {
    const change = (/** @type {Fight["unwritten"][0]} */ { name, from, to }) =>
      h("li", {}, h("b", {}, name), `${wounds()[from]} → ${wounds()[to]}`);
    const isOver = fight.awaited.type === "over";
    return h(
      "section",
      { class: "panel", id: "aftermath" },
      h("h2", {}, t("to-sheets")),
      fight.unwritten.length
        ? h("ul", { class: "list" }, fight.unwritten.map(change))
        : h("p", {}, t("sheets-up-to-date")),
      h("p", { class: "faint small" }, t("wounds-left-out")),
      h(
        "div",
        { class: "row" },
        fight.unwritten.length > 0 &&
          button("write", t("write-wounds"), writeWounds, { class: isOver ? "primary" : null }),
        h("a", { class: "button", href: "#/table" }, t("to-table")),
      ),
    );
  }

  function draw() {
    const isOver = fight.awaited.type === "over";
    const order = fight.order.length ? fight.order : [...fight.members.keys()];
    const winner =
      fight.awaited.type === "over" &&
      (fight.awaited.winner === "left" ? t("party-has-won") : t("foes-have-won"));
    patch(
      root,
      h(
        "div",
        { class: "row spread" },
        h("h1", {}, fight.round ? t("round", { number: fight.round }) : t("initiative")),
        h(
          "div",
          { class: "row" },
          arrow("undo", fight.can_undo && (() => take({ undo: true }))),
          arrow("redo", fight.can_redo && (() => take({ redo: true }))),
        ),
      ),
      warningsPanel(fight.warnings),
      h(
        "div",
        { class: "pair running" },
        h(
          "div",
          { class: "stack" },
          h(
            "section",
            { class: "panel asking" },
            h("h2", { id: "question" }, winner || fight.question),
            ask(fight),
          ),
          fresh < fight.log.length &&
            h("div", { class: "panel lines", id: "just-now" }, fight.log.slice(fresh).map(told)),
          isOver && aftermath(),
        ),
        h(
          "div",
          { class: "stack" },
          h(
            "section",
            { class: "panel" },
            odds && !isOver && h("div", { class: weighing ? "outdated" : null }, oddsBar(odds)),
            h("ol", { class: "list lineup", "aria-label": t("turn-order") }, order.map(member)),
          ),
          !isOver && aftermath(),
          h("details", { class: "panel lines" }, h("summary", {}, t("log")), fight.log.map(told)),
        ),
      ),
    );
  }

  draw();
  await weigh();
}
