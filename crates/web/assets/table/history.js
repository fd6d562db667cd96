// Undo and redo of what the table's pages do to sheets. They last until the tab is closed.

import { Refusal, call, isRefusal } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { announce, inform } from "../lib/notices.js";
import { button } from "../lib/parts.js";
import { t } from "../lib/words.js";

/**
 * @typedef {{ name: string, before: ?string, after: ?string }} Edit a text is null where there is no file
 * @typedef {{ label: string, edits: Edit[] }} Step
 * @typedef {"undo" | "redo"} Way
 */

const MOST_STEPS = 100;

/** @type {Record<Way, Step[]>} the latest last */
const steps = JSON.parse(recall("sessionStorage", "table") ?? "null") ?? { undo: [], redo: [] };
const keep = () => remember("sessionStorage", "table", JSON.stringify(steps));

/** @param {string} id */
const read = (id) =>
  call("GET /files/{id}", { id }).catch((error) => {
    if (isRefusal(error, "file_not_found")) return null;
    throw error;
  });

/**
 * Does what may change these files, as one step. `act` tells of each file that it makes.
 * @template T
 * @param {string} label
 * @param {string[]} names
 * @param {(made: (name: string) => void) => Promise<T>} act
 */
export async function undoable(label, names, act) {
  /** @type {Edit[]} */
  const edits = [];
  for (const name of names) edits.push({ name, before: (await read(name))?.text ?? null, after: null });
  try {
    const done = await act((name) => edits.push({ name, before: null, after: null }));
    announce(label);
    return done;
  } finally {
    // What was done before a refusal can be undone too.
    for (const edit of edits) edit.after = (await read(edit.name))?.text ?? null;
    const changed = edits.filter(({ before, after }) => before !== after);
    if (changed.length) {
      steps.undo = [...steps.undo.slice(1 - MOST_STEPS), { label, edits: changed }];
      steps.redo = [];
      keep();
    }
  }
}

/** @type {(id: string, text: ?string, stamp?: string) => Promise<unknown>} */
async function restore(id, text, stamp) {
  if (text !== null && !id.endsWith(".json")) return call("PUT /files/{id}", { id, text, stamp });
  // An encounter can't be written as text, only added whole.
  await call("DELETE /files/{id}", { id });
  return text !== null && call("POST /files", { name: id }, new Blob([text]));
}

/** @type {(way: Way, file?: string) => Step | undefined} */
const latest = (way, file) =>
  steps[way].findLast(({ edits }) => !file || edits.some(({ name }) => name === file));

/** @type {(way: Way, file?: string) => Promise<void>} It never takes back another writer's change. */
async function travel(way, file) {
  const step = latest(way, file);
  if (!step) return;
  const [from, to] = /** @type {("before" | "after")[]} */ (
    way === "undo" ? ["after", "before"] : ["before", "after"]
  );
  const stamps = [];
  for (const edit of step.edits) {
    const present = await read(edit.name);
    if ((present?.text ?? null) !== edit[from]) {
      steps[way].splice(steps[way].indexOf(step), 1);
      keep();
      throw Refusal.of("file_changed", t("changed-since", { file: edit.name, change: step.label }));
    }
    stamps.push(present?.stamp);
  }
  for (const [place, { name: id, [to]: text }] of step.edits.entries())
    await restore(id, text, stamps[place]);
  steps[way === "undo" ? "redo" : "undo"].push(...steps[way].splice(steps[way].indexOf(step), 1));
  keep();
  inform(way === "undo" ? t("undone", { change: step.label }) : t("redone", { change: step.label }));
}

/**
 * @param {(task: () => Promise<unknown>) => unknown} change does a task, then shows its result
 * @param {string} [file] only the steps that touch this file
 */
export function historyButtons(change, file) {
  const one = (/** @type {Way} */ way) => {
    const step = latest(way, file);
    return arrow(way, step && (() => change(() => travel(way, file))), step?.label);
  };
  return [one("undo"), one("redo")];
}

/** @type {(way: Way, action: Parameters<typeof button>[2], title?: string) => import("../lib/dom.js").Child} */
export function arrow(way, action, title) {
  const [sign, label] = way === "undo" ? ["↶", t("undo-edit")] : ["↷", t("redo-edit")];
  return button(way, [sign, h("span", {}, ` ${label}`)], action, {
    class: "way",
    "aria-label": label,
    title,
  });
}
