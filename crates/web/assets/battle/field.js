// The field: both teams face to face, and the order in which they play.

import { element, h, patch } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { backdrop } from "./backdrop.js";
import { face, figure } from "./figure.js";
import { hueOf, icon } from "./icons.js";
import { tint } from "./portrait.js";
import { tip } from "./tips.js";
import { folded, forecast, healthOf, intentChip, plate, signed, signs } from "./unit.js";

/**
 * @typedef {Api.Choice["aims"][number]} Aim
 * @typedef {object} Aiming a skill that waits for its target
 * @property {Api.Choice} choice
 * @property {Aim} [aim] the move in view
 * @property {?number} advised the move that a hint or a lesson points at
 * @property {(aim: Aim) => void} look
 * @property {(aim: Aim, event: MouseEvent) => void} press
 * @typedef {ReturnType<typeof newField>} Field
 */

const PER_ROW = 4;

/** The move that pressing this combatant plays: at it, or at a group that it is part of. */
const aimAt = (/** @type {Api.Choice} */ { aims }, /** @type {number} */ seat) =>
  aims.find(({ target, previews }) =>
    target === null ? previews.some((each) => each.seat === seat) : target === seat,
  );

/**
 * @param {Pick<Api.Battle, "scene" | "portraits" | "rules">} battle
 * @param {(seat: number) => void} inspect for a combatant that is no target
 */
export function newField({ scene: { tiles }, portraits, rules }, inspect) {
  const sides = /** @type {const} */ (["left", "right"]);
  const seats = (/** @type {Api.Side} */ side) => [...tiles.keys()].filter((at) => tiles[at].side === side);
  const most = Math.max(...sides.map((side) => seats(side).length));
  const rows = Math.ceil(most / PER_ROW);
  const columns = Math.max(2, Math.ceil(most / rows));
  const poses = tiles.map(({ look }) => element("div", { class: "pose" }, figure(look)));
  const [scenery, effects] = [
    element("div", { class: "scenery" }, backdrop()),
    element("div", { class: "effects", "aria-hidden": true }),
  ];
  const root = element("section", {
    class: "lists",
    "aria-label": t("field"),
    "data-rows": rows,
    "--rows": rows,
    "--columns": columns,
  });

  /** @type {Map<string, SVGSVGElement>} Each place where a face shows keeps its drawing. */
  const faces = new Map();
  /** @type {(place: string, seat: number) => import("../lib/dom.js").Child} */
  function faceAt(place, seat) {
    const key = `${place} ${seat}`;
    if (!faces.has(key)) faces.set(key, face(tiles[seat].look));
    return h("span", { class: "face", "--hue": tint(tiles[seat].look) }, faces.get(key));
  }

  /** @type {(scene: Api.Scene, seat: number, aiming: ?Aiming, change?: number) => import("../lib/dom.js").Child} */
  function unit(scene, seat, aiming, change) {
    const tile = scene.tiles[seat];
    const aim = aiming && aimAt(aiming.choice, seat);
    const previewOf = (/** @type {Aim | null | undefined} */ own) =>
      own?.previews.find((each) => each.seat === seat);
    const preview = previewOf(aiming?.aim) ?? previewOf(aim);
    const intent = scene.intents.find((each) => each.seat === seat);
    const looks = {
      unit: true,
      out: !tile.hp,
      acts: seat === (aiming ? aiming.choice.seat : scene.queue[0]),
      target: aim,
      aimed: aim && aim === aiming.aim,
      advised: aim && aim.move === aiming.advised,
      frozen: tile.badges.some((badge) => badge.icon === "gel"),
      shielded: tile.shield > 0,
    };
    const who = `${tile.name}, ${healthOf(tile)}`;
    const control = aim
      ? {
          "aria-label": `${aiming.choice.name} → ${who}. ${preview?.facts.join(", ")}`,
          onclick: (/** @type {MouseEvent} */ event) => aiming.press(aim, event),
          onpointermove: (/** @type {PointerEvent} */ event) =>
            event.pointerType === "touch" || aiming.look(aim),
          onfocus: (/** @type {{ target: Element }} */ { target }) =>
            target.matches(":focus-visible") && aiming.look(aim),
        }
      : { "aria-label": t("card-of", { name: who }), onclick: () => inspect(seat) };
    return h(
      "li",
      {
        class: Object.entries(looks)
          .flatMap(([name, isOn]) => (isOn ? [name] : []))
          .join(" "),
      },
      h("button", { id: `seat-${seat}`, type: "button", class: "whole", ...control }),
      h(
        "div",
        { class: "body" },
        tile.aura &&
          h(
            "div",
            { class: "halo", "--hue": hueOf(tile.aura.element) },
            icon(tile.aura.element),
            icon(tile.aura.element),
          ),
        poses[seat],
        intent && intentChip(intent, (target) => faceAt(`intent ${seat}`, target)),
        preview && forecast(preview),
        !preview && change
          ? h("b", { class: `lately ${change < 0 ? "loss" : "gain"}`, "aria-hidden": true }, signed(change))
          : null,
      ),
      plate(
        tile,
        portraits[seat],
        folded(signs(tile, portraits[seat], rules.reactions), columns < PER_ROW ? 7 : 5),
        preview?.change ?? 0,
      ),
    );
  }

  /** @param {Api.Scene} scene */
  function queue({ queue, tiles }) {
    const turn = (/** @type {number} */ seat, /** @type {number} */ place) => {
      const { name, side } = tiles[seat];
      const told = place ? t("plays-later", { name }) : t("plays-now", { name });
      const attributes = { type: "button", class: side, onclick: () => inspect(seat), ...tip(told) };
      const repeat = queue.slice(0, place).filter((other) => other === seat).length;
      return h(
        "li",
        { "data-key": `${seat} ${repeat}` },
        h("button", attributes, faceAt(`turn ${repeat}`, seat)),
      );
    };
    return queue.length > 0 && h("ol", { class: "queue", "aria-label": t("turn-order") }, queue.map(turn));
  }

  /**
   * @param {Api.Scene} scene
   * @param {?Aiming} [aiming]
   * @param {number[]} [changes] to each one's health, in moves that were not acted out
   */
  function draw(scene, aiming = null, changes = []) {
    const team = (/** @type {Api.Side} */ side) =>
      h(
        "ul",
        { class: `team ${side}`, "aria-label": scene.titles[side] },
        seats(side).map((seat) => unit(scene, seat, aiming, changes[seat])),
      );
    patch(root, scenery, sides.map(team), queue(scene), effects);
  }

  return { root, poses, effects, draw, faceAt };
}
