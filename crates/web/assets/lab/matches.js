// One match between picked teams: its odds, and their curve as a stat or a rule varies.

import { unlessBlank } from "../lib/api.js";
import { element, h, patch } from "../lib/dom.js";
import { once } from "../lib/guards.js";
import { button, field, options } from "../lib/parts.js";
import { number, t } from "../lib/words.js";
import { jobPanel } from "./jobs.js";
import { namesIn, picker } from "./picker.js";
import { work } from "./work.js";

/**
 * @import { Typed } from "../lib/parts.js"
 * @import { Tool } from "./page.js"
 * @typedef {Record<Api.Side, string[]>} Teams
 */

const UNSWEPT = /^(nom|rareté|passif|options|res\..*)$/;

/** @param {{ left: number, right: number, draw: number }} chances */
function oddsChart(chances) {
  const bar = (/** @type {keyof typeof chances} */ key, /** @type {string} */ label) => [
    h("span", {}, label),
    h("span", { class: "track" }, h("span", { class: key, ".width": `${100 * chances[key]}%` })),
    h("span", { class: "strong" }, number(chances[key], { style: "percent", maximumFractionDigits: 1 })),
  ];
  return h(
    "div",
    { class: "odds-chart" },
    bar("left", t("odds-left")),
    bar("right", t("odds-right")),
    bar("draw", t("draws")),
  );
}

/**
 * @param {import("./bench.js").Bench} bench
 * @param {(teams: Teams) => unknown} play
 * @returns {{ odds: Tool, sweep: Tool }}
 */
export function matches(bench, play) {
  /** @type {Teams} */
  let teams = { left: [], right: [] };
  let [isPicked, isWeighed, knob] = [false, false, ""];
  const [oddsForm, sweepForm] = [element("div", { class: "stack" }), element("div", { class: "stack" })];
  const odds = jobPanel(bench, "fighters odds", t("odds"), oddsChart);
  const sweep = jobPanel(bench, "fighters sweep", t("sweep"));
  const outdateSweep = () => sweep.stop(t("report-outdated"));
  const [start, stop] = ["start", "stop"].map((id) =>
    element("input", { id, size: 6, inputmode: "decimal", oninput: outdateSweep }),
  );
  const match = () => ({ ...teams, left_ai: work.ai, right_ai: work.ai });
  const isComplete = () => teams.left.length > 0 && teams.right.length > 0;

  function outdateOdds() {
    isWeighed = false;
    odds.stop();
  }

  /** A team that has lost a member to an edit goes on without it, or takes another. */
  function mendTeams() {
    const names = namesIn(bench.table);
    const mended = (/** @type {Api.Side} */ side, /** @type {number} */ place) => {
      const kept = teams[side].filter((name) => names.includes(name));
      return kept.length || (isPicked && !teams[side].length) ? kept : [names.at(place) ?? ""];
    };
    if (bench.table.valid) teams = { left: mended("left", 0), right: mended("right", -1) };
  }

  /** @type {(prefix: string, draw: () => void) => import("../lib/dom.js").Child} */
  function pickers(prefix, draw) {
    mendTeams();
    const side = (/** @type {Api.Side} */ key, /** @type {string} */ label) =>
      picker(prefix + key, label, teams[key], namesIn(bench.table), (team) => {
        [teams, isPicked] = [{ ...teams, [key]: team }, true];
        outdateOdds();
        outdateSweep();
        draw();
      });
    return [side("left", t("odds-left")), side("right", t("odds-right"))];
  }

  function drawOdds() {
    const canPlay = () => isComplete() && bench.table.valid;
    patch(
      oddsForm,
      pickers("", drawOdds),
      h("div", { class: "row" }, button("play-match", t("play-match"), canPlay() && once(() => play(teams)))),
    );
    if (isWeighed) return;
    isWeighed = true;
    if (isComplete() || !bench.table.valid) odds.run(match());
    else odds.clear(t("pick-teams"));
  }

  /** @returns {[string, string[][]][]} Each group's label, and its knobs with theirs. */
  function knobs() {
    const { fighters, fighter_columns, skill_columns, rules } = bench.table;
    const stats = fighter_columns.filter(({ key }) => !UNSWEPT.test(key));
    const ofSkills = skill_columns.filter(({ key }) => ["damage", "cd", "points"].includes(key));
    const playing = fighters.filter(({ cells: [name] }) => [...teams.left, ...teams.right].includes(name));
    const ofFighter = (/** @type {Api.FighterRow} */ { cells: [name], skills }) => [
      ...stats.map(({ key }) => [`${name}.${key}`, `${name} · ${key}`]),
      ...skills.flatMap(({ cells: [skill] }, place) =>
        ofSkills.map(({ key, heading }) => [`${name}.${key}${place + 1}`, `${skill} · ${heading}`]),
      ),
    ];
    const numbers = rules.settings.filter(({ choices }) => !choices.length);
    return [
      ...playing.map((own) => /** @type {[string, string[][]]} */ ([own.cells[0], ofFighter(own)])),
      [t("rules"), numbers.map(({ key, label }) => [key, label])],
    ];
  }

  function drawSweep() {
    const [teamPickers, groups] = [pickers("sweep-", drawSweep), knobs()];
    if (!groups.some(([, all]) => all.some(([key]) => key === knob))) knob = `${teams.left[0]}.atk`;
    function onchange(/** @type {Typed} */ { target }) {
      [knob, start.value, stop.value] = [target.value, "", ""];
      outdateSweep();
    }
    const request = () => ({
      ...match(),
      vary: knob,
      start: unlessBlank(start.value),
      stop: unlessBlank(stop.value),
    });
    const listed = groups.map(([label, all]) => h("optgroup", { label }, options(all)));
    patch(
      sweepForm,
      h("p", { class: "faint small" }, t("sweep-pitch")),
      teamPickers,
      h(
        "div",
        { class: "row" },
        field(t("vary"), h("select", { id: "vary", value: knob, onchange }, listed)),
        field(t("from"), start),
        field(t("to"), stop),
        button(
          "sweep",
          t("work-out"),
          isComplete() && (() => bench.queued(async () => void sweep.run(request()))),
        ),
      ),
    );
  }

  return {
    odds: {
      element: element("div", { class: "stack" }, oddsForm, odds.element),
      draw: drawOdds,
      outdate: outdateOdds,
    },
    sweep: {
      element: element("div", { class: "stack" }, sweepForm, sweep.element),
      draw: drawSweep,
      outdate: outdateSweep,
    },
  };
}
