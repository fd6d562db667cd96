// A whole character on one page. Every change goes to the server, which keeps the draft.

import { call, url } from "../lib/api.js";
import { announce, button, complaint, field, h, lines, select, swap } from "../lib/dom.js";
import { guardLeaving } from "../lib/haste.js";
import { t } from "../lib/words.js";
import { linked } from "./link.js";
import { saving } from "./saving.js";
import { archetypeList } from "./start.js";

/**
 * @typedef {{ key: string, name: string, kind: string, value: string, pool: ?string, no_less: ?string, no_more: ?string }} Entry
 * @typedef {{ total: number, spent: number, left: string }} Budget
 * @typedef {"name" | "archetype" | "sex" | "age" | "tpa" | "tpc"} Heading
 * @typedef {object} Progress
 * @property {number} revision
 * @property {?string} file
 * @property {?("changed" | "deleted")} file_state
 * @property {string} own_file
 * @property {boolean} renamed
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {import("../lib/dom.js").Problem[]} warnings
 * @property {boolean} saved
 * @property {boolean} valid
 * @property {import("../lib/dom.js").Problem[]} problems
 * @property {{ tpa: Budget, tpc: Budget }} budgets
 * @property {Entry[]} entries
 * @property {string[]} play
 * @typedef {Progress & Record<Heading, string>} Draft
 */

/**
 * @param {string} label
 * @param {Budget} budget
 */
const purse = (label, { total, spent, left }) =>
  h(
    "div",
    {},
    h("p", { class: "small" }, h("b", {}, label), " ", t("left-to-spend", { left })),
    h(
      "div",
      { class: "bar" },
      h("span", {
        class: spent === total ? "full" : null,
        ".width": `${Math.min(100, (100 * spent) / (total || 1))}%`,
      }),
    ),
  );

/**
 * A stepper must stay under the pointer when the panels above it grow or shrink.
 * @param {HTMLElement} part
 * @param {() => void} change
 */
function keepStill(part, change) {
  const { top } = part.getBoundingClientRect();
  change();
  if (part.contains(document.activeElement)) scrollBy(0, part.getBoundingClientRect().top - top);
}

/** Milliseconds between two looks at whether the sheet's file has changed. */
const WATCH_EVERY = 2000;

/** @type {import("../app.js").Page} */
export async function sheet(root, id) {
  const path = `drafts/${id}`;
  /** @type {Draft} */
  const draft = await call("GET", path);
  /** @type {string[]} */
  const archetypes = (await call("GET", "drafts")).archetypes;
  const [title, actions, identity] = [h("h1"), h("div", { class: "row" }), h("div", { class: "identity" })];
  const [budgets, attributes, verdict] = [
    [h("div"), h("div")],
    h("div", { class: "attributes" }),
    h("section", { class: "panel verdict" }),
  ];
  const notice = h("div", { role: "status" });
  const rolled = h("div", { class: "rolled", role: "status" });
  const difficulty = h("input", { id: "difficulty", size: 8, inputmode: "numeric" });
  const style = archetypeList(archetypes, "style");

  const { afterwards, isBehind, refresh, send, type } = linked(path, draft, (isFromElsewhere) => {
    if (isFromElsewhere) identity.replaceChildren(...headings());
    keepStill(attributes, draw);
  });
  guardLeaving(root, isBehind);
  const change = (/** @type {object} */ body) => send("PATCH", path, body);

  const { save, saveAs } = saving(draft, (body) => send("POST", `${path}/save`, body));
  /** For a change that may reach the fields above. */
  const restore = async (/** @type {object} */ body) => {
    await change(body);
    identity.replaceChildren(...headings());
  };

  const watch = setInterval(() => {
    if (!root.contains(notice)) clearInterval(watch);
    else if (draft.file && !document.hidden) refresh();
  }, WATCH_EVERY);

  function drawNotice() {
    const file = draft.file ?? "";
    const reload = async () => {
      await restore({ reload: true });
      announce(t("reloaded", { file }));
    };
    const [text, remedy] =
      draft.file_state === "changed"
        ? [t("file-changed", { file }), button("reload", t("reload"), reload, { class: "primary" })]
        : [t("file-deleted", { file }), null];
    swap(
      notice,
      draft.file_state && h("div", { class: "panel row" }, h("p", { class: "warning" }, text), remedy),
    );
  }

  function headings() {
    const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => type(target.id, target.value);
    const input = (/** @type {Heading} */ name, /** @type {string} */ label) =>
      field(label, h("input", { id: name, value: draft[name], autocomplete: "off", oninput }));
    return [
      input("name", t("name")),
      input("archetype", t("archetype")),
      field(
        t("sex"),
        select(
          { id: "sex", oninput },
          [
            ["", "–"],
            ["M", "M"],
            ["F", "F"],
          ],
          draft.sex,
        ),
      ),
      input("age", t("age")),
      input("tpa", "TPA"),
      input("tpc", "TPC"),
    ];
  }

  /** @param {Entry} entry */
  function line(entry) {
    const { key, name, kind, value, pool } = entry;
    const place = draft.entries.indexOf(entry);
    const step = (
      /** @type {string} */ way,
      /** @type {string} */ sign,
      /** @type {string} */ label,
      /** @type {?string} */ why,
    ) => {
      const act = async () => {
        await change({ [way]: key });
        announce(`${name} ${draft.entries[place].value}`);
      };
      const reason = `why-${way}-${place}`;
      const attributes = { class: "step", "aria-label": label, "aria-describedby": why && reason };
      return h(
        "span",
        {},
        button(`${way}-${place}`, sign, !why && act, attributes),
        why && h("span", { id: reason, class: "why" }, why),
      );
    };
    const roll = () =>
      afterwards(async () => {
        const result = await call("POST", `${path}/roll`, { skill: key, at_least: difficulty.value });
        keepStill(attributes, () => swap(rolled, lines(result.lines)));
      });
    return h(
      "div",
      { class: `entry ${kind} ${value === "0D" ? "untrained" : "trained"}` },
      button(
        `roll-${place}`,
        [h("span", {}, name), " ", h("span", { class: "info small" }, kind !== "attribute" && pool)],
        roll,
        { class: "roll", title: t("roll") },
      ),
      step("lower", "−", t("lower", { name }), entry.no_less),
      h("span", { class: "value" }, value),
      step("raise", "+", t("raise", { name }), entry.no_more),
    );
  }

  function draw() {
    /** @type {Entry[][]} */
    const groups = [];
    for (const entry of draft.entries) {
      if (entry.kind === "attribute") groups.push([]);
      groups.at(-1)?.push(entry);
    }
    const onclick = (/** @type {MouseEvent & { target: HTMLAnchorElement }} */ event) => {
      if (!isBehind()) return;
      event.preventDefault();
      afterwards(() => draft.valid && h("a", { href: event.target.href, download: "" }).click());
    };
    const link = (/** @type {string} */ to, /** @type {string} */ label) =>
      draft.valid
        ? h(
            "a",
            { id: to, class: "button", href: url(`${path}/export`, { to }), download: "", onclick },
            label,
          )
        : button(to, label, false);
    drawNotice();
    title.textContent = draft.name.trim() || t("new-character");
    swap(
      actions,
      button("undo", t("undo-edit"), draft.can_undo && (() => restore({ undo: true }))),
      button("redo", t("redo-edit"), draft.can_redo && (() => restore({ redo: true }))),
      button("save", t("save"), draft.valid && (() => afterwards().then(save)), {
        class: draft.valid ? "primary" : null,
      }),
      button("save-as", t("save-as"), draft.valid && (() => afterwards().then(saveAs))),
      link("text", t("download-text")),
      link("pdf", t("download-pdf")),
    );
    swap(budgets[0], purse(t("attributes"), draft.budgets.tpa));
    swap(budgets[1], purse(t("skills"), draft.budgets.tpc));
    swap(
      attributes,
      groups.map((group) => h("section", { class: "panel", "aria-label": group[0].name }, group.map(line))),
    );
    for (const control of identity.querySelectorAll("input")) {
      control.ariaInvalid = String(
        control.value !== "" &&
          !control.id.startsWith("tp") &&
          draft.problems.some((problem) => problem.field === control.id),
      );
    }
    /** @type {Record<string, string>} */
    const labels = { name: t("name"), archetype: t("archetype"), sex: t("sex"), age: t("age") };
    const isEmpty = (/** @type {?string} */ name) =>
      Boolean(name && name in labels && !draft[/** @type {Heading} */ (name)]);
    const missing = draft.problems
      .filter((problem) => isEmpty(problem.field))
      .map((problem) => labels[problem.field ?? ""]);
    swap(
      verdict,
      h(
        "h2",
        { class: draft.valid ? "ask" : null },
        draft.saved
          ? t("saved-as", { file: draft.file ?? "" })
          : draft.valid
            ? t("sheet-complete")
            : t("sheet-to-do"),
      ),
      missing.length > 0 && h("p", { class: "warning" }, t("to-fill-in", { fields: missing.join(", ") })),
      [...draft.problems, ...draft.warnings]
        .filter((problem) => !isEmpty(problem.field))
        .map((problem) => complaint(problem, "warning")),
      h(
        "ul",
        { class: "faint small" },
        draft.play.map((record) => h("li", {}, record)),
      ),
    );
  }

  identity.append(...headings());
  const helpers = [
    field(t("finish-as"), style),
    button("finish", t("finish"), () => change({ finish: style.value })),
    field(t("difficulty"), difficulty),
    h("p", { class: "faint small" }, t("click-to-roll")),
  ];
  root.append(
    h("div", { class: "row spread" }, title, actions),
    notice,
    h("div", { class: "panel stack" }, identity, h("div", { class: "row" }, helpers)),
    verdict,
    h("div", { class: "panel purse" }, budgets, rolled),
    attributes,
  );
  draw();
}
