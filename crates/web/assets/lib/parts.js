// The controls and small pieces that pages are made of.

import { element, h } from "./dom.js";

/**
 * @import { Attributes, Child } from "./dom.js"
 * @typedef {{ target: HTMLInputElement }} Typed
 */

/** @type {(label: string, control: Child) => Child} */
export const field = (label, control) => h("label", { class: "field" }, h("span", {}, label), control);

/** @param {string[][]} all each a value and its label */
export const options = (all) => all.map(([value, label]) => h("option", { "data-key": value, value }, label));

/**
 * One that is not allowed keeps its place in the order of the Tab key.
 * @param {string} id
 * @param {Child} label
 * @param {((event: MouseEvent) => unknown) | false | null | undefined} action
 * @param {Attributes} [attributes]
 */
export const button = (id, label, action, attributes = {}) =>
  h(
    "button",
    { id, type: "button", "aria-disabled": !action, onclick: action || null, ...attributes },
    label,
  );

/**
 * @param {string} label
 * @param {(file: File) => unknown} take
 */
export function filePicker(label, take) {
  const onchange = (/** @type {Typed} */ { target }) => {
    if (target.files?.[0]) take(target.files[0]);
    target.value = "";
  };
  return h("label", { class: "button" }, label, h("input", { type: "file", class: "unseen", onchange }));
}

/** @type {(href: string, name?: string) => void} */
export const download = (href, name = "") => element("a", { href, download: name }).click();

/** @type {(titles: string[], rows: (string | number)[][]) => Child} The first cell of a row is its heading. */
export function figures(titles, rows) {
  const head = titles.map((title) => h("th", { scope: "col" }, title));
  const cell = (/** @type {string | number} */ text, /** @type {number} */ place) =>
    place ? h("td", {}, text) : h("th", { scope: "row" }, text);
  const body = rows.map((row) => h("tr", {}, row.map(cell)));
  return h("table", { class: "figures" }, h("tr", {}, head), body);
}

/**
 * The same for the same name.
 * @param {string} name
 */
export const hue = (name) =>
  [...name.replace(/ (\(\d+\)|★+)$/, "")].reduce(
    (sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 359,
    7,
  );

/** @param {string} name */
export const avatar = (name) =>
  h("span", { class: "avatar", "aria-hidden": true, "--hue": hue(name) }, [...name][0]);
