// A battle's position: the turn order and both teams.

import { avatar, h } from "../lib/dom.js";
import { number, t } from "../lib/words.js";

/**
 * @typedef {{ seat: number, change: number, facts: string[] }} Preview
 * @typedef {{ move: number, target: ?number, previews: Preview[] }} Aim
 * @typedef {{ name: string, details: string, refusal: ?string, aims: Aim[] }} Choice
 * @typedef {object} Tile
 * @property {string} name
 * @property {"left" | "right"} side
 * @property {number} hp
 * @property {number} max_hp
 * @property {number} shield
 * @property {?{ element: string, name: string }} aura
 * @property {?{ points: number, cost: number, ceiling: number }} ultimate
 * @property {number[]} cooldowns
 * @property {{ text: string, mood: string }[]} badges
 * @typedef {object} Scene
 * @property {number} round
 * @property {{ left: string, right: string }} titles
 * @property {Tile[]} tiles
 * @property {number[]} queue
 * @property {?{ question: string, options: Choice[] }} menu
 * @property {?string} verdict
 */

/** @param {number} share */
const length = (share) => `${100 * Math.min(1, Math.max(0, share || 0))}%`;

/**
 * @param {Tile} tile
 * @param {number} change what the move in view would do
 * @param {Tile} [before]
 */
function health({ hp, max_hp, shield }, change, before) {
  const scale = Math.max(max_hp, hp + shield);
  const [now, after] = [hp + shield, Math.max(0, hp + shield + change)];
  const level = h("span", { class: `health ${hp * 4 < max_hp ? "low" : ""}`, ".width": length(hp / scale) });
  if (before && before.hp !== hp)
    level.animate({ width: [length(before.hp / scale), length(hp / scale)] }, 350);
  const ghost = {
    class: `ghost ${change > 0 ? "gain" : ""}`,
    ".left": length(Math.min(now, after) / scale),
    ".width": length(Math.abs(after - now) / scale),
  };
  return h(
    "div",
    { class: "bar" },
    level,
    h("span", { class: "shield", ".width": length(shield / scale) }),
    h("span", ghost),
  );
}

/** @param {Tile} tile */
function chips({ hp, shield, aura, ultimate, cooldowns, badges }) {
  const chip = (/** @type {string} */ look, /** @type {string} */ text) =>
    h("span", { class: `chip ${look}` }, text);
  if (!hp) return chip("neutral", t("out"));
  return [
    aura &&
      h(
        "span",
        { class: "chip aura", "data-element": aura.element },
        h("span", { class: "unseen" }, t("aura"), " "),
        aura.name,
      ),
    ultimate && chip(ultimate.points >= ultimate.cost ? "warning" : "neutral", t("ultimate", ultimate)),
    cooldowns.some(Boolean) && chip("neutral", `cd ${cooldowns.map((turns) => turns || "·").join(" ")}`),
    shield > 0 && chip("info", t("shield", { amount: number(Math.ceil(shield)) })),
    ...badges.map(({ mood, text }) => chip(mood, text)),
  ];
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {?Aim} aim
 * @param {Tile} [before]
 */
function tile(scene, seat, aim, before) {
  const own = scene.tiles[seat];
  const { name, hp, max_hp, ultimate } = own;
  const preview = aim?.previews.find((each) => each.seat === seat);
  const change = before ? Math.round(hp + own.shield - before.hp - before.shield) : 0;
  const looks = [!hp && "out", scene.queue[0] === seat && "acts", preview && "aimed"];
  return h(
    "li",
    { class: `panel tile ${looks.filter(Boolean).join(" ")}` },
    avatar(name),
    h(
      "div",
      {},
      h(
        "header",
        {},
        h("b", {}, name),
        h("span", {}, number(Math.ceil(hp)), h("span", { class: "faint small" }, ` / ${number(max_hp)}`)),
      ),
      health(own, preview?.change ?? 0, before),
      ultimate &&
        h(
          "div",
          { class: "bar ultimate" },
          h("span", { class: "points", ".width": length(ultimate.points / ultimate.ceiling) }),
          h("span", { class: "notch", ".left": length(ultimate.cost / ultimate.ceiling) }),
        ),
      h("div", { class: "chips" }, chips(own)),
    ),
    change !== 0 &&
      h(
        "span",
        { class: `change ${change < 0 ? "damage" : "ask"}`, "aria-hidden": true },
        number(change, { signDisplay: "always" }),
      ),
  );
}

/**
 * @param {Scene} scene
 * @param {?Aim} aim the move in view
 * @param {Scene} [before] the position that the bars slide from
 */
export function drawn(scene, aim, before) {
  const team = (/** @type {"left" | "right"} */ side) => {
    const seats = [...scene.tiles.keys()].filter((seat) => scene.tiles[seat].side === side);
    return h(
      "section",
      {},
      h("h2", {}, scene.titles[side]),
      h(
        "ul",
        {},
        seats.map((seat) => tile(scene, seat, aim, before?.tiles[seat])),
      ),
    );
  };
  const order = scene.queue.map((seat) => h("li", { class: scene.tiles[seat].side }, scene.tiles[seat].name));
  return [
    h("ol", { class: "queue", "aria-label": t("turn-order") }, order),
    h("div", { class: "field-of-battle" }, team("left"), team("right")),
  ];
}
