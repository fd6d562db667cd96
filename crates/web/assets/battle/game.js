// A saved game: its battle, or its gauntlet between two battles.

import { call, isRefusal } from "../lib/api.js";
import { alert } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { arena } from "./arena.js";
import { camp } from "./gauntlet.js";

/**
 * @typedef {object} Table
 * @property {string} path
 * @property {(deed: string, body: object) => Promise<any>} send changes the game
 * @property {(state: any) => void} show draws the whole game anew
 * @property {?{ progress: string, conclude: () => unknown }} gauntlet the one that a battle is part of
 */

/** @type {import("../app.js").Page} */
export async function game(root, id) {
  const path = `games/${id}`;
  let seen = "";

  /**
   * Another tab may have played meanwhile, in which case this one catches up.
   * @type {Table["send"]}
   */
  async function send(deed, body) {
    alert([]);
    const answer = await call("POST", `${path}/${deed}`, { stamp: seen, ...body }).catch(async (error) => {
      if (isRefusal(error, "out_of_date", "file_changed")) show(await call("GET", path));
      throw error;
    });
    seen = answer.stamp;
    return answer;
  }

  const advance = async (/** @type {object} */ step) => show(await send("gauntlet", step));

  /** @param {{ stamp: string, battle: any, gauntlet: ?import("./gauntlet.js").Run }} state */
  function show({ stamp, battle, gauntlet: run }) {
    seen = stamp;
    const gauntlet = run && {
      progress: t("gauntlet-progress", { number: run.cleared + 1, total: run.battles, lives: run.lives }),
      conclude: () => advance({ action: "conclude" }),
    };
    if (battle) arena(root, battle, { path, send, show, gauntlet });
    else if (run) camp(root, run, advance);
  }

  show(await call("GET", path));
}
