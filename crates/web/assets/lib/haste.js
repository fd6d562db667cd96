// Users are quicker than answers: they press while a page is redrawn, click twice, and leave.

/** A press that outlasts this no longer holds answers back. */
const LONGEST_PRESS = 2000;

let press = Promise.resolve();
addEventListener("pointerdown", ({ target }) => {
  if (!(target instanceof Element && target.closest("button, a, summary"))) return;
  press = new Promise((resolve) => {
    const over = AbortSignal.timeout(LONGEST_PRESS);
    over.onabort = () => resolve();
    for (const end of ["click", "pointercancel"])
      addEventListener(end, () => setTimeout(resolve), { capture: true, once: true, signal: over });
  });
});

/** A click is lost if its button is replaced between the press and the release. */
export const untilReleased = () => press;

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
