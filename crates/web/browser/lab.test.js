// The lab, as a designer uses it.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  ROSTER,
  TRIO,
  assertSound,
  click,
  downloaded,
  files,
  isTold,
  newVisitor,
  open,
  read,
  retype,
  sees,
  shows,
  textOf,
  typeIn,
  upload,
} from "./harness.js";

const FOUR = ROSTER.split("\n\n").slice(1, 5).join("\n\n");

async function labWith(text = TRIO, name = "trio.txt", visit = open) {
  const page = await visit("#/lab");
  await page.locator("#cell-0-nom").waitFor();
  await upload(page, { [name]: text });
  await page.getByRole("heading", { name }).waitFor();
  await settled(page);
  return page;
}

const settled = (page) => page.locator(".roster:not([inert])").waitFor();
const reported = (page, tool = "balance") => page.locator(`.${tool} .report:not(.stale) .lab`).waitFor();
const column = (page, key) => page.locator(`#fighters td[id$="-${key}"]`).allTextContents();
const rosterText = async (page) => String((await downloaded(page, "Download"))[1]);

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** What a spreadsheet would put on the clipboard, or take from it. */
const clipboard = (page, type, text = "") =>
  page.evaluate(
    ([type, text]) => {
      const event = new Event(type, { bubbles: true, cancelable: true });
      event.clipboardData = { getData: () => text, setData: (_, copied) => (text = copied) };
      document.activeElement.dispatchEvent(event);
      return text;
    },
    [type, text],
  );

async function choose(page, id) {
  await page.locator(`#cell-${id}`).click();
  await press(page, "Enter");
  return page.getByRole("dialog");
}

async function setRule(page, key, value) {
  await retype(page.locator(`[id="rule-${key}"]`), value);
  await press(page, "Enter");
}

test("a designer invents a fighter, undoes a slip, mends a finding, tunes and plays, and never opens the text", async () => {
  const page = await labWith(TRIO.replace("235;70", "235;7070"));
  await click(page, "Add a fighter");
  await page.locator("#cell-3-nom:focus").waitFor();
  await page.keyboard.type("Ondine");
  await press(page, "Enter");
  await sees(page, "Skills: Ondine");
  await (await choose(page, "3-0-type")).getByRole("button", { name: /^Water/ }).click();
  await shows(page, "3-0-type", "Water");

  await page.locator("#cell-1-nom").click();
  await page.locator("#remove").click();
  await shows(page, "2-nom", "Ondine");
  await click(page, "Undo");
  await shows(page, "1-nom", "Cendrelin");

  const typo = page.locator(".report:not(.stale) .lab-findings > li", { hasText: "looks like a typo" });
  await typo.getByRole("button", { name: "Go to the cell" }).click();
  await page.locator("#cell-0-def:focus").waitFor();
  await typo.getByRole("button", { name: "Apply the fix" }).click();
  await shows(page, "0-def", "70");

  const before = await page.locator("#fighters").innerText();
  await page.locator("#tab-tune").click();
  await page.locator("#band").fill("42..58");
  await page.locator("#tune").click();
  await sees(page, "Every fighter is now within");
  const tuned = String((await downloaded(page, "Download the tuned roster"))[1]);
  await click(page, "Apply to the table");
  await sees(page, "Applied to the table.");
  assert.notEqual(await page.locator("#fighters").innerText(), before);
  assert.equal(await rosterText(page), tuned);

  await page.locator("#cell-3-pvmax").click();
  const health = await page.locator("#cell-3-pvmax").innerText();
  await click(page, "Play this roster");
  await page.locator("#play").click();
  assert.match(
    (await page.locator(".plate", { hasText: "Ondine" }).first().innerText()).replaceAll(",", ""),
    new RegExp(health),
  );
  assert.deepEqual(page.faults, []);
});

test("the grid follows the keyboard, copies and pastes ranges, and undoes each step", async () => {
  const page = await labWith();
  await page.locator("#cell-0-nom").click();
  await press(page, "ArrowRight", "ArrowRight", "ArrowRight", "Shift+ArrowRight", "Shift+ArrowDown");
  const [attacks, defences] = [await column(page, "atk"), await column(page, "def")];
  assert.equal(await clipboard(page, "copy"), `235\t70\n${attacks[1]}\t${defences[1]}`);
  await clipboard(page, "paste", "201\t51\r\n202\t52\r\n203\t53\r\n204\t54\r\n");
  await shows(page, "3-def", "54");
  assert.deepEqual(await column(page, "atk"), ["201", "202", "203", "204"]);
  await settled(page);
  await press(page, "Control+z");
  await shows(page, "0-atk", "235");
  assert.equal(await page.locator("#unsaved").count(), 0);
  await press(page, "Control+y");
  await shows(page, "3-atk", "204");
  await page.locator("#unsaved").waitFor();

  await page.locator("#cell-2-tc").click();
  await page.keyboard.type("33");
  await press(page, "Tab");
  await page.keyboard.type("999");
  await press(page, "Escape");
  await shows(page, "2-tc", "33");
  await shows(page, "2-dc", "150");
  await page.locator("#cell-2-3-damage").click();
  await clipboard(page, "paste", "140\n150");
  await isTold(page, "no place in the table: 1");
  await assertSound(page);
});

test("a column is changed and sorted, a fighter duplicated, and comments stay", async () => {
  const page = await labWith(`// Mine\n\n${TRIO}`);
  const attacks = (await column(page, "atk")).map(Number);
  await page.locator("#fighters-atk").click();
  await page.locator("#change").fill("more");
  await press(page, "Enter");
  await isTold(page, "is not a change");
  await page.locator("#change").fill("+10 %");
  await press(page, "Enter");
  await page.locator("#unsaved").waitFor();
  const raised = attacks.map((attack) => Math.round(attack + attack / 10));
  assert.deepEqual((await column(page, "atk")).map(Number), raised);

  await page.locator("#fighters-def").click();
  await page.locator("#sort-down").click();
  await shows(page, "0-nom", "Magmarok");
  await page.locator("#cell-0-pv").click();
  await click(page, "Duplicate");
  await shows(page, "1-nom", "Magmarok 2");
  assert.match(await rosterText(page), /^\/\/ Mine\n\nMagmarok;.*Magmarok 2;.*Tisonne;1250;1250;259;70;/s);
});

test("each edit shows the win rates before and after it", async () => {
  const page = await labWith(FOUR);
  await page.locator("#download-balance").waitFor();
  const before = await page.locator("#wins-0").innerText();
  await page.locator("#wins-0").evaluate((cell) => {
    window.seen = new Set();
    const watch = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => window.seen.add(cell.textContent.replace(/[\d.]+/, "N"))).observe(cell, watch);
  });
  await typeIn(page, "0-atk", "400");
  await page.locator("#wins-0", { hasText: /▲ \d/ }).waitFor();
  assert.deepEqual(
    await page.evaluate(() => [...window.seen]),
    ["", "▲ ≈N%", "▲ N%"],
    "a rough rate comes first",
  );
  assert.equal(await page.locator("#before-0").innerText(), before);
  await page.locator("#ai").selectOption("hard");
  await page.locator("#before-0", { hasNotText: "%" }).waitFor();
  const [name, report] = await downloaded(page, "Download the report");
  assert.equal(name, "trio-balance.html");
  assert.match(String(report), /<style>.*lab-findings.*<\/style>.*Too strong.*<svg/s);
});

test("unsaved work outlives its tab, whatever another tab does", async () => {
  const first = await labWith();
  await typeIn(first, "0-atk", "777");
  const second = await open("#/lab");
  await shows(second, "0-atk", "777");
  await second.locator("#unsaved").waitFor();
  second.once("dialog", (dialog) => dialog.accept());
  await upload(second, { "four.txt": FOUR });
  await sees(second, "Unsaved work from another tab: trio.txt");
  await typeIn(second, "0-atk", "888");
  await first.close();
  await second.close();

  const third = await open("#/lab");
  await shows(third, "0-atk", "888");
  await third.locator("#restore-0").click();
  await shows(third, "0-atk", "777");
  await sees(third, "Unsaved work from another tab: four.txt");
  third.once("dialog", (dialog) => dialog.accept());
  await click(third, "Discard");
  await third.locator(".other-work").waitFor({ state: "detached" });
});

test("work that an earlier version kept is still there", async () => {
  await files.write("short.toml", "[battle]\nmax_rounds = 50\n");
  const page = await open("");
  const old = {
    name: "old.txt",
    text: TRIO,
    rules: "short.toml",
    ai: "normal",
    isText: false,
    isEdited: true,
  };
  await page.evaluate((old) => (localStorage.lab = JSON.stringify(old)), old);
  await page.getByRole("link", { name: "Lab", exact: true }).click();
  await shows(page, "0-atk", "235");
  await page.getByRole("heading", { name: "old.txt + short.toml ● not saved" }).waitFor();
});

test("a fighter with text for its health stays a fighter, and goes alone", async () => {
  const page = await labWith();
  await typeIn(page, "1-pv", "lots");
  await typeIn(page, "1-pvmax", "more");
  await page.locator("#cell-1-pvmax[aria-invalid=true]").waitFor();
  assert.deepEqual(await column(page, "nom"), ["Tisonne", "Cendrelin", "Magmarok"]);
  await assertSound(page);
  await page.locator("#cell-0-nom").click();
  await page.locator("#remove").click();
  await shows(page, "0-nom", "Cendrelin");
  assert.deepEqual(await column(page, "nom"), ["Cendrelin", "Magmarok"]);
});

test("reordered columns keep their meaning, and a CSV comes back as a CSV", async () => {
  const skills = "A,,100,0,0\nB,,120,0,3\nC,,110,0,2\nD,,220,0,3\n";
  const csv = (attack) =>
    `nom,atk,def,pv,pvmax,tc,dc\nZoé,${attack},70,1200,1200,10,150\n${skills}Max,210,80,1100,1100,10,150\n${skills}`;
  const page = await labWith(csv(200), "sheet.csv");
  await shows(page, "0-pv", "1200");
  await typeIn(page, "0-atk", "222");
  const [name, bytes] = await downloaded(page, "Download");
  assert.deepEqual([name, String(bytes)], ["sheet.csv", `\ufeff${csv(222)}`]);
  page.once("dialog", (dialog) => dialog.accept("kept"));
  await click(page, "Save");
  await sees(page, "Saved as kept.csv");
  assert.equal(await textOf("kept.csv"), `\ufeff${csv(222)}`);

  await page.locator("#tab-tune").click();
  await page.locator("#band").fill("1..99");
  await page.locator("#tune").click();
  assert.equal((await downloaded(page, "Download the tuned roster"))[0], "kept-tuned.csv");
  await typeIn(page, "0-atk", "223");
  page.once("dialog", (dialog) => dialog.accept("kept.csv"));
  await click(page, "Save");
  await sees(page, "Saved as kept.csv");
  assert.equal(await textOf("kept.csv"), `\ufeff${csv(223)}`);
});

test("a fighter with three skills is mended in the table, and its ultimate is marked", async () => {
  const page = await labWith(TRIO.replace(/Fer rouge.*\n/, ""));
  await sees(page, "Mend the roster's errors first.");
  await click(page, "Go to the cell");
  await click(page, "Add a skill");
  await reported(page);
  assert.equal(await page.locator("#skills .ultimate-mark").count(), 1);
  await page.locator("#cell-0-0-cd").click();
  await click(page, "Make it the ultimate");
  await shows(page, "0-3-nom", "Escarbille Ultimate");
  await page.locator("#remove-skill").click();
  await sees(page, "Mend the roster's errors first.");
  assert.doesNotMatch(await rosterText(page), /Escarbille/);
});

test("no cell needs the file's syntax, and a new fighter is no typo", async () => {
  const page = await labWith(TRIO.replace(/;1\d\d\d;1\d\d\d;2\d\d;\d+;/g, ";12;12;3;1;"));
  await typeIn(page, "0-vit", "123");
  await press(page, "ArrowUp");
  const effects = await choose(page, "0-0-effets");
  await effects.getByRole("button", { name: /^Poison as its turn starts/ }).click();
  await page.keyboard.type("7");
  await effects.getByLabel("Chance, %").fill("30");
  await assertSound(page);
  await effects.getByRole("button", { name: "Apply" }).click();
  await page.locator("#cell-0-0-effets:focus", { hasText: /Poison 7.*30% of the time/ }).waitFor();

  await page.getByLabel("Resistances and passives").check();
  await typeIn(page, "0-res\\.fire", "-50");
  const passives = await choose(page, "0-passif");
  await passives.getByRole("button", { name: /^Regeneration/ }).click();
  await press(page, "Enter");
  await shows(page, "0-passif", "Regeneration 10");
  const text = await rosterText(page);
  for (const part of ["vit=123", "poison 7 2 @30", "=-50", "=regen 10"]) assert.ok(text.includes(part), part);

  await click(page, "Add a fighter");
  await shows(page, "3-pv", "12");
  await reported(page);
  assert.doesNotMatch(await page.locator(".workbench").innerText(), /typo/);
});

test("rules are loaded from a file, and a typo in them is shown and mended", async () => {
  const page = await labWith();
  await upload(page, { "mine.toml": "[battle]\nmax_round = 1 1\n" });
  await sees(page, /mine.toml line 2/);
  await page.reload();
  await sees(page, "The rules have errors");
  await shows(page, "0-nom", "Tisonne");
  await assertSound(page);
  await page.locator("#rules-text").fill("[battle]\nmax_rounds = 40\n");
  await page.locator('[id="rule-battle.max_rounds"][value="40"]').waitFor();
  await click(page, "Report");
  await reported(page);
});

test("a formula is edited beside its plot, and played before it is saved", async () => {
  const page = await labWith();
  await click(page, "Rules");
  await page.locator(".plot polyline").waitFor();
  await setRule(page, "formulas.default", "a.atk * (");
  await sees(page, "This was not applied.");
  assert.equal(await page.locator('[id="rule-formulas.default"]').inputValue(), "a.atk * (");
  await setRule(page, "formulas.default", "power * 0 + 7");
  await sees(page, "It gives 7 at");
  await setRule(page, "reactions.fonte.multiplier", "1,75");
  await page.waitForFunction(() => sessionStorage.lab.includes("1.75"));
  await press(page, "Control+z");
  await page.locator('[id="rule-reactions.fonte.multiplier"][value="2"]').waitFor();
  await page.locator("#new-kind").selectOption("stats");
  await page.locator("#new-id").fill("mag");
  await page.locator("#add-rule").click();
  await shows(page, "0-mag", "10");
  await assertSound(page);

  await click(page, "Play this roster");
  await click(page, "Cards and rules");
  await sees(page, "power * 0 + 7");
  await page.goBack();
  page.on("dialog", (dialog) => dialog.accept("seven"));
  await click(page, "Save");
  await sees(page, "Saved as seven.txt + Saved as seven.toml");
  assert.match(await textOf("seven.toml"), /default = "power \* 0 \+ 7"/);

  // A download does not stand for a save.
  await typeIn(page, "0-atk", "777");
  await rosterText(page);
  await click(page, "Rules");
  await setRule(page, "reactions.fonte.multiplier", "1,6");
  await page.locator("#unsaved").waitFor();
  await click(page, "Save");
  await sees(page, "Saved as seven.txt + Saved as seven.toml");
  assert.match(await textOf("seven.txt"), /;777;/);
});

test("a name with a comma has its odds, its curve and its artefacts", async () => {
  const page = await labWith(TRIO.replace("Cendrelin", "Bob, the Bold"));
  await click(page, "Odds");
  await click(page, "Remove Tisonne");
  await page.locator("#left").selectOption("Bob, the Bold");
  await page.locator(".odds .report:not(.stale)", { hasText: "Bob, the Bold" }).waitFor();
  assert.match(await page.locator(".odds-chart").innerText(), /Left team\s+[\d.]+%/);
  await assertSound(page);

  await click(page, "Sweep");
  await page.locator("#vary").selectOption("Bob, the Bold.damage1");
  await page.locator("#sweep").click();
  await page.locator(".sweep .report:not(.stale) svg").first().waitFor();
  await page.locator("#vary").selectOption("reactions.fonte.multiplier");
  await page.locator(".sweep .stale").waitFor();
  await page.locator("#sweep").click();
  await reported(page, "sweep");

  await click(page, "Equip");
  await page.locator("#equip-name").selectOption("Bob, the Bold");
  await page.locator("#equip-aim").selectOption("survival");
  await page.locator("#equip").click();
  await page.locator(".equip .report:not(.stale)", { hasText: "Bob, the Bold" }).waitFor();
  await page.locator("#equip-aim").selectOption("wins");
  await page.locator("#enemies").selectOption("Magmarok");
  await page.locator("#equip").click();
  await sees(page, "the most wins against these enemies");
  await assertSound(page);
});

test("a tuning keeps to its options, and can be undone", async () => {
  const page = await labWith(FOUR.replace("235;70", "280;70"));
  const [health, attacks] = [await column(page, "pv"), await column(page, "atk")];
  await page.locator("#tab-tune").click();
  await page.locator("#band").fill("40..60");
  await page.locator("#tune-knobs").getByLabel("pv").uncheck();
  await page.locator("#lock").selectOption("Cendrelin");
  await page.getByLabel("Keep the order of fighters").check();
  await page.locator("#max-change").fill("5");
  await page.locator("#tune").click();
  await sees(page, "This tuning leaves some fighters outside the band.");
  await assertSound(page);
  await click(page, "Apply to the table");
  await page.locator("#unsaved").waitFor();
  const tuned = await column(page, "atk");
  assert.deepEqual([await column(page, "pv"), tuned[1]], [health, attacks[1]]);
  assert.ok(tuned[0] < 280 && tuned[0] >= 266, tuned[0]);
  await click(page, "Undo");
  await shows(page, "0-atk", "280");
});

test("no number is cut off at 1280 px, in French too, and each row has its line", async () => {
  const french = await newVisitor({ locale: "fr" });
  const page = await labWith(ROSTER.replace("1250;1250;235", "125000;125000;23500"), "big.txt", french.open);
  await page.locator("#wins-0", { hasText: "%" }).waitFor();
  const cut = (all) =>
    all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.outerHTML.slice(0, 80));
  assert.deepEqual(await page.locator(".sheet, .sheet td").evaluateAll(cut), []);
  const line = ROSTER.split("\n").findIndex((text) => text.startsWith("Tisonne")) + 1;
  assert.equal(await page.locator("#fighters tbody th").first().innerText(), String(line));

  const party = (extension) => read(`crates/fighters/data/party.${extension}`);
  await upload(page, { "party.txt": party("txt"), "party.toml": party("toml") });
  await page.locator("#fighters-mana").waitFor();
  assert.deepEqual(await page.locator(".sheet td").evaluateAll(cut), []);
  const [wins, frame] = await Promise.all(
    ["#wins-0", ".sheet"].map((part) => page.locator(part).first().boundingBox()),
  );
  assert.ok(wins.x + wins.width <= frame.x + frame.width, "the win rates are out of sight");
  await assertSound(page);
});

test("the lab's scripts are only fetched by those who open it", async () => {
  const page = await open("#/battle");
  await sees(page, "New battle");
  const fetched = () =>
    page.evaluate(() =>
      performance.getEntriesByType("resource").some(({ name }) => name.endsWith("/lab/grid.js")),
    );
  assert.equal(await fetched(), false);
  await page.getByRole("link", { name: "Lab", exact: true }).click();
  await page.locator("#cell-0-nom").waitFor();
  assert.equal(await fetched(), true);
});
