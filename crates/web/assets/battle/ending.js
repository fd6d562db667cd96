// The end of a battle: who won, what each one did, and what to do next.

import { call } from "../lib/api.js";
import { element, h, patch } from "../lib/dom.js";
import { once } from "../lib/guards.js";
import { remember } from "../lib/memory.js";
import { button } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { figure } from "./figure.js";
import { icon } from "./icons.js";
import { cameo } from "./portrait.js";

/** @param {{ id: string }} game */
export function enter({ id }) {
  location.hash = `#/battle/${encodeURIComponent(id)}`;
}

/**
 * @param {Api.Battle} battle
 * @param {Pick<import("./game.js").Table, "id"> & { gauntlet: ?{ conclude: () => unknown, stakes?: ?string } }} table
 * @param {(position: number, isActed?: boolean) => unknown} replay
 */
export function ending({ scene, is_guided }, { id, gauntlet }, replay) {
  const { tiles, result, winner, headline, verdict } = scene;
  const isTaught = is_guided && result === "victory";
  if (isTaught) remember("localStorage", "taught", "yes");
  // The winners stand on the stage, unless the player has lost to them.
  const cast = tiles.filter(({ side }) => result === "draw" || (side === winner) === (result !== "defeat"));
  const member = (/** @type {Api.Tile} */ { look, hp }, /** @type {number} */ place) =>
    h("li", { class: hp ? null : "out", "--place": place }, figure(look));

  /** @param {Api.Review} review */
  function table({ columns, rows }) {
    const row = (/** @type {string[]} */ [name, ...cells], /** @type {number} */ seat) => {
      const { look, side } = tiles[seat];
      return h(
        "tr",
        { class: seat && side !== tiles[seat - 1].side ? "first-foe" : null },
        h("th", { scope: "row" }, cameo(look), name),
        cells.map((cell) => h("td", {}, cell)),
      );
    };
    const head = h(
      "tr",
      {},
      columns.map((title) => h("th", { scope: "col" }, title)),
    );
    return columns.length > 1 && h("table", { class: "figures" }, head, rows.map(row));
  }

  const review = element("div", { class: "review", tabindex: 0 }, h("p", { class: "faint" }, t("thinking")));
  call("GET /games/{id}/review", { id }).then(
    (found) => {
      const { turning_point, turning_position: position } = found;
      const watch = position !== null && button("turning", t("watch-turning"), () => replay(position, true));
      patch(
        review,
        turning_point && h("div", { class: "turning" }, h("p", {}, turning_point), watch),
        table(found),
      );
    },
    (error) => patch(review, h("p", { class: "error" }, error.message)),
  );

  const rematch = once(async () => enter(await call("POST /games/{id}/rematch", { id })));
  const quick = once(async () => enter(await call("POST /games", {})));
  const onward = gauntlet
    ? button("onward", t("continue"), once(gauntlet.conclude), { class: "primary" })
    : [
        isTaught
          ? button("onward", t("quick-battle"), quick, { class: "primary" })
          : button("onward", t("rematch"), rematch, { class: "primary" }),
        h("a", { class: "button", href: "#/battle" }, t("new-battle")),
      ];
  return element(
    "section",
    { class: `ending ${result ?? "victory"}` },
    h(
      "div",
      { class: "podium" },
      h("div", { class: "rays" }),
      icon(result === "defeat" ? "out" : result === "draw" ? "shield" : "crown"),
      h("h2", {}, headline),
      h("p", {}, isTaught ? t("guide-won") : verdict),
      result !== "victory" && gauntlet?.stakes && h("p", { class: "strong" }, gauntlet.stakes),
      h("ul", { "aria-hidden": true, "--columns": Math.min(4, cast.length) }, cast.map(member)),
    ),
    h(
      "div",
      { class: "aftermath" },
      review,
      h(
        "div",
        { class: "row" },
        onward,
        button("watch", t("watch-replay"), () => replay(0)),
      ),
    ),
  );
}
