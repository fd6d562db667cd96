// What a sign means, shown when it is pointed at, focused or tapped.

import { element, h, patch } from "../lib/dom.js";

const MARGIN = 6;

/** The attributes of a button that has no words on it. */
export const tip = (/** @type {string} */ title) => ({ "data-tip": title, "aria-label": title });

/**
 * A sign that explains itself. Screen readers get its tip in place of what it shows.
 * @param {import("../lib/dom.js").Attributes} attributes
 * @param {[title: string, text: string]} told
 * @param {...import("../lib/dom.js").Child} content
 */
export const chip = (attributes, [title, text], ...content) =>
  h(
    "button",
    { type: "button", "data-tip": title, "data-tip-text": text, ...attributes },
    h("small", { class: "unseen" }, text ? `${title}. ${text}` : title),
    h("div", { "aria-hidden": true }, content),
  );

/**
 * Shows the tips of all that is in `root`.
 * @param {HTMLElement} root
 */
export function tips(root) {
  const bubble = element("div", { class: "tip", hidden: true, "aria-hidden": true });
  const hide = () => void (bubble.hidden = true);

  /** @param {Event} event */
  function show({ target }) {
    const owner = target instanceof Element && target.closest("[data-tip]");
    if (!(owner instanceof HTMLElement)) return hide();
    const { tip: title, tipText } = owner.dataset;
    patch(bubble, h("b", {}, title), tipText && h("p", {}, tipText));
    bubble.hidden = false;
    const [at, { width, height }] = [owner.getBoundingClientRect(), bubble.getBoundingClientRect()];
    const left = Math.min(at.left + (at.width - width) / 2, innerWidth - width - MARGIN);
    const top = at.top - height - MARGIN;
    bubble.style.translate = `${Math.max(MARGIN, left)}px ${top < 0 ? at.bottom + MARGIN : top}px`;
  }

  const is = (/** @type {Event} */ { target }, /** @type {string} */ selector) =>
    target instanceof Element && target.closest(selector);
  root.addEventListener("pointerover", (event) => event.pointerType === "touch" || show(event));
  root.addEventListener("pointerleave", (event) => event.pointerType === "touch" || hide());
  root.addEventListener("focusin", (event) => (is(event, ":focus-visible") ? show(event) : hide()));
  root.addEventListener("focusout", hide);
  root.addEventListener("click", (event) => (is(event, ".chip") ? show(event) : hide()));
  root.addEventListener("keydown", ({ key }) => key === "Escape" && hide());
  root.addEventListener("wheel", hide, { passive: true });
  return bubble;
}
