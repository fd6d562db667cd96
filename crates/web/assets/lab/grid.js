// A grid that answers the keyboard, the mouse and the clipboard as a spreadsheet does.

import { element, h, patch } from "../lib/dom.js";
import { asClipboard, fromClipboard } from "./cells.js";

/**
 * @import { Child } from "../lib/dom.js"
 * @typedef {{ key: string, heading: string, meaning: string, isNumber?: boolean, isLocked?: boolean }} Column
 * @typedef {object} Cell
 * @property {string} id
 * @property {string} value
 * @property {Child} [shown] in place of the value
 * @property {?number} [usual] what it stands for while it is empty
 * @property {string} [tone]
 * @property {string} [remark]
 * @property {() => unknown} [choose] opens the list that its value comes from
 * @typedef {{ line: number, name: string, cells: Cell[] }} Row
 * @typedef {{ row: number, column: number }} Spot
 * @typedef {Spot & { value: string }} Change a paste may reach beyond the last row or column
 * @typedef {ReturnType<typeof grid>} Grid
 */

/** @type {Record<string, [number, number]>} */
const MOVES = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -1e6],
  End: [0, 1e6],
};

/** @type {WeakMap<Element, (event: ClipboardEvent) => void>} */
const clipboards = new WeakMap();
// A browser sends these to wherever text was last selected, which need not be the cell in focus.
for (const type of /** @type {const} */ (["copy", "cut", "paste"]))
  document.addEventListener(type, (event) => {
    const table = document.activeElement?.matches("td") && document.activeElement.closest("table");
    if (table) clipboards.get(table)?.(event);
  });

/** @type {(one: number, other: number) => number[]} */
const between = (one, other) =>
  Array.from({ length: Math.abs(one - other) + 1 }, (_, step) => Math.min(one, other) + step);

/**
 * @param {string} id
 * @param {string} label
 * @param {{ write: (changes: Change[]) => Promise<unknown>, onMove: () => void }} owner
 */
export function grid(id, label, { write, onMove }) {
  /** @type {Column[]} */
  let columns = [];
  /** @type {Row[]} */
  let rows = [];
  /** The selection goes from the cell in focus to the far corner. */
  let [near, far] = [
    { row: 0, column: 0 },
    { row: 0, column: 0 },
  ];
  /** @type {?{ isRetyped: boolean }} */
  let editing = null;
  /** @type {Map<string, Change>} What was typed shows until its answer has come. */
  const pending = new Map();
  /** @type {{ node: HTMLElement, own: Row, look: string }[]} */
  const drawn = [];
  let wasInFocus = false;

  const input = element("input", { autocomplete: "off", spellcheck: "false", onblur: () => finish(true) });
  const table = element("table", {
    id,
    role: "grid",
    "aria-label": label,
    "aria-multiselectable": true,
    onkeydown,
  });
  const cellAt = (/** @type {Spot} */ { row, column }) => rows[row]?.cells[column];
  const nodeAt = (/** @type {Spot} */ spot) => document.getElementById(cellAt(spot)?.id);
  const valueOf = (/** @type {Cell} */ cell) => pending.get(cell.id)?.value ?? cell.value;
  const within = (/** @type {Spot} */ { row, column }) => ({
    row: Math.max(0, Math.min(row, rows.length - 1)),
    column: Math.max(0, Math.min(column, columns.length - 1)),
  });
  const selectedRows = () => (rows.length ? between(near.row, far.row) : []);
  const selected = () =>
    selectedRows().map((row) => between(near.column, far.column).map((column) => ({ row, column })));

  /** @type {(from: Spot, to?: Spot) => void} */
  function select(from, to = from) {
    finish(true);
    [near, far] = [within(from), within(to)];
    render();
    nodeAt(near)?.focus({ preventScroll: true });
    onMove();
  }

  /** @type {typeof select} */
  function goTo(from, to = from) {
    select(from, to);
    nodeAt(far)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {Change[]} all */
  async function set(all) {
    const changes = all.filter(
      (change) =>
        !columns[change.column]?.isLocked && (!cellAt(change) || valueOf(cellAt(change)) !== change.value),
    );
    if (!changes.length) return;
    for (const change of changes) if (cellAt(change)) pending.set(cellAt(change).id, change);
    render();
    await write(changes).finally(() => {
      const done = new Set(changes);
      for (const [id, change] of pending) if (done.has(change)) pending.delete(id);
      render();
    });
  }

  /** @param {{ isRetyped: boolean, isRaw?: boolean }} how */
  function begin({ isRetyped, isRaw }) {
    const cell = cellAt(near);
    if (!cell || columns[near.column].isLocked) return;
    if (cell.choose && !isRaw) return void cell.choose();
    [editing, far] = [{ isRetyped }, near];
    input.value = isRetyped ? "" : valueOf(cell);
    input.ariaLabel = `${rows[near.row].name}, ${columns[near.column].meaning}`;
    render();
    input.focus();
    input.select();
  }

  /** @param {boolean} keeps */
  function finish(keeps) {
    if (!editing) return;
    editing = null;
    if (document.activeElement === input && document.hasFocus()) nodeAt(near)?.focus();
    if (keeps) set([{ ...near, value: input.value.trim() }]);
    render();
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const { key, shiftKey } = event;
    const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
    const from = (/** @type {Spot} */ { row, column }, /** @type {number[]} */ [down, right], reach = 1) => ({
      row: row + down * reach,
      column: column + right * reach,
    });
    if (event.isComposing) return;
    if (editing) {
      const way = shiftKey ? -1 : 1;
      // In a value that is being corrected, left and right move the caret.
      const leaves = /^Arrow(Up|Down)/.test(key) || (editing.isRetyped && key.startsWith("Arrow"));
      const move = key === "Enter" ? [way, 0] : key === "Tab" ? [0, way] : leaves && MOVES[key];
      if (move) goTo(from(near, move));
      else if (key === "Escape") finish(false);
      else return;
    } else if (MOVES[key]) {
      const to = from(shiftKey ? far : near, MOVES[key], isCommand ? rows.length + columns.length : 1);
      goTo(shiftKey ? near : to, to);
    } else if (key === "Enter" || key === "F2") begin({ isRetyped: false, isRaw: key === "F2" });
    else if (key === "Delete" || key === "Backspace") fill("");
    else if (isCommand && key === "a") select({ row: 0, column: 0 }, { row: Infinity, column: Infinity });
    else if (isCommand && key === " ") selectColumn(near.column);
    else if (!isCommand && ([...key].length === 1 || key === "Dead" || key === "Process")) {
      // The key goes on to the field that this opens.
      begin({ isRetyped: true });
      if (editing) return;
    } else return;
    event.preventDefault();
  }

  const fill = (/** @type {string} */ value) =>
    set(selected().flatMap((row) => row.map((spot) => ({ ...spot, value }))));
  const selectColumn = (/** @type {number} */ column, from = column) =>
    select({ row: 0, column: from }, { row: Infinity, column });

  clipboards.set(table, (event) => {
    event.preventDefault();
    if (event.type !== "paste") {
      const texts = selected().map((row) =>
        row.map(cellAt).map((cell) => valueOf(cell) || String(cell.usual ?? "")),
      );
      event.clipboardData?.setData("text/plain", asClipboard(texts));
      return event.type === "cut" && fill("");
    }
    const text = event.clipboardData?.getData("text/plain");
    if (!text) return;
    const [pasted, [[corner]]] = [fromClipboard(text), selected()];
    if (pasted.flat().length === 1) return fill(pasted[0][0]);
    const changes = pasted.flatMap((values, down) =>
      values.map((value, right) => ({ row: corner.row + down, column: corner.column + right, value })),
    );
    select(corner, changes.at(-1));
    return set(changes);
  });

  /** @param {(event: MouseEvent) => void} action */
  const pressed = (action) => (/** @type {MouseEvent} */ event) => {
    if (event.button || event.target === input) return;
    event.preventDefault();
    action(event);
  };

  /** @type {(cell: Cell, spot: Spot) => Child} */
  function drawCell(cell, spot) {
    const { row, column } = spot;
    const isNear = row === near.row && column === near.column;
    const isSelected =
      (row - near.row) * (row - far.row) <= 0 && (column - near.column) * (column - far.column) <= 0;
    const { isNumber, isLocked } = columns[column];
    const isUsual = !valueOf(cell) && !cell.shown;
    return h(
      "td",
      {
        id: cell.id,
        tabindex: isNear ? 0 : -1,
        class: [cell.tone, isNumber && "number", isUsual && "faint", cell.choose && "from-list"]
          .filter(Boolean)
          .join(" "),
        title: cell.remark,
        "aria-selected": isSelected,
        "aria-readonly": isLocked || null,
        "aria-invalid": cell.tone === "wrong" || null,
        "aria-haspopup": cell.choose ? "dialog" : null,
        onmousedown: pressed(({ shiftKey }) => {
          wasInFocus = !shiftKey && document.activeElement === nodeAt(spot);
          select(shiftKey ? near : spot, spot);
        }),
        onmouseenter: (/** @type {MouseEvent} */ { buttons }) =>
          buttons === 1 && !editing && table.contains(document.activeElement) && select(near, spot),
        onclick: () => wasInFocus && !editing && begin({ isRetyped: false }),
      },
      h("span", {}, isUsual ? cell.usual : (pending.get(cell.id)?.value ?? cell.shown ?? cell.value)),
      isNear && editing && input,
    );
  }

  /**
   * A row is only drawn again if it has changed, so that the keys stay quick in a large roster.
   * @type {(own: Row, row: number) => HTMLElement}
   */
  function drawRow(own, row) {
    const isSelected = (row - near.row) * (row - far.row) <= 0;
    const selection = isSelected && [near.column, far.column, row === near.row, Boolean(editing)];
    const look = JSON.stringify([
      selection,
      own.cells.some(({ id }) => pending.has(id)) && own.cells.map(valueOf),
    ]);
    const { node = element("tr"), ...before } = drawn[row] ?? {};
    if (before.own === own && before.look === look) return node;
    drawn[row] = { node, own, look };
    node.classList.toggle("current", row === near.row);
    const onmousedown = pressed(({ shiftKey }) =>
      select({ row: shiftKey ? near.row : row, column: 0 }, { row, column: Infinity }),
    );
    patch(
      node,
      h("th", { scope: "row", onmousedown }, own.line),
      own.cells.map((cell, column) => drawCell(cell, { row, column })),
    );
    return node;
  }

  function render() {
    const heading = (
      /** @type {Column} */ { key, heading, meaning, isNumber },
      /** @type {number} */ column,
    ) =>
      h(
        "th",
        {
          id: `${id}-${key}`,
          scope: "col",
          class: isNumber ? "number" : null,
          title: meaning,
          onmousedown: pressed(({ shiftKey }) => selectColumn(column, shiftKey ? near.column : column)),
        },
        heading,
      );
    patch(
      table,
      h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "#"), columns.map(heading))),
      h("tbody", {}, rows.map(drawRow)),
    );
  }

  return {
    element: element("div", { class: "sheet" }, table),
    /** @type {(columns: Column[], rows: Row[]) => void} */
    draw(newColumns, newRows) {
      [columns, rows] = [newColumns, newRows];
      [near, far] = [within(near), within(far)];
      render();
    },
    spot: () => near,
    column: () => columns[near.column],
    selectedRows,
    /** The selected cells that hold numbers and can be changed. */
    numbers: () =>
      selected()
        .flat()
        .filter(({ column }) => columns[column].isNumber && !columns[column].isLocked)
        .map((spot) => ({ ...spot, value: valueOf(cellAt(spot)) || String(cellAt(spot).usual ?? "") })),
    /** @type {(row: number, key?: ?string) => void} */
    reach: (row, key) => goTo({ row, column: columns.findIndex((column) => column.key === key) }),
    focus: () => nodeAt(near)?.focus(),
    set,
    isMidEdit: () => Boolean(editing) && input.value !== cellAt(near)?.value,
  };
}
