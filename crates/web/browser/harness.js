// Each test has a browser profile of its own, before `joute serve`, or the site in `JOUTE_SITE`.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, beforeEach } from "node:test";

import axe from "axe-core";

import { launchLight } from "../tools/browser.js";
import { inCheckout, serve } from "../tools/server.js";
import { host } from "../tools/static.js";
import { inBrowser, onDisk } from "./stores.js";

export const SITE = process.env.JOUTE_SITE;
export const PATIENCE = Number(process.env.PATIENCE ?? 120_000);

export const read = (path) => readFileSync(inCheckout(path), "utf8");
export const ROSTER = read("crates/fighters/tests/game/cases/frozen-roster.txt");
export const TRIO = ROSTER.split("\n\n").slice(1, 4).join("\n\n");
export const ANITA = read("crates/metabaron/tests/game/cases/anita.txt");

export const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const sees = (page, text) => page.locator("main").getByText(text).first().waitFor();
export const isTold = (page, text) => page.locator("#toasts").getByText(text).first().waitFor();

/** The name and the bytes of what `act` has the page download. */
export async function downloadedBy(page, act) {
  if (!process.env.FIREFOX) {
    const [download] = await Promise.all([page.waitForEvent("download"), act()]);
    return [download.suggestedFilename(), readFileSync(await download.path())];
  }
  // Firefox does not tell its driver of a download that a script makes, so its folder is watched.
  for (const name of readdirSync(DOWNLOADS)) rmSync(join(DOWNLOADS, name));
  await act();
  for (let looks = 0; looks < 300; looks++) {
    await page.waitForTimeout(100);
    const [name, ...unfinished] = readdirSync(DOWNLOADS);
    const bytes =
      name && !unfinished.length && !name.endsWith(".part") && readFileSync(join(DOWNLOADS, name));
    if (bytes?.length) return [name, bytes];
  }
  assert.fail("nothing was downloaded");
}

export const downloaded = (page, name) => downloadedBy(page, () => click(page, name));

/** By the keyboard, since Firefox reports no change to a field that its driver has filled. */
export async function retype(field, text) {
  await field.selectText();
  await field.pressSequentially(text);
}

/** By the keyboard alone: the focus waits on a skill, and Enter takes it to a target. */
export async function playToTheEnd(page) {
  for (;;) {
    await page.locator(".skill:focus, #onward").waitFor();
    if (await page.locator("#onward").count()) return;
    await page.keyboard.press("Enter");
    await page.locator(".aimed :focus").waitFor();
    await page.keyboard.press("Enter");
  }
}

/** Types over a cell of the lab, and waits until the lab has taken the edit in. */
export async function typeIn(page, id, text) {
  await page.locator(`#cell-${id}`).click();
  const before = await page.evaluate(() => sessionStorage.lab);
  if (await page.locator(".sheet input").count()) await page.keyboard.press("Escape");
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
  const isTaken = ([before, text]) => sessionStorage.lab !== before && sessionStorage.lab.includes(text);
  await page.waitForFunction(isTaken, [before, text]);
}

/** Waits until a cell of the lab shows just this. */
export const shows = (page, id, text) =>
  page.waitForFunction(
    ([id, text]) => document.getElementById(`cell-${id}`)?.textContent === text,
    [id, text],
  );

export const upload = (page, files) =>
  page.locator("input[type=file]").setInputFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(content),
    })),
  );

/** Runs `work` in the page, with one of the page's own modules and these values. */
export const withModule = (page, path, work, ...values) =>
  page.evaluate(
    `import(new URL("${path}", document.querySelector("link[rel=icon]").href)).then((module) => (${work})(module, ...${JSON.stringify(values)}))`,
  );

/** Holds these requests back, or has them fail as if the server were down, until the function returned is called. */
export async function held(page, part, { fails = false } = {}) {
  const hold = ({ host }, part, fails) => {
    const [{ fetch }, { promise, resolve }] = [host, Promise.withResolvers()];
    host.fetch = async (url, request) => {
      if (url.includes(part)) await (fails ? Promise.reject(new TypeError("down")) : promise);
      return fetch(url, request);
    };
    window.release = () => resolve((host.fetch = fetch));
  };
  await withModule(page, "lib/host.js", hold, part, fails);
  return () => page.evaluate(() => window.release());
}

const DOWNLOADS = mkdtempSync(join(tmpdir(), "joute-downloads-"));
const browser = await launchLight({ downloadsPath: DOWNLOADS });
const cleanUps = [];

/** Somebody with no file yet. `faults` gathers a page's script errors, breaches of the policy, and requests to anywhere else. */
export async function newVisitor(settings = {}, site = SITE) {
  const place = await (site ? host(site) : serve());
  const context = await browser.newContext({
    reducedMotion: "reduce",
    viewport: { width: 1280, height: 800 },
    ...settings,
  });
  context.setDefaultTimeout(PATIENCE);
  cleanUps.push(() => context.close(), place.stop);

  async function open(hash) {
    const page = await context.newPage();
    page.faults = [];
    page.on("pageerror", (error) => page.faults.push(error.stack));
    page.on(
      "console",
      (message) => message.text().includes("Content Security Policy") && page.faults.push(message.text()),
    );
    page.on(
      "request",
      (request) => request.url().includes(new URL(place.url).origin) || page.faults.push(request.url()),
    );
    await page.goto(place.url + hash);
    return page;
  }
  return { open, context, place, files: site ? inBrowser(context, place.url) : onDisk(place.folder) };
}

export let open, files, context, place;
beforeEach(async () => ({ open, files, context, place } = await newVisitor()));
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0)) await cleanUp();
});
after(async () => {
  await browser.close();
  rmSync(DOWNLOADS, { recursive: true });
});

export const textOf = async (name) => String(await files.read(name));

/** In both themes, at desktop and phone width. */
export async function assertSound(page) {
  await page.evaluate(axe.source);
  for (const [theme, width] of [
    ["dark", 375],
    ["light", 1280],
  ]) {
    await page.evaluate((theme) => (document.documentElement.dataset.theme = theme), theme);
    await page.setViewportSize({ width, height: 800 });
    const { violations } = await page.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })");
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    assert.deepEqual(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      [],
    );
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth),
      0,
      "the page scrolls sideways",
    );
  }
  assert.deepEqual(page.faults, []);
}
