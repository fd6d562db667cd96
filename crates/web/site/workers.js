// The workers that run the engine. Each is kept for the next request, unless it was stopped.

import { Refusal } from "../lib/api.js";
import { t } from "../lib/words.js";

/**
 * @typedef {{ worker: Worker, has: Map<string, Site.Stored> }} Runner a worker, and its copy of the files
 * @typedef {{ onProgress?: (share: number) => void, signal?: AbortSignal }} Watch
 */

const MOST_IDLE = 3;

/** @type {Map<Site.ModuleName, Promise<WebAssembly.Module>>} */
const modules = new Map();
/** @type {Record<Site.ModuleName, Runner[]>} */
const idle = { games: [], engine: [], printer: [] };

/** @param {Site.ModuleName} name */
const unloaded = (name) =>
  Refusal.of("unloaded", name === "printer" ? t("printer-unloaded") : t("engine-unloaded"));

/** @param {Site.ModuleName} name */
async function compile(name) {
  try {
    const packed = await fetch(new URL(`${name}.bin`, import.meta.url));
    const bytes = packed.body?.pipeThrough(new DecompressionStream("gzip"));
    return await WebAssembly.compileStreaming(
      new Response(bytes, { headers: { "content-type": "application/wasm" } }),
    );
  } catch {
    modules.delete(name);
    throw unloaded(name);
  }
}

/**
 * What a worker lacks to have these files.
 * @param {Runner["has"]} has
 * @param {Runner["has"]} files
 */
function changesFrom(has, files) {
  /** @type {Site.Changes} */
  const changes = new Map();
  for (const [name, file] of files) if (has.get(name)?.written !== file.written) changes.set(name, file);
  for (const name of has.keys()) if (!files.has(name)) changes.set(name, null);
  return changes;
}

/**
 * Answers a request on these files, and stores nothing.
 * @param {Site.ModuleName} name
 * @param {Site.Request} request
 * @param {Runner["has"]} files
 * @param {Watch} watch
 * @returns {Promise<Site.Answer>}
 */
export async function run(name, request, files, { onProgress, signal }) {
  const runner = idle[name].pop() ?? {
    worker: new Worker(new URL("worker.js", import.meta.url), { type: "module" }),
    has: new Map(),
  };
  const [{ worker }, { promise, resolve, reject }] = [runner, Promise.withResolvers()];
  worker.onerror = () => reject(unloaded(name));
  worker.onmessage = (/** @type {MessageEvent<Site.FromWorker>} */ { data }) => {
    if ("progress" in data) onProgress?.(data.progress);
    else if ("answer" in data) resolve(data.answer);
    else reject(data.failure === "fault" ? Refusal.of("server_fault", t("engine-fault")) : unloaded(name));
  };
  signal?.addEventListener("abort", () => reject(signal.reason));
  const compiled = modules.get(name) ?? compile(name);
  modules.set(name, compiled);
  compiled.then((module) => {
    worker.postMessage({ name, module, request, changes: changesFrom(runner.has, files) });
    runner.has = files;
  }, reject);

  let isKept = false;
  try {
    const answer = await promise;
    isKept = idle[name].length < MOST_IDLE;
    return answer;
  } finally {
    if (isKept) idle[name].push(runner);
    else worker.terminate();
  }
}
