// A draft and its copy on the server, kept in step whatever the order of keys and answers.

import { call, inTurn, isRefusal } from "../lib/api.js";
import { patiently } from "../lib/guards.js";
import { alert } from "../lib/notices.js";

/**
 * @typedef {Api.Reply<"GET /drafts/{id}">} Draft
 * @typedef {"name" | "archetype" | "sex" | "age" | "tpa" | "tpc"} Heading
 * @typedef {(known: { id: string, revision: number }) => Promise<Draft>} Change
 */

/**
 * @param {Draft} draft updated in place
 * @param {() => void} draw
 */
export function linked(draft, draw) {
  const [{ id }, queued] = [draft, inTurn()];
  /** @type {Map<Heading, string>} what was typed, until the server has it */
  const typed = new Map();
  /** @type {unknown[]} the refusals that came of another tab's changes */
  const conflicts = [];
  let waiting = 0;

  /** @param {Change} change */
  async function request(change) {
    Object.assign(draft, await change({ id, revision: draft.revision }));
    alert();
  }

  async function sendTyped() {
    const sent = Object.fromEntries(typed);
    if (typed.size)
      await request((known) => patiently(() => call("PATCH /drafts/{id}", { ...known, ...sent })));
    for (const [name, value] of typed) if (sent[name] === value) typed.delete(name);
  }

  /**
   * Does this after all that came before, typing included. If another tab has changed the draft,
   * whatever was waiting is refused too, so that it overwrites nothing.
   * @param {() => unknown} [task]
   */
  function afterwards(task) {
    const known = conflicts.length;
    waiting += 1;
    return queued(async () => {
      try {
        if (known !== conflicts.length) throw conflicts.at(-1);
        await sendTyped();
        await task?.();
      } catch (error) {
        if (isRefusal(error, "out_of_date") && !conflicts.includes(error)) {
          Object.assign(draft, await call("GET /drafts/{id}", { id }));
          typed.clear();
          conflicts.push(error);
        }
        throw error;
      } finally {
        waiting -= 1;
        draw();
      }
    });
  }

  return {
    afterwards,
    /** Looks at whether the sheet's file has changed. A server that is down is told of at the next edit. */
    refresh: () =>
      queued(async () => {
        const { file_state, saved, revision } = await call("GET /drafts/{id}", { id }).catch(() => draft);
        if (revision !== draft.revision || file_state === draft.file_state) return;
        Object.assign(draft, { file_state, saved });
        draw();
      }),
    isBehind: () => waiting > 0 || typed.size > 0,
    conflicts: () => conflicts.length,
    send: (/** @type {Change} */ change) => afterwards(() => request(change)),
    text: (/** @type {Heading} */ name) => typed.get(name) ?? draft[name],
    /** @type {(name: Heading, value: string) => Promise<void>} */
    type(name, value) {
      typed.set(name, value);
      return afterwards();
    },
  };
}
