// Tuning: its options, and a result that can be applied to the table.

import { unlessBlank } from "../lib/api.js";
import { element, h, patch } from "../lib/dom.js";
import { withLineEnds } from "../lib/folder.js";
import { button, field, tick } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { unchanged } from "./bench.js";
import { jobPanel } from "./jobs.js";
import { namesIn, picker } from "./picker.js";
import { study } from "./report.js";
import { downloadText, textName } from "./saving.js";
import { work } from "./work.js";

const USUAL_KNOBS = ["pv", "atk", "def"];
const SKILL_KNOBS = ["damage", "cd", "points"];
const [LEVELS, SIZES] = [
  ["normal", "hard"],
  ["1", "2", "3", "4", "5"],
];

/** @type {(bench: import("./bench.js").Bench) => import("./page.js").Tool} */
export function tuning(bench) {
  /** @type {Record<"lock" | "knobs" | "levels" | "sizes", string[]>} */
  const lists = { lock: [], knobs: USUAL_KNOBS, levels: [], sizes: [] };
  let keepsRanks = false;
  /** @type {string[]} */
  let knownStats = [];
  const form = element("div", { class: "stack" });
  const outdate = () => job.stop(t("tuning-outdated"));
  const band = element("input", { id: "band", value: "45..55", size: 7, oninput: outdate });
  const most = element("input", { id: "max-change", size: 5, inputmode: "numeric", oninput: outdate });

  const job = jobPanel(bench, "fighters tune", t("tune"), ({ text, reached }) => {
    // An edit may still be on its way, which the tuning knows nothing of.
    const holds = unchanged();
    async function adopt() {
      await bench.replace(() => holds() && { roster: { ...work.roster, text, isEdited: true } });
      if (work.roster.text === text) job.stop(t("tuning-applied"));
    }
    const take = () =>
      downloadText(
        textName(work.roster.name).replace(/(\.\w+)?$/, "-tuned$1"),
        withLineEnds(text, work.roster),
      );
    return h(
      "div",
      { class: "row" },
      !reached && h("p", { class: "warning" }, t("tuning-short")),
      text !== work.roster.text &&
        button("adopt", t("adopt-tuning"), adopt, { class: reached ? "primary" : null }),
      button("download-tuned", t("download-tuned"), take),
    );
  });

  function request() {
    const [{ ai, team_size }, { lock, knobs, levels, sizes }] = [study(), lists];
    return {
      ai: [...new Set([ai, ...levels])],
      team_size: sizes.length ? sizes.map(Number) : team_size,
      band: unlessBlank(band.value),
      lock,
      knobs,
      keep_ranks: keepsRanks,
      max_change: unlessBlank(most.value) && most.value.replace(/\s*%?\s*$/, "%"),
    };
  }

  /** @type {(key: keyof typeof lists) => (list: string[]) => void} */
  const setter = (key) => (list) => {
    lists[key] = list;
    outdate();
    draw();
  };

  /** @type {(key: keyof typeof lists, label: string, all: string[][]) => import("../lib/dom.js").Child} */
  function ticks(key, label, all) {
    const box = (/** @type {string[]} */ [value, text]) =>
      tick(text, lists[key].includes(value), (isOn) =>
        setter(key)(isOn ? [...lists[key], value] : lists[key].filter((other) => other !== value)),
      );
    return h("fieldset", { id: `tune-${key}` }, h("legend", {}, label), all.map(box));
  }

  /** @param {string} section of the rules */
  const ownIn = (section) =>
    bench.table.rules.settings
      .filter(({ key }) => key.startsWith(`${section}.`))
      .map(({ key }) => key.split(".")[1]);

  function draw() {
    const headingOf = (/** @type {string} */ key) =>
      bench.table.skill_columns.find((column) => column.key === key)?.heading ?? key;
    const [stats, resources] = ["stats", "resources"].map(ownIn);
    const knobs = [...USUAL_KNOBS, ...stats, ...SKILL_KNOBS].map((key) => [key, headingOf(key)]);
    if (resources.length) knobs.push(["cost", t("knob-cost")]);
    // A stat that the rules have just gained starts ticked, like the usual ones.
    const ticked = [...lists.knobs, ...stats.filter((key) => !knownStats.includes(key))];
    [lists.knobs, knownStats] = [knobs.map(([key]) => key).filter((key) => ticked.includes(key)), stats];
    const lockable = namesIn(bench.table);
    if (bench.table.valid) lists.lock = lists.lock.filter((name) => lockable.includes(name));
    const twice = (/** @type {string} */ value) => [value, value];
    patch(
      form,
      h("p", { class: "faint small" }, t("tune-pitch")),
      h("div", { class: "row" }, field(t("band"), band), field(t("max-change"), most)),
      ticks("knobs", t("tune-knobs"), knobs),
      tick(t("keep-ranks"), keepsRanks, (isOn) => ((keepsRanks = isOn), outdate())),
      picker(
        "lock",
        t("lock"),
        lists.lock,
        lockable.filter((name) => !lists.lock.includes(name)),
        setter("lock"),
      ),
      h(
        "div",
        { class: "row" },
        ticks("levels", t("tune-also-ai"), LEVELS.filter((level) => level !== work.ai).map(twice)),
        ticks("sizes", t("tune-sizes"), SIZES.map(twice)),
      ),
      h(
        "div",
        { class: "row" },
        button(
          "tune",
          t("tune"),
          lists.knobs.length > 0 && (() => bench.queued(async () => void job.run(request()))),
          {
            class: lists.knobs.length ? "primary" : null,
          },
        ),
      ),
    );
  }

  return { element: element("div", { class: "stack" }, form, job.element), draw, outdate };
}
