// Notices what becomes of the files that the lab has read, so that no report is out of date unmarked.

import { call, isRefusal } from "../lib/api.js";
import { element, h, patch } from "../lib/dom.js";
import { inform } from "../lib/notices.js";
import { button } from "../lib/parts.js";
import { t } from "../lib/words.js";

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

/**
 * @param {import("./work.js").Work} work
 * @param {{ reopen: () => unknown, follow: (rules: string) => unknown }} lab
 */
export function fileWatch(work, { reopen, follow }) {
  const notice = element("div", { role: "status" });
  /** @type {{ name: string, stamp?: ?string }} the rules as the reports had them */
  let seen = { name: "" };

  async function lookAtRoster() {
    const { name: file, stamp } = work;
    const now = stamp && (await stampOf(file));
    if (stamp !== work.stamp) return;
    const words = h(
      "p",
      { class: "warning" },
      now ? t("roster-changed", { file }) : t("roster-gone", { file }),
    );
    const isOutdated = now !== undefined && now !== stamp;
    patch(
      notice,
      isOutdated && h("div", { class: "row spread" }, words, now && button("reload", t("reload"), reopen)),
    );
  }

  async function lookAtRules() {
    const [name, before] = [work.rules, seen];
    const stamp = name ? await stampOf(name) : undefined;
    if (stamp === undefined || name !== work.rules) return;
    seen = { name, stamp };
    if (stamp === null) {
      tellRulesGone(name);
      follow("");
    } else if (before.name === name && before.stamp !== stamp) {
      inform(h("p", {}, t("rules-changed", { file: name })));
      follow(name);
    }
  }

  const look = () => Promise.all([lookAtRoster(), lookAtRules()]);
  const timer = setInterval(() => {
    if (!notice.isConnected) clearInterval(timer);
    else if (!document.hidden) look();
  }, WATCH_EVERY);
  return { element: notice, look };
}
