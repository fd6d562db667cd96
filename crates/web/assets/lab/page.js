// The lab: a roster on one side, and on the other what is wrong with it.

import { call, decoded, inTurn, unlessBlank } from "../lib/api.js";
import { element, h, patch } from "../lib/dom.js";
import { choices, listFiles } from "../lib/folder.js";
import { guardLeaving, patiently } from "../lib/guards.js";
import { alert, announce, notices } from "../lib/notices.js";
import { button, field, filePicker, options, takeDrops } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { levels } from "../battle/setup.js";
import { share } from "../links.js";
import { rosterEditor } from "./editor.js";
import { jobPanel } from "./jobs.js";
import { fileWatch, tellRulesGone } from "./watch.js";
import { USUAL_NAME, downloadText, keep, recalled, store, textName, wouldBeLost } from "./work.js";

/** @import { Typed } from "../lib/parts.js" */

/** Looser than the command line's, so that the report follows each edit. */
const PRECISION = 0.01;

/** @type {import("../app.js").Page} */
export async function lab(root, _, query) {
  const [work, queued] = [recalled(), inTurn()];
  /** @type {Api.Reply<"POST /roster">} */
  let roster;
  let folder = await listFiles();
  if (work.rules && !folder.files.some((file) => file.name === work.rules)) {
    if (!query.has("roster")) tellRulesGone(work.rules);
    work.rules = "";
  }
  const watch = fileWatch(work, {
    reopen: () => openListed(work.name, work.rules),
    follow: (rules) => load({ rules }),
  });
  const [heading, shelf] = [element("h2"), element("select", { id: "file" })];
  const remarks = element("div", { class: "small" });
  const rulebooks = element(
    "select",
    { id: "rules", onchange: (/** @type {Typed} */ { target }) => load({ rules: target.value }) },
    options([["", t("embedded")], ...choices(folder, "rules")]),
  );
  let waiting = 0;
  const sides = [element("input", { id: "left" }), element("input", { id: "right" })];
  const [band, lock] = [
    element("input", { id: "band", value: "45..55", size: 7 }),
    element("input", { id: "lock", size: 14 }),
  ];
  const asked = () => {
    // The rules are found by their name too, so the roster must not take it.
    const name = work.name === work.rules ? USUAL_NAME : textName(work.name);
    return { roster: name, files: { [name]: work.text ?? "" }, rules: unlessBlank(work.rules) };
  };
  const editor = rosterEditor(
    (edit) => load({ isEdited: true }, edit),
    (text) => {
      keep(work, { text, isEdited: true });
      for (const panel of [balance, odds]) panel.stop();
      tuning.stop(t("tuning-outdated"));
    },
    () => load({}),
  );
  guardLeaving(root, () => editor.isMidEdit() || waiting > 0 || wouldBeLost(work));

  /** The roster's own warnings are at their cells already. */
  const otherWarnings = (/** @type {{ warnings?: Api.Problem[] }} */ { warnings = [] }) =>
    notices({
      warnings: warnings.filter(({ message }) => !roster.warnings.some((own) => own.message === message)),
    });
  const balance = jobPanel("fighters balance", otherWarnings);
  const odds = jobPanel("fighters odds", otherWarnings);
  const tuning = jobPanel("fighters tune", ({ text, warnings }) => {
    // An edit may still be on its way, which the tuning knows nothing of.
    const tuned = work.text;
    const adopt = () => queued(async () => work.text === tuned && refresh({ text, isEdited: true }));
    const take = () => downloadText(work.name.replace(/(\.\w+)?$/, "-tuned.txt"), text);
    return [
      h(
        "div",
        { class: "row" },
        button("adopt", t("adopt-tuning"), adopt, { class: "primary" }),
        button("download-tuned", t("download"), take),
      ),
      otherWarnings({ warnings }),
    ];
  });
  for (const input of sides) input.oninput = () => odds.stop(t("odds-outdated"));
  for (const input of [band, lock]) input.oninput = () => tuning.stop(t("tuning-outdated"));
  const tune = () =>
    queued(
      async () =>
        void tuning.run({
          ...asked(),
          ai: work.ai,
          band: unlessBlank(band.value),
          lock: unlessBlank(lock.value),
        }),
    );
  const weigh = () => {
    const [left, right] = sides.map((input) => input.value.split(",").filter((name) => name.trim()));
    return odds.run({ ...asked(), left, right, left_ai: work.ai, right_ai: work.ai });
  };

  /**
   * @param {Partial<typeof work>} change
   * @param {import("./table.js").Edit} [edit]
   */
  async function refresh(change, edit) {
    const [before, { text, name, rules }] = [work.text, { ...work, ...change }];
    try {
      waiting += edit ? 1 : 0;
      roster = await patiently(() =>
        call("POST /roster", {
          text,
          roster: text === undefined ? undefined : name,
          rules: unlessBlank(rules),
          edit,
        }),
      );
      // What was typed meanwhile stays, and has its own check to come.
      keep(work, { ...change, text: work.text === before || "text" in change ? roster.text : work.text });
    } catch (error) {
      for (const panel of [balance, odds, tuning]) panel.stop(t("mend-first"));
      throw error;
    } finally {
      // After a failure too, so that no cell shows what the roster does not hold.
      if (roster) editor.draw(roster, work);
      rulebooks.value = work.rules;
      waiting -= edit ? 1 : 0;
    }
    alert();
    heading.textContent = work.name;
    patch(remarks, notices(work), wouldBeLost(work) && h("p", { class: "warning" }, t("edits-not-kept")));
    watch.look();
    tuning.stop(t("tuning-outdated"));
    if (!roster.valid) return [balance, odds].forEach((panel) => panel.clear(t("mend-first")));
    // A team that the user typed stays.
    sides.forEach((input, side) => (input.defaultValue = roster.fighters.at(-side)?.name ?? ""));
    balance.run({ ...asked(), ai: work.ai, precision: PRECISION, seed: 1 });
    weigh();
  }
  /** @type {typeof refresh} */
  const load = (change, edit) => queued(() => refresh(change, edit));

  /** @param {() => Promise<Partial<typeof work>>} read */
  const open = (read) =>
    queued(async () => {
      if (work.isEdited && !confirm(t("confirm-drop-edits", { name: work.name }))) return;
      await refresh({
        text: undefined,
        stamp: undefined,
        warnings: undefined,
        isEdited: false,
        ...(await read()),
      });
      tuning.clear();
    });
  const take = (/** @type {File} */ file) =>
    open(async () => ({ name: textName(file.name), ...(await decoded(file)), stamp: undefined }));
  /** A roster that only reads under some rules brings them along. */
  const openListed = (
    name = shelf.value,
    rules = folder.files.find((file) => file.name === name)?.rules ?? work.rules,
  ) =>
    open(async () =>
      name ? { name, rules, ...(await call("GET /files/{id}", { id: name })) } : { name: USUAL_NAME },
    );

  const list = () => patch(shelf, options([["", t("embedded")], ...choices(folder, "roster", null)]));

  async function save() {
    if (!(await store(work))) return;
    alert();
    heading.textContent = t("saved-as", { file: work.name });
    announce(heading.textContent);
    watch.look();
    folder = await listFiles();
    list();
  }

  async function takeAway() {
    downloadText(textName(work.name), work.text ?? "");
    keep(work, { isEdited: false });
  }

  const flip = (/** @type {Typed} */ { target }) => load({ isText: target.checked });
  const bench = element(
    "div",
    { class: "workbench" },
    h(
      "div",
      { class: "stack" },
      h(
        "section",
        { class: "panel stack" },
        h(
          "div",
          { class: "row spread" },
          heading,
          h(
            "label",
            { class: "row spread" },
            h("input", { type: "checkbox", checked: work.isText, onchange: flip }),
            t("as-text"),
          ),
        ),
        watch.element,
        remarks,
        editor.element,
        h("p", { class: "faint small" }, t("drop-here")),
      ),
      h(
        "section",
        { class: "panel stack" },
        h("h2", {}, t("tune")),
        h(
          "div",
          { class: "row" },
          field(t("band"), band),
          field(t("lock"), lock),
          button("tune", t("tune"), tune),
        ),
        tuning.element,
      ),
      h(
        "section",
        { class: "panel stack odds" },
        h("h2", {}, t("odds")),
        h(
          "div",
          { class: "row" },
          field(t("odds-left"), sides[0]),
          field(t("odds-right"), sides[1]),
          button("weigh", t("work-out"), weigh),
        ),
        odds.element,
      ),
    ),
    h("section", { class: "panel" }, balance.element),
  );
  takeDrops(root, take);
  patch(
    root,
    h("h1", {}, t("lab-title")),
    h(
      "div",
      { class: "panel row" },
      filePicker(t("open-roster"), take),
      field(t("from-folder"), shelf),
      button("open", t("open"), () => openListed()),
      rulebooks.length > 1 && field(t("rules"), rulebooks),
      field(
        t("played-by"),
        h(
          "select",
          {
            id: "ai",
            value: work.ai,
            onchange: (/** @type {Typed} */ { target }) => load({ ai: target.value }),
          },
          options(levels().slice(0, 3)),
        ),
      ),
      button("store", t("save"), () => queued(save)),
      button("download", t("download"), () => queued(takeAway)),
      button("share", t("share"), () => queued(() => share(asked()))),
    ),
    bench,
  );
  list();
  const linked = query.get("roster");
  if (linked) history.replaceState(null, "", "#/lab");
  try {
    if (linked) await openListed(linked, query.get("rules") ?? "");
  } finally {
    // The user may have kept the roster that was there.
    if (!heading.textContent) await load({});
  }
}
