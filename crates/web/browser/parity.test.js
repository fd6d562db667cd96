// A seed gives the same answer on the pages as on the command line, to the last digit.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { tmpdir } from "node:os";
import { test } from "node:test";

import { JOUTE } from "../tools/server.js";
import { open, sees, withModule } from "./harness.js";

const TEAMS = { left: "Tisonne+braise,Sérac", right: "Mascaret,Zigzag" };
const REQUESTS = [
  ["fighters battle", { ...TEAMS, seed: 7, right_ai: "hard" }],
  ["fighters battle", { left: "Tisonne", right: "Sérac", seed: 2 ** 40 + 1, left_ai: "master" }],
  ["fighters odds", { left: "Tisonne", right: "Sérac" }],
  ["fighters simulate", { ...TEAMS, seed: 3, battles: 2000 }],
  ["fighters balance", { seed: 1, precision: "3%" }],
  ["warriors odds", { left: "Helmut", right: "Olga" }],
  ["warriors simulate", { left: "Helmut", right: "Olga", seed: 5, battles: 20000 }],
  ["metabaron random", { seed: 9, archetype: "guard" }],
];

test("battles, odds, reports and characters are those of the command line", async () => {
  const page = await open("");
  await sees(page, "Quick battle");
  for (const [use, request] of REQUESTS) {
    const flags = Object.entries(request).map(([key, value]) => `--${key.replace("_", "-")}=${value}`);
    const printed = execFileSync(JOUTE, [...use.split(" "), ...flags, "--json"], {
      cwd: tmpdir(),
      stdio: "pipe",
    });
    const ask = async ({ host }, path, body) =>
      (await host.fetch(`/api/v1/${path}?lang=en`, { method: "POST", body })).text();
    const answer = await withModule(page, "lib/host.js", ask, use.replace(" ", "/"), JSON.stringify(request));
    assert.deepEqual(JSON.parse(answer), JSON.parse(printed), use);
  }
});
