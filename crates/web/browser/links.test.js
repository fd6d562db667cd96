// A link carries its content to somebody who has nothing, and overwrites nothing.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { deflateSync } from "node:zlib";

import {
  ANITA,
  ROSTER,
  TRIO,
  assertSound,
  click,
  downloaded,
  files,
  isTold,
  newVisitor,
  open,
  sees,
} from "./harness.js";

async function shared(page, control = "Share") {
  await click(page, control);
  return new URL(await page.locator("#link").inputValue()).hash;
}

async function sharedBattle(page) {
  await click(page, "More");
  return shared(page);
}

test("a sheet arrives whole, also when its link is pasted", async () => {
  await files.write("anita.txt", ANITA);
  const page = await open("#/creator");
  await click(page, "Open anita.txt");
  const link = await shared(page);
  await assertSound(page);

  const friend = await newVisitor();
  await friend.files.write("Anita.txt", "mine");
  const theirs = await friend.open("#/files");
  await theirs.locator("#pasted").fill(`See https://example.org/joute/${link}.`);
  await click(theirs, "Open the link");
  assert.equal(String((await downloaded(theirs, "Download as text"))[1]), ANITA);
  assert.equal(String(await friend.files.read("Anita.txt")), "mine");
});

test("a roster arrives with its rules, beside a file of the same name", async () => {
  const [roster, rules] = [
    TRIO.replace(";Feu;", ";Ombre;"),
    '[elements.ombre]\ncode = 7\nfr = "Ombre"\nen = "Shadow"\n',
  ];
  await files.write("shadow.toml", rules);
  await files.write("dark.txt", roster);
  const page = await open("#/files");
  await click(page, "Open dark.txt");
  await page.locator("#cell-0-nom").waitFor();
  const link = await shared(page);

  const friend = await newVisitor();
  await friend.files.write("dark.txt", "mine");
  const theirs = await friend.open(link);
  await isTold(theirs, "dark-2.txt, shadow.toml");
  await theirs.locator(".balance .report:not(.stale) .lab").waitFor();
  const texts = await Promise.all(["dark.txt", "dark-2.txt", "shadow.toml"].map(friend.files.read));
  assert.deepEqual(texts.map(String), ["mine", roster, rules]);
});

test("a battle arrives as a replay, from its first move", async () => {
  const page = await open("#/battle?seed=1");
  await click(page, "Start");
  await page.locator("#play").click();
  await page.locator("#undo[aria-disabled=false]").waitFor();
  const log = await page.locator(".log").innerText();
  const theirs = await (await newVisitor()).open(await sharedBattle(page));
  await sees(theirs, "move 0 of");
  await click(theirs, "Next move");
  await sees(theirs, "move 1 of");
  await click(theirs, "Back to the last move");
  assert.equal(await theirs.locator(".log").innerText(), log);
});

for (const roster of ["", "frozen.txt"]) {
  test(`a gauntlet's link gives the same foes, from ${roster || "Joute's own fighters"}`, async () => {
    await files.write("frozen.txt", ROSTER);
    const page = await open(`#/gauntlet?seed=7&roster=${roster}`);
    await click(page, "Set out");
    const theirs = await (await newVisitor()).open(await shared(page, "Dare a friend"));
    if (!roster) await click(theirs, "Set out");
    await theirs.locator("#go").waitFor();
    const foes = (own) => own.locator(".journey").innerText();
    assert.equal(await foes(theirs), await foes(page));
  });
}

test("a damaged or oversized link says so, and stores nothing", async () => {
  const link = (text) => `1.${deflateSync(JSON.stringify({ kind: "sheet", text })).toString("base64url")}`;
  const sound = link(ANITA);
  const cases = [
    [sound.slice(0, -2), "is damaged"],
    [sound.slice(0, -8), "is damaged"],
    [sound.slice(0, 40) + "AAAA" + sound.slice(44), "is damaged"],
    ["%E0%A4", "is damaged"],
    ["", "is damaged"],
    [sound.replace("1.", "2."), "newer version"],
    [link(randomBytes(200_000).toString("hex")), "too large for a link"],
    [link("a".repeat(10_000_000)), "too large for a link"],
  ];
  for (const [damaged, message] of cases) {
    const page = await open(`#/open/${damaged}`);
    await sees(page, message);
    assert.deepEqual(page.faults, []);
    await page.close();
  }
  assert.deepEqual(await files.names(), []);
});
