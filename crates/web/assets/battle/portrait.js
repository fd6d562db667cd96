// A combatant's stats, skills and artefacts.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @param {Partial<Api.Portrait>} portrait only the parts that are given are shown */
export const portrait = ({ name, stats, skills = [], artefacts }) =>
  h(
    "div",
    { class: "lines small" },
    name && h("p", { class: "strong" }, name),
    stats && h("p", { class: "info" }, stats),
    skills.map((skill) => h("p", {}, h("b", {}, skill.name), "  ", skill.details)),
    artefacts && h("p", { class: "info" }, artefacts),
  );

/** @param {Api.Portrait} portrait */
export const foldedSkills = ({ skills, artefacts }) =>
  skills.length > 0 &&
  h("details", {}, h("summary", { class: "small" }, t("fighter-skills")), portrait({ skills, artefacts }));
