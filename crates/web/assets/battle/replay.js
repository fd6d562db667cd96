// Going back over a battle, a move at a time.

import { call, pause } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { button } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { newShow } from "./theatre.js";

/** How long a move stays in sight when it plays by itself, unanimated. */
const STILL = 900;

/**
 * @param {object} stage
 * @param {string} stage.id
 * @param {number} stage.last the battle's position
 * @param {import("./field.js").Field} stage.field
 * @param {HTMLElement} stage.deck where the controls go
 * @param {(frame: Api.Frame) => void} stage.show
 * @param {() => void} stage.leave
 */
export function newReplay({ id, last, field, deck, show, leave }) {
  /** @type {?Api.Frame} */
  let shown = null;
  let [position, asked, isPlaying, acting] = [0, 0, false, newShow(field)];

  /** False if something else was asked for meanwhile. */
  async function go(/** @type {number} */ to, isActed = false) {
    const own = ++asked;
    acting.skip();
    position = to;
    draw();
    const frame = await call("GET /games/{id}/positions/{position}", { id, position: to });
    if (own !== asked) return false;
    if (isActed && shown?.position === to - 1) await (acting = newShow(field)).act(shown.scene, frame);
    if (own === asked) show((shown = frame));
    return own === asked;
  }

  async function play() {
    isPlaying = true;
    if (position === last && !(await go(0))) return;
    while (isPlaying && position < last && deck.isConnected) {
      if (!(await go(position + 1, true))) return;
      const own = asked;
      if (acting.wasSkipped()) await pause(STILL);
      if (own !== asked) return;
    }
    isPlaying = false;
    draw();
  }

  /** @param {number} to */
  function step(to, isActed = false) {
    isPlaying = false;
    return go(to, isActed);
  }

  function stop() {
    [asked, isPlaying] = [asked + 1, false];
    acting.skip();
  }

  function draw() {
    const oninput = (/** @type {import("../lib/parts.js").Typed} */ { target }) => step(target.valueAsNumber);
    const place = t("move-of", { number: position, total: last });
    const slider = { id: "position", type: "range", min: 0, max: last, value: position, oninput };
    patch(
      deck,
      h(
        "div",
        { class: "replay", "data-key": "replay" },
        h("div", { class: "row spread" }, h("h2", {}, t("replay")), h("span", { class: "faint" }, place)),
        h("input", { ...slider, "aria-label": t("replay"), "aria-valuetext": place }),
        h(
          "div",
          { class: "row" },
          button("previous", t("previous-move"), position > 0 && (() => step(position - 1))),
          button("next", t("next-move"), position < last && (() => step(position + 1, true)), {
            class: "primary",
          }),
          button("autoplay", isPlaying ? t("pause") : t("autoplay"), isPlaying ? () => step(position) : play),
          button("present", t("back-to-present"), leave),
        ),
      ),
    );
    // A slider that has the focus keeps its own value, unless it is told.
    Object.assign(deck.querySelector("input") ?? {}, { value: position });
  }

  return { step, stop };
}
