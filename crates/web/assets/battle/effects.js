// The pieces of an animation. Each only moves, turns, scales or fades, which costs no painting.

import { element, h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { figure } from "./figure.js";
import { hueOf, icon } from "./icons.js";

/** @import { Child } from "../lib/dom.js" */

/**
 * @param {import("./field.js").Field} field
 * @param {() => number} speed
 */
export function newEffects({ root, poses, effects }, speed) {
  const origin = root.getBoundingClientRect();
  // Places are read once, before anything moves.
  const places = poses.map((pose) => {
    const { left, top, width, height } = pose.getBoundingClientRect();
    return { x: left - origin.left + width / 2, y: top - origin.top + height * 0.55, size: height };
  });
  /** @type {Set<Animation>} */
  const running = new Set();

  /** @type {(node: Element, frames: Keyframe[], duration: number, easing?: string) => Animation} */
  function animate(node, frames, duration, easing = "ease-out") {
    const animation = node.animate(
      frames.map((frame) => ({ easing, ...frame })),
      duration / speed(),
    );
    running.add(animation);
    animation.addEventListener("finish", () => running.delete(animation));
    return animation;
  }

  /** @type {(look: string, at: { x: number, y: number }, content: Child, frames: Keyframe[], duration: number, hue?: number) => void} */
  function spawn(look, { x, y }, content, frames, duration, hue = 45) {
    const node = element("div", { class: look, ".left": `${x}px`, ".top": `${y}px`, "--hue": hue }, content);
    effects.append(node);
    animate(node, frames, duration).addEventListener("finish", () => node.remove());
  }

  /** @type {(x: number, y: number) => string} */
  const by = (x, y) => `${x}px ${y}px`;
  /** @type {(from: number, to: number) => [number, number]} */
  const between = (from, to) => [places[to].x - places[from].x, places[to].y - places[from].y];
  /** Words stay whole at the field's edges. */
  const inside = (/** @type {number} */ x) => Math.min(Math.max(x, 70), origin.width - 70);

  /** @type {(seat: number, sign: string, count: number, reach: number) => void} */
  function burst(seat, sign, count, reach) {
    const [at, hue] = [places[seat], hueOf(sign)];
    const ring = [
      { scale: 0.2, opacity: 1 },
      { scale: (reach * at.size) / 50, opacity: 0 },
    ];
    spawn("ring", at, null, ring, 420, hue);
    for (let shard = 0; shard < count; shard++) {
      const [angle, far] = [(2 * Math.PI * shard) / count + seat, reach * at.size * (shard % 2 ? 0.8 : 1.1)];
      const end = {
        translate: by(far * Math.cos(angle), far * Math.sin(angle)),
        rotate: "70deg",
        opacity: 0,
      };
      spawn("shard", at, icon(sign), [{ scale: 0.5 }, { opacity: 1, offset: 0.6 }, end], 560, hue);
    }
  }

  return {
    burst,
    finish: () => running.forEach((animation) => animation.finish()),

    /** @type {(seat: number, look: string, content: Child, row?: number) => void} Each row is lower. */
    say(seat, look, content, row = 0) {
      const { x, y, size } = places[seat];
      const frames = [
        { scale: 0.4, opacity: 0, translate: by(0, 14) },
        { scale: 1.2, opacity: 1, offset: 0.12 },
        { scale: 1, offset: 0.22 },
        { scale: 1, opacity: 1, translate: by(0, -14), offset: 0.8 },
        { scale: 1, opacity: 0, translate: by(0, -26) },
      ];
      spawn(`words ${look}`, { x: inside(x), y: y - size * 0.25 + row * 27 }, content, frames, 1050);
    },

    /** @type {(seat: number, name: string, sign: string) => void} */
    announce(seat, name, sign) {
      const { x, y, size } = places[seat];
      const frames = [
        { opacity: 0, scale: 0.7 },
        { opacity: 1, scale: 1, offset: 0.12 },
        { opacity: 1, offset: 0.85 },
        { opacity: 0 },
      ];
      spawn("callout", { x: inside(x), y: y - size * 0.62 }, [icon(sign), name], frames, 950, hueOf(sign));
      animate(poses[seat], [{}, { translate: by(0, -size * 0.08) }, {}], 240);
    },

    /** @type {(tile: Api.Tile, name: string, sign: string) => void} */
    unleash({ look, side, name: actor }, name, sign) {
      const way = side === "left" ? -origin.width : origin.width;
      const sweep = [
        { translate: by(way, 0) },
        { translate: by(way / 60, 0), offset: 0.16 },
        { translate: by(-way / 60, 0), offset: 0.84, easing: "ease-in" },
        { translate: by(-way, 0) },
      ];
      const fade = [
        { opacity: 0 },
        { opacity: 1, offset: 0.15 },
        { opacity: 1, offset: 0.85 },
        { opacity: 0 },
      ];
      const words = h("div", {}, h("small", {}, `${actor} · ${t("ultimate-skill")}`), h("b", {}, name));
      spawn("veil", { x: 0, y: 0 }, null, fade, 1050);
      const middle = { x: origin.width / 2, y: origin.height / 2 };
      spawn(
        `cut-in ${side}`,
        middle,
        h("div", { class: "band" }, figure(look), words),
        sweep,
        1050,
        hueOf(sign),
      );
    },

    /** @type {(from: number, to: number) => void} It arrives after 220 ms. */
    dash(from, to) {
      const [x, y] = between(from, to);
      const part = Math.max(0.3, 1 - (places[from].size * 0.55) / (Math.hypot(x, y) || 1));
      const there = { translate: by(x * part, y * part), rotate: `${x < 0 ? -12 : 12}deg` };
      const frames = [{ easing: "ease-in" }, { ...there, offset: 0.36 }, { ...there, offset: 0.52 }, {}];
      animate(poses[from], frames, 610);
    },

    /** @type {(from: number, to: number, sign: string) => void} It arrives after 220 ms. */
    shoot(from, to, sign) {
      const frames = [
        { scale: 0.5, easing: "ease-in" },
        { scale: 1.2, translate: by(...between(from, to)) },
      ];
      spawn("missile", places[from], icon(sign), frames, 230, hueOf(sign));
    },

    /** @type {(from: number, to: number, force: number) => void} */
    recoil(from, to, force) {
      const way = force * (between(from, to)[0] < 0 ? -1 : 1);
      const struck = { translate: by(14 * way, 0), rotate: `${7 * way}deg`, opacity: 0.55, offset: 0.15 };
      animate(poses[to], [{}, struck, { translate: by(-4 * way, 0), opacity: 1, offset: 0.55 }, {}], 360);
    },

    /** @param {number} seat */
    slash(seat) {
      const frames = [
        { scale: "0 1" },
        { scale: "1 1", opacity: 1, offset: 0.35 },
        { scale: "1.2 0.1", opacity: 0 },
      ];
      spawn("slash", places[seat], null, frames, 320);
    },

    /** @type {(seat: number, hue: number) => void} A heavy blow flares, and shakes its target's plate. */
    flare(seat, hue) {
      const shakes = [0, -7, 6, -4, 2, 0].map((x) => ({ translate: by(x, 0) }));
      const plate = poses[seat].closest(".unit")?.querySelector(".plate");
      if (plate) animate(plate, shakes, 300, "linear");
      spawn("flare", places[seat], null, [{ opacity: 0.9 }, { opacity: 0 }], 380, hue);
    },
  };
}
