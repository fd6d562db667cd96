// An evening at the table, on a phone.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { JOUTE } from "../tools/server.js";
import { ANITA, assertSound, click, downloaded, files, isTold, open, sees, textOf } from "./harness.js";

const PHONE = { width: 390, height: 750 };
const THUG = "Thug: Agility 3D, firearms 4D, Strength 3D, Perception 2D. Equipment: pistol (damage 4D).";

async function onPhone(hash) {
  const page = await open(hash);
  await page.setViewportSize(PHONE);
  return page;
}

async function looksRight(page) {
  await page.locator(".outdated").waitFor({ state: "detached" });
  await assertSound(page);
  await page.setViewportSize(PHONE);
}

const follow = (page, name) => page.getByRole("link", { name }).first().click();
const asks = (page, text) => page.locator("#question").getByText(text).waitFor();

async function typeDice(page, question, dice) {
  await asks(page, question);
  await page.locator("#dice").fill(dice);
  await click(page, "Enter");
}

/** What the command line reads in these of the visitor's sheets. */
async function readByCommand(...names) {
  const folder = mkdtempSync(join(tmpdir(), "joute-sheets-"));
  const shown = [];
  for (const name of names) {
    writeFileSync(join(folder, name), await files.read(name));
    shown.push(JSON.parse(execFileSync(JOUTE, ["metabaron", "show", name, "--json"], { cwd: folder })));
  }
  rmSync(folder, { recursive: true });
  return shown;
}

test("an evening: two characters, a pasted enemy, a fight with real dice, points, an advance and a print", async () => {
  const page = await onPhone("#/table");
  for (const name of ["Ada", "Bo"]) {
    await follow(page, "Make a character");
    await click(page, "Draw one at random");
    await page.locator("#name").fill(name);
    await click(page, "Save");
    await sees(page, `Saved as ${name}.txt`);
    await follow(page, "Table");
  }
  await page.locator("#pasted").fill(THUG);
  await click(page, "Read them");
  await sees(page, /Thug.*4D.*4D.*3D/);
  await click(page, "Add to the table");
  await page.getByRole("link", { name: "Thug" }).waitFor();
  await looksRight(page);

  await follow(page, "New encounter");
  await page.locator("#add-right").selectOption("Thug.txt");
  await sees(page, "The party wins");
  await looksRight(page);
  await page.getByLabel("Joute rolls the foes' dice").uncheck();
  await click(page, "Run it");

  await typeDice(page, "Ada, initiative", "1 9");
  await isTold(page, "is not a roll");
  await typeDice(page, "Ada, initiative", "10");
  await typeDice(page, "Bo, initiative", "5");
  await typeDice(page, "Thug, initiative", "663");
  await asks(page, "What does Thug do?");
  await click(page, "Raise Attacks");
  await sees(page, "−1D on each");
  await click(page, "Go on");
  await looksRight(page);
  await page.locator("#aim-1").click();
  await typeDice(page, "Thug, attack (3D) against 10", "4+4+2");
  await asks(page, "Thug, damage (4D)");
  await page.reload();
  await typeDice(page, "Thug, damage (4D)", "40");
  await typeDice(page, "Bo, resistance", "10");
  await sees(page, "a hit; dead");
  await click(page, "Undo");
  await typeDice(page, "Bo, resistance", "035");
  await sees(page, "a hit; wounded");
  await click(page, "Attack no more");
  await asks(page, "What does Ada do?");
  await click(page, "Go on");
  await page.locator("#aim-2").click();
  await typeDice(page, "Ada, attack", "15");
  await typeDice(page, "Ada, damage", "20");
  await typeDice(page, "Thug, resistance", "10");
  await asks(page, "The party has won.");
  await looksRight(page);
  await click(page, "Write the wounds to the sheets");
  await sees(page, "The sheets are up to date.");

  await follow(page, "Back to the table");
  await page.locator("#award").fill("12");
  await page.locator("#reason").fill("The bar");
  await click(page, "Award to all");
  await isTold(page, "awarded: 12");
  await follow(page, /^Bo/);
  await click(page, "Advance");
  await page.locator("#search").fill("esquive");
  await page.getByRole("button", { name: /^Raise Esquive/ }).click();
  await sees(page, "Agilité/Esquive");
  await follow(page, "Back to the table");
  const [name, bytes] = await downloaded(page, "Print all");
  assert.deepEqual([name, bytes.toString("latin1").match(/\/MediaBox/g).length], ["party.pdf", 3]);

  const [ada, bo, thug] = (await readByCommand("Ada.txt", "Bo.txt", "Thug.txt")).map(({ play }) => play);
  assert.deepEqual([ada.wound, bo.wound, thug.wound], ["none", "wounded", "incapacitated"]);
  assert.deepEqual([ada.points, thug.points, bo.ledger[1].skill], [12, 0, "Agilité/Esquive"]);
  assert.equal(bo.points, 12 + bo.ledger[1].points);
});

test("a sheet in play rolls after its wounds, spends its points, and undoes each change", async () => {
  const sheet = `${ANITA}\nPoints de personnage : +3\nPoints d'Amarax : 1\n`;
  await files.write("anita.txt", sheet);
  const page = await onPhone("#/table/anita.txt");
  const medicine = (pool) =>
    page.getByRole("button", { name: new RegExp(`^Médecine .*% ${pool.replace("+", "\\+")}$`) });
  await medicine("7D+2").waitFor();
  await page.locator("#wound").selectOption("wounded");
  await medicine("6D+2").waitFor();
  await page.locator("#with-fate").click();
  await medicine("13D+4").click();
  await page.locator(".tray").getByText("Success against 15").waitFor();
  await medicine("6D+2").waitFor();
  const total = async () => Number((await page.locator(".sum").innerText()).slice(2));
  const before = await total();
  await click(page, "Add a character point");
  await page.locator("#points").getByText("2").waitFor();
  const extra = (await page.locator(".tray .extra").allInnerTexts()).reduce(
    (sum, face) => sum + Number(face),
    0,
  );
  assert.deepEqual([await total(), await page.locator("#fate").innerText()], [before + extra, "0"]);
  await looksRight(page);

  await click(page, "Gear");
  await page.locator("#gear").fill("Blaster");
  await page.keyboard.press("Enter");
  await sees(page, "Armes à feu · 5D");
  await looksRight(page);
  await page.reload();
  for (const change of ["Added: Blaster", "Points spent", "Points spent", "wounded"]) {
    await page.locator(`#undo[title^="${change}"]`).click();
    await isTold(page, `Undone. (${change}`);
    await click(page, "Close");
  }
  assert.equal(await textOf("anita.txt"), sheet);

  await files.write("anita.txt", `${sheet}Notes : borgne\n`);
  await click(page, "Redo");
  await isTold(page, "has changed elsewhere");
  assert.equal(await textOf("anita.txt"), `${sheet}Notes : borgne\n`);
});

test("a mistyped modifier stops the rolls, and a roll takes old messages away", async () => {
  await files.write("anita.txt", ANITA);
  const page = await onPhone("#/table/anita.txt");
  const medicine = page.getByRole("button", { name: /^Médecine/ });
  const modify = async (text) => {
    await page.locator("#modifier").fill(text);
    await page.keyboard.press("Tab");
  };
  await modify("+3D");
  await sees(page, "+3D counts in every roll, damage and resistance too");
  await modify("minus 2");
  await isTold(page, "minus 2");
  await click(page, "Close");
  await medicine.click();
  await isTold(page, "minus 2");
  assert.deepEqual(
    [await page.locator(".sum").count(), await page.locator("#modifier").inputValue()],
    [0, "minus 2"],
  );
  await modify("-2");

  await click(page, "Gear");
  await page.locator("#gear").fill("blastr");
  await page.keyboard.press("Enter");
  await isTold(page, "plain equipment");
  await click(page, "Rolls");
  await medicine.click();
  await page.locator(".sum").waitFor();
  assert.equal(await page.locator("#toasts .panel").count(), 0);
});

test("only a faulty block stays to be mended, and a fight is evened out only if it can be", async () => {
  await files.write("anita.txt", `${ANITA}\nArme : Canon ; Médecine ; 6D\nArmure : Coque ; +1D\n`);
  const page = await onPhone("#/table");
  const rat = "**Rat**: Agility 1D, dodge 0D+1, Strength 1D, Perception 1D.";
  await page.locator("#pasted").fill(`${THUG}\n\n${rat}`);
  await click(page, "Read them");
  await click(page, "Add to the table");
  await page.getByRole("link", { name: "Thug" }).waitFor();
  assert.equal(await page.locator("#pasted").inputValue(), rat);

  await files.write(
    "tank.txt",
    `${ANITA.replace("Anita", "Tank")}\nArme : Canon ; Médecine ; 20D\nArmure : Coque ; +20D\nPNJ : oui\n`,
  );
  await follow(page, "New encounter");
  await page.locator("#add-right").selectOption("Thug.txt");
  await click(page, "Even it out");
  await sees(page, /nearest to even is Thug ×\d/);
  await page.locator("#add-right").selectOption("tank.txt");
  await click(page, "Even it out");
  await sees(page, "No number of Tank makes this fight even");
});

test("wounds that were written are offered again only if that is undone", async () => {
  await files.write("anita.txt", ANITA);
  await files.write("foe.txt", `${ANITA.replace("Anita", "Foe")}\nPNJ : oui\n`);
  const page = await onPhone("#/encounter");
  await page.locator("#add-right").selectOption("foe.txt");
  await click(page, "Run it");
  await click(page, "Roll for everybody");
  await asks(page, "What does");
  await page.locator("#wound-0").selectOption("mortally_wounded");
  await asks(page, "The foes have won.");
  await looksRight(page);
  await click(page, "Write the wounds to the sheets");
  await sees(page, "The sheets are up to date.");
  await follow(page, "Back to the table");
  await page.locator('#undo[title^="Wounds written"]').click();
  await isTold(page, "Undone.");
  await follow(page, "Anita against Foe");
  await click(page, "Write the wounds to the sheets");
  await sees(page, "The sheets are up to date.");
  await files.write("anita.txt", ANITA);
  await page.reload();
  await sees(page, "The sheets are up to date.");
});

test("non-player characters are drawn in any game, and removing one can be undone", async () => {
  const page = await onPhone("#/table");
  await page.locator("#setting").selectOption("fantasy");
  await page.locator("#count").fill("2");
  await click(page, "Draw at random");
  await page.locator(".seat").nth(1).waitFor();
  const file = decodeURIComponent(
    (await page.locator(".seat > a").first().getAttribute("href")).split("/").pop(),
  );
  const text = await textOf(file);
  assert.match(text, /Univers : fantasy\n[^]*PNJ : oui/);
  await page
    .locator(".seat")
    .first()
    .getByRole("button", { name: /^Remove/ })
    .click();
  await page.locator(".seat").nth(1).waitFor({ state: "detached" });
  await click(page, "Undo");
  await page.locator(".seat").nth(1).waitFor();
  assert.equal(await textOf(file), text);
});
