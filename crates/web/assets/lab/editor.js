// The roster's editor: a table, or its text.

import { button, complaint, h, swap } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { tables } from "./table.js";

/** How long typing must pause for the text to be checked. */
const LULL = 500;

/**
 * @param {(edit: object) => Promise<void>} edit
 * @param {(text: string) => unknown} keep at each key
 * @param {() => unknown} check
 */
export function rosterEditor(edit, keep, check) {
  const [summary, body, remarks] = [h("div"), h("div", { class: "roster" }), h("div", { role: "status" })];
  const box = h("textarea", { id: "text", "aria-label": t("roster"), spellcheck: "false" });
  let lull = 0;
  box.addEventListener("input", () => {
    keep(box.value);
    clearTimeout(lull);
    lull = setTimeout(check, LULL);
  });

  /**
   * Until rows have their new numbers, another edit would land on the wrong one.
   * @param {{ action: string }} change
   */
  async function editTable(change) {
    if (change.action !== "remove") return edit(change);
    const focused = document.activeElement?.id ?? "";
    body.inert = true;
    await edit(change).finally(() => {
      body.inert = false;
      (document.getElementById(focused) ?? document.getElementById("add"))?.focus();
    });
  }

  function add() {
    const name = prompt(t("ask-fighter-name"));
    if (name) edit({ action: "add", name });
  }

  function reachError() {
    /** @type {?HTMLElement} */
    const cell = body.querySelector("[aria-invalid=true]");
    (cell ?? body.querySelector(".error"))?.scrollIntoView({ block: "center" });
    cell?.focus();
  }

  /**
   * @param {import("./table.js").Roster} roster
   * @param {import("./work.js").Work} work
   */
  function draw(roster, { isText, text = "" }) {
    const { problems, warnings } = roster;
    swap(
      summary,
      !isText &&
        problems.length > 0 &&
        button("errors", t("see-errors", { count: problems.length }), reachError, { class: "error" }),
    );
    if (!isText) return swap(body, tables(roster, editTable), button("add", t("add-fighter"), add));
    swap(
      remarks,
      problems.map((each) => complaint(each)),
      warnings.map((each) => complaint(each, "warning")),
    );
    // The box itself stays, with its caret, its scroll and its undo.
    if (box.value !== text.replace(/\r\n?/g, "\n")) box.value = text;
    if (!box.isConnected) swap(body, box, remarks);
  }

  function isMidEdit() {
    const cell = document.activeElement;
    return cell instanceof HTMLInputElement && body.contains(cell) && cell.value !== cell.defaultValue;
  }

  return { element: h("div", { class: "stack" }, summary, body), draw, isMidEdit };
}
