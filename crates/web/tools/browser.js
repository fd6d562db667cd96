// A headless browser of this machine's: Chromium, or the Firefox that `FIREFOX` names.
// Playwright is held at 1.64, since later versions send a command that Firefox ESR 153 lacks.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium, firefox } from "playwright-core";

const CHROMIUMS = ["chromium", "chromium-browser", "google-chrome"];

const onPath = (names) =>
  names.flatMap((name) => process.env.PATH.split(delimiter).map((at) => join(at, name))).find(existsSync);

export const launch = (options = {}, names = CHROMIUMS) =>
  process.env.FIREFOX
    ? firefox.launch({
        ...options,
        channel: "moz-firefox",
        executablePath: process.env.FIREFOX,
        firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
      })
    : chromium.launch({ ...options, executablePath: process.env.CHROMIUM ?? onPath(names) });

/** Chromium's headless shell has the same engine, and runs the tests in a quarter less time. */
export const launchLight = (options) => launch(options, ["chromium-headless-shell", ...CHROMIUMS]);
