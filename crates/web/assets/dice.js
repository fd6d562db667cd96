// A pool's distribution. The question is in the address, so that it can be shared.

import { Refusal, call } from "./lib/api.js";
import { button, complaint, field, h, lines, select, svg, swap } from "./lib/dom.js";
import { number, t } from "./lib/words.js";

/** @typedef {{ total: number, chance: number, at_least: number }} Total */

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
  const every = [1, 2, 5, 10, 20, 50, 100, 200].find((gap) => gap * step >= 36) ?? 500;
  const guide = (/** @type {number} */ chance) => [
    svg("line", { x1: LEFT, x2: width, y1: y(chance), y2: y(chance) }),
    svg(
      "text",
      { x: LEFT - 6, y: y(chance) + 4, "text-anchor": "end" },
      number(chance, { style: "percent", maximumSignificantDigits: 2 }),
    ),
  ];
  const bar = (/** @type {Total} */ { total, chance }, /** @type {number} */ place) => [
    svg(
      "rect",
      {
        x: LEFT + place * step,
        y: y(chance),
        width: step * 0.88,
        height: y(0) - y(chance),
        class: difficulty !== null && total >= difficulty ? "reached" : null,
      },
      svg("title", {}, `${total} – ${percent(chance)}`),
    ),
    total % every === 0 &&
      svg("text", { x: LEFT + (place + 0.44) * step, y: HEIGHT - 7, "text-anchor": "middle" }, total),
  ];
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": t("dice-chart") },
    [0, tallest / 2, tallest].map(guide),
    totals.map(bar),
  );
}

/** @param {Total[]} totals */
function table(totals) {
  const head = [t("dice-total"), t("dice-exactly"), t("dice-or-more")].map((title) =>
    h("th", { scope: "col" }, title),
  );
  const atLeast = (/** @type {Total} */ each) =>
    each.at_least < 1 && each.at_least >= 0.9995 ? `> ${percent(0.999)}` : percent(each.at_least);
  const row = (/** @type {Total} */ each) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, each.total),
      h("td", {}, percent(each.chance)),
      h("td", {}, atLeast(each)),
    );
  return h(
    "details",
    { id: "totals" },
    h("summary", {}, t("dice-table")),
    h("table", { class: "figures" }, h("tr", {}, head), totals.map(row)),
  );
}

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
    h("div", { role: "status", class: "answer" }),
    h("div"),
    h("div", { role: "status" }),
  ];
  let latest = 0;

  async function update() {
    const own = ++latest;
    const odds = await call("GET", "dice/odds", undefined, asked).catch((error) => error);
    if (own !== latest || !root.isConnected) return;
    const wrong = odds instanceof Refusal ? odds.problems : [];
    for (const input of root.querySelectorAll("input"))
      input.ariaInvalid = String(wrong[0]?.field === input.id);
    if (wrong.length)
      return swap(
        answer,
        wrong.map((each) => complaint(each)),
      );
    history.replaceState(
      null,
      "",
      `#/dice?${new URLSearchParams(Object.entries(asked).filter(([, value]) => value))}`,
    );
    /** @type {Total[]} */
    const all = odds.distribution;
    const least = UNSEEN * Math.max(...all.map((each) => each.chance));
    const seen = all.slice(
      all.findIndex((each) => each.chance >= least),
      all.findLastIndex((each) => each.chance >= least) + 1,
    );
    swap(answer, lines(odds.lines));
    swap(chartPlace, chart(seen, odds.difficulty, Math.max(320, chartPlace.clientWidth)), table(seen));
  }

  const typed = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    Object.assign(asked, { [target.id]: target.value });
    update();
  };
  const input = (/** @type {keyof typeof asked} */ id) =>
    h("input", { id, value: asked[id], size: 9, autocomplete: "off", oninput: typed });
  const roll = async () => swap(rolled, lines((await call("POST", "dice/roll", {}, asked)).lines));
  const share = async () => {
    await navigator.clipboard.writeText(location.href);
    swap(rolled, t("link-copied"));
  };
  root.append(
    h("h1", {}, t("dice")),
    h(
      "div",
      { class: "panel stack" },
      h(
        "div",
        { class: "row" },
        field(t("dice-pool"), input("pool")),
        field(t("difficulty"), input("at_least")),
        field(t("dice-against"), input("against")),
        field(
          t("dice-wild"),
          select(
            { id: "wild", onchange: typed },
            [
              ["explode", t("wild-explode")],
              ["drop", t("wild-drop")],
              ["none", t("wild-none")],
            ],
            asked.wild,
          ),
        ),
        button("roll", t("roll"), roll, { class: "primary" }),
        button("share", t("copy-link"), share),
      ),
      rolled,
    ),
    h("div", { class: "panel" }, answer, chartPlace),
  );
  await update();
}
