// Telling the user of errors, warnings and what has just happened.

import { element, h, patch } from "./dom.js";
import { button } from "./parts.js";
import { t } from "./words.js";

const region = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * For screen readers. The element is new each time, so that they repeat the same words.
 * @param {string} text
 */
export const announce = (text) => patch(region("spoken"), element("p", {}, text));

/** @param {{ problems?: Api.Problem[], warnings?: Api.Problem[] }} reply */
export function notices({ problems = [], warnings = [] }) {
  const notice = (/** @type {string} */ tone, /** @type {Api.Problem} */ { message, fix, file, line }) => {
    const place = [file, line && t("line", { number: line })].filter(Boolean).join(" ");
    return h("p", {}, h("span", { class: tone }, place && `${place} – `, message), fix && ` → ${fix}`);
  };
  return [
    ...problems.map((each) => notice("error", each)),
    ...warnings.map((each) => notice("warning", each)),
  ];
}

/** @param {Api.Problem[]} [warnings] */
export const warningsPanel = (warnings = []) =>
  warnings.length > 0 && h("div", { class: "panel warnings small", tabindex: 0 }, notices({ warnings }));

/** @param {import("./api.js").Refusal} [refusal] none takes the message away */
export function alert(refusal) {
  const dismiss = button("dismiss", t("close"), () => alert(), { class: "quiet" });
  patch(region("alerts"), refusal && h("div", { class: "panel" }, h("div", {}, notices(refusal)), dismiss));
}
