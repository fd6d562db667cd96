// An act's map, which is climbed from the bottom up to its boss, and what waits at each place.

import { face, figure } from "../battle/figure.js";
import { abilities, explained, stats, tint } from "../battle/portrait.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { emblem } from "./emblems.js";

/**
 * Where a place is, in % of the map. Places stray a little from their lanes, as on a real road.
 * @type {(place: Api.Landmark, rows: number) => [number, number]}
 */
function spot({ place, row, lane, site }, rows) {
  const stray = site === "boss" ? 0 : ((place * 7) % 5) * 1.5 - 3;
  return [20 + 30 * lane + stray, site === "boss" ? 12 : 91 - (row * 61) / Math.max(1, rows - 2)];
}

/**
 * @param {Api.Landmark[]} places
 * @param {Api.Landmark | undefined} chosen
 * @param {(place: Api.Landmark) => unknown} choose
 */
export function map(places, chosen, choose) {
  const rows = 1 + Math.max(...places.map(({ row }) => row));
  const roads = places.flatMap((from) =>
    places
      .filter(({ place }) => from.next.includes(place))
      .map((to) => {
        const [[x, y], [u, v]] = [spot(from, rows), spot(to, rows)];
        const state = from.is_passed && to.is_passed ? "taken" : from.is_here && to.is_open ? "open" : null;
        return h("path", { class: state, d: `M${x} ${y}C${x} ${(y + v) / 2} ${u} ${(y + v) / 2} ${u} ${v}` });
      }),
  );
  const landmark = (/** @type {Api.Landmark} */ own) => {
    const [[x, y], [boss]] = [spot(own, rows), own.people];
    const state = own.is_open
      ? t("gauntlet-open")
      : own.is_here
        ? t("gauntlet-here")
        : own.is_passed && t("gauntlet-passed");
    const label = [
      t("gauntlet-step", { number: own.row + 1, name: own.name }),
      own.site === "boss" && boss.label,
      state,
    ].filter(Boolean);
    const classes = [
      `site-${own.site}`,
      own.is_open && "open",
      own.is_passed && "passed",
      own.is_here && "here",
    ];
    return h(
      "button",
      {
        id: `place-${own.place}`,
        type: "button",
        class: ["landmark", ...classes].filter(Boolean).join(" "),
        "aria-pressed": own === chosen,
        "aria-label": label.join(", "),
        ".left": `${x}%`,
        ".top": `${y}%`,
        onclick: () => choose(own),
      },
      own.site === "boss" ? face(boss.look) : emblem(own.site),
      h("span", {}, own.site === "boss" ? boss.label : own.name),
    );
  };
  return h(
    "div",
    { class: "atlas", "--rows": rows, role: "group", "aria-label": t("gauntlet-map") },
    h(
      "svg",
      { class: "roads", viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
      roads,
    ),
    places.map(landmark),
  );
}

/** @param {Api.Portrait} own */
const valueOf = (own, id = "health") => own.numbers.find((number) => number.id === id);

/** @param {Api.Landmark} place those who wait there, at a glance */
export const band = ({ people }) =>
  people.length > 0 &&
  h(
    "ul",
    { class: "troop" },
    people.map((own) =>
      h(
        "li",
        { "--hue": tint(own.look) },
        h("div", { class: "niche" }, figure(own.look)),
        h("b", {}, own.label),
        h("span", { class: "faint" }, own.calling),
        h("span", {}, `${valueOf(own)?.name} ${valueOf(own)?.value}`),
      ),
    ),
  );

/** @param {Api.Landmark} place all that there is to know of them */
export const dossier = ({ people }) =>
  people.length > 0 && [
    people.flatMap(({ label, passives }) =>
      passives.map((passive) => h("p", { class: "small" }, label, " · ", explained(passive))),
    ),
    h(
      "details",
      {},
      h("summary", { class: "small" }, t("fighter-skills")),
      people.map((own) =>
        h("div", { class: "portrait" }, h("h3", {}, own.label), stats(own), abilities(own)),
      ),
    ),
  ];
