// The creator's first page: a new character, a sheet, or a draft.

import { call, decoded, files } from "../lib/api.js";
import { button, field, filePicker, h, select, swap } from "../lib/dom.js";
import { once } from "../lib/haste.js";
import { t } from "../lib/words.js";

/** @param {object} from */
async function open(from) {
  location.hash = `#/creator/${(await call("POST", "drafts", from)).id}`;
}

/**
 * @param {string[]} names
 * @param {string} id
 */
export const archetypeList = (names, id) =>
  select(
    { id },
    names.map((name) => [name, name]),
    "",
  );

/** @param {HTMLElement} root */
export async function start(root) {
  /** @type {{ drafts: { id: string, name: string, archetype: string }[], archetypes: string[] }} */
  const { drafts, archetypes } = await call("GET", "drafts");
  const sheets = (await files()).filter((file) => file.kind === "sheet");
  const style = archetypeList(archetypes, "style");
  const draft = (/** @type {typeof drafts[0]} */ { id, name, archetype }) => {
    const label = [name || t("unnamed"), archetype].filter(Boolean).join(" – ");
    const discard = async () => {
      if (!confirm(t("confirm-discard", { name: label }))) return;
      await call("DELETE", `drafts/${id}`);
      await start(root);
    };
    return h(
      "li",
      {},
      h("a", { href: `#/creator/${id}` }, label),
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
  swap(
    root,
    h("h1", {}, t("creator-title")),
    h("p", { class: "faint" }, t("creator-pitch")),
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
