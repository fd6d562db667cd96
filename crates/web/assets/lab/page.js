// The lab: a roster on one side, and on the other what is wrong with it.

import { call, decoded, files, inTurn, isRefusal } from "../lib/api.js";
import {
  announce,
  button,
  columns,
  complaint,
  download,
  field,
  filePicker,
  h,
  select,
  swap,
} from "../lib/dom.js";
import { t } from "../lib/words.js";
import { levels } from "../battle/setup.js";
import { jobPanel, report } from "./jobs.js";
import { tables } from "./table.js";

/** @typedef {{ target: HTMLInputElement }} Typed */

/** Looser than the command line's, so that the report follows each edit. */
const PRECISION = 0.01;

/** @param {HTMLElement} root */
export async function lab(root) {
  /** @type {{ text?: string, name: string, stamp?: string, rules: string, ai: string, isText: boolean }} */
  const work = {
    name: "personnages.txt",
    rules: "",
    ai: "normal",
    isText: false,
    ...JSON.parse(localStorage.getItem("lab") ?? "{}"),
  };
  /** @type {import("./table.js").Roster} */
  let roster;
  const [folder, queued] = [await files(), inTurn()];
  if (!folder.some((file) => file.name === work.rules)) work.rules = "";
  const [heading, editor, sides] = [
    h("h2"),
    h("div", { class: "roster" }),
    [h("input", { id: "left" }), h("input", { id: "right" })],
  ];
  const [band, lock] = [
    h("input", { id: "band", value: "45..55", size: 7 }),
    h("input", { id: "lock", size: 14 }),
  ];
  const asked = () => ({ text: work.text, rules: work.rules, ai: work.ai });
  const saveText = (/** @type {string} */ name, /** @type {string} */ text) =>
    // Without the mark, Excel would garble the accents.
    download(name, new Blob([/\.csv$/i.test(name) ? "\ufeff" : "", text], { type: "text/plain" }));

  const balance = jobPanel("balance", ({ html }) => report(html));
  const odds = jobPanel("odds", ({ lines }) => columns(lines));
  const tuning = jobPanel("tune", ({ html, text }) => [
    h(
      "div",
      { class: "row" },
      button("adopt", t("adopt-tuning"), () => load({ text }), { class: "primary" }),
      button("download-tuned", t("download"), () =>
        saveText(work.name.replace(/(\.\w+)?$/, "-tuned.txt"), text),
      ),
    ),
    report(html),
  ]);
  const weigh = () => {
    const [left, right] = sides.map((input) => input.value.split(",").filter((name) => name.trim()));
    return odds.run({ ...asked(), left, right });
  };

  function drawEditor() {
    heading.textContent = work.name;
    const onchange = (/** @type {Typed} */ { target }) => load({ text: target.value });
    const remarks = [
      ...roster.problems.map((each) => complaint(each)),
      ...roster.warnings.map((each) => complaint(each, "warning")),
    ];
    const add = () => {
      const name = prompt(t("ask-fighter-name"));
      if (name) load({}, { action: "add", name });
    };
    if (work.isText)
      swap(
        editor,
        remarks,
        h("textarea", { id: "text", "aria-label": t("roster"), spellcheck: "false", onchange }, roster.text),
      );
    else
      swap(
        editor,
        tables(roster, (edit) => load({}, edit)),
        button("add", t("add-fighter"), add),
      );
  }

  /**
   * @param {Partial<typeof work>} change
   * @param {object} [edit]
   */
  const load = (change, edit) =>
    queued(async () => {
      roster = await call("POST", "roster", { ...asked(), ...change, edit });
      Object.assign(work, change, { text: roster.text });
      localStorage.setItem("lab", JSON.stringify(work));
      drawEditor();
      tuning.stop();
      if (!roster.valid) return [balance, odds].forEach((panel) => panel.stop(t("mend-first")));
      sides.forEach((input, side) => {
        if (!roster.fighters.some(({ name }) => input.value.toLowerCase().includes(name.toLowerCase())))
          input.value = roster.fighters.at(-side)?.name ?? "";
      });
      balance.run({ ...asked(), precision: PRECISION, seed: 1 });
      weigh();
    });

  /** @param {File} file */
  const take = async (file) =>
    load({ text: await decoded(file), name: file.name.replace(/\.(xlsx|ods)$/i, ".txt"), stamp: undefined });

  async function openFile(/** @type {Typed} */ { target }) {
    const name = target.value;
    target.value = "";
    if (name === "/") await load({ text: undefined, name: "personnages.txt", stamp: undefined });
    else if (name) await load({ name, ...(await call("GET", `files/${encodeURIComponent(name)}`)) });
  }

  /** @param {boolean} force */
  async function store(force) {
    const name = force ? work.name : prompt(t("ask-file-name"), work.name.replace(/\.(xlsx|ods)$/i, ".txt"));
    if (!name) return;
    Object.assign(work, { name, stamp: name === work.name ? work.stamp : undefined });
    try {
      work.stamp = (
        await call("PUT", `files/${encodeURIComponent(name)}`, { text: work.text, stamp: work.stamp, force })
      ).stamp;
    } catch (error) {
      if (!isRefusal(error, "file_exists", "file_changed") || force) throw error;
      if (confirm(t("confirm-replace", { reason: /** @type {Error} */ (error).message, file: name })))
        await store(true);
      return;
    }
    localStorage.setItem("lab", JSON.stringify(work));
    heading.textContent = t("saved-as", { file: name });
    announce(heading.textContent);
  }

  /** @type {(kinds: (?string)[]) => [string, string][]} */
  const named = (kinds) => folder.filter((file) => kinds.includes(file.kind)).map(({ name }) => [name, name]);
  const flip = (/** @type {Typed} */ { target }) => {
    work.isText = target.checked;
    drawEditor();
  };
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
        editor,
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
          button("tune", t("tune"), () => tuning.run({ ...asked(), band: band.value, lock: lock.value })),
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
      field(
        t("from-folder"),
        select(
          { id: "file", onchange: openFile },
          [["", "–"], ["/", t("embedded")], ...named(["roster", null])],
          "",
        ),
      ),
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
      button("store", t("save"), () => queued(() => store(false))),
      button("download", t("download"), () => queued(async () => saveText(work.name, work.text ?? ""))),
    ),
    bench,
  );
  await load({});
}
