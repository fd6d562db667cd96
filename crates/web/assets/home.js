// The first page: a way into each tool.

import { backdrop } from "./battle/backdrop.js";
import { enter } from "./battle/ending.js";
import { figure } from "./battle/figure.js";
import { begin } from "./battle/game.js";
import { savedGames } from "./battle/saved.js";
import { call } from "./lib/api.js";
import { h, patch } from "./lib/dom.js";
import { once } from "./lib/guards.js";
import { recall } from "./lib/memory.js";
import { button } from "./lib/parts.js";
import { t } from "./lib/words.js";

/** @type {Api.Look[][]} Two teams, only for show. */
const CAST = [
  [
    { element: "frost", role: "guardian", number: 2186677412 },
    { element: "water", role: "healer", number: 2595320949 },
    { element: "electro", role: "scout", number: 1282457973 },
  ],
  [
    { element: "fire", role: "guardian", number: 1500805502 },
    { element: "wind", role: "scout", number: 523940734 },
    { element: "fire", role: "striker", number: 2997632227 },
  ],
];

/** A newcomer is led to the guided battle, and anybody else to a real one. */
function hero() {
  const isNew = !recall("localStorage", "taught");
  const learn = button(
    "learn",
    t("learn"),
    once(async () => enter(await call("POST /guide", {}))),
    { class: isNew ? "primary" : null },
  );
  const quick = button(
    "quick",
    t("quick-battle"),
    once(() => begin({})),
    { class: isNew ? null : "primary" },
  );
  const team = (/** @type {Api.Look[]} */ looks) =>
    h(
      "div",
      {},
      looks.map((look) => h("div", {}, figure(look))),
    );
  return h(
    "div",
    { class: "hero" },
    backdrop(),
    h("div", { class: "title" }, h("h1", {}, "Joute"), h("p", {}, t("motto"))),
    h("div", { class: "parade" }, CAST.map(team)),
    h(
      "div",
      { class: "ways" },
      h(
        "div",
        {},
        isNew ? [learn, quick] : [quick, learn],
        h("a", { class: "button", href: "#/gauntlet" }, t("game-gauntlet")),
        h("a", { class: "button", href: "#/battle?game=fighters" }, t("build-teams")),
      ),
      isNew && h("p", {}, t("learn-pitch")),
    ),
  );
}

/** @param {HTMLElement} root */
export async function home(root) {
  const doors = [
    ["battle", t("battle"), t("battle-pitch"), "M4 4l12 12M20 4 8 16M13 19l6-6M5 13l6 6M16 16l4 4M8 16l-4 4"],
    ["creator", t("creator"), t("creator-pitch"), "M5 3h14v18H5zM12 6a2.5 2.5 0 1 0 .01 0M8 15h8M8 18h5"],
    [
      "table",
      t("table"),
      t("table-pitch"),
      "M12 7a5 5 0 1 0 .01 0M12 2.5v.01M21 9v.01M17.5 20v.01M6.5 20v.01M3 9v.01",
    ],
    ["lab", t("lab"), t("lab-pitch"), "M12 4v16M8 20h8M5 7h14M5 7l-3 7h6zM19 7l-3 7h6z"],
    ["rpgmaker", t("maker"), t("maker-pitch"), "M4 4v16h16M7 16l4-3 3-7 2 5 4-2"],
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
  patch(root, hero(), h("p", { class: "faint" }, t("pitch")), h("ul", { class: "grid" }, doors.map(door)));
  root.append(await savedGames());
}
