// The words and the small pieces that the table's pages share.

import { callForFile } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { warn } from "../lib/notices.js";
import { download, options } from "../lib/parts.js";
import { number, t } from "../lib/words.js";

/** @typedef {Api.Reply<"GET /table">["characters"][number]} Seated */

/** @returns {Record<Api.Wound, string>} from the lightest */
export const wounds = () => ({
  none: t("wound-none"),
  stunned: t("wound-stunned"),
  wounded: t("wound-wounded"),
  severely_wounded: t("wound-severely"),
  incapacitated: t("wound-incapacitated"),
  mortally_wounded: t("wound-mortally"),
  dead: t("wound-dead"),
});

/** @param {Api.Wound} level */
export const woundBadge = (level) => h("span", { class: `harm ${level}` }, wounds()[level]);

/** @type {(id: string, label: string, level: Api.Wound, change: ?((level: string) => unknown)) => import("../lib/dom.js").Child} */
export function woundList(id, label, level, change) {
  const onchange = (/** @type {import("../lib/parts.js").Typed} */ { target }) => change?.(target.value);
  return h(
    "select",
    { id, class: `harm ${level}`, "aria-label": label, value: level, disabled: !change, onchange },
    options(Object.entries(wounds())),
  );
}

/** A chance that is not certain is never rounded to a certainty. */
export function percent(/** @type {number} */ chance) {
  const shown = (/** @type {number} */ share) => number(share, { style: "percent" });
  if (chance > 0 && chance < 0.005) return `< ${shown(0.01)}`;
  return chance >= 0.995 && chance < 1 - 1e-12 ? `> ${shown(0.99)}` : shown(chance);
}

/** @param {{ left: number, right: number, draw: number }} odds */
export const oddsBar = ({ left, right, draw }) =>
  h(
    "div",
    { class: "scales" },
    h(
      "p",
      { class: "row spread" },
      h("span", {}, t("party-wins"), " ", h("b", {}, percent(left))),
      draw >= 0.005 && h("span", { class: "faint" }, t("draws"), " ", percent(draw)),
      h("span", {}, t("foes-win"), " ", h("b", {}, percent(right))),
    ),
    h(
      "div",
      { "aria-hidden": true },
      [left, draw, right].map((share) => h("span", { ".flex-grow": share })),
    ),
  );

/** @param {Seated} one */
export const inShort = ({ arm, attack, resistance }) =>
  arm ? t("in-short", { ...arm, attack: attack ?? "–", resistance: resistance ?? "" }) : "";

/** The files of those who are not at the table tonight. */
export const absent = {
  /** @returns {string[]} */
  all: () => JSON.parse(recall("localStorage", "absent") ?? "[]"),
  /** @type {(file: string, isAbsent: boolean) => void} */
  set(file, isAbsent) {
    const others = absent.all().filter((each) => each !== file);
    remember("localStorage", "absent", JSON.stringify(isAbsent ? [...others, file] : others));
  },
};

/** @param {string[]} sheets */
export async function print(sheets) {
  const file = await callForFile("POST /metabaron/export", { sheets, to: "pdf" }, { format: "file" });
  download(sheets.length > 1 ? { ...file, name: `${t("party-file")}.pdf` } : file);
  warn(file.warnings);
}

/** Milliseconds between two looks at the sheets, which the game master may change from another tab. */
const WATCH_EVERY = 5000;

/** @type {(root: Element, look: () => Promise<unknown>) => void} A failure is told of at the next edit. */
export function watchFiles(root, look) {
  const watch = setInterval(() => {
    if (!root.isConnected) clearInterval(watch);
    else if (!document.hidden) look().catch(() => {});
  }, WATCH_EVERY);
}
