// The roster as two grids: its fighters, and the skills of one of them or of all.

import { h } from "../lib/dom.js";
import { inform } from "../lib/notices.js";
import { number, t } from "../lib/words.js";
import { chooseOne, chooseSeveral } from "./choices.js";
import { grid } from "./grid.js";

/**
 * @import { Cell, Change, Column } from "./grid.js"
 * @typedef {{ fighter: number, skill: ?number }} Owner the fighter or the skill that a row shows
 * @typedef {"fighters" | "skills"} Which
 * @typedef {ReturnType<typeof tables>} Tables
 */

const TEXT_KEYS = ["nom", "description", "type", "effets", "passif", "options"];

const isExtra = (/** @type {string} */ key) => key.startsWith("res.") || key === "passif";
const idOf = (/** @type {Api.CellPlace} */ { fighter, skill, key }) =>
  ["cell", fighter, skill, key ?? "nom"].filter((part) => part !== null).join("-");
const gists = (/** @type {Api.CellChoice[]} */ all) => all.map(({ gist }) => gist).join(", ");
const percent = (rate = NaN) =>
  isNaN(rate) ? "" : number(rate, { style: "percent", minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** @type {(wanted: string, taken: string[]) => string} */
export function freeName(wanted, taken) {
  for (let count = 1; ; count++) {
    const name = count > 1 ? `${wanted} ${count}` : wanted;
    if (!taken.some((other) => other.toLowerCase() === name.toLowerCase())) return name;
  }
}

/**
 * @param {import("./bench.js").Bench} bench
 * @param {import("./report.js").Rates} rates
 * @param {() => void} onMove
 */
export function tables(bench, rates, onMove) {
  const view = { showsAllSkills: false, showsExtras: false };
  /** @type {Record<Which, { owners: Owner[], columns: Column[] }>} */
  const shown = { fighters: { owners: [], columns: [] }, skills: { owners: [], columns: [] } };
  /** @type {Map<string, Api.Remark[]>} */
  let remarks = new Map();
  /** @type {Which} The toolbar acts on the grid that was used last. */
  let last = "fighters";
  const names = () => bench.table.fighters.map(({ cells }) => cells[0]);

  /** @type {(which: Which, changes: Change[]) => Promise<void>} */
  async function write(which, changes) {
    const [{ owners, columns }, taken] = [shown[which], names()];
    /** @type {Api.RosterEdit[]} */
    const edits = [];
    let leftOut = 0;
    for (const { row, column, value } of changes) {
      // Rows that are pasted below the last fighter are new fighters.
      while (which === "fighters" && row >= taken.length) {
        taken.push(freeName(t("new-fighter"), taken));
        edits.push({ action: "add", name: taken[taken.length - 1] });
      }
      const owner = which === "fighters" ? { fighter: row, skill: null } : owners[row];
      if (owner && columns[column]) edits.push({ action: "set", ...owner, key: columns[column].key, value });
      else leftOut += 1;
    }
    if (leftOut) inform(h("p", {}, t("paste-left-out", { count: leftOut })));
    await bench.edit(edits);
  }

  const gridOf = (/** @type {Which} */ which, /** @type {string} */ label) =>
    grid(which, label, {
      write: (changes) => write(which, changes),
      onMove() {
        last = which;
        if (which === "fighters" && !view.showsAllSkills) drawSkills();
        onMove();
      },
    });
  const grids = {
    fighters: gridOf("fighters", t("fighters")),
    skills: gridOf("skills", t("fighter-skills")),
  };

  /** @type {(owner: Owner, key: string, value: string) => Cell} */
  function cell(owner, key, value) {
    const id = idOf({ ...owner, key });
    const own = remarks.get(id) ?? [];
    const tone = own.some((each) => each.is_error) ? "wrong" : own.length ? "doubted" : undefined;
    return { id, value, tone, remark: own.map(({ problem }) => problem.message).join("\n") || undefined };
  }

  /** @type {(owner: Owner, key: string) => (value: string) => unknown} */
  const setter = (owner, key) => (value) => bench.edit([{ action: "set", ...owner, key, value }]);
  const asColumn = (/** @type {Api.TableColumn} */ column) => ({
    ...column,
    isNumber: !TEXT_KEYS.includes(column.key),
  });

  /** @type {(fighter: number, name: string) => Cell[]} */
  function winCells(fighter, name) {
    const [before, now] = [rates.before.get(name), rates.now.get(name)];
    const shift = before && now ? now.rate - before.rate : 0;
    // A shift that luck may explain gets no arrow.
    const luck = Math.max(...[before, now].map((each) => (each ? each.high - each.rate : 0)));
    const arrow = Math.abs(shift) > luck ? (shift > 0 ? "▲ " : "▼ ") : "";
    return [
      { id: `before-${fighter}`, value: percent(before?.rate), tone: "faint" },
      {
        id: `wins-${fighter}`,
        value: percent(now?.rate),
        shown: now && [arrow, rates.isRough && "≈", percent(now.rate)],
        tone: now?.isOutside ? "outside" : "strong",
      },
    ];
  }

  function drawFighters() {
    const { fighters, fighter_columns: all, passives } = bench.table;
    const isShown = (/** @type {Api.TableColumn} */ { key }, /** @type {number} */ place) =>
      view.showsExtras || !isExtra(key) || fighters.some(({ cells }) => cells[place]);
    const columns = all.filter(isShown);
    const faulty = new Set(bench.table.remarks.map(({ cell }) => cell?.skill !== null && cell?.fighter));
    const rows = fighters.map((own, fighter) => {
      const [owner, [name]] = [{ fighter, skill: null }, own.cells];
      const cells = columns.map((column) => {
        const { key, usual, heading } = column;
        const plain = { ...cell(owner, key, own.cells[all.indexOf(column)]), usual };
        // A skill's remark marks its fighter, since the skill may be out of sight.
        if (key === "nom" && faulty.has(fighter)) return { ...plain, tone: plain.tone ?? "doubted" };
        if (key !== "passif") return plain;
        const choose = () =>
          chooseSeveral(`${name} · ${heading}`, passives, own.passives, setter(owner, key));
        return { ...plain, shown: gists(own.passives), choose };
      });
      return { line: own.line, name, cells: [...cells, ...winCells(fighter, name)] };
    });
    const locked = { isNumber: true, isLocked: true };
    shown.fighters = {
      owners: fighters.map((_, fighter) => ({ fighter, skill: null })),
      columns: [
        ...columns.map(asColumn),
        { key: "@before", heading: t("wins-before"), meaning: t("wins-before-meaning"), ...locked },
        { key: "@wins", heading: t("wins"), meaning: t("wins-meaning"), ...locked },
      ],
    };
    grids.fighters.draw(shown.fighters.columns, rows);
  }

  function drawSkills() {
    const { fighters, skill_columns: columns, elements, effects } = bench.table;
    const owners = fighters.flatMap(({ skills }, fighter) =>
      view.showsAllSkills || fighter === grids.fighters.spot().row
        ? skills.map((_, skill) => ({ fighter, skill }))
        : [],
    );
    const rows = owners.map((owner) => {
      const {
        cells: [bearer],
        skills,
      } = fighters[owner.fighter];
      const own = skills[owner.skill];
      const [name] = own.cells;
      const cells = columns.map(({ key, heading }, place) => {
        const [title, set] = [`${name} · ${heading}`, setter(owner, key)];
        /** @type {Record<string, Partial<Cell>>} */
        const special = {
          nom: {
            shown: [
              name,
              own.is_ultimate && [" ", h("span", { class: "ultimate-mark" }, t("ultimate-mark"))],
            ],
          },
          points: { usual: own.usual_points },
          type: {
            shown: own.element === 0 ? "–" : elements[own.element ?? -1]?.name,
            choose: () => chooseOne(title, elements, own.element, set),
          },
          effets: {
            shown: gists(own.effects),
            choose: () => chooseSeveral(title, effects, own.effects, set),
          },
        };
        return { ...cell(owner, key, own.cells[place]), ...special[key] };
      });
      const whose = {
        id: idOf({ ...owner, key: "@fighter" }),
        value: bearer,
        tone: owner.skill ? "faint" : "strong",
      };
      return { line: own.line, name, cells: view.showsAllSkills ? [whose, ...cells] : cells };
    });
    const whose = { key: "@fighter", heading: t("fighter"), meaning: t("fighter"), isLocked: true };
    shown.skills = { owners, columns: [...(view.showsAllSkills ? [whose] : []), ...columns.map(asColumn)] };
    grids.skills.draw(shown.skills.columns, rows);
  }

  function draw() {
    remarks = Map.groupBy(bench.table.remarks, ({ cell }) => (cell ? idOf(cell) : ""));
    drawFighters();
    drawSkills();
  }

  /** @param {Api.CellPlace} place */
  function reach({ fighter, skill, key }) {
    grids.fighters.reach(fighter, skill === null ? key : null);
    const row = shown.skills.owners.findIndex((owner) => owner.fighter === fighter && owner.skill === skill);
    if (row >= 0) grids.skills.reach(row, key ?? "nom");
  }

  return {
    grids,
    view,
    draw,
    reach,
    names,
    active: () => grids[last],
    isOnSkills: () => last === "skills",
    /** @param {Which} [which] */
    selection: (which = last) => grids[which].selectedRows().map((row) => shown[which].owners[row]),
  };
}
