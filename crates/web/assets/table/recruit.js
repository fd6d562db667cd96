// New non-player characters: drawn by archetype, or read from pasted stat blocks.

import { drawingFields } from "../creator/settings.js";
import { call } from "../lib/api.js";
import { element, h } from "../lib/dom.js";
import { once } from "../lib/guards.js";
import { inform } from "../lib/notices.js";
import { button, field } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { undoable } from "./history.js";

/** @typedef {Api.Reply<"POST /metabaron/import">["blocks"]} Blocks */

const MOST_DRAWN = 20;

/** @param {{ name: string, text: string }[]} sheets None replaces a file. */
async function enrol(sheets) {
  const label = t("added", { name: sheets.map(({ name }) => name).join(", ") });
  await undoable(label, [], async (made) => {
    for (const { name, text } of sheets) {
      const file = { name: `${name.replaceAll("/", "-")}.txt` };
      const [added] = (await call("POST /files", file, new Blob([text]))).files;
      if (!added.is_new) continue;
      made(added.name);
      await call("POST /metabaron/edit", { sheet: added.name, played_by: "gm" });
    }
  });
  inform(label);
}

/**
 * @param {import("./character.js").Change} change
 * @param {() => void} draw
 */
export async function recruiting(change, draw) {
  const fields = await drawingFields();
  const count = element("input", {
    id: "count",
    type: "number",
    min: 1,
    max: MOST_DRAWN,
    value: 1,
    class: "brief",
  });
  /** @type {Blocks} what the pasted text was read as */
  let blocks = [];
  const forget = () => {
    blocks = [];
    draw();
  };
  const pasted = element("textarea", {
    id: "pasted",
    rows: 5,
    placeholder: t("paste-example"),
    oninput: forget,
  });

  const drawSome = () =>
    change(async () => {
      if (!count.reportValidity()) return;
      const drawn = await call("POST /metabaron/random", {
        setting: fields.setting(),
        ...fields.drawn(),
        count: Number(count.value),
      });
      if ("characters" in drawn) await enrol(drawn.characters);
    });
  const read = () =>
    change(async () => {
      const imported = await call("POST /metabaron/import", { text: pasted.value });
      blocks = imported.blocks;
      others =
        imported.warnings?.filter(
          (each) => !blocks.some(({ doubts }) => doubts.some((doubt) => doubt.includes(each.message))),
        ) ?? [];
    });
  /** @type {Api.Problem[]} the doubts that are about no block */
  let others = [];
  const sound = () => blocks.flatMap(({ name, text }) => (text ? [{ name, text }] : []));
  const add = () =>
    change(async () => {
      await enrol(sound());
      // Only the blocks with an error stay, to be mended.
      blocks = blocks.filter(({ text }) => !text);
      pasted.value = blocks.map(({ source }) => source).join("\n\n");
      others = [];
    });

  const block = (/** @type {Blocks[0]} */ { summary, doubts, errors }) =>
    h(
      "li",
      {},
      h(
        "div",
        {},
        h("p", {}, summary),
        errors.map((text) => h("p", { class: "error small" }, text)),
        doubts.map((text) => h("p", { class: "warning small" }, text)),
      ),
    );

  return {
    warnings: fields.warnings,
    panels: () =>
      h(
        "div",
        { class: "pair" },
        h(
          "section",
          { class: "panel stack" },
          h("h3", { class: "tight" }, t("from-stat-blocks")),
          field(t("paste-blocks"), pasted),
          h(
            "div",
            { role: "status" },
            h("ul", { class: "list" }, blocks.map(block)),
            blocks.length > 0 && others.map(({ message }) => h("p", { class: "warning small" }, message)),
          ),
          h(
            "div",
            { class: "row" },
            sound().length
              ? button("enrol", t("add-to-table"), once(add), { class: "primary" })
              : button("read", t("read-blocks"), once(read)),
          ),
        ),
        h(
          "section",
          { class: "panel stack" },
          h("h3", { class: "tight" }, t("by-archetype")),
          h(
            "div",
            { class: "row" },
            fields.game,
            fields.style,
            field(t("how-many"), count),
            button("draw", t("draw-some"), once(drawSome)),
          ),
        ),
      ),
  };
}
