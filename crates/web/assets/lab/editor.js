// The roster's editor: a table, or its text.

import { element, h, patch } from "../lib/dom.js";
import { notices } from "../lib/notices.js";
import { button } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { table } from "./table.js";

/** How long typing must pause for the text to be checked. */
const LULL = 500;

/**
 * @param {(edit: import("./table.js").Edit) => Promise<void>} edit
 * @param {(text: string) => unknown} keep at each key
 * @param {() => unknown} check
 */
export function rosterEditor(edit, keep, check) {
  const [summary, body] = [element("div"), element("div", { class: "roster" })];
  const box = element("textarea", { id: "text", "aria-label": t("roster"), spellcheck: "false" });
  let lull = 0;
  box.addEventListener("input", () => {
    keep(box.value);
    clearTimeout(lull);
    lull = setTimeout(check, LULL);
  });

  /**
   * Until rows have their new numbers, another edit would land on the wrong one.
   * @param {import("./table.js").Edit} change
   */
  async function editTable(change) {
    if (change.action !== "remove") return edit(change);
    // What is inert loses the focus, which must come back.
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
   * @param {Api.Reply<"POST /roster">} roster
   * @param {import("./work.js").Work} work
   */
  function draw(roster, { isText, text = "" }) {
    const { problems } = roster;
    patch(
      summary,
      !isText &&
        problems.length > 0 &&
        button("errors", t("see-errors", { count: problems.length }), reachError, { class: "error" }),
    );
    if (!isText) return patch(body, table(roster, editTable), button("add", t("add-fighter"), add));
    if (box.value !== text.replace(/\r\n?/g, "\n")) box.value = text;
    patch(body, box, h("div", { role: "status" }, notices(roster)));
  }

  function isMidEdit() {
    const cell = document.activeElement;
    return cell instanceof HTMLInputElement && body.contains(cell) && cell.value !== cell.defaultValue;
  }

  return { element: h("div", { class: "stack" }, summary, body), draw, isMidEdit };
}
