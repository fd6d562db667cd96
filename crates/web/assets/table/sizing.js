// Sizing an encounter: both sides, their odds, and how many foes make it even.

import { Refusal, call } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { once } from "../lib/guards.js";
import { recall, remember } from "../lib/memory.js";
import { alert, linkedNotices, warningsPanel } from "../lib/notices.js";
import { button, options, tick } from "../lib/parts.js";
import { number, t } from "../lib/words.js";
import { arrow } from "./history.js";
import { absent, inShort, oddsBar, percent, woundBadge } from "./terms.js";

/**
 * @typedef {"left" | "right"} Side
 * @typedef {Record<Side, [string, number][]>} Sides each file, and how many of it
 * @typedef {Api.Reply<"POST /metabaron/fight">} Fought
 */

const MOST_ON_A_SIDE = 8;
/** They bring each chance within a point, and are quick enough to follow each change. */
const BATTLES = 10_000;

/** @type {import("../app.js").Page} */
export async function sizing(root) {
  const { characters } = await call("GET /table", {});
  const able = new Map(characters.filter((one) => one.arm && !one.out).map((one) => [one.file, one]));
  const party = characters.filter(({ file, non_player }) => !non_player && !absent.all().includes(file));
  /** @type {Sides["right"]} */
  const lastFoes = JSON.parse(recall("sessionStorage", "foes") ?? "[]");
  /** @type {Sides[]} the present one last */
  const past = [
    {
      left: party
        .filter(({ file }) => able.has(file))
        .slice(0, MOST_ON_A_SIDE)
        .map(({ file }) => [file, 1]),
      right: lastFoes.filter(([file]) => able.has(file)),
    },
  ];
  const sides = () => past[past.length - 1];
  /** @type {{ of?: Sides, fought?: Fought, refusal?: Refusal }} */
  let odds = {};
  /** @type {?Api.EvenFight} */
  let evening = null;
  let [rollsForFoes, isEvening] = [true, false];

  const written = (/** @type {Sides} */ { left, right }) => {
    const list = (/** @type {Sides["left"]} */ side) => side.map(([file, count]) => `${file}*${count}`);
    return { left: list(left), right: list(right) };
  };
  const isReady = () => sides().left.length > 0 && sides().right.length > 0;

  async function weigh() {
    const of = sides();
    remember("sessionStorage", "foes", JSON.stringify(of.right));
    draw();
    if (!isReady()) return;
    const answer = await call("POST /metabaron/fight", { ...written(of), battles: BATTLES, seed: 1 }).then(
      (fought) => ({ fought }),
      (refusal) => {
        if (!(refusal instanceof Refusal)) throw refusal;
        return { refusal };
      },
    );
    if (of === sides()) odds = { of, ...answer };
    draw();
  }

  /** @type {(side: Side, file: string, count: number) => Promise<void>} */
  function setCount(side, file, count) {
    const counts = new Map(sides()[side]).set(file, count);
    past.push({ ...sides(), [side]: [...counts].filter(([, count]) => count > 0) });
    evening = null;
    alert();
    return weigh();
  }

  async function evenOut() {
    const of = sides();
    const [[file], others] = [of.right[of.right.length - 1], of.right.slice(0, -1)];
    isEvening = true;
    draw();
    const found = await call("POST /metabaron/fight", {
      ...written({ ...of, right: [...others, [file, 1]] }),
      even: true,
      seed: 1,
    }).finally(() => {
      isEvening = false;
      draw();
    });
    if (!("counts" in found) || of !== sides()) return;
    const weighed = !found.lopsided && setCount("right", file, found.even);
    evening = found;
    draw();
    await weighed;
  }

  /** @type {(side: Side, title: string) => import("../lib/dom.js").Child} */
  function column(side, title) {
    const picked = new Map(sides()[side]);
    const hasRoom = [...picked.values()].reduce((sum, count) => sum + count, 0) < MOST_ON_A_SIDE;
    const member = (/** @type {[string, number]} */ [file, count], /** @type {number} */ place) => {
      const one = /** @type {import("./terms.js").Seated} */ (able.get(file));
      return h(
        "li",
        { "data-key": file },
        h(
          "div",
          {},
          h("b", {}, one.name),
          " ",
          one.wound !== "none" && woundBadge(one.wound),
          h("p", { class: "faint small" }, inShort(one)),
        ),
        h(
          "div",
          { class: "counter" },
          button(`fewer-${side}-${place}`, "−", () => setCount(side, file, count - 1), {
            "aria-label": t("one-fewer", { name: one.name }),
          }),
          h("b", {}, count),
          button(`more-${side}-${place}`, "+", hasRoom && (() => setCount(side, file, count + 1)), {
            "aria-label": t("one-more", { name: one.name }),
          }),
        ),
      );
    };
    const onchange = (/** @type {import("../lib/parts.js").Typed} */ { target }) =>
      setCount(side, target.value, (picked.get(target.value) ?? 0) + 1);
    const offered = [...able.values()].toSorted(
      (one, other) => (Number(one.non_player) - Number(other.non_player)) * (side === "left" ? 1 : -1),
    );
    const label = (/** @type {typeof offered[0]} */ one) =>
      offered.some((other) => other !== one && other.name === one.name)
        ? one.file
        : [...new Set([one.name, one.archetype])].join(" – ");
    return h(
      "section",
      { class: "panel" },
      h("h2", {}, title),
      h("ul", { class: "list" }, [...picked].map(member)),
      hasRoom &&
        h(
          "select",
          { id: `add-${side}`, "aria-label": `${t("add-to-list")} ${title}`, value: "", onchange },
          options([["", t("add-to-list")], ...offered.map((one) => [one.file, label(one)])]),
        ),
    );
  }

  function prospects() {
    const { fought, refusal } = odds;
    if (refusal && odds.of === sides()) return linkedNotices(refusal);
    if (!fought || !("characters" in fought)) return h("p", { class: "faint" }, t("under-way"));
    const named = (/** @type {typeof fought.characters[0]} */ one) => {
      const namesakes = fought.characters.filter(({ name }) => name === one.name);
      return namesakes.length > 1 ? `${one.name} (${namesakes.indexOf(one) + 1})` : one.name;
    };
    const row = (/** @type {typeof fought.characters[0]} */ one) =>
      h(
        "tr",
        { class: one.side },
        h("th", { scope: "row" }, named(one)),
        [one.out, one.dead].map((chance) => h("td", {}, percent(chance))),
      );
    return h(
      "div",
      { class: odds.of === sides() ? null : "outdated" },
      oddsBar(fought),
      h(
        "table",
        { class: "abreast" },
        h(
          "tr",
          {},
          h("td"),
          [t("ends-out"), t("dies")].map((title) => h("th", { scope: "col" }, title)),
        ),
        fought.characters.map(row),
      ),
      h("p", { class: "faint small" }, t("odds-method", { count: number(BATTLES) })),
    );
  }

  function evenNote() {
    const [file] = sides().right.at(-1) ?? [];
    const name = able.get(file ?? "")?.name ?? "";
    const tried = evening?.counts
      .map(({ count, left }) => `×${count}\u00a0→\u00a0${percent(left)}`)
      .join(" · ");
    const found = { name, count: evening?.even ?? 0, tried: tried ?? "" };
    return h(
      "p",
      { class: "small", role: "status" },
      evening
        ? evening.lopsided
          ? t("never-even", found)
          : t("evened", found)
        : h("span", { class: "faint" }, t("even-pitch", { name })),
    );
  }

  async function begin() {
    const { id } = await call("POST /encounters", {
      ...written(sides()),
      rolls_for: rollsForFoes ? ["right"] : [],
    });
    location.hash = `#/encounter/${id}`;
  }

  function draw() {
    const undo = () => {
      past.pop();
      evening = null;
      return weigh();
    };
    const unfit = party.filter(({ file }) => !able.has(file)).map(({ name }) => name);
    patch(
      root,
      h(
        "div",
        { class: "row spread" },
        h("h1", {}, t("new-encounter")),
        arrow("undo", past.length > 1 && undo),
      ),
      unfit.length > 0 && h("p", { class: "warning" }, t("unfit", { names: unfit.join(", ") })),
      warningsPanel(odds.fought?.warnings),
      h("div", { class: "pair" }, column("left", t("party")), column("right", t("foes"))),
      isReady()
        ? h(
            "section",
            { class: "panel stack", id: "odds" },
            prospects(),
            h(
              "div",
              {},
              button("even", isEvening ? t("under-way") : t("even-out"), !isEvening && evenOut),
              evenNote(),
            ),
            tick(t("rolls-for-foes"), rollsForFoes, (isOn) => ((rollsForFoes = isOn), draw())),
            button("begin", t("run-it"), once(begin), { class: "primary" }),
          )
        : h("p", { class: "faint" }, t("pick-sides"), " ", h("a", { href: "#/table" }, t("to-table"))),
    );
  }

  await weigh();
}
