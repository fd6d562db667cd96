// The Files page.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  ANITA,
  TRIO,
  assertSound,
  click,
  downloaded,
  files,
  newVisitor,
  open,
  sees,
  textOf,
  upload,
} from "./harness.js";

const EXCEL = Buffer.from(TRIO.replaceAll("\n", "\r\n"), "latin1");

async function filesPage(opener = open) {
  const page = await opener("#/files");
  page.on("dialog", (dialog) => dialog.accept(page.answer));
  await sees(page, "Export all as a zip");
  return page;
}

test("dropped files are kept byte for byte, a namesake replaces nothing, and a picture is refused", async () => {
  const page = await filesPage();
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], "équipe #1.csv"));
      dataTransfer.items.add(new File(["?"], "photo.png"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [...EXCEL],
  );
  await sees(page, "Added: équipe -1.csv.");
  await sees(page, /photo.png – Joute reads no file of this kind/);
  assert.deepEqual(await downloaded(page, "Download équipe -1.csv"), ["équipe -1.csv", EXCEL]);

  await upload(page, { "anita.txt": ANITA });
  await sees(page, "Added: anita.txt.");
  const older = ANITA.replace("34", "35");
  await upload(page, { "anita.txt": older });
  await sees(page, "so this one is anita-2.txt");
  await assertSound(page);
  await click(page, "Replace anita.txt with it");
  await sees(page, "anita.txt was replaced.");
  assert.deepEqual([await files.names(), await textOf("anita.txt")], [["anita.txt", "équipe -1.csv"], older]);
  await click(page, "Undo");
  await sees(page, "Undone.");
  assert.deepEqual([await textOf("anita.txt"), await textOf("anita-2.txt")], [ANITA, older]);
});

test("a file is renamed and deleted, never over another, and both are undone", async () => {
  await files.write("team.csv", EXCEL);
  await files.write("other.csv", "");
  const page = await filesPage();
  page.answer = "other";
  await click(page, "Rename team.csv");
  await page.locator("#alerts").getByText("already exists").waitFor();
  page.answer = "<b>mine";
  await click(page, "Rename team.csv");
  await page.locator("#alerts").getByText("is not a name").waitFor();
  page.answer = "mine";
  await click(page, "Rename team.csv");
  await click(page, "Delete mine.csv");
  await sees(page, "mine.csv was deleted.");
  assert.deepEqual(await files.names(), ["other.csv"]);
  await click(page, "Undo");
  await click(page, "Undo");
  await page.getByRole("link", { name: "team.csv" }).waitFor();
  assert.deepEqual(await files.read("team.csv"), EXCEL);
});

test("everything goes out as one zip, and comes back the same for somebody else", async () => {
  await files.write("team.csv", EXCEL);
  await files.write("anita.txt", ANITA);
  await files.write("games/broken.json", "{");
  const page = await filesPage();
  await click(page, "Open anita.txt");
  await page.locator("#name").waitFor();
  await page.getByRole("link", { name: "Joute" }).click();
  await click(page, "Quick battle");
  await page.locator("#play").waitFor();
  await page.getByRole("link", { name: "Files" }).click();
  const [name, zip] = await downloaded(page, "Export all as a zip");

  const other = await newVisitor();
  const theirs = await filesPage(other.open);
  await upload(theirs, { [name]: zip.subarray(0, -40) });
  await sees(theirs, "this archive is damaged");
  await upload(theirs, { [name]: zip });
  await sees(theirs, "Saved games");
  await upload(theirs, { [name]: zip });
  await sees(theirs, "Already here");
  const names = await files.names();
  assert.deepEqual([await other.files.names(), names.length], [names, 5]);
  for (const each of names) assert.deepEqual(await other.files.read(each), await files.read(each), each);
});

test("an edited file keeps its line ends", async () => {
  await files.write("team.csv", EXCEL);
  const page = await filesPage();
  await click(page, "Edit team.csv");
  await page.locator("#text").fill(`// Mine\n${TRIO}`);
  await click(page, "Save");
  await sees(page, "Saved as team.csv");
  assert.equal(await textOf("team.csv"), `\ufeff// Mine\n${TRIO}`.replaceAll("\n", "\r\n"));
});

test("a model is edited, with its errors as one types, and the edit outlives a reload", async () => {
  const page = await filesPage();
  await page.locator("#model").selectOption("rules");
  await click(page, "Add the model");
  await click(page, "Edit rules.toml");
  const model = await page.locator("#text").inputValue();
  await page.locator("#text").fill(`oops\n${model}`);
  await click(page, "Go to line 1");
  await assertSound(page);
  await page.reload();
  await sees(page, "not saved");
  await page.locator("#text").fill(`# Mine\n${model}`);
  await sees(page, "This file has no error.");
  await click(page, "Save");
  await sees(page, "Saved as rules.toml");
  assert.equal(await textOf("rules.toml"), `# Mine\n${model}`);
});
