// One file: its errors, and its text to mend.

import { Refusal, call, inTurn, isRefusal } from "../lib/api.js";
import { element, h, patch } from "../lib/dom.js";
import { withLineEnds } from "../lib/folder.js";
import { guardLeaving } from "../lib/guards.js";
import { recall, remember } from "../lib/memory.js";
import { alert, notices } from "../lib/notices.js";
import { button } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { contents, downloadFile, isText, opener, remarkOn } from "./list.js";

/** How long typing must pause for the text to be checked. */
const LULL = 400;

/** @type {import("../app.js").Page} */
export async function fileEditor(root, id) {
  let file = await call("POST /files/{id}/check", { id });
  const read = () =>
    call("GET /files/{id}", { id }).catch((error) => {
      // The check has the same error, and shows it.
      if (!(error instanceof Refusal)) throw error;
      return undefined;
    });
  const opened = isText(id) ? await read() : undefined;
  const [key, queued] = [`editing ${id}`, inTurn()];
  /** @type {{ text: string, stamp: string }} as the file was when this edit began, or was last saved */
  let stored = opened ?? { text: "", stamp: "" };
  /** @type {?{ text: string, stored: typeof stored }} */
  const unsaved = JSON.parse(recall("sessionStorage", key) ?? "null");
  const box = element("textarea", {
    id: "text",
    class: "source",
    "aria-label": id,
    spellcheck: "false",
    wrap: "off",
  });
  [box.value, stored] = unsaved && opened ? [unsaved.text, unsaved.stored] : [stored.text, stored];
  let [lull, isChecked] = [0, true];
  const isEdited = () => box.value !== stored.text;
  guardLeaving(root, isEdited);

  async function check() {
    const text = box.value;
    file = await call("POST /files/{id}/check", { id, files: isEdited() ? { [id]: text } : undefined });
    isChecked = text === box.value;
    draw();
  }

  function changed() {
    remember("sessionStorage", key, JSON.stringify(isEdited() ? { text: box.value, stored } : null));
    clearTimeout(lull);
    [lull, isChecked] = [setTimeout(() => queued(check), LULL), false];
    draw();
  }
  box.addEventListener("input", changed);

  async function save() {
    const text = box.value;
    const written = { id, text: withLineEnds(text, opened) };
    const { stamp } = await call("PUT /files/{id}", { ...written, stamp: stored.stamp }).catch(
      async (error) => {
        const mayReplace =
          isRefusal(error, "file_changed") &&
          confirm(t("confirm-replace", { reason: error.message, file: id }));
        if (!mayReplace) throw error;
        return call("PUT /files/{id}", { ...written, force: true });
      },
    );
    stored = { text, stamp };
    alert();
    changed();
  }

  function revert() {
    [box.value, stored] = [opened?.text ?? "", unsaved?.stored === stored && opened ? opened : stored];
    changed();
  }

  /** @param {number} line */
  function reach(line) {
    const lines = box.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    box.focus();
    box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    box.scrollTop = (box.scrollHeight * (line - 3)) / lines.length;
  }

  function draw() {
    const [open, line] = [
      opener(file),
      [...(file.problems ?? []), ...(file.warnings ?? [])].find((each) => each.line)?.line,
    ];
    const verdict = file.content
      ? !file.problems && h("p", { class: "ask" }, t("no-errors"))
      : h("p", {}, t("not-recognised"));
    patch(
      root,
      h(
        "div",
        { class: "row spread" },
        h("h1", {}, id),
        h(
          "div",
          { class: "row" },
          opened && [
            button("save", t("save"), isEdited() && (() => queued(save)), {
              class: isEdited() ? "primary" : null,
            }),
            button("revert", t("revert"), box.value !== opened.text && revert),
          ],
          open && button("open", t("open"), !isEdited() && open),
          button("download", t("download"), !isEdited() && (() => downloadFile(id))),
        ),
      ),
      h(
        "p",
        { class: "faint", role: "status" },
        contents()[file.content ?? "unknown"],
        remarkOn(file) && ` · ${remarkOn(file)}`,
        isEdited()
          ? [" · ", h("span", { class: "warning" }, t("unsaved"))]
          : stored !== opened && opened && ` · ${t("saved-as", { file: id })}`,
      ),
      opened ? box : h("p", { class: "faint" }, t("not-editable")),
      h(
        "div",
        { class: `panel ${isChecked ? "" : "outdated"}`, role: "status" },
        verdict,
        notices(file, () => null),
        opened && line && button("reach", t("go-to-line", { number: line }), () => reach(line)),
      ),
    );
  }

  draw();
  if (isEdited()) await queued(check);
}
