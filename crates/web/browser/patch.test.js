// A page is updated in place.

import assert from "node:assert/strict";
import { test } from "node:test";

import { open } from "./harness.js";

/** The page's `draw` patches an element `#box` with what `describe` makes of its arguments. */
async function drawing(describe) {
  const page = await open("");
  await page.locator("#quick").waitFor();
  await page.evaluate(`import(new URL("lib/dom.js", document.querySelector("link[rel=icon]").href)).then(({ element, h, patch }) => {
    const box = document.body.appendChild(element("div", { id: "box" }));
    window.draw = (...values) => patch(box, (${describe})(h, ...values));
  })`);
  return [page, (...values) => page.evaluate((values) => window.draw(...values), values)];
}

test("an element stays itself when others come, go or move, and loses what is no longer described", async () => {
  const [page, draw] = await drawing((h, names, title) => [
    title && h("details", {}, title),
    h("details", { class: "last", title }),
    names.map((name) => h("b", { "data-key": name }, name)),
  ]);
  await draw(["a", "b", "c"], "first");
  await page.evaluate(() => {
    document.querySelector("#box .last").open = true;
    for (const node of document.querySelectorAll("#box b")) node.lang = node.textContent;
  });
  await draw(["c", "d", "a"], null);
  assert.equal(
    await page.locator("#box").innerHTML(),
    '<details class="last" open=""></details>' +
      '<b data-key="c" lang="c">c</b><b data-key="d">d</b><b data-key="a" lang="a">a</b>',
  );
});

test("an input keeps what is being typed until it is left, and only its last listener", async () => {
  const [page, draw] = await drawing((h, value) =>
    h("input", { id: "cell", value, onchange: () => (document.title += ` ${value}`) }),
  );
  const cell = page.locator("#cell");
  await draw("one");
  await cell.pressSequentially("ab");
  await draw("two");
  await page.keyboard.type("c");
  assert.equal(await cell.inputValue(), "abcone");
  await cell.blur();
  await draw("two");
  assert.deepEqual([await cell.inputValue(), await page.title()], ["two", "Joute two"]);
});
