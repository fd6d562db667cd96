// The files, in IndexedDB. Every commit changes a revision, so a tab that has missed one can't write.

import { Refusal } from "../lib/api.js";
import { t } from "../lib/words.js";

/** @typedef {{ files: Map<string, Site.Stored>, revision?: number }} Snapshot It is never changed. */

/** @type {Snapshot} */
let known = { files: new Map() };
let hasAskedToPersist = false;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Null if the browser refuses. The files then last as long as the page. */
async function connect() {
  try {
    const request = indexedDB.open("joute", 1);
    request.onupgradeneeded = () =>
      ["files", "state"].forEach((name) => request.result.createObjectStore(name));
    const opened = await result(request);
    opened.onclose = () => (database = connect());
    // A later version of Joute, in another tab, must not be kept waiting.
    opened.onversionchange = () => opened.close();
    return opened;
  } catch {
    return null;
  }
}

let database = connect();

export const isRefused = async () => !(await database);

export const holdsFiles = () => known.files.size > 0;

/** @param {unknown} error */
function refusal(error) {
  if (error instanceof DOMException && error.name === "QuotaExceededError")
    return Refusal.of("disk_full", t("storage-full"));
  return Refusal.of("input_output", t("storage-failed", { reason: String(error) }));
}

/** The files as they stand, other tabs' writes included. */
export async function snapshot() {
  try {
    const transaction = (await database)?.transaction(["files", "state"]);
    if (!transaction) return known;
    const revision = await result(transaction.objectStore("state").get("revision"));
    if (revision === known.revision) return known;
    const store = transaction.objectStore("files");
    const [names, all] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    return (known = { files: new Map(names.map((name, place) => [String(name), all[place]])), revision });
  } catch (error) {
    throw refusal(error);
  }
}

/** @type {(opened: IDBDatabase, seen: Snapshot, changes: Site.Changes, revision: number) => Promise<boolean>} */
async function write(opened, seen, changes, revision) {
  const transaction = opened.transaction(["files", "state"], "readwrite");
  const [files, state] = ["files", "state"].map((name) => transaction.objectStore(name));
  if ((await result(state.get("revision"))) !== seen.revision) return false;
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(true);
    transaction.onabort = () => reject(transaction.error);
    state.put(revision, "revision");
    for (const [name, file] of changes) {
      if (file) files.put(file, name);
      else files.delete(name);
    }
  });
}

/**
 * Stores all of these changes, or none. False if the files are no longer as they were `seen`.
 * @param {Snapshot} seen
 * @param {Site.Changes} changes
 */
export async function commit(seen, changes) {
  const [opened, revision] = [await database, Math.random()];
  try {
    if (!(opened ? await write(opened, seen, changes, revision) : seen === known)) return false;
  } catch (error) {
    throw refusal(error);
  }
  known = { files: new Map(seen.files), revision };
  for (const [name, file] of changes) {
    if (file) known.files.set(name, file);
    else known.files.delete(name);
  }
  // Some browsers put the question to the user, so it waits until there is something to keep.
  if (opened && !hasAskedToPersist) navigator.storage?.persist().catch(() => false);
  hasAskedToPersist = true;
  return true;
}

export async function describeStorage() {
  if (await isRefused()) return t("storage-refused");
  return (await navigator.storage?.persisted().catch(() => false))
    ? t("storage-persistent")
    : t("storage-evictable");
}
