// A pool's distribution. The question is in the address, so that it can be shared.

import { Refusal, call, callForHtml, unlessBlank } from "./lib/api.js";
import { element, h, markup, patch } from "./lib/dom.js";
import { alert, notices } from "./lib/notices.js";
import { button, field, figures, options } from "./lib/parts.js";
import { number, t } from "./lib/words.js";
import { offerLink } from "./links.js";

/** @typedef {Api.Reply<"POST /dice/odds">["distribution"][number]} Total */

const [HEIGHT, LEFT, BOTTOM] = [300, 50, 26];
/** Totals this much rarer than the commonest would have no height. */
const UNSEEN = 0.002;

/** @param {number} chance */
const percent = (chance) => number(chance, { style: "percent", maximumSignificantDigits: 3 });

/**
 * @param {Total[]} totals
 * @param {?number} difficulty
 * @param {number} width
 */
function chart(totals, difficulty, width) {
  const tallest = Math.max(...totals.map((each) => each.chance));
  const step = (width - LEFT) / totals.length;
  const y = (/** @type {number} */ chance) => (HEIGHT - BOTTOM) * (1 - (0.95 * chance) / tallest);
  const every = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000].find((gap) => gap * step >= 36) ?? 2000;
  const guide = (/** @type {number} */ chance) => [
    h("line", { x1: LEFT, x2: width, y1: y(chance), y2: y(chance) }),
    h(
      "text",
      { x: LEFT - 6, y: y(chance) + 4, "text-anchor": "end" },
      number(chance, { style: "percent", maximumSignificantDigits: 2 }),
    ),
  ];
  const bar = (/** @type {Total} */ { total, chance }, /** @type {number} */ place) => [
    h(
      "rect",
      {
        x: LEFT + place * step,
        y: y(chance),
        width: step * 0.88,
        height: y(0) - y(chance),
        class: difficulty !== null && total >= difficulty ? "reached" : null,
      },
      h("title", {}, `${total} – ${percent(chance)}`),
    ),
    total % every === 0 &&
      h("text", { x: LEFT + (place + 0.44) * step, y: HEIGHT - 7, "text-anchor": "middle" }, total),
  ];
  return h(
    "svg",
    { class: "chart", viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": t("dice-chart") },
    [0, tallest / 2, tallest].map(guide),
    totals.map(bar),
  );
}

/** @param {Total[]} totals */
function table(totals) {
  const atLeast = (/** @type {Total} */ each) =>
    each.at_least < 1 && each.at_least >= 0.9995 ? `> ${percent(0.999)}` : percent(each.at_least);
  const titles = [t("dice-total"), t("dice-exactly"), t("dice-or-more")];
  const rows = totals.map((each) => [each.total, percent(each.chance), atLeast(each)]);
  return h("details", {}, h("summary", {}, t("dice-table")), figures(titles, rows));
}

/** @param {unknown} error */
function refusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

const examples = () => [
  ["4D+2", t("dice-example-pool")],
  ["2d6+1d4+3", t("dice-example-sum")],
  ["4d6kh3", t("dice-example-highest")],
  ["2d20kl1+5", t("dice-example-lowest")],
  ["6d10>=7", t("dice-example-successes")],
];

/** @type {import("./app.js").Page} */
export async function dice(root, _, query) {
  const asked = {
    pool: "4D+2",
    at_least: query.has("pool") ? "" : "15",
    against: "",
    wild: "explode",
    ...Object.fromEntries(query),
  };
  const [answer, chartPlace, rolled] = [
    element("div", { role: "status", class: "answer" }),
    element("div"),
    element("div", { role: "status", class: "rolled" }),
  ];
  const results = element("div", { class: "panel" }, answer, chartPlace);
  let latest = 0;

  const address = () =>
    `#/dice?${new URLSearchParams(Object.entries(asked).filter(([key, value]) => value || key === "pool"))}`;
  const request = () => ({
    pool: asked.pool,
    wild: asked.wild,
    at_least: unlessBlank(asked.at_least),
    against: unlessBlank(asked.against),
  });

  async function update() {
    const own = ++latest;
    history.replaceState(null, "", address());
    patch(rolled);
    alert();
    results.classList.add("outdated");
    // The API words the chances, since a number can't tell what is certain from what rounds to it.
    const reply = await Promise.all([
      call("POST /dice/odds", request()),
      callForHtml("POST /dice/odds", request()),
    ]).catch(refusal);
    if (own !== latest || !root.isConnected) return;
    for (const input of root.querySelectorAll("input"))
      input.ariaInvalid = String(reply instanceof Refusal && reply.problems[0]?.field === input.id);
    results.classList.remove("outdated");
    if (reply instanceof Refusal) {
      patch(chartPlace);
      return patch(answer, notices(reply));
    }
    const [odds, html] = reply;
    const all = odds.distribution;
    const least = UNSEEN * Math.max(...all.map((each) => each.chance));
    const seen = all.slice(
      all.findIndex((each) => each.chance >= least),
      all.findLastIndex((each) => each.chance >= least) + 1,
    );
    patch(answer, markup(html), notices(odds));
    patch(chartPlace, chart(seen, odds.difficulty, Math.max(320, chartPlace.clientWidth)), table(seen));
  }

  const typed = (/** @type {import("./lib/parts.js").Typed} */ { target }) => {
    Object.assign(asked, { [target.id]: target.value });
    update();
  };
  async function roll() {
    const own = latest;
    const html = await callForHtml("POST /dice/roll", request());
    alert();
    if (own === latest) patch(rolled, markup(html));
  }
  const onkeydown = (/** @type {KeyboardEvent} */ { key, isComposing }) =>
    key === "Enter" && !isComposing ? roll() : undefined;
  const input = (/** @type {keyof typeof asked} */ id, size = 9) =>
    h("input", {
      id,
      value: asked[id],
      size,
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      oninput: typed,
      onkeydown,
    });
  const pool = element("input", input("pool", 14).attributes);
  /** @param {string[]} example its dice and what they mean */
  const example = ([code = "", meaning]) =>
    button(`example-${code}`, [h("b", {}, code), ` ${meaning}`], () => {
      Object.assign(asked, { pool: (pool.value = code) });
      return update();
    });
  patch(
    root,
    h("h1", {}, t("dice")),
    h(
      "div",
      { class: "panel stack" },
      h(
        "div",
        { class: "row" },
        field(t("dice-pool"), pool),
        field(t("difficulty"), input("at_least")),
        field(t("dice-against"), input("against")),
        field(
          t("dice-wild"),
          h(
            "select",
            { id: "wild", value: asked.wild, onchange: typed },
            options([
              ["explode", t("wild-explode")],
              ["drop", t("wild-drop")],
              ["none", t("wild-none")],
            ]),
          ),
        ),
        button("roll", t("roll"), roll, { class: "primary" }),
        button("share", t("share"), () => offerLink(address())),
      ),
      rolled,
      h(
        "details",
        {},
        h("summary", {}, t("dice-examples")),
        h("div", { class: "row" }, examples().map(example)),
      ),
    ),
    results,
  );
  await update();
}
