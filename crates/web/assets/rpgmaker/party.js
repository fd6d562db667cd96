// The party that fights: each actor, its level and its equipment.

import { h } from "../lib/dom.js";
import { button, options } from "../lib/parts.js";
import { t } from "../lib/words.js";

/**
 * @typedef {Api.PartyMember[]} Party
 * @typedef {import("../lib/parts.js").Typed} Typed
 */

const MOST_ACTORS = 8;

/** @type {(member: Api.PartyMember, level?: string) => string} As a request names it. */
export const outfitted = ({ id, equipment }, level = "") =>
  [id + level, "none", ...equipment.map(({ code }) => code)].join("+");

export const written = (/** @type {Party} */ party) =>
  party.map((member) => outfitted(member, `@${member.level}`));

/** @param {Api.DatabaseEntry[]} entries */
export const numbered = (entries) => options(entries.map(({ id, name }) => [String(id), `#${id} ${name}`]));

/**
 * @param {Party} party
 * @param {Api.Reply<"POST /rpgmaker/check">} project
 * @param {(party: Party) => void} change
 */
export function partyEditor(party, project, change) {
  /** @type {(member: Api.PartyMember, place: number) => import("../lib/dom.js").Child} */
  function row(member, place) {
    const edit = (/** @type {Partial<Api.PartyMember>} */ fields) =>
      change(party.with(place, { ...member, ...fields }));
    const { id, name, level, equipment } = member;
    const equip = (/** @type {Typed} */ { target }) => {
      const gear = project.equipment.find(({ code }) => code === target.value);
      target.value = "";
      if (gear) edit({ equipment: [...equipment.filter(({ slot }) => slot !== gear.slot), gear] });
    };
    const worn = (/** @type {Api.Gear} */ gear, /** @type {number} */ at) =>
      button(`gear-${id}-${at}`, `${gear.name} ✕`, () => edit({ equipment: equipment.toSpliced(at, 1) }), {
        "aria-label": t("remove", { name: gear.name }),
      });
    const onchange = (/** @type {Typed} */ { target }) => edit({ level: Number(target.value) });
    const hint = t("remove", { name });
    const dismiss = party.length > 1 && (() => change(party.toSpliced(place, 1)));
    return h(
      "div",
      { class: "party-member", role: "group", "aria-label": name, "data-key": id },
      h("b", {}, name),
      h(
        "label",
        {},
        t("maker-level"),
        " ",
        h("input", { id: `level-${id}`, type: "number", min: 1, max: 9999, value: level, onchange }),
      ),
      h(
        "div",
        { class: "row small" },
        equipment.map(worn),
        h(
          "select",
          { id: `equip-${id}`, "aria-label": t("maker-equip-actor", { name }), onchange: equip },
          options([["", t("maker-equip")], ...project.equipment.map((gear) => [gear.code, gear.name])]),
        ),
      ),
      button(`dismiss-${id}`, "✕", dismiss, { class: "quiet", "aria-label": hint, title: hint }),
    );
  }

  const absent = project.actors.filter(({ id }) => party.every((member) => member.id !== id));
  const add = (/** @type {Typed} */ { target }) => {
    const actor = project.actors.find(({ id }) => String(id) === target.value);
    target.value = "";
    if (actor) change([...party, { ...actor, level: party[0]?.level ?? actor.level }]);
  };
  return [
    party.map(row),
    absent.length > 0 &&
      party.length < MOST_ACTORS &&
      h(
        "div",
        { class: "row" },
        h(
          "select",
          { id: "add-actor", "aria-label": t("maker-add-actor"), onchange: add },
          options([["", t("maker-add-actor")]]),
          numbered(absent),
        ),
      ),
  ];
}
