// The arrow keys move about the attributes and skills, so that Tab stops only once for each attribute.

/** @param {KeyboardEvent} event */
export function walk(event) {
  const from = /** @type {HTMLElement} */ (event.target);
  const [own, all] = [from.closest(".entry"), /** @type {HTMLElement} */ (event.currentTarget)];
  if (!own || event.ctrlKey || event.altKey || event.metaKey) return;
  const rows = [...all.querySelectorAll(".entry")].filter((row) => row.checkVisibility());
  const buttons = (/** @type {Element | undefined} */ row) => [...(row?.querySelectorAll("button") ?? [])];
  const [row, column] = [rows.indexOf(own), buttons(own).findIndex((button) => button === from)];
  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowUp: () => buttons(rows[row - 1])[column]?.focus(),
    ArrowDown: () => buttons(rows[row + 1])[column]?.focus(),
    ArrowLeft: () => buttons(own)[column - 1]?.focus(),
    ArrowRight: () => buttons(own)[column + 1]?.focus(),
    "-": () => buttons(own)[1].click(),
    "+": () => buttons(own)[2].click(),
  };
  if (!Object.hasOwn(keys, event.key)) return;
  event.preventDefault();
  keys[event.key]();
}
