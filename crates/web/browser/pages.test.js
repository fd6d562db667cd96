import assert from "node:assert/strict";
import { test } from "node:test";

import {
  ROSTER,
  assertSound,
  click,
  downloaded,
  files,
  open,
  playToTheEnd,
  read,
  sees,
  typeIn,
  textOf,
} from "./harness.js";

test("Martius is made by clicking, outlives a reload, and downloads byte for byte", async () => {
  const page = await open("#/creator");
  await sees(page, "Draw one at random");
  await assertSound(page);
  await click(page, "New character");
  await page.locator("#name").fill("Martius");
  await page.locator("#archetype").fill("Explorateur non-violent");
  await page.locator("#sex").selectOption("M");
  await page.locator("#age").fill("47");
  const pips = {
    Agilité: 2,
    Savoir: 6,
    Perception: 3,
    Vigueur: 1,
    Mécanique: 3,
    Technique: 3,
    "Armes à feu": 2,
    Esquive: 4,
    Astrographie: 6,
    Survie: 3,
    Ordinateur: 3,
    "Premiers soins": 3,
  };
  for (const [name, count] of Object.entries(pips)) {
    for (let pip = 0; pip < count; pip++) await page.locator(`[aria-label="Raise ${name}"]`).click();
  }
  await sees(page, "The character is complete.");
  await page.reload();
  await page.locator('[aria-label="Raise Pistolet"]').focus();
  assert.match(await page.locator(".why:visible").first().innerText(), /Pistolet.*Armes à feu/);
  await page.locator(".roll", { hasText: "Esquive" }).click();
  await sees(page, "Martius, Esquive: 4D");
  await assertSound(page);

  const expected = read("crates/metabaron/tests/game/cases/martius.txt");
  const [name, text] = await downloaded(page, "Download as text");
  assert.deepEqual(text, Buffer.from(expected));
  assert.equal((await downloaded(page, "Download as PDF"))[1].toString("latin1", 0, 5), "%PDF-");
  await click(page, "Save");
  await sees(page, "Saved as");
  assert.equal(await textOf(name), expected);
});

test("a battle is set up, undone, played to its end and replayed, with a name that stays text", async () => {
  await files.write("mine.txt", ROSTER.replace("Tisonne", "<b>Zoé</b>"));
  const page = await open("#/battle");
  await page.locator("#roster").selectOption("mine.txt");
  await page.getByRole("button", { name: "+ For me <b>Zoé</b>" }).click();
  await page.locator("#left-0-outfit").click();
  await page.locator("#left-0-weapon").selectOption("Rapière fine");
  await sees(page, "Slender rapier: attack +15%");
  await page.getByRole("button", { name: "+ Against Limpet" }).click();
  await page.locator("#seed").fill("1");
  await assertSound(page);
  await click(page, "Start");
  await sees(page, "What does <b>Zoé</b> do?");
  const opening = await page.locator(".arena").innerText();
  await page.locator("#play").click();
  await sees(page, "<b>Zoé</b> uses Escarbille.");
  await page.locator("#play").waitFor();
  await assertSound(page);
  await page.locator("#undo").click();
  await page.locator(".log", { hasNotText: "uses Escarbille" }).waitFor();
  assert.equal(await page.locator(".arena").innerText(), opening);

  await playToTheEnd(page);
  await sees(page, "team wins");
  await page.locator(".figures").waitFor();
  await assertSound(page);
  assert.equal(await page.locator("b", { hasText: /^Zoé$/ }).count(), 0);
  await click(page, "Watch the replay");
  await page.locator("#position").fill("1");
  await sees(page, "Back to the last move");
  await page.locator("h1", { hasText: /^Round 1$/ }).waitFor();
});

test("a roster from a spreadsheet is mended at its cell, and its typo found", async () => {
  const four = ROSTER.split("\n\n").slice(1, 5).join("\n\n");
  const broken = four.replace("Tisonne;1250;1250;235;70", "<b>Zoé</b>;1250;1250;beaucoup;70070");
  const page = await open("#/lab");
  await page.locator("input[type=file]").setInputFiles({
    name: "excel.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(broken.replaceAll("\n", "\r\n"), "latin1"),
  });
  const cell = page.locator(".roster [aria-invalid=true]");
  assert.equal(await cell.innerText(), "beaucoup");
  await typeIn(page, "0-atk", "235");
  const first = page.locator(".report:not(.stale) .lab-findings > li").first();
  assert.match(await first.innerText(), /<b>Zoé<\/b>/);
  await assertSound(page);
  await typeIn(page, "0-def", "70");
  await page.locator(".balance .report:not(.stale) .lab", { hasNotText: /70,?070/ }).waitFor();
  const [, text] = await downloaded(page, "Download");
  assert.equal(text.toString(), `\ufeff${four.replace("Tisonne", "<b>Zoé</b>").replaceAll("\n", "\r\n")}`);
  await page.locator("#tab-tune").click();
  await page.locator("#tune").click();
  await page.locator("#cancel-tune").click();
  await sees(page, "Cancelled.");
});

test("a pool's chart is in its link", async () => {
  const page = await open("#/dice");
  await page.locator("#pool").fill("3D8kh9");
  await page.locator("#pool[aria-invalid=true]").waitFor();
  await page.locator("#wild").selectOption("none");
  await page.locator("#pool").fill("3D");
  await sees(page, "9.26%");
  await assertSound(page);
  const shared = await open(new URL(page.url()).hash);
  await sees(shared, "9.26%");
  assert.deepEqual(
    [await shared.locator(".chart rect").count(), await shared.locator(".chart .reached").count()],
    [16, 4],
  );
});

test("the error of a roll goes once the dice are mended", async () => {
  const page = await open("#/dice?pool=4dF");
  await page.locator("#roll").click();
  await page.locator("#alerts").getByText("4dF").first().waitFor();
  await page.locator("#pool").fill("4D");
  await page.locator("#alerts .panel").waitFor({ state: "detached" });
});

test("other dice have their chart, and Enter rolls them", async () => {
  const page = await open("#/dice");
  await page.locator("summary", { hasText: "Examples" }).click();
  await click(page, "4d6kh3 the 3 highest");
  await sees(page, "Mean: 12.24");
  assert.equal(await page.locator("#pool").inputValue(), "4d6kh3");
  await page.locator("#pool").press("Enter");
  await sees(page, "Dice in round brackets are dropped.");
  await page.locator("#pool").fill("6d10>=7");
  await sees(page, "Mean: 2.40");
  await assertSound(page);
  await sees(await open(new URL(page.url()).hash), "Mean: 2.40");
});

test("a roster's warnings show in its battle, whose cards and rules open over it", async () => {
  await files.write("doubted.txt", ROSTER.replace("Tisonne;1250;1250;235;70", "Tisonne;1250;1250;235;70070"));
  const page = await open("#/battle");
  await page.locator("#roster").selectOption("doubted.txt");
  await click(page, "+ For me Cinder ★★★★");
  await click(page, "+ Against Limpet ★★★");
  await page.locator("#seed").fill("1");
  await click(page, "Start");
  await page.locator("#play").click();
  await page.getByText("Warnings about the files: 1").click();
  assert.match(await page.locator(".warnings").innerText(), /Tisonne has 70070/);
  await click(page, "Cards and rules");
  assert.match(await page.locator("dialog").innerText(), /Water \+\s+Fire\s+Evaporation\s+damage × 1.5/);
  await assertSound(page);
  await page.locator("#card-0").click();
  assert.match(await page.locator("dialog").innerText(), /defence\s+70070.*Spark/s);
  await assertSound(page);
});

test("a worked game is added, explained and played to its end", async () => {
  const page = await open("#/files");
  await page.locator("#model").selectOption("party");
  await click(page, "Add the model");
  await sees(page, /Added: party.toml/);
  await page.evaluate(() => (location.hash = "#/battle"));
  await page.locator("#roster").selectOption("party.txt");
  await click(page, "+ For me Vide-gousset");
  await click(page, "+ Against Goule");
  await click(page, "Start");
  await page.getByRole("button", { name: /Dard/ }).click();
  await page.locator("#play").click();
  await page.getByRole("button", { name: /^Poison 8 \(3 turns\)/ }).hover();
  assert.match(await page.locator(".tip").innerText(), /loses 8% of its full health/);
  await page.getByRole("button", { name: /^Mana 1\d \/ 16/ }).waitFor();
  await assertSound(page);
  await page.locator("#option-0").focus();
  await playToTheEnd(page);
});
