// Notices what becomes of the files that the lab has read, so that no report is out of date unmarked.

import { call, isRefusal } from "../lib/api.js";
import { element, h, patch } from "../lib/dom.js";
import { inform } from "../lib/notices.js";
import { button } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { KINDS, work } from "./work.js";

/** @import { Kind } from "./work.js" */

/** Milliseconds between two looks. */
const WATCH_EVERY = 2000;

/**
 * Null if the file is gone, and undefined if that can't be told.
 * @param {string} id
 */
const stampOf = (id) =>
  call("GET /files/{id}", { id }).then(
    (file) => file.stamp,
    (error) => (isRefusal(error, "file_not_found") ? null : undefined),
  );

export const tellRulesGone = (/** @type {string} */ file) => inform(h("p", {}, t("rules-gone", { file })));

/** @param {(kind: Kind, name: string) => unknown} open */
export function fileWatch(open) {
  const notice = element("div", { role: "status" });
  /** Rules are followed once for each change, so that the user can undo that. */
  let followed = "";

  /** @param {Kind} kind */
  async function lookAt(kind) {
    const { name: file, stamp } = work[kind];
    const now = stamp && (await stampOf(file));
    if (stamp !== work[kind].stamp || now === undefined || now === stamp) return;
    if (kind === "rules" && !work.rules.isEdited && followed !== `${file} ${stamp} ${now}`) {
      followed = `${file} ${stamp} ${now}`;
      if (now) inform(h("p", {}, t("rules-changed", { file })));
      else tellRulesGone(file);
      return void open(kind, now ? file : "");
    }
    return h(
      "div",
      { class: "row spread" },
      h("p", { class: "warning" }, now ? t("roster-changed", { file }) : t("roster-gone", { file })),
      now && button(`reload-${kind}`, t("reload"), () => open(kind, file)),
    );
  }

  const look = async () => patch(notice, await Promise.all(KINDS.map(lookAt)));
  const timer = setInterval(() => {
    if (!notice.isConnected) clearInterval(timer);
    else if (!document.hidden) look();
  }, WATCH_EVERY);
  return { element: notice, look };
}
