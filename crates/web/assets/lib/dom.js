// A page is described, then patched in place, so that an element keeps its focus, its typing and its clicks.
// Text only ever becomes text nodes, so nothing that a user wrote can be markup.

import { unbroken } from "./words.js";

/**
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>} Attributes
 * @typedef {{ tag: string, attributes: Attributes, children: Child[] }} Description
 * @typedef {Description | Node | string | number | false | null | undefined | Children} Child
 * @typedef {{ [place: number]: Child, length: number }} Children
 */

/** @type {WeakMap<Node, string>} */
const keys = new WeakMap();
/** @type {WeakMap<Element, Attributes>} */
const lastAttributes = new WeakMap();

/**
 * Describes an element. `onclick` and its like take a function; `.name` and `--name` set a style.
 * @type {(tag: keyof HTMLElementTagNameMap | keyof SVGElementTagNameMap, attributes?: Attributes, ...children: Child[]) => Description}
 */
export const h = (tag, attributes = {}, ...children) => ({ tag, attributes, children });

/**
 * Makes an element for its caller to hold. A patch around it puts it in its place, and leaves it as it is.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  update(made, { tag, attributes, children });
  return made;
}

/**
 * Makes `children` the content of `parent`. A child keeps its node for as long as it keeps its tag and
 * its key, which is its `id`, its `data-key`, or else its place, counting those that are left out.
 * @param {Element} parent
 * @param {...Child} children
 */
export function patch(parent, ...children) {
  const old = Map.groupBy(parent.childNodes, (node) => keys.get(node));

  /** @type {(child: Child, place: string) => Node[]} */
  function nodesOf(child, place) {
    if (child instanceof Node) return [child];
    if (!child && child !== 0) return [];
    if (typeof child !== "object") {
      const [node, text] = [old.get(place)?.shift() ?? new Text(), unbroken(String(child))];
      if (node.nodeValue !== text) node.nodeValue = text;
      keys.set(node, place);
      return [node];
    }
    if ("length" in child)
      return Array.from(child).flatMap((each, index) => nodesOf(each, `${place}/${index}`));
    const key = `${child.tag} ${child.attributes.id ?? child.attributes["data-key"] ?? place}`;
    const namespace = child.tag === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI;
    const node = old.get(key)?.shift() ?? document.createElementNS(namespace, child.tag);
    keys.set(node, key);
    update(/** @type {HTMLElement} */ (node), child);
    return [node];
  }

  // Removals come first, so that a node that stays is not moved, which would take its focus.
  const nodes = new Set(nodesOf(children, ""));
  for (const node of [...parent.childNodes]) if (!nodes.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * An attribute that no description names, such as the `open` of a `details`, is left to the user.
 * @param {HTMLElement} node
 * @param {Description} description
 */
function update(node, { attributes, children }) {
  const before = lastAttributes.get(node) ?? {};
  lastAttributes.set(node, attributes);
  const isTypedIn =
    node instanceof HTMLInputElement && node === document.activeElement && node.value !== node.defaultValue;
  for (const name of Object.keys({ ...before, ...attributes })) {
    const value = attributes[name] ?? null;
    if (value === (before[name] ?? null)) continue;
    if (name.startsWith("on")) Object.assign(node, { [name]: value });
    else if (/^(\.|--)/.test(name)) node.style.setProperty(name.replace(".", ""), String(value ?? ""));
    else if (value === null || (value === false && !name.startsWith("aria-"))) node.removeAttribute(name);
    else node.setAttribute(name, String(value));
  }
  patch(node, children);
  // Once the user has changed a control, its attributes no longer decide what it shows.
  const isControl = node instanceof HTMLInputElement || node instanceof HTMLSelectElement;
  if (isControl && attributes.value !== undefined && !isTypedIn && node.value !== String(attributes.value))
    node.value = String(attributes.value);
  if (node instanceof HTMLInputElement && "checked" in attributes) node.checked = Boolean(attributes.checked);
}

/**
 * The one place where markup is taken from the server, which escapes all that users wrote.
 * @param {string} html
 */
export const markup = (html) => Object.assign(element("div"), { innerHTML: html });
