// The page of an RPG Maker project.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { inCheckout } from "../tools/server.js";
import { assertSound, click, downloadedBy, isTold, open, sees } from "./harness.js";

/** A copy of the example, which the test may change. */
function project(context) {
  const folder = mkdtempSync(join(tmpdir(), "joute-maker-"));
  context.after(() => rmSync(folder, { recursive: true }));
  cpSync(inCheckout("examples/rpgmaker"), folder, { recursive: true });
  const replace = (name, old, text) =>
    writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replace(old, text));
  return { folder, replace };
}

const choose = (page, folder) => page.locator("input[type=file]").setInputFiles(folder);

test("a designer checks a project, sizes and tunes a fight, and compares two versions", async (context) => {
  const { folder, replace } = project(context);
  mkdirSync(join(folder, "js/plugins"));
  writeFileSync(join(folder, "js/plugins/Crits.js"), "Game_Action.prototype.applyCritical = (d) => d * 2;");
  replace("js/plugins.js", "[", '[{"name":"Crits","status":true}');
  replace("data/Troops.json", "Leech Pool", "<b>Étang</b>\u2028");
  const page = await open("#/rpgmaker");
  await choose(page, folder);
  await sees(page, "battle code: Crits");
  await sees(page, "#10 Nettle Dart, damage.formula");

  await page.locator("#troop").selectOption("3");
  await page.locator("#level-1").fill("4");
  await page.locator("#level-1").blur();
  await click(page, "Remove Isaude");
  await click(page, "Remove Iron-shod Oar");
  await click(page, "Odds");
  await sees(page, "Maren, level 4 (Eelhide Coat)");
  await sees(page, "Troop #3 <b>Étang</b>");
  await click(page, "Undo");
  await page.locator(".odds .stale").waitFor();
  await click(page, "Tune");
  await sees(page, "Maren, level 4 (Iron-shod Oar, Eelhide Coat)");
  await sees(page, "To type into the editor");

  replace("data/Enemies.json", "[760,", "[1500,");
  await choose(page, folder);
  await sees(page, "Compare with the project");
  await click(page, "Draw the curve");
  await sees(page, "The levels of 2 troops have changed");
  await assertSound(page);
  await click(page, "Tell a battle");
  await sees(page, "Turn 1");
  const [name, bytes] = await downloadedBy(page, () => page.locator("#download-curve").click());
  assert.match(`${name} ${bytes}`, /^The Lantern Ferry-curve.html .*<svg/s);
});

test("a dropped data folder is read, and a bad folder is called what it is and replaces nothing", async (context) => {
  const { folder, replace } = project(context);
  replace("data/System.json", '"battleSystem":0', '"battleSystem":1');
  const page = await open("#/rpgmaker");
  await sees(page, "Drop your project");
  if (process.env.FIREFOX) await choose(page, join(folder, "data"));
  else {
    const browser = await page.context().newCDPSession(page);
    const data = { items: [], files: [join(folder, "data")], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await browser.send("Input.dispatchDragEvent", { type, x: 300, y: 200, data });
  }
  await sees(page, "js/plugins.js could not be read");
  await click(page, "Odds");
  await sees(page, "tick “Play in turns”");
  await page.getByLabel("Play in turns").check();

  mkdirSync(join(folder, "old/Data"), { recursive: true });
  writeFileSync(join(folder, "old/Data/Actors.rvdata2"), Buffer.from([4, 8, 0]));
  await choose(page, join(folder, "old"));
  await isTold(page, "VX Ace");
  for (const name of ["one", "two"])
    cpSync(join(folder, "data"), join(folder, "both", name, "data"), { recursive: true });
  await choose(page, join(folder, "both"));
  await isTold(page, "several projects");
  await click(page, "Odds");
  await sees(page, "The party wins");
});
