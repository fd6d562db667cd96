// What the toolbar does to the selected rows and cells.

import { Refusal } from "../lib/api.js";
import { announce } from "../lib/notices.js";
import { lang, t } from "../lib/words.js";
import { changeIn, numberIn } from "./cells.js";
import { freeName } from "./table.js";

/**
 * @param {import("./bench.js").Bench} bench
 * @param {import("./table.js").Tables} tables
 * @param {import("./report.js").Rates} rates
 */
export function actions(bench, tables, rates) {
  const { grids, names, reach, selection } = tables;

  /** The fighter whose skills are in sight, or that of the selected skill. */
  const bearer = () => (selection()[0] ?? selection("fighters")[0])?.fighter;
  const skillsOf = (/** @type {number} */ fighter) => bench.table.fighters[fighter].skills;
  const reachNamed = (/** @type {string} */ name) =>
    reach({ fighter: names().indexOf(name), skill: null, key: "nom" });

  async function addFighter() {
    const name = freeName(t("new-fighter"), names());
    await bench.edit([{ action: "add", name }]);
    reachNamed(name);
  }

  async function duplicate() {
    const [taken, originals] = [names(), selection("fighters")];
    // From the last, so that a copy moves no row that is still to be copied.
    const edits = originals.reverse().map(({ fighter }) => {
      const name = freeName(taken[fighter], taken);
      taken.push(name);
      return { action: /** @type {const} */ ("duplicate"), fighter, name };
    });
    await bench.edit(edits);
    reachNamed(taken[taken.length - 1]);
  }

  /** @param {"fighters" | "skills"} which */
  async function remove(which) {
    const owners = selection(which);
    const removed = owners.map(({ fighter, skill }) =>
      skill === null ? names()[fighter] : skillsOf(fighter)[skill].cells[0],
    );
    await bench.edit(owners.toReversed().map((owner) => ({ action: "remove", ...owner })));
    grids[which].reach(grids[which].selectedRows()[0] ?? 0, grids[which].column().key);
    announce(t("removed-rows", { names: removed.join(", ") }));
  }

  async function addSkill() {
    const fighter = bearer();
    const skillNames = () => skillsOf(fighter).map(({ cells }) => cells[0]);
    const name = freeName(t("new-skill"), skillNames());
    await bench.edit([{ action: "add_skill", fighter, name }]);
    reach({ fighter, skill: skillNames().indexOf(name), key: "nom" });
  }

  async function makeUltimate() {
    const [{ fighter, skill }] = selection("skills");
    await bench.edit([{ action: "ultimate", fighter, skill: skill ?? 0 }]);
    reach({ fighter, skill: skillsOf(fighter).findIndex((each) => each.is_ultimate), key: "nom" });
  }

  /** @param {1 | -1} way */
  async function sort(way) {
    const [{ key, isNumber }, { fighters, fighter_columns: columns }] = [
      grids.fighters.column(),
      bench.table,
    ];
    const place = columns.findIndex((column) => column.key === key);
    const texts = fighters.map(({ cells }) => cells[place] || String(columns[place]?.usual ?? ""));
    const wins = key === "@before" ? rates.before : rates.now;
    const numbers = names().map(
      (name, row) => (place < 0 ? wins.get(name)?.rate : numberIn(texts[row])) || 0,
    );
    const order = [...fighters.keys()].sort(
      (one, other) =>
        way * (isNumber ? numbers[one] - numbers[other] : texts[one].localeCompare(texts[other], lang())),
    );
    await bench.edit([{ action: "order", fighters: order }]);
    grids.fighters.focus();
  }

  /** @param {string} text */
  async function change(text) {
    const [changed, grid] = [changeIn(text), tables.active()];
    const cells = grid.numbers().filter(({ value }) => !isNaN(numberIn(value)));
    if (!changed) throw Refusal.of("change_unread", t("change-unread", { text }));
    if (!cells.length) throw Refusal.of("change_no_number", t("change-no-number"));
    grid.focus();
    return grid.set(cells.map((cell) => ({ ...cell, value: String(changed(numberIn(cell.value))) })));
  }

  return { bearer, addFighter, duplicate, remove, addSkill, makeUltimate, sort, change };
}
