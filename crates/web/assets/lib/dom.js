// Building pages. Text only ever becomes text nodes, so nothing that a user wrote can be markup.

import { t, unbroken } from "./words.js";

/**
 * @typedef {Node | string | number | false | null | undefined} Piece
 * @typedef {Piece | (Piece | Piece[])[]} Child
 * @typedef {{ tone: string, text: string }[]} Line
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes
 */

/** @param {Child[]} children */
const nodes = (children) =>
  children
    .flat(2)
    .flatMap((child) =>
      child instanceof Node ? [child] : child || child === 0 ? [new Text(unbroken(String(child)))] : [],
    );

/**
 * `onclick` and its like take a function; `.name` and `--name` set a style.
 * @template {Element & ElementCSSInlineStyle} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === undefined || value === null || (value === false && !name.startsWith("aria-")))
      continue;
    else if (/^(\.|--)/.test(name)) element.style.setProperty(name.replace(".", ""), String(value));
    else element.setAttribute(name, String(value));
  }
  element.append(...nodes(children));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export const h = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * Replaces what is in `container`. What had the focus, was being typed or was unfolded stays so, by its id.
 * @param {Element} container
 * @param {...Child} children
 */
export function swap(container, ...children) {
  const before = document.activeElement;
  const unfolded = [...container.querySelectorAll("details[open]")].map((details) => details.id);
  container.replaceChildren(...nodes(children));
  for (const id of unfolded) document.getElementById(id)?.setAttribute("open", "");
  const after = before && !before.isConnected ? document.getElementById(before.id) : null;
  after?.focus({ preventScroll: true });
  if (before instanceof HTMLInputElement && after instanceof HTMLInputElement && after.type === "text") {
    if (before.value !== before.defaultValue) after.value = before.value;
    after.setSelectionRange(before.selectionStart, before.selectionEnd);
  }
}

/** @param {Line} line */
export const toned = (line) =>
  h(
    "p",
    {},
    line.map(({ tone, text }) => h("span", { class: tone }, text)),
  );

/** @param {Line} line */
export const plain = (line) => line.map((span) => span.text).join("");

/**
 * @param {Line[]} all
 * @param {string} [look]
 */
export const lines = (all, look = "") => h("div", { class: `lines ${look}` }, all.map(toned));

/**
 * Columns of text, which scroll sideways where they do not fit.
 * @param {Line[]} all
 */
export const columns = (all) => h("div", { class: "scroll", tabindex: 0 }, lines(all, "fixed"));

/**
 * @param {string} label
 * @param {Element} control
 */
export const field = (label, control) => h("label", { class: "field" }, h("span", {}, label), control);

/**
 * @param {Attributes} attributes
 * @param {[string, string][]} options each a value and its label
 * @param {string} chosen
 */
export const select = (attributes, options, chosen) =>
  h(
    "select",
    attributes,
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );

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
    {
      id,
      type: "button",
      "aria-disabled": !action,
      onclick: (event) => action && action(event),
      ...attributes,
    },
    label,
  );

/**
 * @param {string} label
 * @param {(file: File) => unknown} take
 */
export function filePicker(label, take) {
  const input = h("input", { type: "file", class: "unseen" });
  input.addEventListener("change", () => {
    if (input.files?.[0]) take(input.files[0]);
    input.value = "";
  });
  return h("label", { class: "button" }, label, input);
}

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * For screen readers.
 * @param {string} text
 */
export function announce(text) {
  document.getElementById("spoken")?.replaceChildren(h("p", {}, text));
}

/**
 * @typedef {{ code: string, message: string, fix: ?string, field: ?string, file: ?string, line: ?number }} Problem
 * @param {Problem} problem
 * @param {string} [tone]
 */
export function complaint({ message, fix, file, line }, tone = "error") {
  const place = line ? `${file ?? ""} ${t("line", { number: line })} – ` : "";
  return h("p", {}, h("span", { class: tone }, place, message), fix && ` → ${fix}`);
}

/** @param {Problem[]} problems none takes the message away */
export function alert(problems) {
  const dismiss = button("dismiss", t("close"), () => alert([]), { class: "quiet" });
  const shown = problems.length
    ? [
        h(
          "div",
          { class: "panel" },
          h(
            "div",
            {},
            problems.map((each) => complaint(each)),
          ),
          dismiss,
        ),
      ]
    : [];
  document.getElementById("alerts")?.replaceChildren(...shown);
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
