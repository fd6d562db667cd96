// The roster being worked on: kept by the browser, and saved in the folder on request.

import { call, isRefusal } from "../lib/api.js";
import { download } from "../lib/parts.js";
import { t } from "../lib/words.js";

/**
 * @typedef {object} Work
 * @property {string} [text] none for the embedded roster
 * @property {string} name
 * @property {string} [stamp] of its file in the folder
 * @property {string} rules
 * @property {string} ai
 * @property {boolean} isText
 * @property {boolean} isEdited since it was opened, saved or downloaded
 */

export const USUAL_NAME = "personnages.txt";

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
  ...JSON.parse(sessionStorage.getItem("lab") ?? localStorage.getItem("lab") ?? "{}"),
});

/**
 * @param {Work} work
 * @param {Partial<Work>} change
 */
export function keep(work, change) {
  const kept = JSON.stringify(Object.assign(work, change));
  for (const storage of [sessionStorage, localStorage]) storage.setItem("lab", kept);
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
  const content = new Blob([/\.csv$/i.test(name) ? "\ufeff" : "", text], { type: "text/plain" });
  const href = URL.createObjectURL(content);
  download(href, name);
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Asks for a name. False if the user gives up.
 * @param {Work} work
 */
export async function store(work) {
  const typed = prompt(t("ask-file-name"), textName(work.name))?.trim();
  if (!typed) return false;
  const name = /\.\w+$/.test(typed) ? typed : `${typed}.txt`;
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
