// Playing a battle, and going back over it.

import { call, pause } from "../lib/api.js";
import { element, h, patch } from "../lib/dom.js";
import { once } from "../lib/guards.js";
import { announce } from "../lib/notices.js";
import { button, figures } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { share } from "../links.js";
import { portrait } from "./portrait.js";
import { drawn } from "./scene.js";

/** @import { Aim } from "./scene.js" */

const BEAT = 750;

/** @param {Api.Line} line */
const toned = (line) =>
  h(
    "p",
    {},
    line.map(({ tone, text }) => h("span", { class: tone }, text)),
  );

/** @param {Api.Line} line */
const plain = (line) => line.map((span) => span.text).join("");

/** @param {Api.Battle} battle */
function cardsAndRules({ portraits, rules }) {
  const reaction = (/** @type {Api.WordedReaction} */ { elements, name, multiplier, effects }) =>
    h(
      "tr",
      {},
      h("td", {}, elements),
      h("th", { scope: "row" }, name),
      h("td", {}, multiplier),
      h("td", {}, effects),
    );
  return h(
    "div",
    { class: "stack" },
    h("p", { class: "info" }, rules.text),
    rules.reactions.length > 0 &&
      h(
        "div",
        { class: "scroll", tabindex: 0 },
        h("table", { class: "reactions small" }, rules.reactions.map(reaction)),
      ),
    rules.definitions.map(({ name, text }) => h("p", { class: "small" }, h("b", {}, name), " ", text)),
    h("div", { class: "pair" }, portraits.map(portrait)),
  );
}

/**
 * @param {HTMLElement} root
 * @param {Api.Battle} battle
 * @param {import("./game.js").Table} table
 * @param {boolean} isReplay it opens on its first position
 */
export function arena(root, battle, { id, change, gauntlet }, isReplay) {
  const [title, tools, field, command] = [
    element("h1"),
    element("div", { class: "row" }),
    element("div", { class: "stack" }),
    element("section", { class: "panel command" }),
  ];
  const log = element("div", { class: "lines", tabindex: 0, role: "group", "aria-label": t("log") });
  const [notice, place] = [
    element("span", { class: "info", role: "status" }),
    element("span", { class: "faint" }),
  ];
  const slider = element("input", {
    id: "position",
    type: "range",
    class: "slider",
    min: 0,
    "aria-label": t("replay"),
    oninput: (/** @type {import("../lib/parts.js").Typed} */ { target }) => recall(target.valueAsNumber),
  });
  let [shown, told, option, isBusy, isRushed] = [battle.scene, battle.lines, 0, false, false];

  /**
   * @param {Api.Frame} frame
   * @param {Api.Scene} [before]
   */
  function stage({ position, scene, lines }, before) {
    [shown, told] = [scene, before ? [...told, ...lines] : lines];
    title.textContent = t("round", { number: scene.round });
    patch(field, drawn(scene, null, before));
    patch(log, told.map(toned));
    log.scrollTop = log.scrollHeight;
    Object.assign(slider, { max: Math.max(position, battle.position), value: position });
    place.textContent = t("move-of", { number: position, total: slider.max });
  }

  /** @param {number} position */
  async function recall(position) {
    if (isBusy) return;
    const frame =
      position === battle.position
        ? battle
        : await call("GET /games/{id}/positions/{position}", { id, position });
    if (slider.valueAsNumber !== position) return;
    stage(frame);
    if (frame === battle) return offer();
    const back = () => {
      stage(battle);
      arrive();
    };
    const step = (/** @type {number} */ to) => () => {
      slider.valueAsNumber = to;
      return recall(to);
    };
    patch(
      command,
      h("h2", {}, t("replay")),
      h(
        "div",
        { class: "row" },
        button("previous", t("previous-move"), position > 0 && step(position - 1)),
        button("next", t("next-move"), step(position + 1), { class: "primary" }),
        button("present", t("back-to-present"), back),
      ),
    );
  }

  /** Advice is about the last position, whichever one the slider is at. */
  function advise(/** @type {string} */ text) {
    stage(battle);
    offer();
    patch(notice, text);
  }

  async function undo() {
    isBusy = true;
    try {
      const undone = await change((game) =>
        call("POST /games/{id}/undo", { ...game, position: battle.position }),
      );
      Object.assign(battle, undone.battle);
      patch(notice);
      stage(battle);
      arrive();
    } finally {
      isBusy = false;
    }
  }

  /** @param {Aim} aim */
  async function play({ move }) {
    [isBusy, isRushed] = [true, matchMedia("(prefers-reduced-motion: reduce)").matches];
    patch(notice);
    patch(
      command,
      h("h2", { class: "faint" }, t("under-way")),
      button("skip", t("skip"), () => (isRushed = true)),
    );
    document.getElementById("skip")?.focus({ preventScroll: true });
    try {
      const { frames } = await change((game) =>
        call("POST /games/{id}/moves", { ...game, position: battle.position, move }),
      );
      for (const frame of frames) {
        stage(frame, shown);
        Object.assign(battle, frame, { lines: [...battle.lines, ...frame.lines], can_undo: true });
        for (let waited = 0; waited < BEAT && !isRushed; waited += 50) await pause(50);
      }
      announce(frames.flatMap((frame) => frame.lines.map(plain)).join(" "));
    } finally {
      isBusy = false;
      if (command.isConnected) arrive();
    }
  }

  function arrive() {
    option = battle.scene.menu?.options.findIndex((each) => !each.refusal) ?? 0;
    offer();
    /** @type {?HTMLElement} */
    const first = command.querySelector("[aria-pressed=true], .primary");
    first?.focus({ preventScroll: true });
    if (battle.scene.menu) command.scrollIntoView({ block: "nearest" });
  }

  async function hint() {
    const advice = await call("GET /games/{id}/hint", { id });
    if (isBusy || advice.position !== battle.position) return;
    option =
      battle.scene.menu?.options.findIndex((each) => each.aims.some((aim) => aim.move === advice.move)) ?? 0;
    advise(advice.text);
    document.getElementById(`move-${advice.move}`)?.focus();
  }

  async function chances() {
    const { position } = battle;
    const { text } = await call("GET /games/{id}/chances", { id });
    if (!isBusy && position === battle.position) advise(text);
  }

  /** @param {Aim} aim */
  function target(aim) {
    const { tiles } = battle.scene;
    const look = (/** @type {?Aim} */ seen) => () => isBusy || patch(field, drawn(shown, seen));
    const facts = aim.previews.map(({ seat, facts: [first, ...others], change }) =>
      h(
        "span",
        {},
        seat !== aim.target && `${tiles[seat].name} – `,
        h("b", { class: change < 0 ? "damage" : "ask" }, first),
        others.map((fact) => ` · ${fact}`),
      ),
    );
    const label = aim.target === null ? t("use") : t("on", { name: tiles[aim.target].name });
    // A double click would play the next turn too.
    return button(`move-${aim.move}`, [label, facts], (event) => isBusy || event.detail > 1 || play(aim), {
      onmouseenter: look(aim),
      onfocus: look(aim),
      onmouseleave: look(null),
      onblur: look(null),
    });
  }

  function offer() {
    const { menu, verdict } = battle.scene;
    const idle = (/** @type {() => unknown} */ action) => () => isBusy || action();
    patch(
      tools,
      button("hint", t("hint"), menu && idle(hint)),
      button("chances", t("chances"), menu && idle(chances)),
      button("undo", t("undo"), battle.can_undo && idle(undo)),
      button("share", t("share"), () => share({ battle: id })),
    );
    if (!menu) {
      const [review, onward] = [
        element("div"),
        gauntlet
          ? button("onward", t("continue"), once(gauntlet.conclude), { class: "primary" })
          : h("a", { class: "button primary", href: "#/battle" }, t("new-battle")),
      ];
      patch(command, h("div", { class: "row spread" }, h("h2", {}, verdict), onward), review);
      announce(verdict ?? "");
      call("GET /games/{id}/review", { id }).then(
        ({ columns, rows, turning_point }) =>
          patch(
            review,
            h("p", { class: "info" }, turning_point),
            h("div", { class: "scroll", tabindex: 0 }, figures(columns, rows)),
          ),
        () => {},
      );
      return;
    }
    const choose = (/** @type {number} */ index) => () => {
      option = index;
      offer();
    };
    const options = menu.options.map(({ name, details, refusal }, index) =>
      button(
        `option-${index}`,
        [h("span", {}, name), h("span", {}, details), refusal && h("span", { class: "damage" }, refusal)],
        !refusal && choose(index),
        { "aria-pressed": index === option },
      ),
    );
    patch(
      command,
      h("h2", { class: "ask" }, menu.question),
      h("div", { class: "options" }, options),
      h("p", { class: "chosen small" }, menu.options[option].details),
      h("div", { class: "targets" }, menu.options[option].aims.map(target)),
    );
  }

  patch(
    root,
    h(
      "div",
      { class: "row spread" },
      title,
      gauntlet && h("span", { class: "faint" }, gauntlet.progress),
      notice,
      tools,
    ),
    h(
      "div",
      { class: "board" },
      field,
      command,
      h(
        "section",
        { class: "panel journal" },
        h("h2", {}, t("log")),
        log,
        h("div", { class: "row spread" }, slider, place),
      ),
    ),
    h(
      "details",
      { id: "cards", class: "panel" },
      h("summary", {}, t("cards-and-rules")),
      cardsAndRules(battle),
    ),
  );
  stage(battle);
  arrive();
  if (isReplay) {
    slider.valueAsNumber = 0;
    recall(0);
  }
}
