// Guards against a slip of the hand.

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
