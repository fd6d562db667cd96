// The lab: a roster on one side, and on the other what is wrong with it.

import { call, decoded, files, inTurn } from "../lib/api.js";
import { alert, announce, button, columns, field, filePicker, h, select, swap } from "../lib/dom.js";
import { guardLeaving } from "../lib/haste.js";
import { t } from "../lib/words.js";
import { levels } from "../battle/setup.js";
import { rosterEditor } from "./editor.js";
import { jobPanel, report } from "./jobs.js";
import { USUAL_NAME, downloadText, keep, recalled, store, textName } from "./work.js";

/** @typedef {{ target: HTMLInputElement }} Typed */

/** Looser than the command line's, so that the report follows each edit. */
const PRECISION = 0.01;

/** @param {HTMLElement} root */
export async function lab(root) {
  const [work, queued] = [recalled(), inTurn()];
  /** @type {import("./table.js").Roster} */
  let roster;
  let folder = await files();
  if (!folder.some((file) => file.name === work.rules)) work.rules = "";
  const [heading, shelf] = [h("h2"), h("select", { id: "file" })];
  const sides = [h("input", { id: "left" }), h("input", { id: "right" })];
  const [band, lock] = [
    h("input", { id: "band", value: "45..55", size: 7 }),
    h("input", { id: "lock", size: 14 }),
  ];
  const asked = () => ({ text: work.text, rules: work.rules, ai: work.ai });
  const editor = rosterEditor(
    (edit) => load({ isEdited: true }, edit),
    (text) => {
      keep(work, { text, isEdited: true });
      tuning.stop();
    },
    () => load({}),
  );
  guardLeaving(root, editor.isMidEdit);

  const balance = jobPanel("balance", ({ html }) => report(html));
  const odds = jobPanel("odds", ({ lines }) => columns(lines));
  const tuning = jobPanel("tune", ({ html, text }) => {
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
      report(html),
    ];
  });
  const tune = () => queued(async () => void tuning.run({ ...asked(), band: band.value, lock: lock.value }));
  const weigh = () => {
    const [left, right] = sides.map((input) => input.value.split(",").filter((name) => name.trim()));
    return odds.run({ ...asked(), left, right });
  };

  /**
   * @param {Partial<typeof work>} change
   * @param {object} [edit]
   */
  async function refresh(change, edit) {
    const [before, { text, rules }] = [work.text, { ...work, ...change }];
    try {
      roster = await call("POST", "roster", { text, rules, edit });
      // What was typed meanwhile stays, and has its own check to come.
      keep(work, { ...change, text: work.text === before || "text" in change ? roster.text : work.text });
    } finally {
      // After a failure too, so that no cell shows what the roster does not hold.
      if (roster) editor.draw(roster, work);
    }
    alert([]);
    heading.textContent = work.name;
    tuning.stop();
    if (!roster.valid) return [balance, odds].forEach((panel) => panel.clear(t("mend-first")));
    // A team that the user typed stays.
    sides.forEach((input, side) => (input.defaultValue = roster.fighters.at(-side)?.name ?? ""));
    balance.run({ ...asked(), precision: PRECISION, seed: 1 });
    weigh();
  }
  /** @type {typeof refresh} */
  const load = (change, edit) => queued(() => refresh(change, edit));

  /** @param {() => Promise<Partial<typeof work>>} read */
  const open = (read) =>
    queued(async () => {
      if (work.isEdited && !confirm(t("confirm-drop-edits", { name: work.name }))) return;
      await refresh({ text: undefined, stamp: undefined, isEdited: false, ...(await read()) });
      tuning.clear();
    });
  const take = (/** @type {File} */ file) =>
    open(async () => ({ name: textName(file.name), text: await decoded(file) }));
  const openListed = (name = shelf.value) =>
    open(async () =>
      name ? { name, ...(await call("GET", `files/${encodeURIComponent(name)}`)) } : { name: USUAL_NAME },
    );

  /** @type {(kinds: (?string)[]) => [string, string][]} */
  const named = (kinds) => folder.filter((file) => kinds.includes(file.kind)).map(({ name }) => [name, name]);
  const list = () =>
    swap(
      shelf,
      [["", t("embedded")], ...named(["roster", null])].map(([value, label]) =>
        h("option", { value }, label),
      ),
    );

  async function save() {
    if (!(await store(work))) return;
    alert([]);
    heading.textContent = t("saved-as", { file: work.name });
    announce(heading.textContent);
    folder = await files();
    list();
  }

  async function takeAway() {
    downloadText(textName(work.name), work.text ?? "");
    keep(work, { isEdited: false });
  }

  const flip = (/** @type {Typed} */ { target }) => load({ isText: target.checked });
  const bench = h(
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
        { class: "panel stack" },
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
  for (const name of ["dragover", "dragleave", "drop"]) {
    root.addEventListener(name, (event) => {
      event.preventDefault();
      bench.classList.toggle("dropping", name === "dragover");
      const file = name === "drop" && /** @type {DragEvent} */ (event).dataTransfer?.files[0];
      if (file) take(file);
    });
  }
  root.append(
    h("h1", {}, t("lab-title")),
    h(
      "div",
      { class: "panel row" },
      filePicker(t("open-roster"), take),
      field(t("from-folder"), shelf),
      button("open", t("open"), () => openListed()),
      named(["rules"]).length > 0 &&
        field(
          t("rules"),
          select(
            { id: "rules", onchange: (/** @type {Typed} */ { target }) => load({ rules: target.value }) },
            [["", t("embedded")], ...named(["rules"])],
            work.rules,
          ),
        ),
      field(
        t("played-by"),
        select(
          { id: "ai", onchange: (/** @type {Typed} */ { target }) => load({ ai: target.value }) },
          levels().slice(0, 3),
          work.ai,
        ),
      ),
      button("store", t("save"), () => queued(save)),
      button("download", t("download"), () => queued(takeAway)),
    ),
    bench,
  );
  list();
  await load({});
}
