// The controls and small pieces that pages are made of.

import { element, h } from "./dom.js";

/**
 * @import { Attributes, Child } from "./dom.js"
 * @typedef {{ target: HTMLInputElement }} Typed
 */

/** @type {(label: string, control: Child) => Child} */
export const field = (label, control) => h("label", { class: "field" }, h("span", {}, label), control);

/** @type {(label: string, isOn: boolean, change: (isOn: boolean) => unknown) => Child} */
export function tick(label, isOn, change) {
  const onchange = (/** @type {Typed} */ { target }) => change(target.checked);
  return h("label", { class: "tick" }, h("input", { type: "checkbox", checked: isOn, onchange }), label);
}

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
 * @param {(...files: File[]) => unknown} take
 */
export function filePicker(label, take, multiple = false) {
  const onchange = (/** @type {Typed} */ { target }) => {
    if (target.files?.length) take(...target.files);
    target.value = "";
  };
  return h(
    "label",
    { class: "button" },
    label,
    h("input", { type: "file", class: "unseen", multiple, onchange }),
  );
}

/**
 * Lets files or folders be dropped anywhere on a page.
 * @param {HTMLElement} root
 * @param {(transfer: DataTransfer) => unknown} take
 */
export function followDrops(root, take) {
  /** @param {DragEvent} event */
  function follow(event) {
    if (!root.isConnected || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    root.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer);
  }
  Object.assign(window, { ondragover: follow, ondragleave: follow, ondrop: follow });
}

/** @type {(root: HTMLElement, take: (...files: File[]) => unknown) => void} */
export const takeDrops = (root, take) => followDrops(root, ({ files }) => take(...files));

/** @param {{ name: string, bytes: Blob }} file */
export function download({ name, bytes }) {
  const href = URL.createObjectURL(bytes);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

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
