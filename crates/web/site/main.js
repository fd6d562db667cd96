// The static site: the pages of `joute serve`, with the engine and the files in this browser.

import { pause } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { host } from "../lib/host.js";
import { button } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { fetchHere } from "./api.js";
import { describeStorage, holdsFiles, isRefused } from "./storage.js";

const banner = /** @type {HTMLElement} */ (document.getElementById("banner"));
let isOutdated = false;

async function drawBanner() {
  const line = (/** @type {import("../lib/dom.js").Child[]} */ ...parts) =>
    h("div", { class: "row spread" }, parts);
  patch(
    banner,
    (await isRefused()) &&
      line(h("span", { class: "warning" }, t("storage-refused")), h("a", { href: "#/files" }, t("files"))),
    isOutdated &&
      line(
        t("update-ready"),
        button("update", t("update"), () => location.reload()),
      ),
  );
}

/** A page that is open keeps its version, and the next one to open gets the new. */
async function keepOffline() {
  const workers = navigator.serviceWorker;
  let isKept = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    [isOutdated, isKept] = [isKept, true];
    drawBanner();
  });
  workers.controller?.postMessage(import.meta.url);
  // Copying the site would slow a first visit, so it waits until the visitor has set out, or lingers.
  const setOut = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  if (!isKept) await Promise.race([pause(6000), setOut.then(() => pause(2000))]);
  const registration = await workers.register("offline.js");
  // An installed app may stay open for weeks.
  addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}

/**
 * The offline worker keeps what passes through it.
 * @param {string[]} names
 */
async function passThrough(names) {
  const workers = navigator.serviceWorker;
  // A worker is ready before it has claimed the page, and sees none of its requests until then.
  if (!workers.controller)
    await new Promise((claimed) => workers.addEventListener("controllerchange", claimed, { once: true }));
  for (const name of names) await (await fetch(new URL(name, import.meta.url))).blob();
}

/**
 * Gives a function that has these files kept for when there is no network.
 * @param {string[]} names
 */
function keeper(...names) {
  /** @type {Promise<void> | undefined} */
  let fetched;
  return () => void (fetched ??= passThrough(names).catch(() => (fetched = undefined)));
}

Object.assign(host, {
  fetch: fetchHere,
  describeStorage,
  expectPrinting: keeper("printer.js", "printer.bin"),
});
// Only a first battle is sure to meet no file in an older encoding.
const keepDecoder = keeper("decoder.bin");
const expectFiles = () => /^(#\/?((battle|gauntlet).*)?)?$/.test(location.hash) || keepDecoder();
addEventListener("hashchange", expectFiles);
if (navigator.serviceWorker?.controller) keepDecoder();
else expectFiles();
await import("../app.js");

new MutationObserver(drawBanner).observe(document.documentElement, { attributeFilter: ["lang"] });
drawBanner();
if (await isRefused()) addEventListener("beforeunload", (event) => holdsFiles() && event.preventDefault());
// Over plain HTTP, or where storage is refused, there is no offline worker, and all the rest works.
keepOffline().catch(() => {});
