// Nothing is lost or done twice when users are quicker than answers, or use two tabs.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { click, read, sees, start } from "./harness.js";

const { folder, open, stop } = await start();
after(stop);

const TRIO = read("crates/fighters/tests/game/cases/frozen-roster.txt")
  .split("\n\n")
  .slice(1, 4)
  .join("\n\n");
const stored = (page) =>
  JSON.parse(readFileSync(join(folder, "drafts", `${page.url().split("/").at(-1)}.json`)));

/** Holds these requests back, until the function returned is called. */
async function held(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

async function drawnCharacter() {
  const page = await open("#/creator");
  await click(page, "Draw one at random");
  await sees(page, "The character is complete.");
  return page;
}

async function labWithTrio() {
  const page = await open("#/lab");
  await page.locator("#cell-0-0").waitFor();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "trio.txt", mimeType: "text/plain", buffer: Buffer.from(TRIO) });
  await sees(page, "trio.txt");
  return page;
}

test("keys typed in a tab that is out of date overwrite nothing", async () => {
  const first = await drawnCharacter();
  const second = await open(new URL(first.url()).hash);
  await second.locator("#name").waitFor();
  await first.locator("#name").fill("Alice");
  await first.getByRole("heading", { name: "Alice" }).waitFor();
  const release = await held(second, /drafts/);
  await second.locator("#name").pressSequentially("Bob");
  release();
  await second.locator("#alerts").getByText("another tab").waitFor();
  await second.locator("#age").fill("33");
  await click(second, "Save");
  await sees(second, "Saved as Alice.txt");
});

test("what was typed while the server was away is sent later, and a download waits for it", async () => {
  const page = await drawnCharacter();
  await page.route(/drafts/, (route) => route.abort(), { times: 1 });
  await page.locator("#name").fill("Zorg");
  await page.locator("#alerts").getByText("no longer answers").waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#text").click()]);
  assert.deepEqual([download.suggestedFilename(), stored(page).name], ["Zorg.txt", "Zorg"]);
});

test("a double click starts one game and plays one move; a hint comes back to the present", async () => {
  const page = await open("#/battle");
  await page.locator("#game").selectOption("warriors");
  await page.locator("#right_ai").selectOption("human");
  await page.locator("#seed").fill("1");
  await page.reload();
  await page.locator("#begin").dblclick();
  await page.locator(".targets button").first().dblclick({ delay: 150 });
  await sees(page, "move 1 of 1");
  await page.locator(".targets").waitFor();
  await page.locator("#position").fill("0");
  await sees(page, "Back to the last move");
  await click(page, "Hint");
  await sees(page, "move 1 of 1");
  assert.deepEqual(readdirSync(join(folder, "games")), ["warriors-1.json"]);

  await page.goto(page.url().replace(/#.*/, "#/"));
  page.once("dialog", (dialog) => dialog.accept());
  await page.locator("#discard-warriors-1").click();
  await page.locator("#discard-warriors-1").waitFor({ state: "detached" });
  assert.deepEqual(readdirSync(join(folder, "games")), []);
});

test("a press that an answer interrupts still counts, and rows wait for their new numbers", async () => {
  const page = await labWithTrio();
  page.on("dialog", (dialog) => dialog.accept());
  await page.locator("#cell-5-3").fill("111");
  await page.locator("#remove-0").hover();
  await Promise.all([page.waitForResponse(/roster/), page.mouse.down()]);
  const release = await held(page, /roster/);
  await page.mouse.up();
  await page.locator(".roster[inert]").waitFor();
  release();
  await page.locator("#remove-10").waitFor({ state: "detached" });
  assert.equal(await page.locator("#cell-0-3").inputValue(), "111");
});

test("the lab's edits outlive a reload, an old tuning and a slip of the hand", async () => {
  const page = await labWithTrio();
  await page.locator("#band").fill("1..99");
  await page.locator("#tune").click();
  await page.locator("#adopt").waitFor();
  await page.getByLabel("As text").check();
  await page.locator("#text").fill(TRIO.replace("Tisonne", "Mienne"));
  assert.equal(await page.locator("#adopt").count(), 0);
  await page.reload();
  assert.match(await page.locator("#text").inputValue(), /Mienne/);

  const [asked] = await Promise.all([
    page.waitForEvent("dialog").then(async (dialog) => (await dialog.dismiss(), dialog.message())),
    page.locator("#open").click(),
  ]);
  assert.match(asked, /trio.txt are not saved/);
  page.once("dialog", (dialog) => dialog.accept("mine"));
  await click(page, "Save");
  await sees(page, "Saved as mine.txt");
  assert.match(readFileSync(join(folder, "mine.txt"), "utf8"), /Mienne/);
});

test("a stepper stays under the pointer while the list of what is left changes", async () => {
  const page = await open("#/creator", { viewport: { width: 375, height: 800 } });
  await click(page, "New character");
  await page.locator("#tpa").fill("12D+1");
  const raise = page.locator('[aria-label="Raise Agilité"]');
  const left = page.getByText("of the TPA is left");
  await page.getByText("0D+1 of the TPA is left").waitFor();
  await raise.scrollIntoViewIfNeeded();
  const before = await raise.boundingBox();
  await raise.click();
  await left.waitFor({ state: "detached" });
  assert.ok(Math.abs((await raise.boundingBox()).y - before.y) < 2);
});
