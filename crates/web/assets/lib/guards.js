// Guards against a slip of the hand, and against a server that is away.

import { Refusal, isRefusal, pause } from "./api.js";
import { alert } from "./notices.js";

const RETRY_EVERY = 1000;

let isActing = false;

/**
 * For what must not be done twice by a double click, or by a click before the answer.
 * @param {() => unknown} action
 */
export const once = (action) => async (/** @type {MouseEvent} */ event) => {
  if (isActing || event.detail > 1) return;
  isActing = true;
  try {
    await action();
  } finally {
    isActing = false;
  }
};

/**
 * Has the browser ask before a reload or a closing loses what is not kept yet.
 * @param {Element} page
 * @param {() => boolean} isAtRisk
 */
export function guardLeaving(page, isAtRisk) {
  onbeforeunload = (event) => {
    if (page.isConnected && isAtRisk()) event.preventDefault();
  };
}

/**
 * Sends what was typed again and again until the server is back, and says meanwhile that it is away.
 * @template T
 * @param {() => Promise<T>} send
 */
export async function patiently(send) {
  for (;;) {
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof Refusal && isRefusal(error, "unreachable"))) throw error;
      alert(error);
      await pause(RETRY_EVERY);
    }
  }
}
