// The pages' words, which the server keeps with all of Joute's others.

/** @type {Record<string, string>} */
let words = {};
let current = "";

/** Empty until the words are loaded. */
export const lang = () => current;

/**
 * @param {{ lang: string, words: Record<string, string> }} loaded
 */
export function adopt(loaded) {
  ({ lang: current, words } = loaded);
  document.documentElement.lang = current;
}

/**
 * @param {string} id
 * @param {Record<string, string | number>} [values] for each `$name` in the message
 */
export function t(id, values = {}) {
  return (words[id] ?? id).replace(/\$(\w+)/g, (_, name) => String(values[name]));
}

/**
 * @param {number} value
 * @param {Intl.NumberFormatOptions} [options]
 */
export const number = (value, options) => value.toLocaleString(current, options);
