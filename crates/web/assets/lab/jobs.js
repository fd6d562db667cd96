// The lab's jobs, which all work on the roster and the rules that are being edited.

import { jobPanel as panel } from "../lib/jobs.js";
import { asked } from "./bench.js";
import { work } from "./work.js";

/**
 * @template {keyof Api.Uses} K
 * @param {import("./bench.js").Bench} bench
 * @param {K} kind
 * @param {string} title
 * @param {(result: Api.Uses[K]["reply"], report: HTMLElement) => import("../lib/dom.js").Child} [preface]
 */
export function jobPanel(bench, kind, title, preface) {
  // The roster's own warnings are at their cells already.
  const told = () =>
    [...bench.table.remarks, ...bench.table.rules.remarks].map(({ problem }) => problem.message);
  return panel(
    { name: () => work.roster.name, asked, obstacle: () => bench.obstacle(), told },
    kind,
    title,
    preface,
  );
}
