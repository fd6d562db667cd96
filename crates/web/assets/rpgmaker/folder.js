// From a folder that is dropped or chosen, to the few files that battles need.

import { Refusal, call } from "../lib/api.js";
import { t } from "../lib/words.js";

/**
 * @typedef {Map<string, () => Promise<File>>} Found each file, by its path
 * @typedef {{ folder: string, files: Record<string, string> }} Sent
 */

const DATA = /^(System|Actors|Classes|Skills|Items|Weapons|Armors|Enemies|Troops|States|CommonEvents)\.json$/;
/** These hold thousands of files, of which no battle needs one. */
const MEDIA = /^(img|audio|movies|effects|graphics|node_modules|\..*)$/i;
/** So many other files' names are enough to tell what a folder is. */
const MOST_NAMED = 200;

/** @type {(entry: FileSystemEntry, found: Found) => Promise<void>} */
async function walk(entry, found) {
  if (entry.isFile) {
    const own = /** @type {FileSystemFileEntry} */ (entry);
    return void found.set(entry.fullPath.slice(1), () => new Promise((...ends) => own.file(...ends)));
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((...ends) => reader.readEntries(...ends));
    if (!batch.length) return;
    await Promise.all(batch.filter(({ name }) => !MEDIA.test(name)).map((each) => walk(each, found)));
  }
}

/** @param {DataTransfer} transfer */
export async function dropped(transfer) {
  /** @type {Found} */
  const found = new Map();
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  await Promise.all(entries.map((entry) => walk(entry, found)));
  return found;
}

/** @type {(files: File[]) => Found} */
export const chosen = (files) => new Map(files.map((file) => [file.webkitRelativePath, async () => file]));

/** @type {(found: Found, path: string) => Promise<string>} */
async function read(found, path) {
  try {
    const text = (await (await found.get(path)?.())?.text()) ?? "";
    // The API tidies the texts that it is sent, which must not change a formula or a name.
    return text.replace(/[^\t\n\r -~]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`);
  } catch {
    throw Refusal.of("unreadable", t("maker-unreadable", { name: path }));
  }
}

const parent = (/** @type {string} */ path) => path.replace(/[^/]*\/?$/, "");

/**
 * The files, under `folder`, and what `check` says of them.
 * @type {(found: Found, folder: string) => Promise<{ sent: Sent, check: Api.Reply<"POST /rpgmaker/check"> }>}
 */
export async function gather(found, folder) {
  const paths = [...found.keys()].sort((one, other) => one.length - other.length);
  const isData = (/** @type {string} */ path) => DATA.test(path.slice(parent(path).length));
  const data = parent(paths.find(isData) ?? "");
  const root = parent(data);
  // A backup within a project is no rival to it, but a project beside it is.
  const roots = paths.filter((path) => /(^|\/)System\.json$/.test(path)).map((path) => parent(parent(path)));
  if (roots.some((other) => !other.startsWith(root)))
    throw Refusal.of("several", t("maker-several", { names: roots.slice(0, 8).join(", ") }));
  /** @type {Record<string, string>} */
  const files = {};
  for (const path of paths.slice(0, MOST_NAMED).filter((each) => !isData(each)))
    files[`${folder}/${path.slice(parent(path).length)}`] = "";
  for (const path of paths.filter((each) => isData(each) && parent(each) === data))
    files[`${folder}/data/${path.slice(data.length)}`] = await read(found, path);
  const add = async (/** @type {string} */ path) => {
    if (found.has(root + path)) files[`${folder}/${path}`] = await read(found, root + path);
  };
  const check = () => call("POST /rpgmaker/check", { project: folder, files });
  await add("js/plugins.js");
  // Only the API reads the list of plugins, so its first answer tells which ones to send.
  const first = await check();
  const unread = first.not_simulated.flatMap((each) => (each.kind === "plugin_unread" ? [each.name] : []));
  await Promise.all(unread.map((name) => add(`js/plugins/${name}.js`)));
  return { sent: { folder, files }, check: unread.length ? await check() : first };
}
