import assert from "node:assert/strict";
import { test } from "node:test";

import {
  ROSTER,
  TRIO,
  assertSound,
  click,
  files,
  held,
  isTold,
  newVisitor,
  open,
  playToTheEnd,
  read,
  sees,
  withModule,
} from "./harness.js";

const PHONE = { viewport: { width: 390, height: 750 }, hasTouch: true };
const LEFT = "Tisonne,Nérélie,Zigzag,Sérac,Alizé,Ferraille,Dynamine,Bernique".split(",");
const RIGHT = "Magmarok,Frimaire,Tramontane,Mascaret,Cendrelin,Giboulée,Zigzag,Sérac".split(",");

/** Opens a battle among the frozen roster's fighters, unless the request names another. */
async function battle(request, visitor = { open, files }) {
  await visitor.files.write("frozen.txt", ROSTER);
  const page = await visitor.open("");
  await page.locator("#quick").waitFor();
  const whole = { roster: "frozen.txt", seed: 3, ...request };
  await withModule(page, "battle/game.js", ({ begin }, request) => begin(request), whole);
  await page.locator("#play").waitFor();
  return page;
}

const teams = (size) => ({ left: LEFT.slice(0, size), right: RIGHT.slice(0, size) });
const unit = (page, name) => page.locator(".unit", { has: page.locator(".plate p", { hasText: name }) });
const log = (page) => page.locator(".log").innerText();

/** Does what plays a move, and waits for the next turn or the end. */
async function move(page, act = () => page.locator("#play").click()) {
  const before = await log(page);
  await act();
  await page.waitForFunction(
    (before) =>
      document.getElementById("onward") ||
      (document.getElementById("play") && document.querySelector(".log").innerText !== before),
    before,
  );
}

/** What lies outside the window, among the fighters, the commands and the advice. */
const outOfSight = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll(".unit, .skill, #play, .coach p")]
      .filter((part) => {
        const { top, bottom, left, right } = part.getBoundingClientRect();
        return top < 0 || left < 0 || bottom > innerHeight || right > innerWidth;
      })
      .map((part) => part.innerText),
  );

test("a newcomer who does as the page says sets off a reaction, and wins", async () => {
  const page = await open("");
  await page.locator("main .primary").click();
  const lessons = [];
  await page.locator("#play").waitFor();
  await assertSound(page);
  while (await page.locator("#play").count()) {
    const lesson = await page.locator(".coach").innerText();
    lessons.push(await page.locator(".coach b").innerText());
    // The words alone must be enough: the skill and the foe that they name.
    const named = async (selector) =>
      (await page.locator(selector).allInnerTexts()).find((name) => lesson.includes(name));
    const [skill, foe] = [await named(".skill b"), await named(".team.right .plate p")];
    await page
      .locator(".skill:not(.refused) b", { hasText: skill ?? /Meteor|Spark|Splash/ })
      .last()
      .click();
    if (lessons.length === 2) assert.match(await unit(page, foe).innerText(), /Evaporation\s+−150/);
    await move(page, () => unit(page, foe).and(page.locator(".target")).locator(".whole").first().click());
    if (lessons.length === 2) assert.match(await log(page), /Evaporation! Quintaine loses 150/);
    if (lessons.length === 3) await page.reload();
    await page.locator("#play, #onward").waitFor();
  }
  assert.deepEqual(lessons, [
    "Leave an aura",
    "Set off a reaction",
    "Strong skills must rest",
    "Read your foes",
    "Unleash the ultimate",
    "Finish the battle",
  ]);
  await sees(page, "Victory");
  await page.locator(".figures").waitFor();
  await assertSound(page);
  await page.getByRole("link", { name: "Joute" }).click();
  assert.equal(await page.locator(".hero .primary").innerText(), "Quick battle");
});

test("the field, the commands and a hint fit a phone at 4 against 4, and a desktop at 8 against 8", async () => {
  for (const [size, settings] of [
    [4, { ...PHONE, locale: "fr" }],
    [8, {}],
  ]) {
    const page = await battle(teams(size), await newVisitor(settings));
    for (let turn = 0; turn < 3; turn++) await move(page);
    await page.locator("#hint").click();
    await page.locator(".unit.advised").first().waitFor();
    assert.match(await page.locator(".coach").innerText(), /^(Hint|Conseil).*\. .+\.$/);
    assert.equal(await page.locator(".unit").count(), 2 * size);
    assert.deepEqual(await outOfSight(page), []);
    await assertSound(page);
  }
});

test("a finger aims before it plays, and a tap explains a sign", async () => {
  const page = await battle(teams(3), await newVisitor(PHONE));
  const before = await log(page);
  await unit(page, "Hoarfrost").locator(".intent").tap();
  assert.match(await page.locator(".tip").innerText(), /If its turn came now: Hoarfrost uses/);
  await unit(page, "Hoarfrost").locator(".whole").tap();
  assert.match(await page.locator(".reading").innerText(), /^Hoarfrost [\d.]+ damage/);
  assert.equal(await log(page), before);
  await move(page, () => unit(page, "Hoarfrost").locator(".whole").tap());
  assert.match(await log(page), /on Hoarfrost|Hoarfrost loses/);
});

test("the keyboard picks a skill and a target, takes the move back, and reads a sign", async () => {
  const page = await battle(teams(3));
  const before = await log(page);
  await page.keyboard.press("2");
  await page.keyboard.press("ArrowRight");
  const label = await page.locator(":focus").getAttribute("aria-label");
  assert.match(label, /^Short circuit → Hoarfrost, [\d,]+ health of [\d,]+\. [\d.]+ damage/);
  await page.keyboard.press("Tab");
  assert.match(await page.locator(".tip").innerText(), /Hoarfrost uses/);
  await page.keyboard.press("Shift+Tab");
  await move(page, () => page.keyboard.press("Enter"));
  assert.match(await page.locator("#spoken").innerText(), /^Zigzag uses Short circuit.*What does \S+ do\?$/);
  await move(page, () => page.keyboard.press("u"));
  assert.equal(await log(page), before);
});

test("a move is acted out with its moments, and can be skipped", { skip: process.env.FIREFOX }, async () => {
  const page = await (await newVisitor({ reducedMotion: "no-preference" })).open("");
  await click(page, "Learn to play");
  await page.locator("#play").waitFor();
  await page.evaluate(() => {
    window.seen = [];
    const note = ({ addedNodes }) => addedNodes.forEach((node) => window.seen.push(node.textContent));
    new MutationObserver((all) => all.forEach(note)).observe(document.querySelector(".effects"), {
      childList: true,
    });
  });
  await move(page, async () => {
    // On a busy machine, the foe's move could be shown before the key arrives.
    const release = await held(page, "moves");
    await page.locator("#play").click();
    await page.keyboard.press("Escape");
    await release();
  });
  assert.ok(!(await page.evaluate(() => window.seen)).includes("Sandbag"));
  for (let turn = 1; turn < 5; turn++) {
    await page.locator(".skill.advised, .skill[aria-pressed=true]").last().click();
    await move(page);
  }
  const seen = (await page.evaluate(() => window.seen)).join("|");
  assert.match(seen, /Spark.*Evaporation.*−150.*Ultimate.?Tidal wave.*Knocked out/);
  assert.deepEqual(page.faults, []);
});

test("conceding is a defeat, which outlives a reload, is listed, and offers a rematch", async () => {
  const page = await battle(teams(2));
  await click(page, "More");
  await sees(page, "Seed: 3");
  page.once("dialog", (dialog) => dialog.accept());
  await click(page, "Concede");
  await sees(page, "You concede in round 1.");
  await page.reload();
  await page.locator(".ending.defeat").waitFor();
  await assertSound(page);
  await click(page, "Rematch");
  await page.locator("#play").waitFor();
  assert.deepEqual(await page.locator(".plate p").allInnerTexts(), [
    "Cinder",
    "Nerelia",
    "Magmarok",
    "Hoarfrost",
  ]);
  await page.getByRole("link", { name: "Joute" }).click();
  await sees(page, "Battles opened but not begun (1)");
  const listed = await page.locator(".games li:visible").allInnerTexts();
  assert.equal(listed.length, 1);
  assert.match(listed[0], /^Defeat: Cinder, Nerelia against Magmarok, Hoarfrost\s+Fighters · Finished/);
});

test("a replay's slider stays put, and nothing can be undone meanwhile", async () => {
  const page = await battle(teams(3));
  await playToTheEnd(page);
  await click(page, "Watch the turning point");
  const places = new Set();
  for (const position of ["0", "12"]) {
    await page.locator("#position").fill(position);
    await sees(page, `move ${position} of`);
    places.add(JSON.stringify(await page.locator("#position").boundingBox()));
  }
  assert.equal(places.size, 1);
  assert.equal(await page.locator("#undo").getAttribute("aria-disabled"), "true");
  await assertSound(page);
  await click(page, "Back to the last move");
  await page.locator(".ending").waitFor();
});

test("picks outlive a change of files, a double click adds one, and a seed serves once", async () => {
  await files.write("frozen.txt", ROSTER);
  await files.write("trio.txt", TRIO);
  await files.write("short.toml", "[battle]\nmax_rounds = 50\n");
  const page = await open("#/battle?roster=frozen.txt&seed=5");
  const picked = () => page.locator(".dock .faces button").evaluateAll((all) => all.map((it) => it.title));
  await page.getByRole("button", { name: "+ For me Cinder" }).dblclick();
  await page.getByRole("button", { name: "+ Against Limpet" }).click();
  await page.locator("#rules").selectOption("short.toml");
  await page.locator("#dock-right-0").waitFor();
  assert.deepEqual(await picked(), ["Remove Cinder ★★★★", "Remove Limpet ★★★"]);
  await page.locator("#roster").selectOption("trio.txt");
  await isTold(page, "Left out: Limpet");
  await page.locator("#dock-right-0").waitFor({ state: "detached" });
  await click(page, "Start");
  await page.locator("#play").waitFor();
  assert.match(page.url(), /fighters-5$/);
  await page.getByRole("link", { name: "Battle", exact: true }).click();
  await page.locator("#dock-left-0").waitFor();
  assert.equal(await page.locator("#seed").inputValue(), "");
});

test("warriors are picked by their team's name, and an attacker on the field", async () => {
  const page = await open("#/battle?game=warriors");
  await click(page, "+ For me winners");
  await click(page, "+ Against loosers");
  await page.locator("#dock-right-1").waitFor();
  await click(page, "Start");
  await unit(page, "Olga").locator(".whole").click();
  await move(page, () => unit(page, "Boris").locator(".whole").click());
  assert.match(await log(page), /Olga attacks Boris/);
  await assertSound(page);
});

test("a designer's games are drawn, explained and played to their end", async () => {
  for (const name of ["creatures", "gauge"]) {
    const [roster, rules] = [`${name}.txt`, `${name}.toml`];
    for (const file of [roster, rules]) await files.write(file, read(`crates/fighters/data/${file}`));
    const page = await battle({ roster, rules, right_ai: "hard" });
    assert.equal(await page.locator(".pose .figure").count(), 6);
    await assertSound(page);
    await playToTheEnd(page);
    assert.deepEqual(page.faults, []);
  }
});

test("sixteen skills all show at once on a desktop", async () => {
  const skills = Array.from({ length: 16 }, (_, at) => `Spell ${at + 1};;${60 + at};Feu;0`);
  await files.write("any.toml", '[battle]\nskills = "any"\nbasic_strike = false\n');
  await files.write("mage.txt", ["Mage;500;500;40;20;0;150", ...skills].join("\n"));
  const page = await battle({ roster: "mage.txt", rules: "any.toml", first: "left" });
  assert.equal(await page.locator(".skill").count(), 16);
  assert.deepEqual(await outOfSight(page), []);
  await page.locator("#option-15").click();
  await move(page);
  assert.match(await log(page), /uses Spell 16/);
});

test("the end of a gauntlet's battle tells its stakes, concludes, and offers no rematch", async () => {
  const page = await battle(teams(2));
  const lose = async ({ call }) => {
    const { arena } = await import(new URL("battle/arena.js", document.querySelector("link[rel=icon]").href));
    const id = "fighters-3";
    const { position } = (await call("GET /games/{id}", { id })).battle;
    const { battle } = await call("POST /games/{id}/concede", { id, position });
    const gauntlet = {
      progress: "Act 1",
      stakes: "The run ends.",
      conclude: () => (document.title = "over"),
    };
    arena(document.querySelector("main"), { ...battle, can_undo: false }, { id, gauntlet }, false);
  };
  await withModule(page, "lib/api.js", lose);
  await sees(page, "The run ends.");
  assert.equal(await page.getByRole("button", { name: "Rematch" }).count(), 0);
  assert.equal(await page.locator("#undo").getAttribute("aria-disabled"), "true");
  await click(page, "Continue");
  assert.equal(await page.title(), "over");
});
