// Nothing is lost or done twice when users are quicker than answers, or use two tabs.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  TRIO,
  click,
  downloadedBy,
  files,
  held,
  isTold,
  open,
  sees,
  shows,
  textOf,
  upload,
  withModule,
} from "./harness.js";

async function drawnCharacter() {
  const page = await open("#/creator");
  await click(page, "Draw one at random");
  await sees(page, "The character is complete.");
  return page;
}

async function labWithTrio() {
  const page = await open("#/lab");
  await page.locator("#cell-0-nom").waitFor();
  await upload(page, { "trio.txt": TRIO });
  await page.getByRole("heading", { name: "trio.txt" }).waitFor();
  return page;
}

test("keys typed in a tab that is out of date overwrite nothing", async () => {
  const first = await drawnCharacter();
  const second = await open(new URL(first.url()).hash);
  await second.locator("#name").waitFor();
  await first.locator("#name").fill("Alice");
  await first.getByRole("heading", { name: "Alice" }).waitFor();
  const release = await held(second, "drafts");
  await second.locator("#name").pressSequentially("Bob");
  await release();
  await second.locator("#alerts").getByText("another tab").waitFor();
  await second.locator("#age").fill("33");
  await click(second, "Save");
  await sees(second, "Saved as Alice.txt");
});

test("what was typed while the server was away is sent once it is back, and a download waits for it", async () => {
  const page = await drawnCharacter();
  const restart = await held(page, "drafts", { fails: true });
  await page.locator("#name").fill("Zorg");
  await isTold(page, "no longer answers");
  await page.locator("#text").click();
  const [name] = await downloadedBy(page, restart);
  const stored = JSON.parse(await textOf(`drafts/${page.url().split("/").at(-1)}.json`));
  assert.deepEqual([name, stored.name], ["Zorg.txt", "Zorg"]);
});

test("cells typed while the server was away stay, and count once it is back", async () => {
  const page = await labWithTrio();
  const restart = await held(page, "lab/table", { fails: true });
  for (const [cell, value] of [
    ["#cell-0-atk", "111"],
    ["#cell-0-def", "55"],
  ]) {
    await page.locator(cell).click();
    await page.keyboard.type(value);
    await page.keyboard.press("Enter");
  }
  await isTold(page, "no longer answers");
  assert.equal(await page.locator("#cell-0-atk").innerText(), "111");
  await restart();
  await page.waitForFunction(() => sessionStorage.lab.includes(";111;55;"));
  await page.getByLabel("As text").check();
  assert.match(await page.locator("#text").inputValue(), /Tisonne;1250;1250;111;55;/);
});

test("of two tabs that write one file at the same moment, one wins and the other is told", async () => {
  const tabs = [await open("#/files"), await open("#/files")];
  const append = async ({ call, isRefusal }, letter) => {
    let told = 0;
    for (let written = 0; written < 25;) {
      const { text, stamp } = await call("GET /files/{id}", { id: "both.txt" });
      await call("PUT /files/{id}", { id: "both.txt", text: text + letter, stamp }).then(
        () => (written += 1),
        (error) => (isRefusal(error, "file_changed") ? (told += 1) : Promise.reject(error)),
      );
    }
    return told;
  };
  await files.write("both.txt", "");
  const told = await Promise.all(
    tabs.map((tab, place) => withModule(tab, "lib/api.js", append, "ab"[place])),
  );
  assert.equal(
    [...(await textOf("both.txt"))].sort().join(""),
    "a".repeat(25) + "b".repeat(25),
    `${told} refusals`,
  );
});

test("a double click starts one game and plays one move", async () => {
  const page = await open("#/battle");
  await page.locator("#game").selectOption("warriors");
  await page.locator("#right_ai").selectOption("human");
  await page.locator("#seed").fill("1");
  await page.reload();
  await page.locator("#begin").dblclick();
  await page.locator("#play").dblclick({ delay: 150 });
  await page.locator("#undo[aria-disabled=false]").waitFor();
  await click(page, "More");
  await click(page, "Watch the replay");
  await click(page, "Next move");
  await sees(page, "move 1 of 1");
  assert.deepEqual(await files.names(), ["games/warriors-1.json"]);

  await page.goto(page.url().replace(/#.*/, "#/"));
  page.once("dialog", (dialog) => dialog.accept());
  await page.locator("#discard-warriors-1").click();
  await page.locator("#discard-warriors-1").waitFor({ state: "detached" });
  assert.deepEqual(await files.names(), []);
});

test("a press that an answer interrupts still counts, and rows wait for their new numbers", async () => {
  const page = await labWithTrio();
  await page.locator("#cell-1-atk").click();
  await page.keyboard.type("111");
  await page.locator("#duplicate").hover();
  await page.mouse.down();
  await page.locator("#unsaved").waitFor();
  const release = await held(page, "lab/table");
  await page.mouse.up();
  await page.locator(".roster[inert]").waitFor();
  await release();
  await shows(page, "2-atk", "111");
});

test("the lab's edits outlive a reload, an old tuning and a slip of the hand", async () => {
  const page = await labWithTrio();
  await page.locator("#tab-tune").click();
  await page.locator("#band").fill("1..99");
  await page.locator("#tune").click();
  await page.locator("#download-tuned").waitFor();
  await page.getByLabel("As text").check();
  await page.locator("#text").fill(TRIO.replace("Tisonne", "Mienne"));
  assert.equal(await page.locator("#download-tuned").count(), 0);
  await page.reload();
  assert.match(await page.locator("#text").inputValue(), /Mienne/);

  const [asked] = await Promise.all([
    page.waitForEvent("dialog").then(async (dialog) => (await dialog.dismiss(), dialog.message())),
    page.locator("#file").selectOption(""),
  ]);
  assert.match(asked, /trio.txt are not saved/);
  page.once("dialog", (dialog) => dialog.accept("mine"));
  await click(page, "Save");
  await sees(page, "Saved as mine.txt");
  assert.match(await textOf("mine.txt"), /Mienne/);
});

test("a stepper stays under the pointer while the list of what is left changes", async () => {
  const page = await open("#/creator");
  await page.setViewportSize({ width: 375, height: 800 });
  await click(page, "New character");
  const raise = page.locator('[aria-label="Raise Agilité"]');
  // The page before the sheet has a field for the TPA too.
  await raise.waitFor();
  await page.locator("#tpa").fill("12D+1");
  const left = page.getByText("of the TPA is left");
  await page.getByText("0D+1 of the TPA is left").waitFor();
  await raise.scrollIntoViewIfNeeded();
  const before = await raise.boundingBox();
  await raise.click();
  await left.waitFor({ state: "detached" });
  assert.ok(Math.abs((await raise.boundingBox()).y - before.y) < 2);
});
