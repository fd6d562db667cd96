// A saved game: its battle, or its gauntlet between two battles.

import { call } from "../lib/api.js";
import { arena } from "./arena.js";
import { camp } from "./gauntlet.js";

/** @type {import("../app.js").Page} */
export async function game(root, id) {
  const path = `games/${id}`;
  /** @param {{ battle: any, gauntlet: any }} state */
  const show = ({ battle, gauntlet }) => {
    const advance = async (/** @type {object} */ step) => show(await call("POST", `${path}/gauntlet`, step));
    if (battle) arena(root, path, battle, show, gauntlet && (() => advance({ action: "conclude" })));
    else camp(root, gauntlet, advance);
  };
  show(await call("GET", path));
}
