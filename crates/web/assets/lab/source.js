// The roster or the rules as text.

import { element } from "../lib/dom.js";
import { work } from "./work.js";

/**
 * @param {import("./bench.js").Bench} bench
 * @param {import("./work.js").Kind} kind
 * @param {import("../lib/dom.js").Attributes} attributes
 */
export function sourceBox(bench, kind, attributes) {
  /** @type {HTMLTextAreaElement} */
  const box = element("textarea", {
    spellcheck: "false",
    oninput: () => bench.type(kind, box.value),
    ...attributes,
  });
  return () => {
    const { text = "" } = work[kind];
    if (box.value !== text.replace(/\r\n?/g, "\n")) box.value = text;
    return box;
  };
}

/** @param {Api.Remark[]} remarks */
export const bySeverity = (remarks) => ({
  problems: remarks.filter((each) => each.is_error).map((each) => each.problem),
  warnings: remarks.filter((each) => !each.is_error).map((each) => each.problem),
});
