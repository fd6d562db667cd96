// The creator's page never loses a sheet's content.

import assert from "node:assert/strict";
import { test } from "node:test";

import { ANITA, assertSound, click, files, open, sees, textOf } from "./harness.js";

async function opened(name, content = ANITA) {
  await files.write(name, content);
  const page = await open("#/creator");
  await click(page, `Open ${name}`);
  await page.locator("#name").waitFor();
  return page;
}

test("a file that changes or goes is noticed, and both sides' changes are kept", async () => {
  const page = await opened("changed.txt");
  await page.locator("#age").fill("35");
  await files.write("changed.txt", `${ANITA}\nNotes : borgne\n`);
  await sees(page, "changed.txt has changed");
  await assertSound(page);
  await click(page, "Reload the file");
  await sees(page, "borgne");
  await click(page, "Save");
  await sees(page, "Saved as changed.txt");
  const expected = `${ANITA.replace("34", "35")}\nNotes : borgne\n`;
  assert.equal(await textOf("changed.txt"), expected);

  await files.remove("changed.txt");
  await sees(page, "changed.txt has been deleted");
  await click(page, "Save");
  await sees(page, "Saved as changed.txt");
  assert.equal(await textOf("changed.txt"), expected);
});

test("a renamed character and Save as leave the original as it was", async () => {
  const page = await opened("original.txt");
  await page.locator("#name").fill("Berthe");
  page.once("dialog", (dialog) => dialog.accept(dialog.defaultValue()));
  await click(page, "Save");
  await sees(page, "Saved as Berthe.txt");
  page.once("dialog", (dialog) => dialog.accept("copy"));
  await click(page, "Save as…");
  await sees(page, "Saved as copy.txt");
  const renamed = ANITA.replace("Anita", "Berthe");
  assert.deepEqual(await Promise.all(["original.txt", "Berthe.txt", "copy.txt"].map(textOf)), [
    ANITA,
    renamed,
    renamed,
  ]);
});

test("an unknown skill is warned of, an overspent character is not finished, and edits are undone", async () => {
  const page = await opened("unknown.txt", ANITA.replace("Natation", "Pirouette"));
  await sees(page, "no skill “Pirouette”");
  await page.locator("#tpc").fill("7D");
  await click(page, "Finish");
  await page.locator("#alerts").getByText("exceeded by 2D").waitFor();
  await click(page, "Undo");
  await sees(page, "Saved as unknown.txt");
  assert.equal(await page.locator("#tpc").inputValue(), "9D");
});

test("no French line can break before a colon or inside quotes", async () => {
  const page = await opened("french.txt", ANITA.replace("Natation", "Pirouette"));
  await click(page, "Français");
  await sees(page, "Pirouette »");
  await page.locator("#name").fill("");
  await sees(page, "À remplir");
  assert.doesNotMatch(await page.locator("main").innerText(), / [:;!?»]|« /);
});

test("on a phone the page is short, a skill is found, and the keys step through the rest", async () => {
  const advanced = "\nPoints de personnage : +40\nProgression : Vigueur ; +1 ; coût 20\n";
  const page = await opened("advanced.txt", ANITA.replace("Natation : 1D+2", "Natation : 3D") + advanced);
  await sees(page, "Character points: 20");
  await click(page, "Vigueur 2D+1");
  await page.locator(".rolled").getByText("Anita, Vigueur").waitFor();

  await page.getByRole("button", { name: "Agilité", exact: true }).focus();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft", "-"]) await page.keyboard.press(key);
  await page.locator("#spoken").getByText("Agilité 2D").waitFor();
  assert.ok((await page.locator(".attributes button:not([tabindex]):visible").count()) <= 7);

  await page.setViewportSize({ width: 390, height: 750 });
  assert.ok((await page.evaluate(() => document.documentElement.scrollHeight)) < 2500);
  await page.locator("#search").fill("esq");
  assert.ok((await page.getByRole("button", { name: "Raise Esquive" }).boundingBox()).height >= 44);
});

test("a draw takes other totals, and a saved character is no longer a draft", async () => {
  const page = await open("#/creator");
  await page.locator("#tpc").fill("9D");
  await click(page, "Draw one at random");
  await page.locator("#name").fill("Cy");
  assert.equal(await page.locator("#tpc").inputValue(), "9D");
  await click(page, "Save");
  await sees(page, "Saved as Cy.txt");
  await page.getByRole("link", { name: "Creator" }).click();
  await page.getByRole("link", { name: "Play Cy.txt" }).waitFor();
  assert.equal(await page.getByRole("heading", { name: "Drafts" }).count(), 0);
});

test("Finish spends as the typed archetype would, and its gear is told in the page's language", async () => {
  const page = await open("#/creator");
  await page.locator("#setting").selectOption("fantasy");
  await click(page, "New character");
  await page.locator("#archetype").fill("garde");
  await click(page, "Finish");
  await sees(page, /Weapons: .*Melee combat/);
  await sees(page, "Game: OpenD6 Fantasy");
  assert.equal(await page.locator("#style").inputValue(), "Guard");
});
