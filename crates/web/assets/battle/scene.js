// A battle's position: the turn order and both teams.

import { h } from "../lib/dom.js";
import { avatar } from "../lib/parts.js";
import { number, t } from "../lib/words.js";

/** @typedef {Api.Choice["aims"][number]} Aim */

/** @param {number} share */
const length = (share) => `${100 * Math.min(1, Math.max(0, share || 0))}%`;

/**
 * @param {Api.Tile} tile
 * @param {number} change what the move in view would do
 */
function health({ hp, max_hp, shield }, change) {
  const scale = Math.max(max_hp, hp + shield);
  const [now, after] = [hp + shield, Math.max(0, hp + shield + change)];
  const level = h("span", { class: `health ${hp * 4 < max_hp ? "low" : ""}`, ".width": length(hp / scale) });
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

/** @param {Api.Tile} tile */
function chips({ hp, shield, aura, ultimate, cooldowns, resources, badges }) {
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
    ...resources.map(({ name, held, most }) => chip("info", `${name} ${number(held)}/${number(most)}`)),
    cooldowns.some(Boolean) && chip("neutral", `cd ${cooldowns.map((turns) => turns || "·").join(" ")}`),
    shield > 0 && chip("info", t("shield", { amount: number(Math.ceil(shield)) })),
    ...badges.map(({ mood, text }) => chip(mood, text)),
  ];
}

/**
 * @param {Api.Scene} scene
 * @param {number} seat
 * @param {?Aim} aim
 * @param {Api.Tile} [before]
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
      health(own, preview?.change ?? 0),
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
        // Its key makes it a new element at each change, which rises again.
        {
          "data-key": hp + own.shield,
          class: `change ${change < 0 ? "damage" : "ask"}`,
          "aria-hidden": true,
        },
        number(change, { signDisplay: "always" }),
      ),
  );
}

/**
 * @param {Api.Scene} scene
 * @param {?Aim} aim the move in view
 * @param {Api.Scene} [before] the position that changes are counted from
 */
export function drawn(scene, aim, before) {
  const team = (/** @type {Api.Side} */ side) => {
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
