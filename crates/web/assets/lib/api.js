// Calls to the server, which holds every rule.

import { untilReleased } from "./haste.js";
import { lang, t } from "./words.js";

export class Refusal extends Error {
  /** @param {import("./dom.js").Problem[]} problems */
  constructor(problems) {
    super(problems[0]?.message);
    this.problems = problems;
  }
}

/**
 * @param {unknown} error
 * @param {...string} codes
 */
export const isRefusal = (error, ...codes) =>
  error instanceof Refusal && codes.includes(error.problems[0]?.code);

/**
 * @param {string} path
 * @param {Record<string, string>} [query]
 */
export const url = (path, query = {}) =>
  `/api/v1/${path}?${new URLSearchParams({ ...(lang() && { lang: lang() }), ...query })}`;

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body] JSON, or a file as it is
 * @param {Record<string, string>} [query]
 * @returns {Promise<any>}
 */
export async function call(method, path, body, query) {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const response = await fetch(url(path, query), { method, body: sent }).catch(() => {
    throw new Refusal([
      { code: "unreachable", message: t("unreachable"), fix: null, field: null, file: null, line: null },
    ]);
  });
  const answer = await response.json();
  await untilReleased();
  if (!response.ok) throw new Refusal(answer.problems);
  return answer;
}

/**
 * A file from the user's disk, however it was saved.
 * @param {File} file
 * @returns {Promise<string>}
 */
export const decoded = async (file) => (await call("POST", "decode", file, { name: file.name })).text;

/**
 * The folder's files.
 * @returns {Promise<{ name: string, kind: ?string }[]>}
 */
export const files = async () => (await call("GET", "files")).files;

/** Runs tasks one after another, so that a quick second click builds on the first one's answer. */
export function inTurn() {
  let last = Promise.resolve();
  return (/** @type {() => Promise<unknown>} */ task) => {
    const done = last.then(task).then(() => {});
    last = done.catch(() => {});
    return done.then(() => {});
  };
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
