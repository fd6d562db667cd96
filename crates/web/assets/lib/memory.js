// What a page remembers for itself. A browser may refuse to keep it, and the page must still work.

/** @typedef {"localStorage" | "sessionStorage"} Span */

/** @type {Map<string, string>} what the browser refused, until the page is closed */
const refused = new Map();

/** @type {(span: Span, key: string) => ?string} */
export function recall(span, key) {
  try {
    return refused.get(key) ?? window[span].getItem(key);
  } catch {
    return null;
  }
}

/** @type {(span: Span, key: string, value: string) => boolean} False if a reload would lose it. */
export function remember(span, key, value) {
  try {
    window[span].setItem(key, value);
    refused.delete(key);
    return true;
  } catch {
    refused.set(key, value);
    return false;
  }
}

/** @type {(span: Span, key: string) => void} */
export function forget(span, key) {
  refused.delete(key);
  if (recall(span, key) !== null) window[span].removeItem(key);
}

/** @param {Span} span */
export function keysOf(span) {
  try {
    return Object.keys(window[span]);
  } catch {
    return [];
  }
}
