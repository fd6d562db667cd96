// A saved game: its battle, or its gauntlet between two battles.

import { camp } from "../gauntlet/camp.js";
import { call, isRefusal } from "../lib/api.js";
import { element, h, patch } from "../lib/dom.js";
import { alert, warningsPanel } from "../lib/notices.js";
import { t } from "../lib/words.js";
import { share } from "../links.js";
import { arena } from "./arena.js";

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {<R extends { stamp: string }>(send: (game: { id: string, stamp: string }) => Promise<R>) => Promise<R>} change
 * @property {?{ progress: string, stakes: string, conclude: () => unknown }} gauntlet the one that a battle is part of
 * @typedef {(step: Omit<Api.Request<"POST /games/{id}/gauntlet">, "id">) => Promise<void>} Advance
 */

/** @type {Map<string, Api.Problem[] | undefined>} A game's warnings only come when it is created. */
const warnings = new Map();

/** @param {Api.Reply<"GET /games/{id}">} game */
const addressOf = ({ id, gauntlet }) => `#/${gauntlet ? "gauntlet" : "battle"}/${encodeURIComponent(id)}`;

/** @param {Api.Request<"POST /games">} request */
export async function begin(request) {
  const created = await call("POST /games", request);
  warnings.set(created.id, created.warnings);
  location.hash = addressOf(created);
}

/** @type {import("../app.js").Page} */
export async function game(root, id, query) {
  const board = element("div", { class: "stack" });
  let seen = "";

  /**
   * Another tab may have played meanwhile, in which case this one catches up.
   * @type {Table["change"]}
   */
  async function change(send) {
    alert();
    const answer = await send({ id, stamp: seen }).catch(async (error) => {
      if (isRefusal(error, "out_of_date", "file_changed")) show(await call("GET /games/{id}", { id }));
      throw error;
    });
    seen = answer.stamp;
    return answer;
  }

  /** @type {Advance} */
  const advance = async (step) =>
    show(await change((game) => call("POST /games/{id}/gauntlet", { ...game, ...step })));

  /** @param {Api.Reply<"GET /games/{id}">} state */
  function show({ stamp, battle, gauntlet: run }) {
    seen = stamp;
    const gauntlet = run && {
      progress: t("gauntlet-progress", { stage: run.stage, lives: run.lives }),
      stakes: run.stakes,
      conclude: () => advance({ action: "conclude" }),
    };
    if (battle) arena(board, battle, { id, change, gauntlet }, query.has("replay"));
    else if (run) camp(board, run, advance, () => share({ gauntlet: id }));
  }

  const state = await call("GET /games/{id}", { id });
  // They are folded, so that the field and its commands still fit.
  const count = warnings.get(id)?.length ?? 0;
  const summary = h("summary", { class: "warning small" }, t("warnings-counted", { count }));
  patch(
    root,
    count > 0 && h("details", { class: "doubts" }, summary, warningsPanel(warnings.get(id))),
    board,
  );
  show(state);
  query.delete("replay");
  if (root.isConnected) history.replaceState(null, "", addressOf(state));
}
