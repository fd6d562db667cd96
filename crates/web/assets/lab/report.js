// The balance report, which follows each edit, and the win rates that the grid shows.

import { element } from "../lib/dom.js";
import { button } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { unchanged } from "./bench.js";
import { jobPanel } from "./jobs.js";
import { work } from "./work.js";

/**
 * @typedef {Map<string, { rate: number, high: number, isOutside: boolean }>} Wins by fighter's name
 * @typedef {{ before: Wins, now: Wins, isRough: boolean }} Rates
 */

/** A rough report comes at once, and a finer one takes its place. */
const PRECISIONS = [0.04, 0.01];
/** Every edit meets the same luck, so that a shift is the edit's own. */
const SEED = 1;

/** The AI and the size of teams that the user has chosen. */
export const study = () => ({ ai: work.ai, team_size: Number(work.size) || undefined });

/**
 * @param {import("./bench.js").Bench} bench
 * @param {Rates} rates
 * @param {{ reach: (place: Api.CellPlace) => void, draw: () => void }} editor
 */
export function balanceReport(bench, rates, editor) {
  /** @type {(finding: Api.FindingCard, place: number) => HTMLElement} */
  function remedies({ cell, edits = [] }, place) {
    const holds = unchanged();
    return element(
      "div",
      { class: "remedies" },
      edits.length > 0 &&
        button(`fix-${place}`, t("apply-fix"), () => bench.edit(edits, holds), { class: "primary" }),
      cell && button(`finding-${place}`, t("go-to-cell"), () => editor.reach(cell)),
    );
  }

  const job = jobPanel(
    bench,
    "fighters balance",
    t("report"),
    ({ findings, ranking, outside, precision }, made) => {
      made
        .querySelector(".lab-findings")
        ?.querySelectorAll(":scope > li")
        .forEach((item, place) => {
          if (findings[place]) item.append(remedies(findings[place], place));
        });
      rates.now = new Map(
        ranking.map((each) => [each.name, { ...each, isOutside: outside.includes(each.name) }]),
      );
      rates.isRough = precision === PRECISIONS[0];
      editor.draw();
      return null;
    },
  );

  function outdate() {
    if (rates.now.size) [rates.before, rates.now] = [rates.now, new Map()];
    job.stop();
  }

  let setting = "";

  /** @param {boolean} isAnother another roster, like another setting, has nothing to be compared with */
  function follow(isAnother) {
    outdate();
    if (isAnother || setting !== JSON.stringify(study())) rates.before = new Map();
    setting = JSON.stringify(study());
    job.run(...PRECISIONS.map((precision) => ({ ...study(), precision, seed: SEED })));
  }

  return { element: job.element, outdate, follow };
}
