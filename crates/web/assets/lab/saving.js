// The roster and the rules as files: saved in the folder, or downloaded.

import { call, isRefusal } from "../lib/api.js";
import { asTextFile, withLineEnds } from "../lib/folder.js";
import { download } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { markSaved } from "./history.js";
import { work } from "./work.js";

/** @import { Kind } from "./work.js" */

/**
 * A workbook is read as text, and saved so.
 * @param {string} name
 */
export const textName = (name) => name.replace(/\.(xlsx|ods)$/i, ".txt");

export const isRulesName = (/** @type {string} */ name) => /\.toml$/i.test(name);

/** @type {(name: string, text: string) => string} Without the mark, Excel would garble a CSV's accents. */
const marked = (name, text) => (/\.(csv|tsv)$/i.test(name) ? `\ufeff${text}` : text);

/** @type {(name: string, text: string) => void} */
export function downloadText(name, text) {
  // Under a type of text, a browser may add its own extension to the name.
  download({ name, bytes: new Blob([marked(name, text)], { type: "application/octet-stream" }) });
}

/** @param {Kind} kind */
export function takeAway(kind) {
  const doc = work[kind];
  downloadText(textName(doc.name), withLineEnds(doc.text ?? "", doc));
  markSaved(kind, doc, { name: doc.name, isAhead: doc.isEdited || doc.isAhead });
}

/** @type {(kind: Kind, typed: string, old: string) => string} A bare name keeps the old kind of file. */
function withExtension(kind, typed, old) {
  if (kind === "rules") return isRulesName(typed) ? typed : `${typed}.toml`;
  return asTextFile(typed) === typed ? typed : asTextFile(typed + (old.match(/\.[ct]sv$/i)?.[0] ?? ""));
}

/**
 * Asks for a name. False if the user gives up.
 * @param {Kind} kind
 */
export async function store(kind) {
  const doc = work[kind];
  const question = kind === "rules" ? t("ask-rules-name") : t("ask-file-name");
  const typed = prompt(question, textName(doc.name))?.trim();
  if (!typed) return false;
  const name = withExtension(kind, typed, doc.name);
  const put = (/** @type {{ stamp?: string, force?: boolean }} */ right) =>
    call("PUT /files/{id}", { id: name, text: marked(name, withLineEnds(doc.text ?? "", doc)), ...right });
  const saved = await put({ stamp: name === doc.name ? doc.stamp : undefined }).catch(async (error) => {
    if (!isRefusal(error, "file_exists", "file_changed")) throw error;
    return confirm(t("confirm-replace", { reason: error.message, file: name })) && put({ force: true });
  });
  if (saved) markSaved(kind, doc, { name, stamp: saved.stamp, isAhead: false });
  return Boolean(saved);
}
