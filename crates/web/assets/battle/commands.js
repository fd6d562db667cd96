// A person's turn: the skills, what the chosen one does, and the move in view.

import { h, patch } from "../lib/dom.js";
import { button } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { hueOf, icon, iconName } from "./icons.js";
import { skillText } from "./portrait.js";
import { FAST, setSpeed, speed } from "./theatre.js";

/**
 * What takes the commands' place while moves are acted out.
 * @param {HTMLElement} deck
 * @param {() => void} skip
 */
export function waiting(deck, skip) {
  function hurry() {
    setSpeed(speed() === FAST ? 1 : FAST);
    waiting(deck, skip);
  }
  const controls = [
    button("skip", t("skip"), skip),
    speed() > 0 && button("faster", t("faster"), hurry, { "aria-pressed": speed() === FAST }),
  ];
  patch(
    deck,
    h(
      "div",
      { class: "waiting", "data-key": "waiting" },
      h("p", { class: "faint" }, t("under-way")),
      h("div", { class: "row" }, controls),
    ),
  );
}

/**
 * One that can't be used can still be chosen, to read why.
 * @param {Api.Scene} scene
 * @param {Api.Menu} menu
 * @param {import("./field.js").Aiming} aiming
 * @param {(option: number, event: MouseEvent) => void} choose
 * @param {import("./field.js").Field["faceAt"]} faceAt
 */
export function commands({ tiles }, { question, options }, aiming, choose, faceAt) {
  const { choice, aim, advised } = aiming;

  /** @type {(option: Api.Choice, place: number) => import("../lib/dom.js").Child} */
  function option(own, place) {
    const { name, skill, seat, wait, refusal, aims, details } = own;
    const { ultimate } = tiles[seat];
    const isShort = skill?.is_ultimate && ultimate && ultimate.points < ultimate.cost;
    const reacts = aims.flatMap((each) => each.previews).find((each) => each.reaction?.is_wasted === false);
    const state = [
      wait > 0 && h("span", {}, icon("wait"), wait),
      isShort && h("span", {}, icon("ultimate"), `${ultimate.points}/${ultimate.cost}`),
      refusal && !wait && !isShort && h("span", {}, icon("immune")),
      !refusal && skill?.is_ultimate && h("span", { class: "ready" }, icon("ultimate"), t("ultimate-skill")),
      reacts && h("span", { class: "reaction" }, reacts.reaction?.name),
    ];
    const looks = [
      refusal && "refused",
      skill?.is_ultimate && "grand",
      aims.some((each) => each.move === advised) && "advised",
    ];
    return button(
      `option-${place}`,
      [
        skill ? h("span", { class: "medal" }, icon(iconName(skill))) : faceAt("option", seat),
        h("b", {}, name),
        h("span", { class: "gist", "aria-hidden": true }, refusal ?? (skill?.description || details)),
        h("span", { class: "unseen" }, [refusal, skill?.description, details].filter(Boolean).join(". ")),
        h("span", { class: "state", "aria-hidden": true }, state),
      ],
      (event) => choose(place, event),
      {
        class: ["skill", ...looks].filter(Boolean).join(" "),
        "aria-pressed": own === choice,
        "--hue": hueOf(skill ? iconName(skill) : "hit"),
      },
    );
  }

  const told = (/** @type {Api.Preview} */ { seat, change, facts: [first, ...others] }) =>
    h(
      "p",
      {},
      h("b", {}, tiles[seat].name),
      " ",
      h("b", { class: change < 0 ? "damage" : "ask" }, first),
      others.map((fact) => ` · ${fact}`),
    );
  const target = aim && aim.target !== null && tiles[aim.target].name;
  return [
    h(
      "div",
      { class: "hand" },
      h("h2", {}, question),
      h("div", { class: options.length > 6 ? "skills many" : "skills" }, options.map(option)),
    ),
    h(
      "div",
      { class: "chosen" },
      h(
        "div",
        { class: "reading", tabindex: 0, role: "group", "aria-label": choice.name },
        choice.refusal && h("p", { class: "damage strong" }, choice.refusal),
        aim?.previews.length === 1 && aim.previews.map(told),
        choice.skill ? skillText(choice.skill) : h("p", {}, choice.details),
        aim && aim.previews.length > 1 && aim.previews.map(told),
      ),
      button(
        "play",
        [h("span", {}, choice.name), target && [" → ", h("span", {}, target)]],
        aim && ((event) => aiming.press(aim, event)),
        {
          class: aim ? "primary" : null,
        },
      ),
    ),
  ];
}
