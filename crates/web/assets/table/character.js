// A character in play, made for a phone. Its sheet's file is the only state: each change is saved at once.

import { openDraft } from "../creator/start.js";
import { call, inTurn } from "../lib/api.js";
import { element, h, patch } from "../lib/dom.js";
import { once } from "../lib/guards.js";
import { host } from "../lib/host.js";
import { alert, inform, warningsPanel } from "../lib/notices.js";
import { button } from "../lib/parts.js";
import { folded, t } from "../lib/words.js";
import { historyButtons } from "./history.js";
import { rolling } from "./rolling.js";
import { percent, print, watchFiles } from "./terms.js";
import { upkeep } from "./upkeep.js";

/**
 * @typedef {Api.Reply<"POST /table/character">} Status
 * @typedef {(task: () => Promise<unknown>) => Promise<void>} Change
 */

/** @type {import("../app.js").Page} */
export async function character(root, sheet) {
  const queued = inTurn();
  /** @type {Change} */
  const change = (task) =>
    queued(async () => {
      inform(null);
      try {
        await task();
        alert();
      } finally {
        await refresh();
      }
    });
  const [dice, keeping] = [rolling(sheet, change, draw), upkeep(sheet, change)];
  const read = () => call("POST /table/character", { sheet, ...dice.conditions() });
  const search = element("input", {
    id: "search",
    type: "search",
    placeholder: t("find-skill"),
    "aria-label": t("find-skill"),
    oninput: draw,
  });
  let [status, tab] = [await read(), "roll"];

  async function refresh() {
    status = await read();
    draw();
  }

  const found = () =>
    status.abilities.filter(({ name, attribute }) =>
      folded(`${name} ${attribute}`).includes(folded(search.value)),
    );

  /** @type {(label: string, name: import("../lib/dom.js").Child, roll: Api.Prospective, hasDifficulty?: boolean) => import("../lib/dom.js").Child} */
  const roller = (label, name, { key, pool, chance }, hasDifficulty) =>
    button(
      `roll ${key}`.replaceAll(" ", "-"),
      [
        h("span", {}, name),
        " ",
        chance !== null && h("span", { class: "faint small" }, percent(chance)),
        " ",
        h("b", {}, pool ?? "–"),
      ],
      Boolean(pool) && dice.roll(label, key, hasDifficulty),
      { class: "roller" },
    );

  function rolls() {
    const [abilities, isSearching] = [found(), Boolean(search.value.trim())];
    const list = (/** @type {typeof abilities} */ some) =>
      h(
        "div",
        { class: "rollers" },
        some.map((own) => roller(own.name, own.name, own)),
      );
    const section = (/** @type {string} */ title, /** @type {import("../lib/dom.js").Child} */ content) =>
      h("section", { class: "panel", "data-key": title }, h("h2", {}, title), content);
    const [attributes, skills] = [true, false].map((is) =>
      abilities.filter(({ kind }) => (kind === "attribute") === is),
    );
    const [trained, others] = [true, false].map((is) => skills.filter((own) => own.trained === is));
    const weapons = status.attacks.filter(({ name, skill }) =>
      folded(`${name} ${skill}`).includes(folded(search.value)),
    );
    const combat = [
      weapons.map(({ name, attack, damage }) => [
        roller(t("attack-with", { name }), t("attack-with", { name }), attack),
        roller(t("damage-of", { name }), t("damage-of", { name }), damage, false),
      ]),
      !isSearching && status.resistance && roller(t("resist"), t("resist"), status.resistance, false),
    ];
    return [
      h("div", { class: "panel" }, dice.controls(status)),
      search,
      status.abilities.every(({ pool }) => !pool) && h("p", { class: "panel warning" }, t("cannot-act")),
      trained.length > 0 && section(t("trained-skills"), list(trained)),
      (!isSearching || weapons.length > 0) && section(t("combat"), h("div", { class: "rollers" }, combat)),
      attributes.length > 0 && section(t("bare-attributes"), list(attributes)),
      others.length > 0 &&
        (isSearching
          ? section(t("other-skills"), list(others))
          : h("details", { class: "panel" }, h("summary", {}, t("other-skills")), list(others))),
      abilities.length + weapons.length === 0 && h("p", { class: "faint" }, t("no-skill-found")),
    ];
  }

  function draw() {
    const trainedFirst = () => found().toSorted((one, other) => Number(other.trained) - Number(one.trained));
    /** @type {Record<string, [string, () => import("../lib/dom.js").Child]>} */
    const tabs = {
      roll: [t("rolls"), rolls],
      history: [t("history"), () => h("div", { class: "panel" }, dice.history())],
      gear: [t("gear"), () => keeping.belongings(status)],
      advance: [t("advancement"), () => [search, keeping.advances(status, trainedFirst())]],
    };
    const open = (/** @type {string} */ key) => () => {
      tab = key;
      draw();
    };
    patch(
      root,
      h(
        "div",
        { class: "row spread masthead" },
        h(
          "div",
          {},
          h("h1", { class: "tight" }, status.name),
          h("span", { class: "faint" }, status.archetype),
        ),
        h("div", { class: "row" }, historyButtons(change, sheet)),
      ),
      warningsPanel(status.warnings),
      keeping.counters(status),
      h(
        "div",
        { class: "switch" },
        Object.entries(tabs).map(([key, [label]]) =>
          button(`tab-${key}`, label, open(key), { "aria-pressed": key === tab }),
        ),
      ),
      h("div", { class: "stack", "data-key": tab }, tabs[tab][1]()),
      h(
        "div",
        { class: "row" },
        h("a", { class: "button", href: "#/table" }, t("to-table")),
        button(
          "remake",
          t("to-creator"),
          once(() => openDraft({ file: sheet })),
        ),
        button("pdf", t("download-pdf"), () => print([sheet])),
      ),
      dice.tray(status),
    );
  }

  draw();
  watchFiles(root, () => queued(refresh));
  host.expectPrinting();
}
