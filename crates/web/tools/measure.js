// What a visitor of the static site waits for: node tools/measure.js FOLDER, with `JOUTE` a release build.

import { execFileSync } from "node:child_process";
import { gzipSync } from "node:zlib";

import { launch } from "./browser.js";
import { JOUTE } from "./server.js";
import { host } from "./static.js";

const [RUNS, SLOWDOWN] = [7, 4];

const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];
const weight = (files) =>
  files.reduce((sum, { bytes }) => sum + Math.min(bytes.length, gzipSync(bytes).length), 0);
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/**
 * Chromium's own throttling spares workers, which is where the engine runs. So all of the browser's
 * processes are paused instead, for three quarters of the time.
 */
async function slowed(browser, work) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const group = -processInfo.find(({ type }) => type === "browser").id;
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  let isDone = false;
  const done = work().finally(() => (isDone = true));
  while (!isDone) {
    const running = await timed(() => pause(10));
    process.kill(group, "SIGSTOP");
    await pause((SLOWDOWN - 1) * running);
    process.kill(group, "SIGCONT");
  }
  return done;
}

/** From a first visit to a battle that waits for a move. */
async function firstBattle(browser, url, around) {
  const page = await browser.newPage({ locale: "en" });
  const play = async () => {
    await page.goto(url, { waitUntil: "commit" });
    await page.waitForFunction(() => document.getElementById("quick"));
    await page.evaluate(() => document.getElementById("quick").click());
    await page.waitForFunction(() => document.querySelector("#play"));
  };
  const time = await around(() => timed(play), page);
  await page.close();
  return time;
}

async function throttled(work, page) {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return work();
}

const [browser, { url, served, stop }] = [await launch(), await host(process.argv[2])];
const ways = {
  "at full speed": (work) => work(),
  [`the page slowed ${SLOWDOWN} times`]: throttled,
  [`the whole browser slowed ${SLOWDOWN} times`]: (work) => slowed(browser, work),
};
console.log("| the static site | figure |\n|---|---|");
for (const [way, around] of Object.entries(ways)) {
  const times = [];
  while (times.length < RUNS) times.push(await firstBattle(browser, url, around));
  console.log(`| first visit to first move, ${way} | ${(median(times) / 1e3).toFixed(2)} s |`);
}
const distinct = () => [...new Map(served.map((file) => [file.name, file])).values()];
console.log(`| fetched before the first battle, gzipped | ${megabytes(weight(distinct()))} |`);
const page = await browser.newPage({ locale: "en" });
await page.goto(url);
await page.waitForFunction(() => navigator.serviceWorker.controller);
console.log(`| with all that is then kept for use offline | ${megabytes(weight(distinct()))} |`);

const ask = (route, request) =>
  page.evaluate(
    async ([route, request]) => {
      const { call } = await import(new URL("lib/api.js", document.querySelector("link[rel=icon]").href));
      await call(route, request);
    },
    [route, request],
  );
const pairs = [];
while (pairs.length < RUNS) {
  const native = await timed(() =>
    execFileSync(JOUTE, ["fighters", "balance", "--seed=1", "--threads=1", "--json"]),
  );
  pairs.push([await timed(() => ask("POST /fighters/balance", { seed: 1 })), native]);
}
const [own, ratio] = [median(pairs.map(([own]) => own)), median(pairs.map(([own, native]) => own / native))];
console.log(
  `| \`balance\` | ${(own / 1e3).toFixed(2)} s, ${ratio.toFixed(2)} times the command on one thread |`,
);

await ask("POST /metabaron/export", { to: "pdf" }).catch(() => {});
console.log(
  `| fetched for a first PDF | ${megabytes(weight(distinct().filter(({ name }) => name.includes("printer"))))} |`,
);
await browser.close();
stop();
