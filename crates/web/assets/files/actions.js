// What can be done to the stored files. Each change can be undone for as long as the tab stays open.

import { call, callForFile } from "../lib/api.js";
import { t } from "../lib/words.js";

/**
 * @typedef {object} Change
 * @property {string[]} said what was done
 * @property {Api.Problem[]} [warnings]
 * @property {string[][]} [twins] each added file that had to take a number, and the one that has its name
 * @property {() => Promise<unknown>} [undo]
 */

/** A longer list of additions is only counted. */
const MOST_NAMED = 8;

const renamed = async (/** @type {string} */ id, /** @type {string} */ name) =>
  (await call("PATCH /files/{id}", { id, name })).name;

export const ownName = (/** @type {string} */ path) => path.slice(path.lastIndexOf("/") + 1);

/** @type {(id: string) => Promise<Change>} */
export async function remove(id) {
  const { bytes } = await callForFile("GET /files/{id}/bytes", { id });
  await call("DELETE /files/{id}", { id });
  return { said: [t("file-removed", { name: id })], undo: () => call("POST /files", { name: id }, bytes) };
}

/** @type {(id: string, typed: string) => Promise<Change>} */
export async function rename(id, typed) {
  const name = await renamed(id, typed);
  return { said: [t("file-renamed", { old: id, name })], undo: () => renamed(name, ownName(id)) };
}

/** @type {(twin: string, name: string) => Promise<Change>} */
export async function replace(twin, name) {
  const removal = await remove(name);
  const renaming = await rename(twin, ownName(name)).catch(async (error) => {
    await removal.undo?.();
    throw error;
  });
  const undo = async () => {
    await renaming.undo?.();
    await removal.undo?.();
  };
  return { said: [t("file-replaced", { name })], undo };
}

/**
 * A file that is refused does not hold back the others.
 * @param {File[]} files
 * @returns {Promise<Change>}
 */
export async function add(files) {
  /** @type {[Api.AddedFile[], Api.Problem[]]} */
  const [added, warnings] = [[], []];
  for (const file of files) {
    const reply = await call("POST /files", { name: file.name }, file).catch((error) => {
      if (!error.problems) throw error;
      /** @type {Api.Problem[]} */
      const problems = error.problems;
      return { files: [], warnings: problems.map((each) => ({ ...each, file: file.name })) };
    });
    added.push(...reply.files);
    warnings.push(...(reply.warnings ?? []));
  }
  const [fresh, same] = [true, false].map((isNew) => added.filter((file) => file.is_new === isNew));
  const listed = (/** @type {Api.AddedFile[]} */ all) =>
    all.length > MOST_NAMED
      ? t("so-many-files", { count: all.length })
      : all.map((file) => file.name).join(", ");
  const undo = async () => {
    if (!confirm(t("confirm-delete", { name: listed(fresh) }))) return false;
    for (const { name } of fresh) await call("DELETE /files/{id}", { id: name });
  };
  return {
    said: [
      fresh.length ? t("files-added", { names: listed(fresh) }) : t("nothing-added"),
      ...(same.length ? [t("files-already-here", { names: listed(same) })] : []),
    ],
    twins: fresh.flatMap(({ name, namesake }) => (namesake ? [[name, namesake]] : [])),
    warnings,
    undo: fresh.length ? undo : undefined,
  };
}

/** @returns {Record<string, string>} the games that come as rules with a roster */
export const examples = () => ({
  party: t("example-party"),
  creatures: t("example-creatures"),
  gauge: t("example-gauge"),
});

/** @param {string} name that of one of Joute's own files, or of a whole game */
export async function addModel(name) {
  if (name in examples()) {
    const file = async (/** @type {string} */ kind, /** @type {string} */ ending) =>
      new File([(await call("POST /template", { name: kind, like: name })).text], `${name}.${ending}`);
    return add([await file("rules", "toml"), await file("roster", "txt")]);
  }
  /** @type {Record<string, string>} */
  const names = { rules: "rules.toml", catalogue: "metabaron.txt" };
  const { text } = await call("POST /template", { name });
  return add([new File([text], names[name] ?? `${name}.txt`)]);
}
