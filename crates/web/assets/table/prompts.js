// What an encounter asks of the game master: a roll, a plan for the turn, or a target.

import { unlessBlank } from "../lib/api.js";
import { element, h } from "../lib/dom.js";
import { button, field, options, tick } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { percent } from "./terms.js";
import { form } from "./upkeep.js";

/**
 * @typedef {Api.Reply<"GET /encounters/{id}">} Fight
 * @typedef {Partial<Api.Request<"PATCH /encounters/{id}">>} Step
 * @import { Typed } from "../lib/parts.js"
 */

const usualPlan = () => ({ attacks: 1, dodges: false, others: 0 });

/**
 * @param {(step: Step) => Promise<unknown>} take
 * @param {() => void} draw
 */
export function prompts(take, draw) {
  const dice = element("input", {
    id: "dice",
    inputmode: "decimal",
    autocomplete: "off",
    required: true,
    placeholder: t("dice-example"),
  });
  const modifier = element("input", {
    id: "attack-modifier",
    autocomplete: "off",
    placeholder: "+1D, -5",
    size: 8,
    oninput: draw,
  });
  let [plan, weapon] = [usualPlan(), 0];

  /** A question that is answered leaves nothing for the next. */
  async function answer(/** @type {Step} */ step) {
    if (!(await take(step))) return;
    [plan, weapon, dice.value, modifier.value] = [usualPlan(), 0, "", ""];
    draw();
  }

  const playTurn = (/** @type {string} */ label) =>
    button("play-turn", label, () => answer({ play_turn: true }), { class: "quiet" });

  /** @param {boolean} isInitiative */
  const roll = (isInitiative) => [
    form(
      () => answer({ dice: dice.value }),
      field(t("table-dice"), dice),
      h("button", { class: "primary" }, t("enter-dice")),
    ),
    h(
      "div",
      { class: "row" },
      button("roll", t("roll-for-me"), () => answer({ roll: true })),
      playTurn(isInitiative ? t("roll-all") : t("play-turn")),
    ),
  ];

  /** @param {number} most */
  function declaration(most) {
    const actions = plan.attacks + plan.others + Number(plan.dodges);
    const set = (/** @type {Partial<typeof plan>} */ change) => {
      plan = { ...plan, ...change };
      draw();
    };
    const counter = (/** @type {"attacks" | "others"} */ name, /** @type {string} */ label) =>
      h(
        "div",
        { class: "field", role: "group", "aria-label": label },
        h("span", {}, label),
        h(
          "div",
          { class: "counter" },
          button(`fewer-${name}`, "−", plan[name] > 0 && (() => set({ [name]: plan[name] - 1 })), {
            "aria-label": t("lower", { name: label }),
          }),
          h("b", {}, plan[name]),
          button(`more-${name}`, "+", actions < most && (() => set({ [name]: plan[name] + 1 })), {
            "aria-label": t("raise", { name: label }),
          }),
        ),
      );
    return [
      h(
        "div",
        { class: "row" },
        counter("attacks", t("attacks")),
        counter("others", t("other-actions")),
        tick(t("dodges"), plan.dodges, (dodges) => set({ dodges })),
      ),
      h(
        "p",
        { class: actions > 1 ? "warning small" : "faint small" },
        actions > 1 ? t("action-penalty", { count: actions, dice: `−${actions - 1}D` }) : t("no-penalty"),
      ),
      h(
        "div",
        { class: "row" },
        button("declare", t("declare"), () => answer(plan), { class: "primary" }),
        playTurn(t("play-turn")),
      ),
    ];
  }

  /** @type {(fight: Fight, who: number, choices: Api.AttackChoice[], left: number) => import("../lib/dom.js").Child} */
  function targets({ members, names }, who, choices, left) {
    const arms = members[who].arms.map(({ weapon, damage }, place) => [
      String(place),
      t("weapon-deals", { weapon, damage }),
    ]);
    const onchange = (/** @type {Typed} */ { target }) => {
      weapon = Number(target.value);
      draw();
    };
    const aim = (/** @type {Api.AttackChoice} */ { target, pool, difficulty, chance }) =>
      button(
        `aim-${target}`,
        [
          h("span", {}, names[target]),
          " ",
          h(
            "span",
            { class: "faint small" },
            t("pool-against", { pool: `${pool} ${modifier.value}`.trim(), difficulty }),
          ),
          " ",
          // The chance was worked out without the modifier.
          !modifier.value.trim() && h("b", {}, percent(chance)),
        ],
        () => answer({ target, weapon, modifier: unlessBlank(modifier.value) }),
        { class: "roller" },
      );
    return [
      left > 1 && h("p", { class: "small" }, t("attacks-left", { count: left })),
      h(
        "div",
        { class: "row fitted aiming" },
        field(t("weapon"), h("select", { id: "weapon", value: weapon, onchange }, options(arms))),
        field(t("modifier"), modifier),
      ),
      h("div", { class: "rollers" }, choices.filter((choice) => choice.weapon === weapon).map(aim)),
      h(
        "div",
        { class: "row" },
        button("pass", t("attack-no-more"), () => answer({ pass: true }), { class: "quiet" }),
        playTurn(t("play-turn")),
      ),
    ];
  }

  return (/** @type {Fight} */ fight) => {
    const { awaited } = fight;
    if (awaited.type === "roll") return roll(awaited.purpose === "initiative");
    if (awaited.type === "declaration") return declaration(awaited.most_actions);
    return awaited.type === "target" && targets(fight, awaited.who, awaited.choices, awaited.attacks_left);
  };
}
