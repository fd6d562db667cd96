// On every page, nothing vanishes without a word, and each error has a way out.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { inCheckout } from "../tools/server.js";
import {
  ANITA,
  TRIO,
  assertSound,
  click,
  downloaded,
  files,
  isTold,
  newVisitor,
  open,
  read,
  held,
  sees,
  shows,
  upload,
} from "./harness.js";

const labels = (page, id) => page.locator(`#${id} option`).allInnerTexts();

test("a file with an error stays in its list, and leads to its mending", async () => {
  const broken = {
    "team.txt": TRIO.replace("1250;235", "1250;beaucoup"),
    "rules.toml": "[damage",
    "gear.txt": read("crates/fighters/data/artefacts.txt").replace(";arme;", ";chapeau;"),
    "squad.txt": read("crates/warriors/data/guerriers.txt").replace(";98;", ";x;"),
    "anita.txt": ANITA.replace("2D+1", "deux"),
    "games/fighters-1.json": '{ "format": "joute-record", ',
    "drafts/1.json": "[]",
  };
  for (const [name, text] of Object.entries(broken)) await files.write(name, text);
  const page = await open("#/battle");
  await sees(page, "games/fighters-1.json");
  for (const [id, name] of [
    ["roster", "team.txt"],
    ["rules", "rules.toml"],
    ["artefacts", "gear.txt"],
  ])
    assert.deepEqual(await labels(page, id), ["Joute's own", `${name} (has errors)`]);
  await page.locator("#game").selectOption("warriors");
  await page.locator("#roster").selectOption("squad.txt");
  await page.locator("#alerts").getByRole("link", { name: "squad.txt" }).click();
  await sees(page, "Go to line");

  await page.getByRole("link", { name: "Creator" }).click();
  await sees(page, "drafts/1.json");
  await page.getByRole("link", { name: "Mend anita.txt" }).click();
  await page.locator("#text").fill(ANITA);
  await click(page, "Save");
  await sees(page, "This file has no error.");
  await click(page, "Open");
  await sees(page, "Saved as anita.txt");

  await page.getByRole("link", { name: "Files" }).click();
  await sees(page, "Export all");
  assert.equal(await page.locator(".file:has(.error)").count(), 6);
  await assertSound(page);
});

test("a roster whose element comes from a rules file is offered, and brings those rules", async () => {
  await files.write("shadow.toml", '[elements.ombre]\ncode = 7\nfr = "Ombre"\nen = "Shadow"\n');
  await files.write("dark.txt", TRIO.replace(";Feu;", ";Ombre;"));
  const page = await open("#/battle");
  await page.locator("#roster").selectOption({ label: "dark.txt" });
  await page.waitForFunction(() => document.querySelectorAll(".candidate").length === 3);
  assert.equal(await page.locator("#rules").inputValue(), "shadow.toml");
});

test("a broken catalogue says where it is wrong, instead of leaving a blank page", async () => {
  await files.write("metabaron.txt", "A;Agilité;deux;4D\n");
  const page = await open("#/creator");
  await sees(page, "line 1");
  await assertSound(page);
  await page.getByRole("link", { name: "metabaron.txt" }).click();
  await page.locator("#text").waitFor();
});

test("an ignored tab and a sign that the PDF lacks are warned of", async () => {
  const page = await open("#/lab");
  await page.locator("#cell-0-nom").waitFor();
  await upload(page, { "tabs.ods": readFileSync(inCheckout("crates/web/browser/two-tabs.ods")) });
  await sees(page, /tabs.ods.*Boss/);

  await files.write("anita.txt", ANITA.replace("Anita", "明"));
  await page.getByRole("link", { name: "Creator" }).click();
  await click(page, "Open anita.txt");
  await downloaded(page, "Download as PDF");
  await isTold(page, /font lacks.*明/);
  await page.setViewportSize({ width: 320, height: 600 });
  assert.ok((await page.getByRole("button", { name: "Close" }).boundingBox()).height < 50);
});

test("an answer is marked or taken away as soon as its question changes", async () => {
  const page = await open("#/dice");
  await click(page, "Roll");
  await page.locator(".rolled:not(:empty)").waitFor();
  await page.locator("#pool").fill("3D8kh9");
  await page.locator("#pool[aria-invalid=true]").waitFor();
  assert.deepEqual(
    [await page.locator(".chart").count(), await page.locator(".rolled").innerText()],
    [0, ""],
  );
  assert.match(page.url(), /pool=3D8kh9/);

  await page.getByRole("link", { name: "Lab" }).click();
  await click(page, "Odds");
  await page.locator(".odds .report:not(.stale)").waitFor();
  const release = await held(page, "jobs");
  await page.locator("#left").selectOption("Bernique");
  await page.locator(".odds .stale").waitFor();
  assert.equal(await page.locator(".odds-chart").count(), 0);
  await release();
  await page.locator(".odds .report:not(.stale)", { hasText: "Bernique" }).waitFor();
});

test("the lab says when its roster's file or its rules change or go", async () => {
  await files.write("trio.txt", TRIO);
  await files.write("short.toml", "[battle]\nmax_rounds = 50\n");
  const page = await open("#/lab?roster=trio.txt&rules=short.toml");
  await page.locator(".balance .report:not(.stale)").waitFor();
  await files.write("trio.txt", TRIO.replace("1250;235", "1250;444"));
  await click(page, "Reload the file");
  await shows(page, "0-atk", "444");
  await files.write("short.toml", "[battle]\nmax_rounds = 1\n");
  await isTold(page, "short.toml has changed");
  await files.remove("short.toml");
  await isTold(page, "back to Joute's own rules");
});

test("a roster's warnings show before anybody is picked, and a sheet that can't be opened can be mended", async () => {
  await files.write("typo.txt", TRIO.replace("235;70", "235;600600"));
  const page = await open("#/battle?roster=typo.txt");
  await sees(page, /line 1 \(def\).*600600/);
  await page.getByRole("link", { name: "Creator" }).click();
  await page.locator("#draw").waitFor();
  await upload(page, { "anita.txt": ANITA.replace("2D+1", "deux") });
  await click(page, "Go to line 5");
});

test("advice names the page's controls, and never a command", async () => {
  const page = await open("#/lab");
  await page.locator("#cell-0-nom").waitFor();
  await upload(page, { "strong.txt": TRIO.replace("1250;235", "1250;500") });
  await sees(page, "Tune works out by how much");
  assert.doesNotMatch(await page.locator("main").textContent(), /joute |--[a-z]/);
  await upload(page, { "empty.txt": "// Nobody yet" });
  await sees(page, "on the Files page");
});

test("a French browser opens in French", async () => {
  const page = await (await newVisitor({ locale: "fr-CA" })).open("");
  await sees(page, "Partie rapide");
});

test("a name without an extension gets one", async () => {
  const page = await open("#/lab");
  await page.locator("#cell-0-nom").waitFor();
  page.once("dialog", (dialog) => dialog.accept("version 1.2"));
  await click(page, "Save");
  await sees(page, "Saved as version 1.2.txt");
});
