// Playing a battle, and going back over it.

import { call, pause } from "../lib/api.js";
import { announce, button, columns, h, lines, plain, swap, toned } from "../lib/dom.js";
import { once } from "../lib/haste.js";
import { t } from "../lib/words.js";
import { drawn } from "./scene.js";

/**
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {import("./scene.js").Aim} Aim
 * @typedef {import("../lib/dom.js").Line} Line
 * @typedef {{ position: number, scene: Scene, lines: Line[] }} Frame
 * @typedef {Frame & { can_undo: boolean, cards: Line[][], legend: Line[] }} Battle
 * @typedef {{ columns: string[], rows: string[][], turning_point: ?string }} Review
 */

const BEAT = 750;

/** @param {Review} review */
function figures({ columns: titles, rows, turning_point }) {
  const row = (/** @type {string[]} */ [name, ...cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      cells.map((cell) => h("td", {}, cell)),
    );
  const table = h(
    "table",
    { class: "figures" },
    h(
      "tr",
      {},
      titles.map((title) => h("th", { scope: "col" }, title)),
    ),
    rows.map(row),
  );
  return [h("p", { class: "info" }, turning_point), h("div", { class: "scroll", tabindex: 0 }, table)];
}

/**
 * @param {HTMLElement} root
 * @param {Battle} battle
 * @param {import("./game.js").Table} table
 */
export function arena(root, battle, { path, send, show, gauntlet }) {
  const [title, tools, field, command] = [
    h("h1"),
    h("div", { class: "row" }),
    h("div", { class: "stack" }),
    h("section", { class: "panel command" }),
  ];
  const log = h("div", { class: "lines", tabindex: 0, role: "group", "aria-label": t("log") });
  const [notice, place] = [h("span", { class: "info", role: "status" }), h("span", { class: "faint" })];
  const slider = h("input", {
    id: "position",
    type: "range",
    class: "slider",
    min: 0,
    "aria-label": t("replay"),
  });
  slider.addEventListener("input", () => recall(slider.valueAsNumber));
  let [shown, option, isBusy, isRushed] = [battle.scene, 0, false, false];

  /**
   * @param {Frame} frame
   * @param {Scene} [before]
   */
  function stage({ position, scene, lines: told }, before) {
    shown = scene;
    title.textContent = t("round", { number: scene.round });
    swap(field, drawn(scene, null, before));
    if (before) log.append(...told.map(toned));
    else swap(log, told.map(toned));
    log.scrollTop = log.scrollHeight;
    Object.assign(slider, { max: Math.max(position, battle.position), value: position });
    place.textContent = t("move-of", { number: position, total: slider.max });
  }

  /** @param {number} position */
  async function recall(position) {
    if (isBusy) return;
    const frame = position === battle.position ? battle : await call("GET", `${path}/positions/${position}`);
    if (slider.valueAsNumber !== position) return;
    stage(frame);
    if (frame === battle) return offer();
    const back = () => {
      stage(battle);
      arrive();
    };
    swap(command, h("h2", {}, t("replay")), button("present", t("back-to-present"), back));
  }

  /** Advice is about the last position, whichever one the slider is at. */
  function advise(/** @type {string} */ text) {
    stage(battle);
    offer();
    swap(notice, text);
  }

  async function undo() {
    isBusy = true;
    try {
      show(await send("undo", { position: battle.position }));
    } finally {
      isBusy = false;
    }
  }

  /** @param {Aim} aim */
  async function play({ move }) {
    [isBusy, isRushed] = [true, matchMedia("(prefers-reduced-motion: reduce)").matches];
    notice.textContent = "";
    swap(
      command,
      h("h2", { class: "faint" }, t("under-way")),
      button("skip", t("skip"), () => (isRushed = true)),
    );
    document.getElementById("skip")?.focus({ preventScroll: true });
    try {
      /** @type {Frame[]} */
      const frames = (await send("moves", { position: battle.position, move })).frames;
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
    /** @type {{ position: number, move: number, text: string }} */
    const advice = await call("GET", `${path}/hint`);
    if (isBusy || advice.position !== battle.position) return;
    option =
      battle.scene.menu?.options.findIndex((each) => each.aims.some((aim) => aim.move === advice.move)) ?? 0;
    advise(advice.text);
    document.getElementById(`move-${advice.move}`)?.focus();
  }

  async function chances() {
    const { position } = battle;
    const { text } = await call("GET", `${path}/chances`);
    if (!isBusy && position === battle.position) advise(text);
  }

  /** @param {Aim} aim */
  function target(aim) {
    const { tiles } = battle.scene;
    const look = (/** @type {?Aim} */ seen) => () => isBusy || swap(field, drawn(shown, seen));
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
    swap(
      tools,
      button("hint", t("hint"), menu && idle(hint)),
      button("chances", t("chances"), menu && idle(chances)),
      button("undo", t("undo"), battle.can_undo && idle(undo)),
    );
    if (!menu) {
      const [review, onward] = [
        h("div"),
        gauntlet
          ? button("onward", t("continue"), once(gauntlet.conclude), { class: "primary" })
          : h("a", { class: "button primary", href: "#/battle" }, t("new-battle")),
      ];
      swap(command, h("div", { class: "row spread" }, h("h2", {}, verdict), onward), review);
      announce(verdict ?? "");
      call("GET", `${path}/review`).then(
        (found) => swap(review, figures(found)),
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
    swap(
      command,
      h("h2", { class: "ask" }, menu.question),
      h("div", { class: "options" }, options),
      h("p", { class: "chosen small" }, menu.options[option].details),
      h("div", { class: "targets" }, menu.options[option].aims.map(target)),
    );
  }

  swap(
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
      h(
        "div",
        { class: "stack" },
        lines(battle.legend.slice(0, 1)),
        battle.legend.length > 1 && columns(battle.legend.slice(1)),
        h(
          "div",
          { class: "pair" },
          battle.cards.map((card) => lines(card, "small")),
        ),
      ),
    ),
  );
  stage(battle);
  arrive();
}
