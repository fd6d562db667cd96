// The creator's first page: a new character, a sheet, or a draft.

import { Refusal, call, decoded } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { listFiles, playPage, unoffered } from "../lib/folder.js";
import { once } from "../lib/guards.js";
import { filePage, informNext, notices, warningsPanel } from "../lib/notices.js";
import { button, filePicker } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { drawingFields } from "./settings.js";

/**
 * @param {Api.Request<"POST /drafts">} from
 * @param {Api.Problem[]} [warnings] about how its text was obtained
 */
export async function openDraft(from, warnings = []) {
  const draft = await call("POST /drafts", from);
  // The sheet's own page shows the others for as long as they hold.
  warnings.push(...draft.warnings.filter((each) => each.file && each.file === from.file));
  informNext(warnings.length > 0 && notices({ warnings }));
  location.hash = `#/creator/${draft.id}`;
}

/**
 * A sheet with errors joins the files, where it can be mended.
 * @param {File} file
 */
async function take(file) {
  const { text, warnings } = await decoded(file);
  await openDraft({ text }, warnings).catch(async (error) => {
    if (!(error instanceof Refusal && error.problems[0]?.file === "")) throw error;
    const [{ name }] = (await call("POST /files", { name: file.name }, file)).files;
    informNext(h("p", {}, t("added-to-mend", { name })));
    location.hash = filePage(name);
  });
}

/** @param {HTMLElement} root */
export async function start(root) {
  const [listed, fields] = [await call("GET /drafts", {}), await drawingFields()];
  // A draft that its file holds whole is that sheet.
  const drafts = listed.drafts.filter((draft) => !draft.saved);
  const folder = await listFiles();
  const sheets = folder.files.filter((file) => file.content === "sheet");
  const draft = (/** @type {typeof drafts[0]} */ { id, name, archetype, file }) => {
    const label = [name || t("unnamed"), archetype].filter(Boolean).join(" – ");
    const discard = async () => {
      if (!confirm(t("confirm-discard", { name: label }))) return;
      await call("DELETE /drafts/{id}", { id });
      await start(root);
    };
    return h(
      "li",
      { "data-key": id },
      h(
        "div",
        {},
        h("a", { href: `#/creator/${id}` }, label),
        file && h("p", { class: "faint small" }, file),
      ),
      button(`discard-${id}`, "✕", discard, { class: "quiet", "aria-label": t("remove", { name: label }) }),
    );
  };
  const sheet = (/** @type {typeof sheets[0]} */ file, /** @type {number} */ place) => {
    const { name, problems } = file;
    return h(
      "li",
      { "data-key": name },
      h(
        "div",
        { class: "growing" },
        name,
        (problems || file.warnings) &&
          h(
            "div",
            { class: "warnings small", tabindex: 0 },
            notices(file, () => null),
          ),
      ),
      !problems &&
        h(
          "a",
          { class: "button", href: playPage(name), "aria-label": `${t("play-sheet")} ${name}` },
          t("play-sheet"),
        ),
      problems
        ? h("a", { class: "button", href: filePage(name), "aria-label": `${t("mend")} ${name}` }, t("mend"))
        : button(
            `open-${place}`,
            t("open"),
            once(() => openDraft({ file: name })),
            { "aria-label": `${t("open")} ${name}` },
          ),
    );
  };
  patch(
    root,
    h("h1", {}, t("creator-title")),
    h("p", { class: "faint" }, t("creator-pitch")),
    warningsPanel([...(listed.warnings ?? []), ...fields.warnings]),
    h(
      "div",
      { class: "panel row" },
      fields.game,
      button(
        "blank",
        t("new-character"),
        once(() => openDraft({ setting: fields.setting() })),
        { class: "primary" },
      ),
      filePicker(t("open-sheet"), take),
    ),
    h(
      "div",
      { class: "panel row" },
      fields.style,
      button(
        "draw",
        t("draw-character"),
        once(() => openDraft({ setting: fields.setting(), ...fields.drawn() })),
      ),
    ),
    unoffered(folder),
    h(
      "div",
      { class: "pair" },
      drafts.length > 0 &&
        h(
          "section",
          { class: "panel" },
          h("h2", {}, t("drafts")),
          h("ul", { class: "list" }, drafts.map(draft)),
        ),
      sheets.length > 0 &&
        h(
          "section",
          { class: "panel" },
          h("h2", {}, t("sheets")),
          h("ul", { class: "list" }, sheets.map(sheet)),
        ),
    ),
  );
}
