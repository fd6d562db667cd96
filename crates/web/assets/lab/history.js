// Undo and redo, of the roster and the rules together. They last until the tab is reloaded.

import { keep, work } from "./work.js";

/** @import { Doc, Docs, Kind } from "./work.js" */

const MOST_STEPS = 500;

/** @type {{ undo: Docs[], redo: Docs[] }} */
export const steps = { undo: [], redo: [] };

/** @returns {Docs} */
export const present = () => ({ roster: work.roster, rules: work.rules });

/** @param {Docs} before */
export function record(before) {
  steps.undo = [...steps.undo.slice(1 - MOST_STEPS), before];
  steps.redo = [];
}

/**
 * Once a text is saved, it is every other version of it that is unsaved.
 * @param {Kind} kind
 * @param {Doc} old
 * @param {Pick<Doc, "name" | "stamp" | "isAhead">} file
 */
export function markSaved(kind, old, file) {
  const marked = (/** @type {Doc} */ doc) =>
    doc.name === old.name ? { ...doc, ...file, isEdited: doc.text !== old.text } : doc;
  for (const step of [...steps.undo, ...steps.redo]) step[kind] = marked(step[kind]);
  keep({ [kind]: marked(work[kind]) });
}
