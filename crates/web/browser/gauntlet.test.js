// The gauntlet's pages: the lobby, the map, each kind of place, and the end.

import assert from "node:assert/strict";
import { test } from "node:test";

import { ROSTER, assertSound, click, files, isTold, open, playToTheEnd, read, sees } from "./harness.js";

const SAMPLE = JSON.parse(read("crates/playthrough/tests/records/cases/gauntlet-2.json"));

/** The sample run, moved to the first place of this kind. */
async function arriveAt(site, changes = {}) {
  const place = SAMPLE.places.findIndex((own) => own.site === site);
  const path = [place];
  while (path[0] > 2) path.unshift(SAMPLE.places.findIndex(({ next }) => next.includes(path[0])));
  const run = { ...SAMPLE, path: path.slice(0, -1), pending: false, offer: [], battle: null, ...changes };
  await files.write("games/run.json", JSON.stringify(run));
  const page = await open("#/gauntlet/run");
  await page.locator(`#place-${place}`).click();
  await page.locator("#go").click();
  return page;
}

test("a team sets out, wins a battle and takes an artefact, in French", async () => {
  await files.write("frozen.txt", ROSTER);
  const page = await open("#/gauntlet?roster=frozen.txt&seed=1");
  await click(page, "Français");
  for (const name of ["Tisonne", "Mascaret", "Zigzag", "Sérac"]) await click(page, name);
  await isTold(page, "au complet");
  await assertSound(page);
  await click(page, "En route");
  await page.getByRole("button", { name: /^Étape 6/ }).click();
  await sees(page, "Croûte de sel");
  assert.equal(await page.locator("#go").count(), 0);
  await assertSound(page);
  await page.locator("#place-1").click();
  await click(page, "Combattre");
  await playToTheEnd(page);
  await click(page, "Continuer");
  await sees(page, "Prenez un artéfact");
  assert.equal(await page.locator(".treasure").count(), 4);
  await assertSound(page);
  await page.locator("#for-3").selectOption("Zigzag");
  await page.locator("#take-3").click();
  assert.equal(await page.locator("#wearer-0").inputValue(), "2");
  await page.locator("#wearer-0").selectOption("");
  await page.locator(".gear .gem").waitFor({ state: "detached" });
});

test("a rest heals, a trader sells what gold can buy, and a recruit waits in reserve", async () => {
  const rest = await arriveAt("rest", { heroes: SAMPLE.heroes.map((hero) => ({ ...hero, health: 10 })) });
  await rest.locator("#heal").waitFor();
  assert.equal(await rest.locator(".wounds.grave").count(), 3);
  await assertSound(rest);
  await rest.locator("#heal").click();
  await sees(rest, "Choose your road");
  assert.equal(await rest.locator(".wounds.grave").count(), 0);

  const trader = await arriveAt("trader", { gold: 45 });
  await trader.locator("#take-0").click();
  await trader.locator("#take-0[aria-disabled=true]").waitFor();
  assert.match(await trader.locator(".means").innerText(), /Gold 5\b/);
  await assertSound(trader);

  const recruit = await arriveAt("recruit");
  await sees(recruit, "Who joins you?");
  await assertSound(recruit);
  const name = await recruit.locator(".run > .grid h3").first().innerText();
  await recruit.locator("#take-0").click();
  // The reserve is there already, and the page ignores a click that comes before the answer.
  await recruit.locator("#take-0").waitFor({ state: "detached" });
  await recruit.locator("#swap-0-1").click();
  await recruit.locator(".heroes > li:nth-child(2)", { hasText: name }).waitFor();
  await assertSound(recruit);
});

test("a lost battle can't be undone, and the run's score joins the history", async () => {
  const page = await arriveAt("boss", { lives: 1 });
  page.on("dialog", (dialog) => dialog.accept());
  await click(page, "More");
  await click(page, "Concede");
  await sees(page, "That was your last life.");
  assert.equal(await page.locator("#undo").getAttribute("aria-disabled"), "true");
  await click(page, "Continue");
  await sees(page, "The road ends here");
  await assertSound(page);
  await page.getByRole("link", { name: "New run" }).click();
  await sees(page, "Lost in act 1");
  await page.locator("#level-2").click({ force: true });
  await isTold(page, "Win at level 1");
  await assertSound(page);
  await click(page, "Seed of the day");
  await page.waitForURL(new RegExp(`gauntlet-${Math.floor(Date.now() / 864e5)}$`));
});

test("a released run opens as one road", async () => {
  const released = JSON.parse(read("crates/playthrough/tests/records/cases/gauntlet-1.json"));
  await files.write("games/old.json", JSON.stringify({ ...released, battle: null }));
  const page = await open("#/gauntlet");
  await page.getByRole("link", { name: "Go on" }).click();
  await page.locator(".landmark").first().waitFor();
  await sees(page, "Battle 3 of 8");
  assert.equal(await page.locator(".landmark").count(), 8);
  await assertSound(page);
});
