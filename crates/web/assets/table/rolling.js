// Rolling from a sheet: the conditions, the dice as they fell, and the earlier rolls.

import { call, unlessBlank } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { button, field, options } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { undoable } from "./history.js";

/**
 * @import { Change, Status } from "./character.js"
 * @import { Typed } from "../lib/parts.js"
 * @typedef {"difficulty" | "modifier"} Condition
 * @typedef {Api.Request<"POST /metabaron/roll">} Asked
 * @typedef {{ label: string, asked: Asked, roll: Api.Reply<"POST /metabaron/roll"> }} Made
 */

const MOST_KEPT = 50;
const MOST_POINTS = 5;

const difficulties = () => [
  ["", t("difficulty-none")],
  ["5", t("difficulty-very-easy")],
  ["10", t("difficulty-easy")],
  ["15", t("difficulty-moderate")],
  ["20", t("difficulty-difficult")],
  ["25", t("difficulty-very-difficult")],
  ["30", t("difficulty-heroic")],
  ["31", t("difficulty-legendary")],
];

/** @type {(kind: string, title: string) => (face: number) => import("../lib/dom.js").Child} */
const die = (kind, title) => (face) =>
  h("span", { class: `die ${kind}`, title }, face, h("span", { class: "unseen" }, " "));

/** @param {Made["roll"]} roll */
function faces({ wild_die, dice, extra_dice, pips }) {
  const extra = extra_dice.flat();
  const added = extra.reduce((left, face) => left - face, pips);
  return h(
    "span",
    { class: "thrown" },
    wild_die.map(die("wild", t("dice-wild"))),
    dice.map(die("", "")),
    extra.map(die("extra", t("character-point"))),
    added !== 0 && h("span", {}, added > 0 ? `+${added}` : `−${-added}`),
  );
}

/** @param {Made["roll"]} roll */
const verdict = ({ success, difficulty }) =>
  success !== null &&
  h(
    "b",
    { class: success ? "ask" : "damage" },
    success ? t("succeeds", { total: difficulty ?? "" }) : t("fails", { total: difficulty ?? "" }),
  );

/**
 * @param {string} sheet
 * @param {Change} change
 * @param {() => void} draw
 */
export function rolling(sheet, change, draw) {
  const set = {
    difficulty: recall("localStorage", "difficulty") ?? "15",
    modifier: "",
    fate: false,
    point: false,
  };
  /** @type {Made[]} the latest first */
  let made = JSON.parse(recall("sessionStorage", `rolls ${sheet}`) ?? "[]");
  let isShown = false;
  /** @type {Map<Condition, { text: string, error: unknown }>} Nothing is rolled while one is left. */
  const refused = new Map();

  const conditions = () => ({
    at_least: unlessBlank(set.difficulty),
    modifier: set.modifier.trim() ? [set.modifier] : [],
    fate: set.fate,
    points: Number(set.point),
  });

  /** @type {(label: string, asked: Asked, earlier: Made[]) => Promise<void>} */
  async function throwDice(label, asked, earlier) {
    const send = () => call("POST /metabaron/roll", asked);
    const roll = await (asked.fate || asked.points
      ? undoable(t("spent-on", { name: label }), [sheet], send)
      : send());
    [made, isShown] = [[{ label, asked, roll }, ...earlier.slice(0, MOST_KEPT)], true];
    remember("sessionStorage", `rolls ${sheet}`, JSON.stringify(made));
  }

  /** @type {(label: string, skill: string, hasDifficulty?: boolean) => () => unknown} */
  const roll =
    (label, skill, hasDifficulty = true) =>
    () =>
      change(async () => {
        for (const { error } of refused.values()) throw error;
        const { at_least, ...others } = conditions();
        await throwDice(
          label,
          { sheet, skill, at_least: hasDifficulty ? at_least : undefined, ...others, spend: true },
          made,
        );
        set.fate = set.point = false;
      });

  /** The same seed gives the same dice, and one more. */
  const addPoint = () =>
    change(() => {
      const [{ label, asked, roll }, ...earlier] = made;
      return throwDice(
        label,
        { ...asked, points: roll.extra_dice.length + 1, seed: roll.seed, one_more: true },
        earlier,
      );
    });

  /** @type {(name: Condition, text: string) => Promise<void>} One that is refused stays, to be mended. */
  const choose = (name, text) =>
    change(async () => {
      const asked =
        name === "modifier" ? { modifier: text.trim() ? [text] : [] } : { at_least: unlessBlank(text) };
      await call("POST /metabaron/status", { sheet, ...asked }).catch((error) => {
        refused.set(name, { text, error });
        set[name] = "";
        throw error;
      });
      refused.delete(name);
      set[name] = text;
      remember("localStorage", "difficulty", set.difficulty);
    });

  /** @param {Status} status */
  function controls({ play, fate_label }) {
    const typed = (/** @type {Condition} */ name) => ({
      value: refused.get(name)?.text ?? set[name],
      "aria-invalid": refused.has(name),
      onchange: (/** @type {Typed} */ { target }) => choose(name, target.value),
    });
    const isNamed = difficulties().some(([total]) => total === set.difficulty);
    const toggle = (
      /** @type {"fate" | "point"} */ name,
      /** @type {string} */ label,
      /** @type {number} */ left,
    ) =>
      button(
        `with-${name}`,
        label,
        (left > 0 || set[name]) && (() => change(async () => (set[name] = !set[name]))),
        { "aria-pressed": set[name] },
      );
    return h(
      "div",
      { class: "conditions" },
      field(
        t("difficulty"),
        h(
          "select",
          { id: "named", ...typed("difficulty"), value: set.difficulty, "aria-invalid": false },
          options(isNamed ? difficulties() : [...difficulties(), [set.difficulty, set.difficulty]]),
        ),
      ),
      field(
        t("to-reach"),
        h("input", { id: "total", inputmode: "numeric", autocomplete: "off", ...typed("difficulty") }),
      ),
      field(
        t("modifier"),
        h("input", { id: "modifier", placeholder: "+1D, -2", autocomplete: "off", ...typed("modifier") }),
      ),
      set.modifier.trim() &&
        h("p", { class: "warning small" }, t("modifier-everywhere", { modifier: set.modifier })),
      h(
        "div",
        { class: "row" },
        toggle("fate", t("with-fate", { name: fate_label }), play.amarax),
        toggle("point", t("with-point"), play.points),
      ),
    );
  }

  /** @param {Status} status */
  function tray({ play, attacks }) {
    const [last] = made;
    const close = () => {
      isShown = false;
      draw();
    };
    const content = (/** @type {Made} */ { label, asked, roll: thrown }) => {
      const weapon = thrown.success !== false && attacks.find(({ attack }) => attack.key === asked.skill);
      const canAdd = play.points > 0 && thrown.extra_dice.length < MOST_POINTS;
      return h(
        "div",
        { class: "panel" },
        h(
          "div",
          { class: "row spread" },
          h("b", {}, label),
          button("put-away", "✕", close, { class: "quiet", "aria-label": t("close") }),
        ),
        h(
          "p",
          { class: "fallen" },
          faces(thrown),
          h("span", { class: "sum" }, `= ${thrown.total}`),
          verdict(thrown),
        ),
        thrown.complication && h("p", { class: "warning small" }, t("complication")),
        h(
          "div",
          { class: "row" },
          weapon &&
            button(
              "then-damage",
              `${t("roll-damage")} (${weapon.damage.pool})`,
              roll(t("damage-of", { name: weapon.name }), weapon.damage.key, false),
              { class: "primary" },
            ),
          canAdd && button("add-point", t("add-point"), addPoint),
        ),
      );
    };
    return h("div", { class: "tray", role: "status" }, isShown && last && content(last));
  }

  const history = () =>
    made.length
      ? h(
          "ol",
          { class: "list rolls" },
          made.map(({ label, roll }) =>
            h(
              "li",
              {},
              h("span", {}, label),
              faces(roll),
              h("span", {}, h("b", {}, roll.total), " ", verdict(roll)),
            ),
          ),
        )
      : h("p", { class: "faint" }, t("no-rolls"));

  return { conditions, roll, controls, tray, history };
}
