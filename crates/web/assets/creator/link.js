// A draft and its copy on the server, kept in step whatever the order of keys and answers.

import { call, inTurn, isRefusal } from "../lib/api.js";
import { alert } from "../lib/dom.js";

/**
 * @param {string} path
 * @param {import("./sheet.js").Draft} draft updated in place
 * @param {(isFromElsewhere: boolean) => void} draw
 */
export function linked(path, draft, draw) {
  const queued = inTurn();
  /** @type {Map<string, string>} what was typed, until the server has it */
  const typed = new Map();
  let [waiting, conflicts] = [0, 0];

  /** @type {(method: string, to: string, body: object) => Promise<void>} */
  async function request(method, to, body) {
    Object.assign(draft, await call(method, to, { revision: draft.revision, ...body }));
    alert([]);
  }

  async function sendTyped() {
    const sent = Object.fromEntries(typed);
    if (typed.size) await request("PATCH", path, sent);
    for (const [name, value] of typed) if (sent[name] === value) typed.delete(name);
  }

  /**
   * Does this after all that came before, typing included. If another tab has changed the draft,
   * whatever was waiting is dropped, so that it overwrites nothing.
   * @param {() => unknown} [task]
   */
  function afterwards(task) {
    const known = conflicts;
    waiting += 1;
    return queued(async () => {
      let isOutOfDate = false;
      try {
        if (known !== conflicts) return;
        await sendTyped();
        await task?.();
      } catch (error) {
        isOutOfDate = isRefusal(error, "out_of_date");
        if (isOutOfDate) {
          Object.assign(draft, await call("GET", path));
          typed.clear();
          conflicts += 1;
        }
        throw error;
      } finally {
        waiting -= 1;
        draw(isOutOfDate);
      }
    });
  }

  return {
    afterwards,
    /** Looks at whether the sheet's file has changed. A server that is down is told of at the next edit. */
    refresh: () =>
      queued(async () => {
        const { file_state, saved, revision } = await call("GET", path).catch(() => draft);
        if (revision !== draft.revision || file_state === draft.file_state) return;
        Object.assign(draft, { file_state, saved });
        draw(false);
      }),
    isBehind: () => waiting > 0 || typed.size > 0,
    /** @type {typeof request} */
    send: (method, to, body) => afterwards(() => request(method, to, body)),
    /** @type {(name: string, value: string) => Promise<void>} */
    type(name, value) {
      typed.set(name, value);
      return afterwards();
    },
  };
}
