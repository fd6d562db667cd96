// Telling the user of errors, warnings and what has just happened.

import { element, h, patch } from "./dom.js";
import { button } from "./parts.js";
import { t } from "./words.js";

/** @import { Child } from "./dom.js" */

const region = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * For screen readers. The element is new each time, so that they repeat the same words.
 * @param {string} text
 */
export const announce = (text) => patch(region("spoken"), element("p", {}, text));

/** The page that shows a file's errors, and lets its text be mended. */
export const filePage = (/** @type {string} */ name) => `#/files/${encodeURIComponent(name)}`;

/**
 * @param {{ problems?: Api.Problem[], warnings?: Api.Problem[] }} reply
 * @param {(file: string) => Child} [named] what stands for a file's name
 */
export function notices({ problems = [], warnings = [] }, named = (file) => file) {
  const notice = (
    /** @type {string} */ tone,
    /** @type {Api.Problem} */ { message, fix, file, line, field },
  ) => {
    const place = [
      file && named(file),
      line && t("line", { number: line }),
      line && field && `(${field})`,
    ].filter(Boolean);
    const before = place.length > 0 && [place.map((part) => [part, " "]), "– "];
    return h("p", {}, h("span", { class: tone }, before, message), fix && ` → ${fix}`);
  };
  // A warning about a whole file may be the cause of its errors.
  const [first, last] = [true, false].map((isFirst) =>
    warnings.filter((each) => Boolean(each.file && !each.line) === isFirst),
  );
  const warning = (/** @type {Api.Problem} */ each) => notice("warning", each);
  return [...first.map(warning), ...problems.map((each) => notice("error", each)), ...last.map(warning)];
}

/**
 * Each stored file that is at fault leads to its page.
 * @param {Parameters<typeof notices>[0]} reply
 */
export function linkedNotices(reply) {
  const isOpenable = (/** @type {string} */ file) =>
    reply.problems?.some((each) => each.file === file && each.line) ||
    /^(games|drafts|encounters)\//.test(file);
  return notices(reply, (file) => (isOpenable(file) ? h("a", { href: filePage(file) }, file) : file));
}

/** @param {Api.Problem[]} [warnings] */
export const warningsPanel = (warnings = []) =>
  warnings.length > 0 &&
  h("div", { class: "panel warnings small", tabindex: 0 }, linkedNotices({ warnings }));

/** @type {(id: string, content: Child) => void} */
function toast(id, content) {
  const dismiss = button(`dismiss-${id}`, t("close"), () => toast(id, null), { class: "quiet" });
  patch(region(id), content && h("div", { class: "panel", tabindex: 0 }, h("div", {}, content), dismiss));
}

/** @param {import("./api.js").Refusal} [refusal] none takes the message away */
export const alert = (refusal) => toast("alerts", refusal && linkedNotices(refusal));

/**
 * Unlike an alert, it stays until it is closed or the page is left.
 * @param {Child} content
 */
export const inform = (content) => toast("notes", content);

/** @param {Api.Problem[]} [warnings] */
export function warn(warnings = []) {
  if (warnings.length) inform(notices({ warnings }));
}

/** @type {Child} */
let carried;

/** @param {Child} content what the next page is to tell */
export const informNext = (content) => void (carried = content);

/** What was said of one page does not hold for the next. */
export function turnPage() {
  alert();
  inform(carried);
  carried = null;
}
