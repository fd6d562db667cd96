// A roster as a table, with each error under its cell.

import { h } from "../lib/dom.js";
import { notices } from "../lib/notices.js";
import { button } from "../lib/parts.js";
import { t } from "../lib/words.js";

/**
 * @typedef {{ action: "set" | "add" | "remove" } & Record<string, string | number>} Edit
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
 * @param {Api.Reply<"POST /roster">} roster
 * @param {(edit: Edit) => unknown} edit
 */
export function table({ rows, problems, warnings }, edit) {
  const [ofFighter, ofSkill] = [fighterColumns(), skillColumns()];
  const [wrong, doubted] = [problems, warnings].map((all) => Map.groupBy(all, (each) => each.row));
  const titles = (/** @type {Layout} */ layout) =>
    h(
      "tr",
      { class: layout === ofFighter ? "above-fighter" : null, "aria-hidden": true },
      layout.map(([heading, title, colspan]) => h("th", { colspan, title }, heading)),
    );

  /** @param {number} row */
  function cells(row) {
    const { fighter, cells: texts, line } = rows[row];
    const [errors, doubts] = [wrong, doubted].map((all) =>
      (all.get(row) ?? []).map((each) => ({ ...each, file: null, line: null })),
    );
    const cell = (/** @type {Layout[0]} */ [, title, colspan], /** @type {number} */ column) => {
      const [isWrong, isDoubted] = [errors, doubts].map((all) => all.some((each) => each.column === column));
      const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
        edit({ action: "set", row, column, value: target.value });
      const input = h("input", {
        id: `cell-${row}-${column}`,
        value: texts[column] ?? "",
        class: isDoubted && !isWrong ? "doubted" : null,
        title,
        "aria-label": `${texts[0]}, ${title}, ${t("line", { number: line })}`,
        "aria-invalid": isWrong,
        "aria-describedby": isWrong || isDoubted ? `remarks-${row}` : null,
        onchange,
      });
      return h("td", { colspan }, input);
    };
    const next = rows.findIndex((other, index) => index > row && other.fighter);
    const remove = () =>
      confirm(t("remove", { name: texts[0] })) &&
      edit({ action: "remove", row, count: (next < 0 ? rows.length : next) - row });
    return [
      fighter ? titles(ofFighter) : rows[row - 1]?.fighter && titles(ofSkill),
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
      errors.length + doubts.length > 0 &&
        h(
          "tr",
          {},
          h(
            "td",
            { id: `remarks-${row}`, colspan: 40, class: "remarks" },
            notices({ problems: errors, warnings: doubts }),
          ),
        ),
    ];
  }

  return [
    notices({ problems: wrong.get(null), warnings: doubted.get(null) }),
    h("table", { role: "presentation" }, h("colgroup", { span: 40 }), [...rows.keys()].map(cells)),
  ];
}
