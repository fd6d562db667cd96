// The table: the party side by side, the game master's characters, and the encounters.

import { remove } from "../files/actions.js";
import { call, inTurn } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { playPage } from "../lib/folder.js";
import { host } from "../lib/host.js";
import { alert, inform, warningsPanel } from "../lib/notices.js";
import { avatar, button } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { historyButtons, undoable } from "./history.js";
import { recruiting } from "./recruit.js";
import { absent, inShort, print, watchFiles, woundBadge } from "./terms.js";
import { awardForm } from "./upkeep.js";

/** @import { Seated } from "./terms.js" */

/** @param {Api.Reply<"POST /metabaron/party">} party */
function comparison({ members, abilities }) {
  const row = (/** @type {typeof abilities[0]} */ { name, kind, pools, best }) =>
    h(
      "tr",
      { class: kind === "attribute" ? "lead" : null },
      h("th", { scope: "row" }, name),
      pools.map((pool, place) =>
        h(
          "td",
          {},
          best.length < members.length && best.includes(members[place])
            ? h("b", { title: t("best") }, pool, " ★")
            : pool,
        ),
      ),
    );
  return h(
    "div",
    { class: "scroll", tabindex: 0, role: "group", "aria-label": t("side-by-side") },
    h(
      "table",
      { class: "abreast" },
      h(
        "tr",
        {},
        h("td"),
        members.map((name) => h("th", { scope: "col" }, name)),
      ),
      abilities.map(row),
    ),
  );
}

/** @type {import("../app.js").Page} */
export async function overview(root) {
  const queued = inTurn();
  /** @type {import("./character.js").Change} */
  const change = (task) =>
    queued(async () => {
      inform(null);
      try {
        await task();
        alert();
      } finally {
        await refresh();
      }
    });
  const recruits = await recruiting(change, draw);
  let table = await call("GET /table", {});
  /** @type {?Api.Reply<"POST /metabaron/party">} */
  let compared = null;

  const those = (/** @type {boolean} */ areMinor) =>
    table.characters.filter((one) => one.non_player === areMinor);
  const present = (/** @type {Seated[]} */ some) =>
    some.map(({ file }) => file).filter((file) => !absent.all().includes(file));
  const award = awardForm((asked, label) =>
    change(async () => {
      const sheets = present(those(false));
      await undoable(label, sheets, () => call("POST /metabaron/party", { sheets, ...asked }));
      inform(label);
    }),
  );

  async function refresh() {
    table = await call("GET /table", {});
    const sheets = present(those(false));
    compared = sheets.length ? await call("POST /metabaron/party", { sheets }) : null;
    draw();
  }

  /** @param {Seated} one */
  function card(one) {
    const { file, name, archetype, non_player, wound, points } = one;
    const id = encodeURIComponent(file);
    const act = (/** @type {string} */ label, /** @type {() => Promise<unknown>} */ task) => () =>
      change(async () => {
        await undoable(label, [file], task);
        inform(label);
      });
    const onchange = (/** @type {import("../lib/parts.js").Typed} */ { target }) => {
      absent.set(file, !target.checked);
      queued(refresh);
    };
    const [move, moved] = non_player
      ? [t("make-player"), t("made-player", { name })]
      : [t("make-minor"), t("made-minor", { name })];
    const hasNamesake = table.characters.some((other) => other !== one && other.name === name);
    return h(
      "li",
      { class: "panel seat", "data-key": file },
      h(
        "a",
        { href: playPage(file) },
        avatar(name),
        h(
          "span",
          {},
          h("b", {}, name),
          " ",
          h("span", { class: "faint small" }, hasNamesake ? file : archetype !== name && archetype),
        ),
      ),
      h("p", { class: "small" }, woundBadge(wound), " ", !non_player && t("points-left", { count: points })),
      h("p", { class: "faint small" }, inShort(one)),
      h(
        "div",
        { class: "row spread small" },
        h(
          "label",
          { class: "tick" },
          h("input", {
            type: "checkbox",
            checked: !absent.all().includes(file),
            "aria-label": `${t("tonight")} – ${name}`,
            onchange,
          }),
          t("tonight"),
        ),
        button(
          `move-${id}`,
          move,
          act(moved, () =>
            call("POST /metabaron/edit", { sheet: file, played_by: non_player ? "player" : "gm" }),
          ),
          { class: "quiet", "aria-label": `${move} – ${name}` },
        ),
        non_player &&
          button(
            `remove-${id}`,
            "✕",
            act(t("removed", { name }), () => call("DELETE /files/{id}", { id: file })),
            { class: "quiet", "aria-label": t("remove", { name }) },
          ),
      ),
    );
  }

  /** @param {typeof table.encounters[0]} fight */
  function listed({ id, left, right, round, over }) {
    const side = (/** @type {string[]} */ names) =>
      [...Map.groupBy(names, (name) => name)]
        .map(([name, { length }]) => (length > 1 ? `${name} ×${length}` : name))
        .join(", ");
    const name = t("against", { left: side(left), right: side(right) });
    const discard = () =>
      change(async () => {
        const { undo } = await remove(`encounters/${id}.json`);
        const restore = () => change(async () => (await undo?.(), inform(null)));
        inform([t("removed", { name }), " ", button("restore", t("undo-edit"), restore)]);
      });
    return h(
      "li",
      { "data-key": id },
      h(
        "div",
        {},
        h("a", { href: `#/encounter/${id}` }, name),
        " ",
        h("span", { class: "faint small" }, over ? t("finished") : t("round", { number: round || 1 })),
      ),
      button(`discard-${id}`, "✕", discard, { class: "quiet", "aria-label": t("remove", { name }) }),
    );
  }

  function draw() {
    const [party, minor, printed] = [those(false), those(true), present(table.characters)];
    patch(
      root,
      h(
        "div",
        { class: "row spread" },
        h("h1", {}, t("table-title")),
        h(
          "div",
          { class: "row" },
          historyButtons(change),
          button("print", t("print-all"), printed.length > 0 && (() => print(printed))),
          table.characters.length > 0 &&
            h("a", { class: "button primary", href: "#/encounter" }, t("new-encounter")),
        ),
      ),
      warningsPanel([...(table.warnings ?? []), ...recruits.warnings]),
      table.encounters.length > 0 &&
        h(
          "section",
          { class: "panel" },
          h("h2", {}, t("encounters")),
          h("ul", { class: "list" }, table.encounters.map(listed)),
        ),
      h(
        "div",
        { class: "row spread" },
        h("h2", {}, t("party")),
        h("a", { class: "button", href: "#/creator" }, t("make-character")),
      ),
      party.length ? h("ul", { class: "grid" }, party.map(card)) : h("p", { class: "faint" }, t("no-party")),
      compared && [
        h("section", { class: "panel" }, h("h3", {}, t("award-title")), award(t("award-all"))),
        h("details", { class: "panel" }, h("summary", {}, t("side-by-side")), comparison(compared)),
      ],
      h("h2", { class: "tight" }, t("minor-characters")),
      minor.length > 0 && h("ul", { class: "grid" }, minor.map(card)),
      recruits.panels(),
    );
  }

  await refresh();
  watchFiles(root, () => queued(refresh));
  host.expectPrinting();
}
