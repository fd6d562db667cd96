// The roster and the rules being worked on, which the browser keeps until they are saved.

import { forget, keysOf, recall, remember } from "../lib/memory.js";

/**
 * @typedef {object} Doc one of the two files; a change makes a new one
 * @property {string} name empty for Joute's own rules
 * @property {string} [text] none until it is read
 * @property {string} [stamp] of its file in the folder
 * @property {boolean} [has_windows_lines] in the file that it was read from
 * @property {Api.Problem[]} [warnings] about how that file was opened
 * @property {boolean} [isEdited] since it was opened, saved or downloaded
 * @property {boolean} [isAhead] it was downloaded with edits that its file in the folder lacks
 *
 * @typedef {"roster" | "rules"} Kind
 * @typedef {Record<Kind, Doc>} Docs
 * @typedef {Docs & { ai: string, size: string, isText: boolean, key?: string, time?: number }} Work
 */

/** @type {Kind[]} */
export const KINDS = ["roster", "rules"];
export const USUAL_NAMES = { roster: "personnages.txt", rules: "rules.toml" };
/** @type {Docs} */
export const OWN = { roster: { name: USUAL_NAMES.roster }, rules: { name: "", text: "" } };

/** Each piece of unsaved work has a key of its own, so that no tab writes over another's. */
const UNSAVED = "lab-unsaved-";

export const isUnsaved = (/** @type {Docs} */ docs) => KINDS.some((kind) => docs[kind].isEdited);

/** @returns {Work} */
function recalled() {
  const kept = JSON.parse(recall("sessionStorage", "lab") ?? recall("localStorage", "lab") ?? "{}");
  // Earlier versions kept the roster's fields at the top, and only the name of the rules.
  const { name, text, stamp, isEdited, rules, ai = "normal", isText = false } = kept;
  const usual = { ...OWN, ai, size: "", isText };
  if (!name) return { ...usual, ...kept };
  return { ...usual, roster: { name, text, stamp, isEdited }, rules: rules ? { name: rules } : OWN.rules };
}

/** Each tab has its own; a new one starts from the last that was used. */
export const work = recalled();

let isKept = true;

/** The browser has refused to keep these edits. */
export const wouldBeLost = () => isUnsaved(work) && !isKept;

/** @param {Partial<Work>} change */
export function keep(change) {
  const old = work.key;
  const hasChanged = KINDS.some((kind) => change[kind] && change[kind] !== work[kind]);
  Object.assign(work, change);
  if (!isUnsaved(work)) work.key = undefined;
  else if (hasChanged || !old)
    Object.assign(work, { key: UNSAVED + crypto.getRandomValues(new Uint32Array(2)), time: Date.now() });
  const kept = JSON.stringify(work);
  isKept = !work.key || remember("localStorage", work.key, kept);
  if (old && old !== work.key && isKept) forget("localStorage", old);
  remember("sessionStorage", "lab", kept);
  remember("localStorage", "lab", kept);
}

/** @returns {Work[]} What other tabs, open or closed, have not saved. The latest comes first. */
export const otherWork = () =>
  keysOf("localStorage")
    .filter((key) => key.startsWith(UNSAVED) && key !== work.key)
    .flatMap((key) => JSON.parse(recall("localStorage", key) ?? "[]"))
    .sort((one, other) => other.time - one.time);

export const discard = (/** @type {Work} */ { key = "" }) => forget("localStorage", key);

// A tab that started from this one's work has moved on, and this one still needs it kept.
addEventListener("storage", ({ key, newValue }) => {
  if (key && key === work.key && newValue === null) remember("localStorage", key, JSON.stringify(work));
});
