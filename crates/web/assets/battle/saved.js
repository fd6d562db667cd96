// The list of saved games.

import { call } from "../lib/api.js";
import { element, h, patch } from "../lib/dom.js";
import { linkedNotices } from "../lib/notices.js";
import { button } from "../lib/parts.js";
import { dateOf, t } from "../lib/words.js";
import { icon } from "./icons.js";
import { cameo } from "./portrait.js";

const MOST_FACES = 3;

export async function savedGames() {
  const section = element("section", { class: "panel" });

  /** @type {Record<string, string>} */
  const kinds = { fighters: t("game-fighters"), warriors: t("game-warriors"), gauntlet: t("game-gauntlet") };

  /** @param {Api.Reply<"GET /games">["games"][number]} game */
  function entry({ id, summary, played, kind, over, result, looks }) {
    const discard = async () => {
      if (!confirm(t("confirm-discard-game", { name: summary }))) return;
      await call("DELETE /games/{id}", { id });
      await draw();
    };
    return h(
      "li",
      { "data-key": id },
      icon(
        kind === "gauntlet" ? "provoc" : result === "victory" ? "crown" : result === "defeat" ? "out" : "hit",
      ),
      h(
        "div",
        {},
        h("a", { href: `#/battle/${encodeURIComponent(id)}` }, summary),
        h(
          "p",
          { class: "faint small" },
          [kinds[kind], over ? t("finished") : t("in-progress"), dateOf(played)].join(" · "),
        ),
      ),
      looks && h("span", { class: "faces" }, looks.left.slice(0, MOST_FACES).map(cameo)),
      button(`discard-${id}`, "✕", discard, { class: "quiet", "aria-label": t("remove", { name: summary }) }),
    );
  }

  async function draw() {
    const { games, finished, warnings = [] } = await call("GET /games", {});
    const unlisted = finished - games.filter((game) => game.over).length;
    const unbegun = games.filter((game) => !game.is_begun);
    const clear = async () => {
      if (!confirm(t("confirm-clear-games", { count: finished }))) return;
      await call("DELETE /games", {});
      await draw();
    };
    section.hidden = !games.length && !warnings.length;
    patch(
      section,
      h("h2", {}, t("saved-games")),
      linkedNotices({ warnings }),
      h("ul", { class: "list games" }, games.filter((game) => game.is_begun).map(entry)),
      unbegun.length > 0 &&
        h(
          "details",
          {},
          h("summary", { class: "faint small" }, t("unbegun-games", { count: unbegun.length })),
          h("ul", { class: "list games" }, unbegun.map(entry)),
        ),
      unlisted > 0 && h("p", { class: "faint small" }, t("older-games", { count: unlisted })),
      finished > 0 && button("clear-games", t("clear-games", { count: finished }), clear),
    );
  }

  await draw();
  return section;
}
