// The creator's first page: a new character, a sheet, or a draft.

import { call, decoded, files } from "../lib/api.js";
import { element, h, patch } from "../lib/dom.js";
import { once } from "../lib/guards.js";
import { warningsPanel } from "../lib/notices.js";
import { button, field, filePicker, options } from "../lib/parts.js";
import { t } from "../lib/words.js";

/** @param {Api.Request<"POST /drafts">} from */
async function open(from) {
  location.hash = `#/creator/${(await call("POST /drafts", from)).id}`;
}

/** @param {string[]} names */
export const archetypeList = (names) =>
  element("select", { id: "style" }, options(names.map((name) => [name, name])));

/** @param {HTMLElement} root */
export async function start(root) {
  const { drafts, archetypes, warnings } = await call("GET /drafts", {});
  const sheets = (await files()).filter((file) => file.kind === "sheet");
  const style = archetypeList(archetypes);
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
  const sheet = (/** @type {{ name: string }} */ { name }, /** @type {number} */ place) =>
    h(
      "li",
      {},
      name,
      button(
        `open-${place}`,
        t("open"),
        once(() => open({ file: name })),
        {
          "aria-label": `${t("open")} ${name}`,
        },
      ),
    );
  patch(
    root,
    h("h1", {}, t("creator-title")),
    h("p", { class: "faint" }, t("creator-pitch")),
    warningsPanel(warnings),
    h(
      "div",
      { class: "panel row" },
      button(
        "blank",
        t("new-character"),
        once(() => open({})),
        { class: "primary" },
      ),
      field(t("archetype"), style),
      button(
        "draw",
        t("draw-character"),
        once(() => open({ archetype: style.value })),
      ),
      filePicker(t("open-sheet"), async (file) => open({ text: await decoded(file) })),
    ),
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
