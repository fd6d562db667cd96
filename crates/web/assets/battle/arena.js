// Playing a battle: it holds what is chosen, asks the API, and has the other parts draw.

import { call } from "../lib/api.js";
import { element, h, patch } from "../lib/dom.js";
import { announce } from "../lib/notices.js";
import { t } from "../lib/words.js";
import { share } from "../links.js";
import { commands, waiting } from "./commands.js";
import { ending } from "./ending.js";
import { newField } from "./field.js";
import { icon } from "./icons.js";
import { newReference } from "./reference.js";
import { newReplay } from "./replay.js";
import { newShow } from "./theatre.js";
import { tips } from "./tips.js";
import { toolbar } from "./toolbar.js";

/** @import { Aim } from "./field.js" */

/** @param {Api.Line} line */
const toned = (line) =>
  h(
    "p",
    {},
    line.map(({ tone, text }) => h("span", { class: tone }, text)),
  );

/** @param {Api.Line} line */
const plain = (line) => line.map((span) => span.text).join("");

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * @param {HTMLElement} root
 * @param {Api.Battle} battle
 * @param {import("./game.js").Table} table
 * @param {boolean} isReplay it opens on its first position
 */
export function arena(root, battle, table, isReplay) {
  const { id, change, gauntlet } = table;
  const [field, reference] = [newField(battle, inspect), newReference(battle)];
  const whole = element("div", { class: "arena", onkeydown: press });
  const [bar, coach, deck, bubble] = [
    element("div", { class: "toolbar" }),
    element("div", { class: "coach", role: "status" }),
    element("section", { class: "deck", "aria-label": t("commands") }),
    tips(whole),
  ];
  const log = element("div", { class: "log lines", tabindex: 0, role: "group", "aria-label": t("log") });
  let [shown, option, isBusy] = [battle.scene, 0, false];
  /** @type {?number} The seat last aimed at, which a change of skill keeps. */
  let target = null;
  /** @type {?{ title: string, text?: string, move?: number }} a hint, or the chances */
  let advice = null;
  /** @type {number[]} */
  let changes = [];
  /** @type {?ReturnType<typeof newReplay>} */
  let replay = null;

  const menu = () => (isBusy || replay ? null : battle.scene.menu);
  const focus = (/** @type {string} */ selector) =>
    /** @type {?HTMLElement} */ (whole.querySelector(selector))?.focus({ preventScroll: true });
  const lay = (/** @type {import("../lib/dom.js").Child[]} */ ...parts) =>
    patch(whole, bar, parts, reference.root, bubble);

  /** @param {Api.Line[]} lines */
  function tell(lines) {
    patch(log, lines.map(toned));
    log.scrollTop = log.scrollHeight;
  }

  function drawBar() {
    const isIdle = !isBusy && !replay;
    const actions = {
      hint: menu() && hint,
      chances: menu() && chances,
      concede:
        menu() &&
        (() =>
          confirm(gauntlet ? t("gauntlet-concede") : t("confirm-concede")) &&
          amend("POST /games/{id}/concede")),
      undo: isIdle && battle.can_undo && (() => amend("POST /games/{id}/undo")),
      replay: isIdle && battle.position > 0 && (() => rewind(0)),
      reference: () => reference.open(shown, null),
      share: () => share({ battle: id }),
    };
    patch(bar, toolbar({ round: shown.round, seed: battle.seed, progress: gauntlet?.progress }, actions));
  }

  function drawCoach() {
    const { lesson } = battle.scene;
    const told = replay ? null : (advice ?? lesson);
    const step = told && told === lesson && t("lesson", { number: lesson.number, count: lesson.count });
    patch(
      coach,
      told && [
        icon("hint"),
        h("p", {}, step && h("small", {}, step), h("b", {}, told.title), " ", told.text),
      ],
    );
  }

  function drawTurn() {
    const own = menu();
    if (!own) return;
    const choice = own.options[option];
    const aim = choice.aims.find((each) => each.target === target) ?? choice.aims[0];
    /** @param {Aim} other */
    function look(other) {
      if (other === aim) return;
      target = other.target;
      drawTurn();
    }
    /** @type {import("./field.js").Aiming["press"]} A finger can't hover, so its first tap only aims. */
    function press(other, event) {
      if (other !== aim && "pointerType" in event && event.pointerType === "touch") look(other);
      else play(other);
    }
    const aiming = { choice, aim, advised: advice?.move ?? battle.scene.lesson?.move ?? null, look, press };
    field.draw(battle.scene, aiming, changes);
    patch(deck, commands(battle.scene, own, aiming, choose, field.faceAt));
  }

  /** @type {(place: number, event?: MouseEvent) => void} From the keyboard, the focus goes on to the target. */
  function choose(place, event) {
    option = place;
    drawTurn();
    if (!event?.detail) focus(whole.querySelector(".aimed") ? ".aimed .whole" : `#option-${place}`);
  }

  /** @param {number} seat */
  function inspect(seat) {
    const place = menu()?.options.findIndex((each) => !each.skill && each.seat === seat) ?? -1;
    if (place >= 0 && place !== option) choose(place);
    else if (!isBusy) reference.open(shown, seat);
  }

  /** At the last position. */
  function arrive() {
    replay?.stop();
    [shown, replay, advice, isBusy] = [battle.scene, null, null, false];
    option = Math.max(0, shown.menu?.options.findIndex((each) => !each.refusal) ?? 0);
    // The big button plays what is aimed at, so it must agree with the lesson.
    for (const [place, { aims }] of shown.menu?.options.entries() ?? []) {
      const taught = aims.find(({ move }) => move === shown.lesson?.move);
      if (taught) [option, target] = [place, taught.target];
    }
    drawBar();
    if (!shown.menu) {
      lay(ending(battle, table, rewind));
      return focus("#onward");
    }
    lay(coach, deck, field.root, log);
    drawCoach();
    drawTurn();
    tell(battle.lines);
    if (!reference.root.open) focus(`#option-${option}`);
  }

  /** @type {(position: number, isActed?: boolean) => Promise<void>} */
  async function rewind(position, isActed) {
    const show = (/** @type {Api.Frame} */ { scene, lines }) => {
      field.draw((shown = { ...scene, intents: [] }));
      tell(lines);
      drawBar();
    };
    const own = (replay = newReplay({ id, last: battle.position, field, deck, show, leave: arrive }));
    lay(coach, deck, field.root, log);
    drawCoach();
    show(battle);
    const isThere = own.step(position);
    focus("#next");
    if ((await isThere) && isActed) await own.step(position + 1, true);
  }

  /** @param {"POST /games/{id}/undo" | "POST /games/{id}/concede"} route */
  async function amend(route) {
    if (isBusy) return;
    isBusy = true;
    try {
      Object.assign(
        battle,
        (await change((game) => call(route, { ...game, position: battle.position }))).battle,
      );
      changes = [];
      announce(battle.scene.verdict ?? battle.scene.menu?.question ?? "");
    } finally {
      if (whole.isConnected) arrive();
    }
  }

  /** @param {Aim} aim */
  async function play({ move, target: aimed }) {
    if (isBusy) return;
    const [show, before] = [newShow(field), battle.scene.tiles];
    [isBusy, target] = [true, aimed ?? target];
    field.draw(battle.scene);
    drawBar();
    waiting(deck, show.skip);
    focus("#skip");
    try {
      const { frames, can_undo } = await change((game) =>
        call("POST /games/{id}/moves", { ...game, position: battle.position, move }),
      );
      for (const frame of frames) {
        Object.assign(battle, frame, { lines: [...battle.lines, ...frame.lines], can_undo });
        if (!show.wasSkipped()) tell(battle.lines);
        await show.act(shown, frame);
        shown = frame.scene;
        drawBar();
      }
      changes = show.wasSkipped() ? shown.tiles.map(({ hp }, seat) => hp - before[seat].hp) : [];
      const told = frames.flatMap((frame) => frame.lines.map(plain));
      announce([...told, shown.headline, shown.verdict, shown.menu?.question].filter(Boolean).join(" "));
    } finally {
      if (whole.isConnected) arrive();
    }
  }

  /**
   * An answer that comes after the position has changed is dropped.
   * @param {() => Promise<NonNullable<typeof advice>>} ask
   */
  async function advise(ask) {
    const { scene } = battle;
    const answer = await ask();
    if (!menu() || scene !== battle.scene) return;
    advice = answer;
    drawCoach();
    for (const [place, { aims }] of scene.menu?.options.entries() ?? []) {
      const aim = aims.find((each) => each.move === answer.move);
      if (!aim) continue;
      target = aim.target ?? target;
      choose(place);
    }
  }

  const hint = () =>
    advise(async () => {
      const { text, why, move } = await call("GET /games/{id}/hint", { id });
      return { title: text, text: why, move };
    });

  const chances = () => advise(async () => ({ title: (await call("GET /games/{id}/chances", { id })).text }));

  /** @param {KeyboardEvent} event */
  function press(event) {
    const { key, target: at } = event;
    if (!(at instanceof HTMLElement) || at.closest("dialog, [popover], input")) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const digit = Number(/^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1]);
    const shortcut = { h: "hint", u: "undo", Escape: "skip" }[key];
    const row = [...whole.querySelectorAll(at.matches(".skill") ? ".skill" : ".target .whole")];
    if (digit <= (menu()?.options.length ?? 0)) choose(digit - 1);
    else if (key === "Escape" && menu()) focus(`#option-${option}`);
    else if (shortcut) document.getElementById(shortcut)?.click();
    else if (ARROWS[key] && row.includes(at)) {
      const place = (row.indexOf(at) + ARROWS[key] + row.length) % row.length;
      if (at.matches(".skill")) option = place;
      drawTurn();
      /** @type {HTMLElement} */ (row[place]).focus();
    } else return;
    event.preventDefault();
  }

  // The second click of a double one would land on whatever the first has brought up.
  whole.addEventListener(
    "click",
    (event) => {
      const isSecond = event.detail > 1 && !("pointerType" in event && event.pointerType === "touch");
      if (isSecond && event.target instanceof Element && event.target.closest(".whole, #play, #skip"))
        event.stopPropagation();
    },
    true,
  );
  patch(root, whole);
  if (isReplay) rewind(0);
  else arrive();
}
