// The artefacts that suit one fighter best.

import { element, h, patch } from "../lib/dom.js";
import { button, field, options } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { jobPanel } from "./jobs.js";
import { namesIn, picker } from "./picker.js";
import { work } from "./work.js";

/** @type {(bench: import("./bench.js").Bench) => import("./page.js").Tool} */
export function equipping(bench) {
  const chosen = { name: "", aim: "damage" };
  /** @type {Record<"allies" | "enemies", string[]>} */
  const teams = { allies: [], enemies: [] };
  const [form, job] = [element("div", { class: "stack" }), jobPanel(bench, "fighters equip", t("equip"))];
  const outdate = () => job.stop(t("report-outdated"));
  const request = () => ({
    name: [chosen.name],
    aim: chosen.aim,
    ...(teams.enemies.length > 0 && {
      enemies: teams.enemies,
      ai: work.ai,
      allies: teams.allies.length ? teams.allies : undefined,
    }),
  });

  /** @param {() => unknown} change */
  function update(change) {
    change();
    outdate();
    draw();
  }

  function draw() {
    const names = namesIn(bench.table);
    if (!names.includes(chosen.name)) [chosen.name] = names;
    const choice = (
      /** @type {keyof typeof chosen} */ key,
      /** @type {string} */ label,
      /** @type {string[][]} */ all,
    ) => {
      const onchange = (/** @type {import("../lib/parts.js").Typed} */ { target }) =>
        update(() => (chosen[key] = target.value));
      return field(label, h("select", { id: `equip-${key}`, value: chosen[key], onchange }, options(all)));
    };
    const team = (/** @type {keyof typeof teams} */ key, /** @type {string} */ label) => {
      if (bench.table.valid) teams[key] = teams[key].filter((name) => names.includes(name));
      return picker(key, label, teams[key], names, (picked) => update(() => (teams[key] = picked)));
    };
    const pickers = [team("enemies", t("enemies")), teams.enemies.length > 0 && team("allies", t("allies"))];
    const isReady = chosen.aim !== "wins" || teams.enemies.length > 0;
    patch(
      form,
      h("p", { class: "faint small" }, t("equip-pitch")),
      h(
        "div",
        { class: "row" },
        choice(
          "name",
          t("fighter"),
          names.map((name) => [name, name]),
        ),
        choice("aim", t("aim"), [
          ["damage", t("aim-damage")],
          ["survival", t("aim-survival")],
          ["wins", t("aim-wins")],
        ]),
      ),
      pickers,
      h(
        "div",
        { class: "row" },
        button("equip", t("work-out"), isReady && (() => bench.queued(async () => void job.run(request())))),
      ),
    );
  }

  return { element: element("div", { class: "stack" }, form, job.element), draw, outdate };
}
