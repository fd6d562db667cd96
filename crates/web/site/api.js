// The API of `joute serve`, answered in this browser.

import { Refusal, pause } from "../lib/api.js";
import { t } from "../lib/words.js";
import { commit, snapshot } from "./storage.js";
import { run } from "./workers.js";

/** So many requests are worked on at once, jobs apart. */
const MOST_AT_ONCE = 3;
/** A request waits so many milliseconds for the one before it, which is quicker than starting a worker. */
const PATIENCE = 150;

/** @type {Map<string, { state: object, stop: AbortController }>} */
const jobs = new Map();
/** @type {(() => void)[]} */
const waiting = [];
let [working, lastJob] = [0, 0];
/** @type {Promise<unknown>} */
let previous = Promise.resolve();

/**
 * Its answer comes once what it wrote is stored. If another request or tab has written meanwhile,
 * it is worked out again, and so meets that change as it would on a server.
 * @param {Site.ModuleName} module
 * @param {Site.Request} request
 * @param {import("./workers.js").Watch} [watch]
 */
async function answer(module, request, watch = {}) {
  for (;;) {
    const seen = await snapshot();
    watch.signal?.throwIfAborted();
    const { status, headers, body, changes } = await run(module, request, seen.files, watch);
    if (!changes.size || (await commit(seen, changes))) return new Response(body, { status, headers });
  }
}

/** @type {typeof answer} */
async function inTurn(module, request) {
  if (working >= MOST_AT_ONCE) await new Promise((resolve) => waiting.push(() => resolve(null)));
  else working += 1;
  try {
    return await answer(module, request);
  } finally {
    const next = waiting.shift();
    if (next) next();
    else working -= 1;
  }
}

/**
 * The engine runs a job within its request. Its first word of progress means that it was accepted.
 * @param {Site.Request} request
 * @returns {Promise<Response>}
 */
function startJob(request) {
  const [id, job] = [++lastJob, { state: {}, stop: new AbortController() }];
  return new Promise((resolve, reject) => {
    const onProgress = (/** @type {number} */ progress) => {
      job.state = { id, status: "running", progress };
      if (jobs.has(String(id))) return;
      jobs.set(String(id), job);
      resolve(Response.json(job.state));
    };
    answer("engine", request, { onProgress, signal: job.stop.signal }).then(
      async (response) =>
        response.ok ? (job.state = { ...(await response.json()), id }) : resolve(response),
      (error) => {
        job.state = { id, status: "failed", progress: 0, problems: error.problems ?? [] };
        reject(error);
      },
    );
  });
}

/** @type {(id: string, cancels: boolean) => Response} */
function findJob(id, cancels) {
  const job = jobs.get(id);
  if (!job) throw Refusal.of("no_such_item", t("cancelled"));
  if (cancels) job.stop.abort();
  const state = cancels ? { id: Number(id), status: "cancelled", progress: 0 } : job.state;
  // A page asks no more of a job once it has seen its end.
  if (!("status" in state && state.status === "running")) jobs.delete(id);
  return Response.json(state);
}

/**
 * The smallest one that can answer.
 * @type {(request: Site.Request, body: unknown) => Site.ModuleName}
 */
function moduleFor({ path, query }, body) {
  if (/^\/(words|lineup|games|gauntlet|guide)\b/.test(path)) return "games";
  const to =
    new URLSearchParams(query).get("to") ?? (path === "/metabaron/export" && JSON.parse(String(body)).to);
  return to === "pdf" ? "printer" : "engine";
}

/** @type {typeof import("../lib/host.js").host.fetch} */
export async function fetchHere(url, { method, body }) {
  const [path, query = ""] = url.replace("/api/v1", "").split("?");
  const request = { method, path, query, body: new Uint8Array(await new Response(body).arrayBuffer()) };
  if (path === "/jobs") return startJob(request);
  if (path.startsWith("/jobs/")) return findJob(path.slice("/jobs/".length), method === "DELETE");
  const module = moduleFor(request, body);
  const answered = Promise.race([previous, pause(PATIENCE)]).then(() => inTurn(module, request));
  previous = answered.catch(() => {});
  return answered;
}
