// The roster's editor: its toolbar, its grids or its text, and what is wrong with it.

import { element, h, patch } from "../lib/dom.js";
import { once } from "../lib/guards.js";
import { notices } from "../lib/notices.js";
import { button, tick } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { actions } from "./actions.js";
import { steps } from "./history.js";
import { bySeverity, sourceBox } from "./source.js";
import { tables } from "./table.js";
import { keep, work } from "./work.js";

/**
 * @param {import("./bench.js").Bench} bench
 * @param {import("./report.js").Rates} rates
 * @param {() => void} showRules
 */
export function rosterEditor(bench, rates, showRules) {
  const body = element("div", { class: "roster" });
  const sheets = tables(bench, rates, frame);
  const act = actions(bench, sheets, rates);
  const source = sourceBox(bench, "roster", { id: "text", "aria-label": t("roster") });
  const change = element("input", {
    id: "change",
    size: 15,
    placeholder: t("change-example"),
    "aria-label": t("change-cells"),
    title: t("change-cells"),
  });
  const { grids, view } = sheets;
  let focused = "";

  /** @param {Api.CellPlace} place */
  function reach(place) {
    if (work.isText) keep({ isText: false });
    draw();
    sheets.reach(place);
  }

  /** @type {(id: string, sign: string, label: string, action: Parameters<typeof button>[2]) => import("../lib/dom.js").Child} */
  const icon = (id, sign, label, action) => button(id, sign, action, { "aria-label": label, title: label });
  /** @type {(key: keyof typeof view, label: string) => import("../lib/dom.js").Child} */
  const toggle = (key, label) => tick(label, view[key], (isOn) => ((view[key] = isOn), draw()));

  function fighterTools() {
    // While a skill is selected, these would act on something other than the selection.
    const isPicked = bench.table.fighters.length > 0 && !sheets.isOnSkills();
    const onsubmit = (/** @type {Event} */ event) => (event.preventDefault(), act.change(change.value));
    return [
      button("add", t("add-fighter"), once(act.addFighter)),
      button("duplicate", t("duplicate"), isPicked && once(act.duplicate)),
      button("remove", t("remove-rows"), isPicked && once(() => act.remove("fighters"))),
      icon("sort-up", "↑", t("sort-up"), isPicked && (() => act.sort(1))),
      icon("sort-down", "↓", t("sort-down"), isPicked && (() => act.sort(-1))),
      h("form", { onsubmit }, change, h("button", { id: "change-apply" }, t("apply"))),
    ];
  }

  function skillTools() {
    const name = sheets.names()[grids.fighters.spot().row];
    const isPicked = sheets.isOnSkills() && sheets.selection().length > 0;
    return h(
      "div",
      { class: "edit-bar" },
      h("h3", {}, view.showsAllSkills ? t("fighter-skills") : t("skills-of", { name })),
      button("add-skill", t("add-skill"), once(act.addSkill)),
      button("remove-skill", t("remove-rows"), isPicked && once(() => act.remove("skills"))),
      button("make-ultimate", t("make-ultimate"), isPicked && once(act.makeUltimate)),
      toggle("showsAllSkills", t("all-skills")),
    );
  }

  function remarks() {
    const { remarks: all, rules } = bench.table;
    const entry = (/** @type {Api.Remark} */ remark, /** @type {number} */ place) => {
      const { cell } = remark;
      return h(
        "li",
        {},
        h("div", {}, notices(bySeverity([{ ...remark, problem: { ...remark.problem, file: null } }]))),
        cell && !work.isText && button(`remark-${place}`, t("go-to-cell"), () => reach(cell)),
      );
    };
    return h(
      "div",
      { class: "remarks small", role: "status" },
      (all.length > 0 || !rules.valid) &&
        h(
          "ul",
          { class: "list", tabindex: 0 },
          !rules.valid &&
            h(
              "li",
              {},
              h("p", { class: "error" }, t("rules-unread")),
              button("mend-rules", t("mend-rules"), showRules),
            ),
          all.toSorted((one, other) => Number(other.is_error) - Number(one.is_error)).map(entry),
        ),
    );
  }

  function frame() {
    const travel = (
      /** @type {"undo" | "redo"} */ way,
      /** @type {string} */ sign,
      /** @type {string} */ label,
    ) => icon(way, sign, label, steps[way].length > 0 && (() => bench.travel(way)));
    const { heading, meaning } = sheets.active().column() ?? {};
    patch(
      body,
      h(
        "div",
        { class: "edit-bar" },
        travel("undo", "↶", t("undo-edit")),
        travel("redo", "↷", t("redo-edit")),
        !work.isText && fighterTools(),
      ),
      h(
        "div",
        { class: "edit-bar small" },
        h(
          "span",
          { class: "faint meaning" },
          !work.isText && heading !== meaning && `${heading} – ${meaning}`,
        ),
        !work.isText && toggle("showsExtras", t("more-columns")),
        tick(t("as-text"), work.isText, (isText) => (keep({ isText }), draw())),
      ),
      work.isText
        ? source()
        : [grids.fighters.element, bench.table.fighters.length > 0 && [skillTools(), grids.skills.element]],
      remarks(),
      h("p", { class: "faint small" }, !work.isText && [t("grid-help"), " "], t("drop-here")),
    );
  }

  function draw() {
    if (!work.isText) sheets.draw();
    frame();
  }

  /**
   * Until rows have their new places, another edit would land on the wrong one.
   * @param {boolean} isShifting
   */
  function shift(isShifting) {
    // What is inert loses the focus, which must come back.
    if (isShifting)
      focused = body.contains(document.activeElement)
        ? (document.activeElement?.closest("[id]")?.id ?? "")
        : "";
    body.inert = isShifting;
    if (isShifting || !focused) return;
    if (focused.match(/^(cell|wins|before)-/)) sheets.active().focus();
    else document.getElementById(focused)?.focus();
  }

  return {
    element: body,
    draw,
    shift,
    reach,
    /** The fighter that the user is looking at. */
    current: () => act.bearer() ?? 0,
    isMidEdit: () => grids.fighters.isMidEdit() || grids.skills.isMidEdit(),
  };
}
