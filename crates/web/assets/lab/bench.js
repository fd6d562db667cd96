// Every change to the roster or the rules goes through here, one after another.

import { Refusal, call, inTurn, unlessBlank } from "../lib/api.js";
import { patiently } from "../lib/guards.js";
import { alert } from "../lib/notices.js";
import { t } from "../lib/words.js";
import { present, record, steps } from "./history.js";
import { textName } from "./saving.js";
import { KINDS, USUAL_NAMES, keep, work } from "./work.js";

/**
 * @import { Docs, Kind } from "./work.js"
 * @typedef {ReturnType<typeof workbench>} Bench
 * @typedef {object} Listener
 * @property {() => void} outdate the texts have changed, and are not read yet
 * @property {(isAnother: boolean) => void} draw
 * @property {(isShifting: boolean) => void} shift rows may be about to change places
 */

/** How long typing must pause for a text to be checked. */
const LULL = 400;

/** What a request needs to use the roster and the rules as they stand. */
export function asked() {
  const rules = work.rules.text?.trim() ? work.rules.name : undefined;
  // The rules are found by their name too, so the roster must not take it.
  const roster = work.roster.name === rules ? USUAL_NAMES.roster : textName(work.roster.name);
  const files = { [roster]: work.roster.text ?? "", ...(rules && { [rules]: work.rules.text ?? "" }) };
  return { roster, rules, files };
}

/** @param {Listener} listener */
export function workbench(listener) {
  const queued = inTurn();
  let [waiting, shifting, lull] = [0, 0, 0];
  /** @type {Api.LabTable} */
  let table;

  /** @type {(docs: Docs, edits?: Api.RosterEdit[]) => Promise<Api.LabTable>} */
  const read = ({ roster, rules }, edits) =>
    patiently(() =>
      call("POST /lab/table", {
        text: roster.text,
        roster: roster.text === undefined ? undefined : roster.name,
        rules_text: rules.text,
        rules: unlessBlank(rules.name),
        edits,
      }),
    );

  /**
   * @param {Partial<Docs>} change
   * @param {Api.RosterEdit[]} edits
   */
  async function refresh(change, edits = []) {
    const before = present();
    const next = { ...before, ...change };
    const answer = await read(next, edits);
    if (edits.length && table.rules.valid && !answer.rules.valid)
      throw new Refusal(answer.rules.remarks.filter((each) => each.is_error).map((each) => each.problem));
    for (const kind of KINDS) {
      const [doc, { text }] = [next[kind], kind === "rules" ? answer.rules : answer];
      const isTouched = edits.some(({ action }) => (action === "rule") === (kind === "rules"));
      // What was typed meanwhile stays, and has its own check to come.
      if (work[kind] !== before[kind] && !change[kind]) next[kind] = work[kind];
      else if (doc.text === undefined) next[kind] = { ...doc, text };
      else if (isTouched && text !== doc.text)
        next[kind] = { ...doc, name: doc.name || USUAL_NAMES[kind], text, isEdited: true };
    }
    table = answer;
    keep(next);
    alert();
  }

  /**
   * @param {() => Promise<unknown>} task
   * @param {boolean} shifts
   */
  function inOrder(task, shifts) {
    waiting += 1;
    if (shifts && !shifting++) listener.shift(true);
    return queued(async () => {
      const { name } = work.roster;
      try {
        await task();
      } finally {
        waiting -= 1;
        // After a failure too, so that no cell shows what the roster does not hold.
        if (table) listener.draw(name !== work.roster.name);
        if (shifts && !--shifting) listener.shift(false);
      }
    });
  }

  /** @type {typeof refresh} */
  async function step(change, edits) {
    const before = present();
    await refresh(change, edits);
    const differs = (/** @type {Kind} */ kind) =>
      work[kind].text !== before[kind].text || work[kind].name !== before[kind].name;
    if (before.roster.text !== undefined && KINDS.some(differs)) record(before);
  }

  return {
    get table() {
      return table;
    },
    isWaiting: () => waiting > 0,
    /** Why no report can be made, if none can. */
    obstacle: () => (table.valid ? "" : table.rules.valid ? t("mend-first") : t("mend-rules-first")),
    /** For what must see the edits that are on their way. */
    queued,
    check: () => inOrder(() => refresh({}), false),

    /**
     * @param {Api.RosterEdit[]} edits
     * @param {() => boolean} [holds] whether they still fit, once their turn has come
     */
    edit: (edits, holds = () => true) =>
      inOrder(
        async () => holds() && step({}, edits),
        edits.some(({ action }) => action !== "set" && action !== "rule"),
      ),

    /** @param {() => Promise<Partial<Docs> | false> | Partial<Docs> | false} choose false gives up */
    replace: (choose) =>
      inOrder(async () => {
        const change = await choose();
        if (change) await step(change);
      }, true),

    /** @param {"undo" | "redo"} way */
    travel: (way) =>
      inOrder(async () => {
        const [before, docs] = [present(), steps[way].at(-1)];
        if (!docs) return;
        await refresh(docs);
        steps[way].pop();
        steps[way === "undo" ? "redo" : "undo"].push(before);
      }, true),

    /**
     * Each key is kept at once, and a run of keys is one step to undo.
     * @param {Kind} kind
     * @param {string} text
     */
    type(kind, text) {
      if (!lull) record(present());
      keep({ [kind]: { ...work[kind], name: work[kind].name || USUAL_NAMES[kind], text, isEdited: true } });
      listener.outdate();
      clearTimeout(lull);
      lull = setTimeout(() => {
        lull = 0;
        this.check();
      }, LULL);
    },
  };
}

/** Tells later whether the texts are still those of now. */
export function unchanged() {
  const then = present();
  return () => KINDS.every((kind) => then[kind].text === work[kind].text);
}
