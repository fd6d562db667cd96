// The rules: their formulas and numbers as a form, and their whole file as text.

import { Refusal } from "../lib/api.js";
import { element, h, patch } from "../lib/dom.js";
import { notices } from "../lib/notices.js";
import { field, options } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { formulaPlot } from "./plot.js";
import { bySeverity, sourceBox } from "./source.js";

/**
 * @import { Child } from "../lib/dom.js"
 * @import { Typed } from "../lib/parts.js"
 */

const EXAMPLE = '[statuses.bleed]\nharmful = true\nstacks = 5\nturn_start.lose = "P * stacks"';
/** @type {Record<string, (id: string, formula: string) => [string, string]>} The key and the value that bring each thing into being. */
const STARTS = {
  formulas: (id, formula) => [`formulas.${id}`, formula],
  stats: (id) => [`stats.${id}.default`, "10"],
  resources: (id) => [`resources.${id}.max`, "10"],
};

/** @type {(bench: import("./bench.js").Bench) => import("./page.js").Tool} */
export function rulesEditor(bench) {
  const [form, plot] = [element("div", { class: "stack rules" }), formulaPlot(bench)];
  const source = sourceBox(bench, "rules", {
    id: "rules-text",
    "aria-label": t("rules-as-text"),
    placeholder: EXAMPLE,
  });
  const file = element("details");
  const newId = element("input", { id: "new-id", size: 10, required: true });
  const newKind = element(
    "select",
    { id: "new-kind" },
    options([
      ["formulas", t("rules-add-formula")],
      ["stats", t("rules-add-stat")],
      ["resources", t("rules-add-resource")],
    ]),
  );
  /** @type {Map<string, { value: string, problems?: Api.Problem[] }>} What is on its way, or was refused, stays in its field. */
  const typed = new Map();

  /** @type {(key: string, value: string, field?: string) => Promise<boolean>} */
  async function set(key, value, field = key) {
    typed.set(field, { value });
    // A number is written with a point, whatever the page's language.
    const written = /^\d+,\d+$/.test(value) ? value.replace(",", ".") : value;
    try {
      await bench.edit([{ action: "rule", key, value: written || null }]);
      typed.delete(field);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      typed.set(field, {
        value,
        problems: error.problems.map((each) => ({ ...each, file: null, line: null })),
      });
    }
    draw();
    return !typed.has(field);
  }

  /** @param {string} key */
  function refusal(key) {
    const { problems } = typed.get(key) ?? {};
    return (
      problems &&
      h(
        "div",
        { id: `why-${key}`, class: "small why-not", role: "alert" },
        notices({ problems }),
        h("p", {}, t("rule-refused")),
      )
    );
  }

  /** @type {(key: string, value: string) => import("../lib/dom.js").Attributes} */
  const bound = (key, value) => ({
    id: `rule-${key}`,
    value: typed.get(key)?.value ?? value,
    "aria-invalid": Boolean(typed.get(key)?.problems),
    "aria-describedby": typed.get(key)?.problems ? `why-${key}` : null,
    onchange: (/** @type {Typed} */ { target }) => set(key, target.value.trim()),
  });

  /** @type {(title: string, kinds: string[]) => Child} */
  function section(title, kinds) {
    const all = bench.table.rules.settings.filter(({ key }) => kinds.includes(key.split(".")[0]));
    const setting = (/** @type {Api.RuleSetting} */ { key, label, value, choices }) => [
      field(
        label,
        choices.length
          ? h("select", bound(key, value), options(choices))
          : h("input", { inputmode: "decimal", ...bound(key, value) }),
      ),
      refusal(key),
    ];
    return (
      all.length > 0 &&
      h("section", {}, h("h3", {}, title), h("div", { class: "settings" }, all.map(setting)))
    );
  }

  function formulas() {
    const all = new Map([["default", bench.table.rules.usual_formula], ...bench.table.rules.formulas]);
    const formula = (/** @type {string[]} */ [id, text]) => {
      const [key, isDefault] = [`formulas.${id}`, id === "default"];
      const attributes = { class: "formula", spellcheck: "false", onfocus: () => plot.draw(id) };
      return h(
        "div",
        { "data-key": id },
        field(isDefault ? t("formula-default") : id, h("input", { ...attributes, ...bound(key, text) })),
        refusal(key),
      );
    };
    return h(
      "section",
      { class: "formulas" },
      h("h3", {}, t("formulas")),
      [...all].map(formula),
      plot.element,
    );
  }

  /** @param {Event} event */
  async function add(event) {
    event.preventDefault();
    const { settings, formulas, usual_formula } = bench.table.rules;
    const name = newId.value.trim();
    const [key, value] = STARTS[newKind.value](name, usual_formula);
    if ([...settings.map((each) => each.key), ...formulas.map(([id]) => `formulas.${id}`)].includes(key))
      throw Refusal.of("rules_have", t("rules-have", { name }));
    if (!(await set(key, value, "new"))) return;
    newId.value = "";
    document.getElementById(`rule-${key}`)?.focus();
  }

  function draw() {
    const { valid, remarks } = bench.table.rules;
    if (!valid || remarks.length) file.open = true;
    patch(
      file,
      h("summary", {}, t("rules-as-text")),
      source(),
      h("div", { role: "status", class: "small" }, notices(bySeverity(remarks))),
    );
    // The file comes first, so that it stays in place while the form comes and goes with its errors.
    patch(
      form,
      file,
      valid && [
        formulas(),
        h(
          "form",
          { class: "row", onsubmit: add },
          field(t("rules-add"), newKind),
          field(t("rules-add-id"), newId),
          h("button", { id: "add-rule" }, t("add-choice")),
        ),
        refusal("new"),
        section(t("rules-own"), ["stats", "resources"]),
        section(t("rules-battle"), ["battle", "ultimate"]),
        section(t("rules-reactions"), ["reactions"]),
      ],
    );
    if (valid) plot.draw();
  }

  function outdate() {
    for (const [key, { problems }] of typed) if (problems) typed.delete(key);
  }

  return { element: form, draw, outdate };
}
