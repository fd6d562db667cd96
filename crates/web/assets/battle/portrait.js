// A combatant's card: its figure, stats, passives, skills and artefacts.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { face, figure } from "./figure.js";
import { hueOf, icon, iconName } from "./icons.js";

/** The hue that goes with a combatant. */
export const tint = (/** @type {Api.Look} */ look) => hueOf(look.element ?? "hit");

/** A combatant's face, on its colour. */
export const cameo = (/** @type {Api.Look} */ look) =>
  h("span", { class: "face", "--hue": tint(look) }, face(look));

/** @param {Api.Explained} status */
export const explained = ({ name, meaning }) => [h("b", {}, name), " – ", meaning];

/** @param {Api.WordedSkill} skill all but its name */
export const skillText = ({ description, details, statuses }) => [
  description && h("p", { class: "flavour" }, description),
  h("p", {}, details),
  statuses.map((status) => h("p", { class: "faint" }, icon(status.id), " ", explained(status))),
];

/** @param {Api.Portrait} portrait */
export const heading = ({ look, label, rarity, calling }) =>
  h(
    "header",
    { class: "heading", "--hue": tint(look) },
    h("div", { class: "niche" }, figure(look)),
    h(
      "div",
      {},
      h("h3", {}, label),
      h("p", { class: "small" }, look.element && [icon(look.element), " "], calling),
      rarity > 0 &&
        h(
          "p",
          { class: "stars", role: "img", "aria-label": t("rarity", { count: rarity }) },
          "★".repeat(rarity),
        ),
    ),
  );

/** @param {Api.Portrait} portrait */
export const stats = ({ numbers }) =>
  h(
    "dl",
    { class: "stats" },
    numbers.map(({ id, name, value, meaning }) =>
      h("div", { title: meaning }, h("dt", {}, icon(id), " ", name), h("dd", {}, value)),
    ),
  );

/** @type {(name: string, ...text: import("../lib/dom.js").Child[]) => import("../lib/dom.js").Child} */
export const entry = (name, ...text) => h("li", {}, icon(name), h("div", {}, text));

/** @param {Api.Portrait} portrait */
export const abilities = ({ passives, skills, artefacts }) => [
  h(
    "ul",
    { class: "entries" },
    passives.map(({ id, name, meaning }) =>
      entry(
        id,
        h("p", {}, h("b", {}, name), " ", h("span", { class: "tag" }, t("passive"))),
        h("p", {}, meaning),
      ),
    ),
    skills.map((skill) =>
      entry(
        iconName(skill),
        h(
          "p",
          {},
          h("b", {}, skill.name),
          skill.is_ultimate && [" ", h("span", { class: "tag" }, t("ultimate-skill"))],
        ),
        skillText(skill),
      ),
    ),
  ),
  artefacts && h("p", { class: "info small" }, artefacts),
];

/** @param {Api.Portrait} own */
export const portrait = (own) => h("div", { class: "portrait" }, heading(own), stats(own), abilities(own));

/** @param {Api.Portrait} own */
export const foldedSkills = (own) =>
  own.skills.length > 0 &&
  h("details", {}, h("summary", { class: "small" }, t("fighter-skills")), abilities(own));
