// Calls to the API, which holds every rule.

import { host } from "./host.js";
import { lang, t } from "./words.js";

export class Refusal extends Error {
  /**
   * @param {Api.Problem[]} problems
   * @param {Api.Problem[]} [warnings]
   */
  constructor(problems, warnings = []) {
    super(problems[0]?.message);
    this.problems = problems;
    this.warnings = warnings;
  }

  /**
   * One that the page words itself, when the API can't.
   * @type {(code: string, message: string) => Refusal}
   */
  static of = (code, message) =>
    new Refusal([{ code, message, fix: null, field: null, file: null, line: null }]);
}

/**
 * @param {unknown} error
 * @param {...string} codes
 */
export const isRefusal = (error, ...codes) =>
  error instanceof Refusal && codes.includes(error.problems[0]?.code);

/**
 * Each field goes where the route takes it: in the path, in the query or in the body.
 * @param {string} route
 * @param {Record<string, unknown>} request
 * @param {Record<string, string>} [format]
 * @param {Blob} [bytes] a body that is not JSON
 */
function placed(route, request, format, bytes) {
  const [[method, pattern], fields] = [route.split(" "), { ...request }];
  const path = pattern.replace(/\{(\w+)\}/g, (_, name) => {
    delete fields[name];
    return encodeURIComponent(String(request[name]));
  });
  const hasJson = !bytes && !["GET", "DELETE"].includes(method);
  const query = new URLSearchParams({ lang: lang(), advice: "page", ...format });
  for (const [name, value] of Object.entries(hasJson ? {} : fields))
    if (value !== undefined) query.set(name, String(value));
  return { url: `/api/v1${path}?${query}`, method, body: hasJson ? JSON.stringify(fields) : bytes };
}

/** @param {ReturnType<typeof placed>} request */
async function send({ url, method, body }) {
  const response = await host.fetch(url, { method, body }).catch((error) => {
    throw error instanceof Refusal ? error : Refusal.of("unreachable", t("unreachable"));
  });
  if (response.ok) return response;
  /** @type {Api.Refused} */
  const { problems, warnings } = await response.json();
  throw new Refusal(problems, warnings);
}

/** @type {<R extends keyof Api.Routes>(route: R, request: Api.Request<R>, bytes?: Blob) => Promise<Api.Reply<R>>} */
export const call = async (route, request, bytes) => (await send(placed(route, request, {}, bytes))).json();

/** @type {<R extends Api.RouteWithHtml>(route: R, request: Api.Request<R>) => Promise<string>} */
export const callForHtml = async (route, request) =>
  (await send(placed(route, request, { format: "html" }))).text();

/**
 * @template {keyof Api.Routes} R
 * @param {R} route
 * @param {Api.Request<R>} request
 * @param {{ format: "file" }} [format] for a route that gives JSON unless told
 */
export async function callForFile(route, request, format) {
  const response = await send(placed(route, request, format));
  const name = response.headers.get("content-disposition")?.split("UTF-8''")[1] ?? "";
  /** @type {Api.Problem[]} */
  const warnings = JSON.parse(decodeURIComponent(response.headers.get("joute-warnings") ?? "[]"));
  return { name: decodeURIComponent(name), bytes: await response.blob(), warnings };
}

/** A field that the user left blank is not part of the request. */
export const unlessBlank = (/** @type {string} */ text) => (text.trim() ? text : undefined);

/**
 * A file from the user's disk, however it was saved.
 * @param {File} file
 */
export const decoded = (file) => call("POST /decode", { name: file.name }, file);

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
