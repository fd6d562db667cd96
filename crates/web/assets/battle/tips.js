// What a sign means, shown when it is pointed at, focused or tapped.

import { element, h, patch } from "../lib/dom.js";

const MARGIN = 6;

/**
 * The attributes of an element that explains itself. Screen readers get the same words as its label.
 * @param {string} title
 * @param {string} [text]
 */
export const tip = (title, text = "") => ({
  "data-tip": title,
  "data-tip-text": text,
  "aria-label": text ? `${title}. ${text}` : title,
});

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
