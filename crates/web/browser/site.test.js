// What only the static site has to do: work offline, update itself, and bear with the browser's storage.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import {
  appendFileSync,
  cpSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { launch } from "../tools/browser.js";
import {
  ANITA,
  PATIENCE,
  SITE,
  assertSound,
  click,
  context,
  downloaded,
  files,
  isTold,
  newVisitor,
  open,
  place,
  sees,
  textOf,
  upload,
  withModule,
} from "./harness.js";

const onSite = { skip: !SITE };
const inChromium = { skip: !SITE || Boolean(process.env.FIREFOX) };

const keptOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Waits for a file that the site only fetches once a page may need it. */
async function keptLater(page, name) {
  const isKept = (name) =>
    caches.match(new URL(`site/${name}`, document.querySelector("link[rel=icon]").href)).then(Boolean);
  while (!(await page.evaluate(isKept, name)));
}

test("the first battle costs under 1.5 MB, without the PDF's code", onSite, async () => {
  const page = await open("");
  await click(page, "Quick battle");
  await page.locator("#play").waitFor();
  const fetched = new Map(
    place.served.map(({ name, bytes }) => [name, Math.min(bytes.length, gzipSync(bytes).length)]),
  );
  const weight = [...fetched.values()].reduce((sum, size) => sum + size);
  assert.ok(weight < 1_500_000, `${weight} bytes`);
  await keptOffline(page);
  assert.doesNotMatch(place.served.map(({ name }) => name).join(), /printer|decoder.bin/);
});

test("after one visit it reloads with the network off, and finds a game and a sheet", onSite, async () => {
  const page = await open("#/battle?seed=1");
  await click(page, "Start");
  await page.locator("#play").click();
  await page.locator("#undo[aria-disabled=false]").waitFor();
  const log = await page.locator(".log").innerText();
  await page.getByRole("link", { name: "Creator" }).click();
  await page.locator("#draw").waitFor();
  await upload(page, { "anita.txt": ANITA });
  await click(page, "Save");
  await sees(page, "Saved as Anita.txt");
  for (const name of ["printer.js", "printer.bin", "decoder.bin"]) await keptLater(page, name);

  place.stop();
  await page.close();
  const again = await open("");
  await again.locator(".list a").click();
  await again.locator("#play").waitFor();
  assert.equal(await again.locator(".log").innerText(), log);
  await again.getByRole("link", { name: "Creator" }).click();
  await again.reload();
  await click(again, "Open Anita.txt");
  assert.equal((await downloaded(again, "Download as PDF"))[1].toString("latin1", 0, 5), "%PDF-");
  await again.getByRole("link", { name: "Lab" }).click();
  await again.locator(".balance .report:not(.stale) .lab").waitFor();
  await again.getByRole("link", { name: "Files" }).click();
  await sees(again, "Export all as a zip");
  await upload(again, { "old.txt": Buffer.from(ANITA, "latin1") });
  await again.getByRole("link", { name: "old.txt" }).click();
  await again.waitForFunction(() => document.getElementById("text")?.value.includes("Agilité"));
});

test("an update leaves an open page on its own version, and keeps the files", onSite, async (running) => {
  const folder = mkdtempSync(join(tmpdir(), "joute-site-"));
  running.after(() => rmSync(folder, { recursive: true }));
  cpSync(SITE, folder, { recursive: true });
  const visitor = await newVisitor({}, folder);
  const page = await visitor.open("#/files");
  await sees(page, "no file yet");
  await upload(page, { "anita.txt": ANITA });
  await sees(page, "Added");
  await keptOffline(page);

  const [old, next] = [
    readdirSync(folder).find((name) => name.startsWith("joute-")),
    "joute-0000000000000002",
  ];
  renameSync(join(folder, old), join(folder, next));
  appendFileSync(join(folder, next, "lib/host.js"), "host.isNext = true;");
  for (const file of ["index.html", "offline.js", `${next}/index.html`].map((name) => join(folder, name)))
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, next));
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await page.locator("#banner").getByText("A new version").waitFor();

  // The lab starts more workers, whose files the host no longer has.
  await page.getByRole("link", { name: "Lab" }).click();
  await page.locator(".balance .report:not(.stale) .lab").waitFor();
  const isNext = () => withModule(page, "lib/host.js", ({ host }) => Boolean(host.isNext));
  assert.equal(await isNext(), false);
  await Promise.all([page.waitForEvent("load"), click(page, "Reload")]);
  await page.getByRole("link", { name: "Files" }).click();
  await page.getByRole("link", { name: "anita.txt" }).waitFor();
  assert.equal(await isNext(), true);
  while ((await page.evaluate(() => caches.keys())).length > 1);
});

test("it can be installed", inChromium, async (running) => {
  // The headless shell installs nothing, and so never finds an error.
  const browser = await launch();
  running.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  await page.goto(place.url);
  await keptOffline(page);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // A test's profile is a private one, in which nothing installs.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  assert.equal((await session.send("Page.getAppManifest")).manifest.startUrl, place.url);
});

test("a full storage says so, and loses nothing", inChromium, async () => {
  const page = await open("#/files");
  const session = await context.newCDPSession(page);
  // The last file that the site keeps would take the room that is left for the small one.
  await keptLater(page, "decoder.bin");
  const { usage } = await page.evaluate(() => navigator.storage.estimate());
  await session.send("Storage.overrideQuotaForOrigin", {
    origin: new URL(place.url).origin,
    quotaSize: usage + 200_000,
  });
  await upload(page, { "anita.txt": ANITA, "large.txt": randomBytes(1_000_000).toString("base64") });
  await sees(page, "storage is full");
  assert.deepEqual([await files.names(), await textOf("anita.txt")], [["anita.txt"], ANITA]);
  assert.equal((await downloaded(page, "Export all as a zip"))[0], "joute.zip");
});

test(
  "a browser that refuses to store says so, and everything still works until the tab closes",
  onSite,
  async () => {
    await context.addInitScript(() => {
      const get = () => {
        throw new DOMException("denied", "SecurityError");
      };
      for (const name of ["indexedDB", "localStorage", "sessionStorage"])
        Object.defineProperty(window, name, { get });
    });
    const page = await open("#/battle");
    await page.locator("#banner").getByText("refuses to store").waitFor();
    await click(page, "Start");
    await page.locator("#play").click();
    await page.getByRole("link", { name: "Files" }).first().click();
    await sees(page, "Saved games");
    await assertSound(page);
    assert.equal((await downloaded(page, "Export all as a zip"))[0], "joute.zip");
  },
);

test("a PDF that can't be fetched says why", onSite, async () => {
  const page = await open("#/creator");
  await keptOffline(page);
  place.stop();
  await click(page, "Draw one at random");
  await click(page, "Download as PDF");
  await isTold(page, "needs a connection");
});

test("a long job tells its progress, holds nothing up, and ends with its worker", inChromium, async () => {
  const page = await open("");
  await sees(page, "Quick battle");
  const ask = (route, request) =>
    withModule(page, "lib/api.js", ({ call }, route, request) => call(route, request), route, request);
  const { id } = await ask("POST /jobs", {
    kind: "fighters simulate",
    left: "Tisonne",
    right: "Sérac",
    battles: 100_000_000,
  });
  const busy = page.workers().at(-1);
  while ((await ask("GET /jobs/{id}", { id })).progress === 0);
  await click(page, "Quick battle");
  await page.locator("#play").waitFor();
  const [job] = await Promise.all([ask("DELETE /jobs/{id}", { id }), busy.waitForEvent("close")]);
  assert.equal(job.status, "cancelled");
});
