// Counts the frames that Chromium shows and drops while battles are acted out, from its own trace.
// Usage: node tools/frames.js

import { launch } from "./browser.js";
import { serve } from "./server.js";

const SECONDS = 15;
const SCENES = [
  // Nothing is played in this one, which shows what the machine drops by itself.
  { size: 3, width: 1280, height: 800, isIdle: true },
  { size: 3, width: 1280, height: 800 },
  { size: 8, width: 1280, height: 800 },
  { size: 4, width: 390, height: 750 },
];

/** Plays the ultimate when it is ready, since that has the most to show, and else the first skill. */
async function playFor(page, seconds) {
  const end = Date.now() + 1000 * seconds;
  // From within the page, since a driver's clicks and polling would take frames themselves.
  await page.evaluate((end) => {
    const play = () => {
      document.querySelector(".skill.grand:not(.refused)")?.click();
      document.getElementById("play")?.click();
      if (Date.now() < end) setTimeout(play, 100);
    };
    play();
  }, end);
  await page.waitForTimeout(1000 * seconds);
}

/** A frame is dropped if it was due and nothing new was shown in time. */
function count({ traceEvents }) {
  const start = traceEvents.find(({ name }) => name === "start").ts;
  const reports = traceEvents.filter(
    ({ name, ph, ts }) => name === "PipelineReporter" && ph === "b" && ts > start,
  );
  const states = new Map();
  for (const { pid, args } of reports) {
    const { frame_source, frame_sequence, state } = args.frame_reporter ?? args.chrome_frame_reporter;
    const key = `${pid} ${frame_source} ${frame_sequence}`;
    states.set(key, [...(states.get(key) ?? []), state]);
  }
  const isShown = (all) => all.some((state) => state.startsWith("STATE_PRESENTED"));
  const due = [...states.values()].filter((all) => isShown(all) || all.includes("STATE_DROPPED"));
  return { due: due.length, shown: due.filter(isShown).length };
}

const [{ url, stop }, browser] = [await serve(), await launch()];
try {
  const post = async (route, body) =>
    (await fetch(new URL(`api/v1/${route}`, url), { method: "POST", body: JSON.stringify(body) })).json();
  const { members } = await post("lineup", {});
  for (const { size, width, height, isIdle } of SCENES) {
    const team = (first) =>
      Array.from({ length: size }, (_, at) => members[(first + 2 * at) % members.length].key);
    const { id } = await post("games", { left: team(0), right: team(1), seed: 1 });
    const page = await browser.newPage({ viewport: { width, height }, reducedMotion: "no-preference" });
    await page.goto(`${url}#/battle/${id}`);
    await page.locator("#play").waitFor();
    await browser.startTracing(page, {
      categories: ["disabled-by-default-devtools.timeline.frame", "blink.user_timing"],
    });
    // Starting a trace stalls the browser for some frames, even on a page that does nothing.
    await page.waitForTimeout(2000);
    await page.evaluate(() => performance.mark("start"));
    await (isIdle ? page.waitForTimeout(1000 * SECONDS) : playFor(page, SECONDS));
    const { due, shown } = count(JSON.parse(await browser.stopTracing()));
    const rate = ((60 * shown) / due).toFixed(1);
    console.log(
      `${size} against ${size}, ${width}×${height}${isIdle ? ", idle" : ""}: ${shown} of ${due} frames shown, ${rate} a second`,
    );
    await page.close();
  }
} finally {
  await browser.close();
  await stop();
}
