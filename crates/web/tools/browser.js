// A headless browser of this machine's: Chromium, or the Firefox that `FIREFOX` names.
// Playwright is held at 1.64, since later versions send a command that Firefox ESR 153 lacks.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium, firefox } from "playwright-core";

const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
  process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
);

export const launch = (options = {}) =>
  process.env.FIREFOX
    ? firefox.launch({
        ...options,
        channel: "moz-firefox",
        executablePath: process.env.FIREFOX,
        firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
      })
    : chromium.launch({ ...options, executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) });
