// A real server in a folder of its own, and a real headless Chromium on it.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";

import axe from "axe-core";
import { chromium } from "playwright-core";

import { inCheckout, serve } from "../tools/server.js";

export const read = (path) => readFileSync(inCheckout(path), "utf8");

export const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const sees = (page, text) => page.locator("main").getByText(text).first().waitFor();

const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
  process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
);

export async function start() {
  const { folder, url, stop: stopServer } = await serve();
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) });

  /** `faults` gathers script errors, breaches of the policy, and requests to anywhere else. */
  async function open(hash, settings = {}) {
    const page = await browser.newPage({
      reducedMotion: "reduce",
      viewport: { width: 1280, height: 800 },
      ...settings,
    });
    page.setDefaultTimeout(Number(process.env.PATIENCE ?? 120_000));
    page.faults = [];
    page.on("pageerror", (error) => page.faults.push(error.stack));
    page.on(
      "console",
      (message) => message.text().includes("Content Security Policy") && page.faults.push(message.text()),
    );
    page.on("request", (request) => request.url().includes(url) || page.faults.push(request.url()));
    await page.goto(url + hash);
    return page;
  }

  async function stop() {
    await browser.close();
    await stopServer();
  }
  return { folder, open, stop };
}

/** In both themes, at desktop and phone width. */
export async function assertSound(page) {
  await page.evaluate(axe.source);
  for (const [colorScheme, width] of [
    ["dark", 375],
    ["light", 1280],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    const { violations } = await page.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })");
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    assert.deepEqual(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      [],
    );
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth),
      width,
      "the page scrolls sideways",
    );
  }
  assert.deepEqual(page.faults, []);
}
