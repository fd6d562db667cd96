// A list that is picked from a menu, such as a team. No name is typed, so any name will do.

import { h } from "../lib/dom.js";
import { button, options } from "../lib/parts.js";
import { t } from "../lib/words.js";

/**
 * @param {string} id
 * @param {string} label
 * @param {string[]} picked
 * @param {string[]} all
 * @param {(picked: string[]) => unknown} change
 */
export function picker(id, label, picked, all, change) {
  const chip = (/** @type {string} */ name, /** @type {number} */ place) =>
    button(`${id}-${place}`, `${name} ✕`, () => change(picked.toSpliced(place, 1)), {
      "aria-label": t("remove", { name }),
    });
  const onchange = (/** @type {import("../lib/parts.js").Typed} */ { target }) =>
    change([...picked, target.value]);
  return h(
    "fieldset",
    { class: "picker" },
    h("legend", {}, label),
    picked.map(chip),
    h(
      "select",
      { id, value: "", "aria-label": `${label}, ${t("add-to-list")}`, onchange },
      options([["", t("add-to-list")], ...all.map((name) => [name, name])]),
    ),
  );
}

export const namesIn = (/** @type {Api.LabTable} */ table) => table.fighters.map(({ cells }) => cells[0]);
