// The first page: a way into each tool.

import { begin } from "./battle/game.js";
import { savedGames } from "./battle/saved.js";
import { h, patch } from "./lib/dom.js";
import { once } from "./lib/guards.js";
import { button } from "./lib/parts.js";
import { t } from "./lib/words.js";

/** @param {HTMLElement} root */
export async function home(root) {
  const doors = [
    ["battle", t("battle"), t("battle-pitch"), "M4 4l12 12M20 4 8 16M13 19l6-6M5 13l6 6M16 16l4 4M8 16l-4 4"],
    ["creator", t("creator"), t("creator-pitch"), "M5 3h14v18H5zM12 6a2.5 2.5 0 1 0 .01 0M8 15h8M8 18h5"],
    ["lab", t("lab"), t("lab-pitch"), "M12 4v16M8 20h8M5 7h14M5 7l-3 7h6zM19 7l-3 7h6z"],
    [
      "dice",
      t("dice"),
      t("dice-pitch"),
      "M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01",
    ],
  ];
  const door = (/** @type {string[]} */ [key, name, pitch, d]) =>
    h(
      "li",
      {},
      h(
        "a",
        { class: "door panel", href: `#/${key}` },
        h("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d })),
        h("h2", {}, name),
        h("p", { class: "faint" }, pitch),
      ),
    );
  const quick = button(
    "quick",
    t("quick-battle"),
    once(() => begin({})),
    { class: "primary" },
  );
  patch(
    root,
    h("div", { class: "hero" }, h("h1", {}, t("motto")), h("p", {}, t("pitch")), quick),
    h("ul", { class: "grid" }, doors.map(door)),
  );
  root.append(await savedGames());
}
