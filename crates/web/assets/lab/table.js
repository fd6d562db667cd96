// A roster as a table, with each error under its cell.

import { button, complaint, h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/**
 * @typedef {import("../lib/dom.js").Problem & { row: ?number, column: ?number }} Problem
 * @typedef {{ line: number, fighter: boolean, cells: string[] }} Row
 * @typedef {{ valid: boolean, text: string, rows: Row[], problems: Problem[], warnings: Problem[], fighters: { name: string }[] }} Roster
 * @typedef {[string, number][]} Layout each column's name in files, and its width in 40ths
 */

/** @type {Layout} */
const FIGHTER = [
  ["nom", 6],
  ["pv", 4],
  ["pvmax", 4],
  ["atk", 3],
  ["def", 4],
  ["tc", 2],
  ["dc", 3],
  ["rareté", 2],
  ["vit=", 5],
  ["esq=", 5],
];
/** @type {Layout} */
const SKILL = [
  ["nom", 8],
  ["description", 9],
  ["damage", 4],
  ["type", 4],
  ["cd", 2],
  ["points", 3],
  ["effets", 10],
];

/**
 * @param {Roster} roster
 * @param {(edit: { action: string } & Record<string, unknown>) => unknown} edit
 */
export function tables({ rows, problems, warnings }, edit) {
  const found = [
    ...problems.map((each) => ({ ...each, tone: "error" })),
    ...warnings.map((each) => ({ ...each, tone: "warning" })),
  ];
  const byRow = Map.groupBy(found, (each) => each.row);
  const titles = (/** @type {Layout} */ layout) =>
    h(
      "tr",
      { "aria-hidden": true },
      layout.map(([name, colspan]) => h("th", { colspan }, name === "rareté" ? "★" : name)),
    );

  /** @param {number} row */
  function cells(row) {
    const [{ fighter, cells: texts, line }, own] = [rows[row], byRow.get(row) ?? []];
    const cell = (/** @type {Layout[0]} */ [name, colspan], /** @type {number} */ column) => {
      const tone = own.find((each) => each.column === column)?.tone;
      const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
        edit({ action: "set", row, column, value: target.value });
      const input = h("input", {
        id: `cell-${row}-${column}`,
        value: texts[column] ?? "",
        class: tone === "warning" ? "doubted" : null,
        "aria-label": `${texts[0]}, ${name}, ${t("line", { number: line })}`,
        "aria-invalid": tone === "error",
        "aria-describedby": tone && `remarks-${row}`,
        onchange,
      });
      return h("td", { colspan }, input);
    };
    const next = rows.findIndex((other, index) => index > row && other.fighter);
    const remove = () =>
      confirm(t("remove", { name: texts[0] })) &&
      edit({ action: "remove", row, count: (next < 0 ? rows.length : next) - row });
    return [
      h(
        "tr",
        { class: fighter ? "fighter" : null },
        (fighter ? FIGHTER : SKILL).map(cell),
        fighter &&
          h(
            "td",
            {},
            button(`remove-${row}`, "✕", remove, {
              class: "quiet",
              "aria-label": t("remove", { name: texts[0] }),
            }),
          ),
      ),
      own.length > 0 &&
        h(
          "tr",
          {},
          h(
            "td",
            { id: `remarks-${row}`, colspan: 40, class: "remarks" },
            own.map((each) => complaint({ ...each, line: null }, each.tone)),
          ),
        ),
    ];
  }

  /** @type {HTMLElement[]} */
  const all = [];
  rows.forEach(({ fighter }, row) => {
    if (fighter || !all.length) all.push(h("table", { role: "presentation" }, h("colgroup", { span: 40 })));
    const heading = fighter ? titles(FIGHTER) : rows[row - 1]?.fighter && titles(SKILL);
    all.at(-1)?.append(...[heading, ...cells(row)].filter((part) => part instanceof Node));
  });
  return [(byRow.get(null) ?? []).map((each) => complaint(each, each.tone)), all].flat();
}
