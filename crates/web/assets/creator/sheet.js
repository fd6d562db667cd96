// A whole character on one page. Every change goes to the API, which keeps the draft.

import { call, callForFile, callForHtml, unlessBlank } from "../lib/api.js";
import { element, h, markup, patch } from "../lib/dom.js";
import { playPage } from "../lib/folder.js";
import { guardLeaving } from "../lib/guards.js";
import { host } from "../lib/host.js";
import { announce, notices, warn } from "../lib/notices.js";
import { button, download, field, options } from "../lib/parts.js";
import { folded, t } from "../lib/words.js";
import { share } from "../links.js";
import { walk } from "./keys.js";
import { linked } from "./link.js";
import { saving } from "./saving.js";

/**
 * @import { Draft, Heading } from "./link.js"
 * @typedef {Draft["entries"][number]} Entry
 */

/**
 * @param {string} label
 * @param {Draft["budgets"]["tpa"]} budget
 */
const purse = (label, { total, spent, left, over }) =>
  h(
    "div",
    {},
    h(
      "p",
      { class: "small" },
      h("b", {}, label),
      " ",
      spent > total ? h("span", { class: "error" }, t("overspent", { over })) : t("left-to-spend", { left }),
    ),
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
  const draft = await call("GET /drafts/{id}", { id });
  const { archetypes } = await call("POST /metabaron/compendium", { setting: draft.setting ?? undefined });
  const style = element("select", { id: "style" }, options(archetypes.map((name) => [name, name])));
  /** @type {?string} The list follows the typed archetype when that changes, and is free otherwise. */
  let followed = null;
  const search = element("input", {
    id: "search",
    type: "search",
    placeholder: t("find-skill"),
    "aria-label": t("find-skill"),
    oninput: () => draw(),
  });
  /** @type {Set<string>} the attributes whose untrained skills show on a phone too */
  const unfolded = new Set();
  const difficulty = element("input", { id: "difficulty", size: 8, inputmode: "numeric" });
  const attributes = element("div", { class: "attributes", onkeydown: walk });
  const rolled = element("div", { class: "rolled", role: "status" });

  const { afterwards, conflicts, isBehind, refresh, send, text, type } = linked(draft, () =>
    keepStill(attributes, draw),
  );
  guardLeaving(root, isBehind);
  const change = (/** @type {Partial<Api.Request<"PATCH /drafts/{id}">>} */ edit) =>
    send((known) => call("PATCH /drafts/{id}", { ...edit, ...known }));
  // The list is read only once all that was typed has reached it.
  const finish = () => send((known) => call("PATCH /drafts/{id}", { finish: style.value, ...known }));
  const { save, saveAs } = saving(draft, (to) =>
    send((known) => call("POST /drafts/{id}/save", { ...known, ...to })),
  );

  const watch = setInterval(() => {
    if (!root.isConnected) clearInterval(watch);
    else if (draft.file && !document.hidden) refresh();
  }, WATCH_EVERY);

  function fileNotice() {
    const file = draft.file ?? "";
    const reload = async () => {
      await change({ reload: true });
      announce(t("reloaded", { file }));
    };
    const [words, remedy] =
      draft.file_state === "changed"
        ? [t("file-changed", { file }), button("reload", t("reload"), reload, { class: "primary" })]
        : [t("file-deleted", { file }), null];
    return draft.file_state && h("div", { class: "panel row" }, h("p", { class: "warning" }, words), remedy);
  }

  function identity() {
    const control = (/** @type {Heading} */ name) => ({
      id: name,
      value: text(name),
      oninput: (/** @type {import("../lib/parts.js").Typed} */ { target }) => type(name, target.value),
    });
    const input = (/** @type {Heading} */ name, /** @type {string} */ label) => {
      const isWrong =
        text(name) !== "" && !name.startsWith("tp") && draft.problems.some((each) => each.field === name);
      return field(label, h("input", { ...control(name), autocomplete: "off", "aria-invalid": isWrong }));
    };
    return h(
      "div",
      // After another tab's change the fields are new ones, so that no key goes on top of it.
      { class: "identity", "data-key": conflicts() },
      input("name", t("name")),
      input("archetype", t("archetype")),
      field(t("sex"), h("select", control("sex"), options(["", "M", "F"].map((sex) => [sex, sex || "–"])))),
      input("age", t("age")),
      input("tpa", "TPA"),
      input("tpc", "TPC"),
    );
  }

  /** @param {Entry} entry */
  function line(entry) {
    const { key, name, kind, value, pool } = entry;
    const place = draft.entries.indexOf(entry);
    const step = (
      /** @type {"raise" | "lower"} */ way,
      /** @type {string} */ sign,
      /** @type {string} */ label,
      /** @type {?string} */ why,
    ) => {
      const act = async () => {
        await change({ [way]: key });
        announce(`${name} ${draft.entries[place].value}`);
      };
      const reason = `why-${way}-${place}`;
      const attributes = {
        class: "step",
        tabindex: -1,
        "aria-label": label,
        "aria-describedby": why && reason,
      };
      return h(
        "span",
        {},
        button(`${way}-${place}`, sign, !why && act, attributes),
        why && h("span", { id: reason, class: "why" }, why),
      );
    };
    const roll = () =>
      afterwards(async () => {
        const request = { id, skill: key, at_least: unlessBlank(difficulty.value) };
        const html = await callForHtml("POST /drafts/{id}/roll", request);
        keepStill(attributes, () => patch(rolled, markup(html)));
      });
    return h(
      "div",
      { class: `entry of-${kind} ${value === "0D" ? "untrained" : "trained"}`, "data-key": key },
      button(
        `roll-${place}`,
        [
          h("span", {}, name),
          " ",
          h("span", { class: "info small" }, (kind !== "attribute" || pool !== value) && pool),
        ],
        roll,
        { class: "roll", title: t("roll"), tabindex: kind === "attribute" ? null : -1 },
      ),
      step("lower", "−", t("lower", { name }), entry.no_less),
      h("span", { class: "value" }, value),
      step("raise", "+", t("raise", { name }), entry.no_more),
    );
  }

  function actions() {
    const takeAway = (/** @type {string} */ to) => async () => {
      const file = await callForFile("GET /drafts/{id}/export", { id, to });
      download(file);
      warn(file.warnings);
    };
    const whenValid = (/** @type {() => unknown} */ task) => draft.valid && (() => afterwards(task));
    return h(
      "div",
      { class: "row" },
      button("undo", t("undo-edit"), draft.can_undo && (() => change({ undo: true }))),
      button("redo", t("redo-edit"), draft.can_redo && (() => change({ redo: true }))),
      button("save", t("save"), draft.valid && (() => afterwards().then(save)), {
        class: draft.valid ? "primary" : null,
      }),
      button("save-as", t("save-as"), draft.valid && (() => afterwards().then(saveAs))),
      draft.saved && draft.file && h("a", { class: "button", href: playPage(draft.file) }, t("play-sheet")),
      button("text", t("download-text"), whenValid(takeAway("text"))),
      button("pdf", t("download-pdf"), whenValid(takeAway("pdf"))),
      button(
        "share",
        t("share"),
        whenValid(() => share({ draft: id })),
      ),
    );
  }

  function verdict() {
    /** @type {Record<string, string>} */
    const labels = { name: t("name"), archetype: t("archetype"), sex: t("sex"), age: t("age") };
    const isEmpty = (/** @type {?string} */ name) =>
      Boolean(name && name in labels && !draft[/** @type {Heading} */ (name)]);
    const missing = draft.problems
      .filter((problem) => isEmpty(problem.field))
      .map((problem) => labels[problem.field ?? ""]);
    return h(
      "section",
      { class: "panel verdict" },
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
      notices({ warnings: [...draft.problems, ...draft.warnings].filter((each) => !isEmpty(each.field)) }),
      h(
        "ul",
        { class: "faint small" },
        draft.points !== 0 && h("li", { class: "strong" }, t("points-left", { count: draft.points })),
        draft.play_summary.map((record) => h("li", {}, record)),
      ),
    );
  }

  function draw() {
    if (draft.style && draft.style !== followed) style.value = draft.style;
    followed = draft.style;
    /** @type {Entry[][]} */
    const groups = [];
    for (const entry of draft.entries) {
      if (entry.kind === "attribute") groups.push([]);
      groups.at(-1)?.push(entry);
    }
    const wanted = folded(search.value);
    const panel = (/** @type {Entry[]} */ [attribute, ...skills]) => {
      const found = skills.filter(({ name }) => folded(`${name} ${attribute.name}`).includes(wanted));
      const isOpen = unfolded.has(attribute.key);
      const flip = () => {
        if (!unfolded.delete(attribute.key)) unfolded.add(attribute.key);
        draw();
      };
      return (
        (found.length > 0 || folded(attribute.name).includes(wanted)) &&
        h(
          "section",
          { class: isOpen || wanted ? "panel" : "panel folded", "aria-label": attribute.name },
          [attribute, ...found].map(line),
          !wanted &&
            skills.length > 0 &&
            button(
              `unfold-${draft.entries.indexOf(attribute)}`,
              isOpen ? t("fewer-skills") : t("more-skills"),
              flip,
              { class: "quiet unfold", "aria-expanded": isOpen },
            ),
        )
      );
    };
    const panels = groups.map(panel);
    patch(attributes, panels, !panels.some(Boolean) && h("p", { class: "faint" }, t("no-skill-found")));
    const helpers = [
      field(t("finish-as"), style),
      button("finish", t("finish"), finish),
      field(t("difficulty"), difficulty),
      h(
        "p",
        { class: "faint small" },
        t("click-to-roll"),
        " ",
        h("span", { class: "with-keys" }, t("creator-keys")),
      ),
    ];
    const budgets = [purse(t("attributes"), draft.budgets.tpa), purse(t("skills"), draft.budgets.tpc)];
    patch(
      root,
      h("div", { class: "row spread" }, h("h1", {}, draft.name.trim() || t("new-character")), actions()),
      h("div", { role: "status" }, fileNotice()),
      h("div", { class: "panel stack" }, identity(), h("div", { class: "row" }, helpers)),
      verdict(),
      h("div", { class: "panel purse" }, budgets, search, rolled),
      attributes,
    );
  }

  draw();
  host.expectPrinting();
}
