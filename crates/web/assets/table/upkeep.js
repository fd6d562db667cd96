// What changes on a sheet between rolls: wounds, points, gear, notes and advances.

import { call, unlessBlank } from "../lib/api.js";
import { element, h } from "../lib/dom.js";
import { warn } from "../lib/notices.js";
import { button, field } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { undoable } from "./history.js";
import { woundList, wounds } from "./terms.js";

/**
 * @import { Change, Status } from "./character.js"
 * @import { Child } from "../lib/dom.js"
 */

/** @type {(submit: () => unknown, ...fields: Child[]) => Child} Enter does what its button does. */
export function form(submit, ...fields) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  return h("form", { class: "row fitted", onsubmit }, fields);
}

/** @param {(asked: { award: string, reason?: string }, label: string) => Promise<unknown>} give */
export function awardForm(give) {
  const points = element("input", { id: "award", type: "number", min: 1, required: true, class: "brief" });
  const reason = element("input", { id: "reason", autocomplete: "off" });
  async function submit() {
    await give(
      { award: points.value, reason: unlessBlank(reason.value) },
      t("awarded", { count: points.value }),
    );
    points.value = reason.value = "";
  }
  return (/** @type {string} */ label) =>
    form(
      submit,
      field(t("points"), points),
      field(t("reason"), reason),
      h("button", { class: "primary" }, label),
    );
}

/**
 * @param {string} sheet
 * @param {Change} change
 */
export function upkeep(sheet, change) {
  /** @type {(label: string, changes: Partial<Api.Request<"POST /metabaron/edit">>) => Promise<void>} */
  const edit = (label, changes) =>
    change(async () => {
      const { warnings } = await undoable(label, [sheet], () =>
        call("POST /metabaron/edit", { sheet, ...changes }),
      );
      warn(warnings?.filter((each) => !each.file));
    });
  /** @type {(label: string, asked: Partial<Api.Request<"POST /metabaron/advance">>) => Promise<void>} */
  const advance = (label, asked) =>
    change(() => undoable(label, [sheet], () => call("POST /metabaron/advance", { sheet, ...asked })));
  const award = awardForm((asked, label) => advance(label, asked));
  const [gear, note] = [
    element("input", { id: "gear", list: "arsenal", required: true, autocomplete: "off" }),
    element("input", { id: "note", required: true, autocomplete: "off" }),
  ];

  /** @param {Status} status */
  function counters({ play, fate_label }) {
    const levels = /** @type {Api.Wound[]} */ (Object.keys(wounds()));
    const setWound = (/** @type {string} */ wound) =>
      edit(wounds()[/** @type {Api.Wound} */ (wound)], { wound });
    const lighter = play.wound === "wounded" ? "none" : levels[levels.indexOf(play.wound) - 1];
    const fate = (/** @type {number} */ by, /** @type {string} */ label) =>
      button(
        `fate${by}`,
        by > 0 ? "+" : "−",
        play.amarax + by >= 0 && (() => edit(label, { amarax: String(play.amarax + by) })),
        { "aria-label": label },
      );
    const group = (/** @type {string} */ label, /** @type {Child[]} */ ...parts) =>
      h(
        "div",
        { class: "field", role: "group", "aria-label": label },
        h("span", {}, label),
        h("div", { class: "counter" }, parts),
      );
    return h(
      "div",
      { class: "panel row counters" },
      group(
        t("health"),
        woundList("wound", t("health"), play.wound, setWound),
        button("heal", t("heal"), Boolean(lighter) && (() => setWound(lighter))),
      ),
      group(
        fate_label,
        fate(-1, t("lower", { name: fate_label })),
        h("b", { id: "fate" }, play.amarax),
        fate(1, t("raise", { name: fate_label })),
      ),
      group(t("character-points"), h("b", { id: "points" }, play.points)),
    );
  }

  /** @param {Status} status */
  function belongings({ play, arsenal, honour_label }) {
    const row = (/** @type {string} */ name, detail = "") =>
      h(
        "li",
        {},
        h("span", {}, name, " ", h("span", { class: "faint small" }, detail)),
        h(
          "button",
          {
            type: "button",
            class: "quiet",
            "aria-label": t("remove", { name }),
            onclick: () => edit(t("removed", { name }), { remove: [name] }),
          },
          "✕",
        ),
      );
    const adding = (
      /** @type {HTMLInputElement} */ input,
      /** @type {"add" | "note"} */ key,
      /** @type {string} */ label,
    ) =>
      form(
        async () => {
          await edit(t("added", { name: input.value }), { [key]: [input.value] });
          input.value = "";
        },
        field(label, input),
        h("button", { "aria-label": `${t("add-choice")} – ${label}` }, t("add-choice")),
      );
    return h(
      "div",
      { class: "pair" },
      h(
        "section",
        { class: "panel" },
        h("h2", {}, t("gear")),
        h(
          "ul",
          { class: "list" },
          play.weapons.map(({ name, skill, damage }) => row(name, `${skill} · ${damage}`)),
          play.armours.map(({ name, protection }) =>
            row(name, t("protects", { dice: protection.replace(/^0D/, "") })),
          ),
          play.equipment.map((name) => row(name)),
        ),
        adding(gear, "add", t("new-gear")),
        h(
          "datalist",
          { id: "arsenal" },
          arsenal.map((value) => h("option", { value })),
        ),
        h("p", { class: "faint small" }, t("own-gear")),
      ),
      h(
        "section",
        { class: "panel" },
        h("h2", {}, t("notes")),
        h(
          "ul",
          { class: "list" },
          play.honour.map((text) => row(text, honour_label)),
          play.notes.map((text) => row(text)),
        ),
        adding(note, "note", t("new-note")),
      ),
    );
  }

  /** @type {(status: Status, listed: Status["abilities"]) => Child} */
  function advances({ play }, listed) {
    const offer = (/** @type {typeof listed[0]} */ { key, name, kind, trained, base, cost }) => {
      const buy = () => {
        const isGift = kind === "attribute" && !trained;
        if (!isGift || confirm(t("confirm-gift", { name })))
          advance(t("raised", { name }), { skill: key, yes: true });
      };
      return h(
        "li",
        { "data-key": key },
        h(
          "span",
          { class: kind === "attribute" ? "strong" : null },
          name,
          " ",
          h("span", { class: "info" }, base),
        ),
        button(`buy ${key}`.replaceAll(" ", "-"), t("buy-for", { cost }), cost <= play.points && buy, {
          "aria-label": `${t("raise", { name })}, ${t("buy-for", { cost })}`,
        }),
      );
    };
    const entry = (/** @type {typeof play.ledger[0]} */ { points, reason, skill }) =>
      h(
        "li",
        {},
        h("span", {}, skill ?? reason ?? t("character-points")),
        h("b", {}, points < 0 ? `−${-points}` : `+${points}`),
      );
    return h(
      "div",
      { class: "pair" },
      h(
        "section",
        { class: "panel" },
        h("h2", {}, t("ledger")),
        award(t("award")),
        h("ul", { class: "list" }, play.ledger.map(entry)),
      ),
      h(
        "section",
        { class: "panel" },
        h("h2", {}, t("advances")),
        h("p", { class: "faint small" }, t("advances-pitch")),
        h("ul", { class: "list" }, listed.map(offer)),
      ),
    );
  }

  return { counters, belongings, advances };
}
