// The lab: a roster on one side, and on the other its reports, its tuning and its rules.

import { element, h, patch } from "../lib/dom.js";
import { guardLeaving, once } from "../lib/guards.js";
import { button, field, options, takeDrops } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { begin } from "../battle/game.js";
import { levels } from "../battle/setup.js";
import { asked, workbench } from "./bench.js";
import { rosterEditor } from "./editor.js";
import { equipping } from "./equip.js";
import { matches } from "./matches.js";
import { namesIn } from "./picker.js";
import { balanceReport } from "./report.js";
import { rulesEditor } from "./rules.js";
import { shelf } from "./shelf.js";
import { tuning } from "./tune.js";
import { keep, work, wouldBeLost } from "./work.js";

/**
 * @typedef {object} Tool one of the panels beside the roster
 * @property {HTMLElement} element
 * @property {() => void} [draw] it is called while the tool is in sight
 * @property {() => void} outdate
 */

const SIZES = ["1", "2", "3", "4", "5", "6", "7", "8"];
const USUAL_SIZE = 3;

const styled = new Promise((onload) => {
  const href = new URL("lab.css", import.meta.url).href;
  document.head.append(element("link", { rel: "stylesheet", href, onload, onerror: onload }));
});

/** @type {import("../app.js").Page} */
export async function lab(root, _, query) {
  /** @type {import("./report.js").Rates} */
  const rates = { before: new Map(), now: new Map(), isRough: false };
  const [settings, tabs] = [
    element("div", { class: "row" }),
    element("div", { class: "tabs", role: "group", "aria-label": t("lab-tools") }),
  ];
  /** @type {keyof typeof tools} */
  let shown = "report";
  /** The texts and the settings that the report is about. */
  let reported = "";

  const bench = workbench({ outdate, draw, shift: (isShifting) => editor.shift(isShifting) });
  const editor = rosterEditor(bench, rates, () => show("rules"));
  const [files] = await Promise.all([shelf(bench), styled]);
  const report = balanceReport(bench, rates, editor);
  const tools = {
    report,
    tune: tuning(bench),
    ...matches(bench, play),
    equip: equipping(bench),
    rules: rulesEditor(bench),
  };

  /** @param {{ left: string[], right?: string[] }} teams */
  function play(teams) {
    return bench.queued(() => begin({ ...asked(), ...teams, right_ai: work.ai }));
  }

  /** The selected fighter leads the team, so that whoever was just edited gets to play. */
  function playRoster() {
    const [names, first] = [namesIn(bench.table), editor.current()];
    const size = Number(work.size) || Math.min(USUAL_SIZE, Math.ceil(names.length / 2));
    return play({ left: [...names.slice(first), ...names.slice(0, first)].slice(0, size) });
  }

  function outdate() {
    reported = "";
    for (const tool of Object.values(tools)) tool.outdate();
    files.draw();
  }

  /** @param {keyof typeof tools} key */
  function show(key) {
    shown = key;
    const titles = {
      report: t("report"),
      tune: t("tune"),
      odds: t("odds-tab"),
      sweep: t("sweep"),
      equip: t("equip"),
      rules: t("rules"),
    };
    const keys = /** @type {(keyof typeof tools)[]} */ (Object.keys(titles));
    patch(
      tabs,
      keys.map((own) => button(`tab-${own}`, titles[own], () => show(own), { "aria-pressed": own === key })),
      button("widen", "⇔", () => (root.classList.toggle("widened"), show(shown)), {
        "aria-label": t("widen"),
        title: t("widen"),
        "aria-pressed": root.classList.contains("widened"),
      }),
    );
    for (const own of keys) tools[own].element.hidden = own !== key;
    /** @type {Tool} */ (tools[key]).draw?.();
  }

  function drawSettings() {
    const choice = (
      /** @type {"ai" | "size"} */ id,
      /** @type {string} */ label,
      /** @type {string[][]} */ all,
    ) => {
      function onchange(/** @type {import("../lib/parts.js").Typed} */ { target }) {
        keep({ [id]: target.value });
        return bench.check();
      }
      return field(label, h("select", { id, value: work[id], onchange }, options(all)));
    };
    patch(
      settings,
      choice(
        "ai",
        t("played-by"),
        levels()
          .slice(0, 3)
          .map(([level, label]) => [level, label.split(":")[0].trim()]),
      ),
      choice("size", t("team-size"), [["", t("usual-size")], ...SIZES.map((size) => [size, size])]),
      button("play", t("play-roster"), bench.table.valid && once(playRoster), {
        class: bench.table.valid ? "primary" : null,
      }),
    );
  }

  /** @param {boolean} isAnother */
  function draw(isAnother) {
    const subject = JSON.stringify([bench.table.text, bench.table.rules.text, work.ai, work.size]);
    if (subject !== reported) {
      outdate();
      reported = subject;
      report.follow(isAnother);
    }
    files.draw();
    editor.draw();
    drawSettings();
    show(bench.table.rules.valid ? shown : "rules");
  }

  onkeydown = (event) => {
    const way = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key?.toLowerCase()];
    // A field with something half typed has an undo of its own, and so has a list that is open.
    const { activeElement: focus } = document;
    const isTaken =
      focus?.closest("dialog, textarea") ||
      (focus instanceof HTMLInputElement && focus.type !== "checkbox" && focus.value !== focus.defaultValue);
    if (!root.isConnected || !way || !(event.ctrlKey || event.metaKey) || isTaken) return;
    event.preventDefault();
    bench.travel(way === "undo" ? "undo" : "redo");
  };
  guardLeaving(root, () => editor.isMidEdit() || bench.isWaiting() || wouldBeLost());
  takeDrops(root, files.take);
  patch(
    root,
    h("div", { class: "row bench-bar" }, h("h1", {}, t("lab-title")), files.sources, settings),
    h(
      "div",
      { class: "workbench" },
      h("section", { class: "panel" }, files.heading, editor.element),
      h(
        "section",
        { class: "panel tools" },
        tabs,
        Object.values(tools).map((tool) => tool.element),
      ),
    ),
  );
  await files.start(query);
}
