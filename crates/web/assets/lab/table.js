// A roster as a table, with each error under its cell.

import { button, complaint, h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/**
 * @typedef {import("../lib/dom.js").Problem & { row: ?number, column: ?number }} Problem
 * @typedef {{ line: number, fighter: boolean, cells: string[] }} Row
 * @typedef {{ valid: boolean, text: string, rows: Row[], problems: Problem[], warnings: Problem[], fighters: { name: string }[] }} Roster
 * @typedef {[string, string, number][]} Layout each column's heading, its meaning, and its width in 40ths
 */

/** @returns {Layout} */
const fighterColumns = () => [
  [t("name"), t("name"), 6],
  ["pv", t("column-hp"), 4],
  ["pvmax", t("column-max-hp"), 4],
  ["atk", t("column-attack"), 3],
  ["def", t("column-defence"), 4],
  ["tc", t("column-critical-rate"), 2],
  ["dc", t("column-critical-damage"), 3],
  ["★", t("column-rarity"), 2],
  ["vit=", t("column-speed"), 5],
  ["esq=", t("column-dodge"), 5],
];
/** @returns {Layout} */
const skillColumns = () => [
  [t("column-skill"), t("column-skill"), 8],
  [t("column-description"), t("column-description"), 9],
  ["damage", t("column-power"), 4],
  ["type", t("column-element"), 4],
  ["cd", t("column-cooldown"), 2],
  ["points", t("column-points"), 3],
  [t("column-effects"), t("column-effects"), 10],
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
  const [ofFighter, ofSkill] = [fighterColumns(), skillColumns()];
  const byRow = Map.groupBy(found, (each) => each.row);
  const titles = (/** @type {Layout} */ layout) =>
    h(
      "tr",
      { "aria-hidden": true },
      layout.map(([heading, title, colspan]) => h("th", { colspan, title }, heading)),
    );

  /** @param {number} row */
  function cells(row) {
    const [{ fighter, cells: texts, line }, own] = [rows[row], byRow.get(row) ?? []];
    const cell = (/** @type {Layout[0]} */ [, title, colspan], /** @type {number} */ column) => {
      const tone = own.find((each) => each.column === column)?.tone;
      const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
        edit({ action: "set", row, column, value: target.value });
      const input = h("input", {
        id: `cell-${row}-${column}`,
        value: texts[column] ?? "",
        class: tone === "warning" ? "doubted" : null,
        title,
        "aria-label": `${texts[0]}, ${title}, ${t("line", { number: line })}`,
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
        (fighter ? ofFighter : ofSkill).map(cell),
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
    const heading = fighter ? titles(ofFighter) : rows[row - 1]?.fighter && titles(ofSkill);
    all.at(-1)?.append(...[heading, ...cells(row)].filter((part) => part instanceof Node));
  });
  return [(byRow.get(null) ?? []).map((each) => complaint(each, each.tone)), all].flat();
}
