// The list of saved games.

import { call } from "../lib/api.js";
import { element, h, patch } from "../lib/dom.js";
import { linkedNotices } from "../lib/notices.js";
import { button } from "../lib/parts.js";
import { dateOf, t } from "../lib/words.js";

export async function savedGames() {
  const section = element("section", { class: "panel" });

  /** @param {Api.Reply<"GET /games">["games"][number]} game */
  function entry({ id, summary, played }) {
    const discard = async () => {
      if (!confirm(t("confirm-discard-game", { name: summary }))) return;
      await call("DELETE /games/{id}", { id });
      await draw();
    };
    return h(
      "li",
      { "data-key": id },
      h(
        "div",
        {},
        h("a", { href: `#/battle/${encodeURIComponent(id)}` }, summary),
        h("p", { class: "faint small" }, dateOf(played)),
      ),
      button(`discard-${id}`, "✕", discard, { class: "quiet", "aria-label": t("remove", { name: summary }) }),
    );
  }

  async function draw() {
    const { games, finished, warnings = [] } = await call("GET /games", {});
    const unlisted = finished - games.filter((game) => game.over).length;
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
      h("ul", { class: "list" }, games.map(entry)),
      unlisted > 0 && h("p", { class: "faint small" }, t("older-games", { count: unlisted })),
      finished > 0 && button("clear-games", t("clear-games", { count: finished }), clear),
    );
  }

  await draw();
  return section;
}
