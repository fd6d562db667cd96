// The roster being worked on: kept by the browser, and saved in the folder on request.

import { call, isRefusal } from "../lib/api.js";
import { asTextFile } from "../lib/folder.js";
import { recall, remember } from "../lib/memory.js";
import { download } from "../lib/parts.js";
import { t } from "../lib/words.js";

/**
 * @typedef {object} Work
 * @property {string} [text] none for the embedded roster
 * @property {string} name
 * @property {string} [stamp] of its file in the folder
 * @property {Api.Problem[]} [warnings] about how that file was opened
 * @property {string} rules
 * @property {string} ai
 * @property {boolean} isText
 * @property {boolean} isEdited since it was opened, saved or downloaded
 */

export const USUAL_NAME = "personnages.txt";

let isKept = true;

/** The browser has refused to keep these edits. */
export const wouldBeLost = (/** @type {Work} */ work) => work.isEdited && !isKept;

/**
 * Each tab has its own; a new one starts from the last that was edited.
 * @returns {Work}
 */
export const recalled = () => ({
  name: USUAL_NAME,
  rules: "",
  ai: "normal",
  isText: false,
  isEdited: false,
  ...JSON.parse(recall("sessionStorage", "lab") ?? recall("localStorage", "lab") ?? "{}"),
});

/**
 * @param {Work} work
 * @param {Partial<Work>} change
 */
export function keep(work, change) {
  const kept = JSON.stringify(Object.assign(work, change));
  remember("sessionStorage", "lab", kept);
  isKept = remember("localStorage", "lab", kept);
}

/**
 * A workbook is read as text, and saved so.
 * @param {string} name
 */
export const textName = (name) => name.replace(/\.(xlsx|ods)$/i, ".txt");

/**
 * Without the mark, Excel would garble a CSV's accents.
 * @param {string} name
 * @param {string} text
 */
export function downloadText(name, text) {
  download({ name, bytes: new Blob([/\.csv$/i.test(name) ? "\ufeff" : "", text], { type: "text/plain" }) });
}

/**
 * Asks for a name. False if the user gives up.
 * @param {Work} work
 */
export async function store(work) {
  const typed = prompt(t("ask-file-name"), textName(work.name))?.trim();
  if (!typed) return false;
  const name = asTextFile(typed);
  const { text = "" } = work;
  const put = (/** @type {{ stamp?: string, force?: boolean }} */ right) =>
    call("PUT /files/{id}", { id: name, text, ...right });
  const saved = await put({ stamp: name === work.name ? work.stamp : undefined }).catch(async (error) => {
    if (!isRefusal(error, "file_exists", "file_changed")) throw error;
    return confirm(t("confirm-replace", { reason: error.message, file: name })) && put({ force: true });
  });
  if (saved) keep(work, { name, stamp: saved.stamp, isEdited: work.text !== text });
  return Boolean(saved);
}
