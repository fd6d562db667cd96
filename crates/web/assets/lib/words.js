// The pages' words, which the API keeps with all of Joute's others.

/** @type {Record<string, string>} */
let words = {};
let current = "";

/** Empty until the words are loaded. */
export const lang = () => current;

/** @param {Api.Words} loaded */
export function adopt(loaded) {
  ({ lang: current, words } = loaded);
  document.documentElement.lang = current;
}

/**
 * French sets a space inside its quotes, before some signs and between thousands, where a line must not break.
 * @param {string} text
 */
export const unbroken = (text) =>
  current === "fr" ? text.replace(/ (?=[!?:;%»])|(?<=«) |(?<=\d) (?=\d{3}\b)/g, "\u00a0") : text;

/**
 * @param {string} id
 * @param {Record<string, string | number>} [values] for each `$name` in the message
 */
export function t(id, values = {}) {
  return unbroken(words[id] ?? id).replace(/\$(\w+)/g, (_, name) => String(values[name]));
}

/**
 * @param {number} value
 * @param {Intl.NumberFormatOptions} [options]
 */
export const number = (value, options) => value.toLocaleString(current, options);

/** @param {number} seconds since 1970 */
export const dateOf = (seconds) =>
  new Date(1000 * seconds).toLocaleString(current, { dateStyle: "short", timeStyle: "short" });

/** For searching: whatever the case and the accents. */
export const folded = (/** @type {string} */ text) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
