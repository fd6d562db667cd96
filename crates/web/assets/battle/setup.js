// Before a battle: the game, its files, the teams and their artefacts.

import { call, inTurn, unlessBlank } from "../lib/api.js";
import { element, h, patch } from "../lib/dom.js";
import { choices, listFiles, unoffered } from "../lib/folder.js";
import { once } from "../lib/guards.js";
import { recall, remember } from "../lib/memory.js";
import { alert, inform, warningsPanel } from "../lib/notices.js";
import { button, field, options } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { begin } from "./game.js";
import { abilities, cameo, heading, portrait, stats } from "./portrait.js";
import { savedGames } from "./saved.js";

/**
 * @typedef {Api.Reply<"POST /lineup">} Lineup
 * @typedef {{ member: Api.Candidate, worn: Record<string, string> }} Pick each slot's artefact
 */

const MOST_MEMBERS = 8;

const faceOf = (/** @type {Pick} */ { member }) =>
  // A pick that an earlier version remembered has no look until its roster is read.
  member.portrait.look ? cameo(member.portrait.look) : member.name;

export const levels = () => [
  ["random", t("level-random")],
  ["normal", t("level-normal")],
  ["hard", t("level-hard")],
  ["master", t("level-master")],
];

/** @type {import("../app.js").Page} */
export async function setup(root, _, query) {
  if (query.get("game") === "gauntlet") return location.replace(`#/gauntlet?${query}`);
  const chosen = { game: "fighters", roster: "", rules: "", artefacts: "", right_ai: "normal", seed: "" };
  /** @type {Record<Api.Side, Pick[]>} */
  let teams = { left: [], right: [] };
  const [folder, queued, body] = [await listFiles(), inTurn(), element("div", { class: "stack" })];
  const named = (/** @type {Pick[]} */ team) =>
    team.map(({ member, worn }) => [member.key, ...Object.values(worn).filter(Boolean)].join("+"));
  const match = () => {
    const [roster, rules, artefacts] = [chosen.roster, chosen.rules, chosen.artefacts].map(unlessBlank);
    return {
      game: chosen.game,
      roster,
      rules,
      artefacts,
      left: named(teams.left),
      right: named(teams.right),
    };
  };
  const keep = () => remember("sessionStorage", "setup", JSON.stringify({ options: chosen, teams }));
  /** @type {?{ options: typeof chosen, teams: typeof teams }} */
  const kept = JSON.parse(recall("sessionStorage", "setup") ?? "null");
  const isThere = (/** @type {string} */ name) => !name || folder.files.some((file) => file.name === name);
  const linked = ["game", "roster", "seed"].filter((key) => query.has(key));
  if (linked.length) {
    Object.assign(chosen, Object.fromEntries(linked.map((key) => [key, query.get(key)])));
    history.replaceState(null, "", "#/battle");
  } else if (kept && [kept.options.roster, kept.options.rules, kept.options.artefacts].every(isThere)) {
    Object.assign(chosen, kept.options);
    teams = kept.teams;
  }

  /** Other files keep what they can of the picks, and the rest is named as it goes. */
  async function describe() {
    const { members, artefacts } = await call("POST /lineup", { ...match(), left: [], right: [] });
    /** @type {string[]} */
    const dropped = [];
    const isKnown = (/** @type {Pick} */ pick) => {
      const member = members.find(({ key }) => key === pick.member.key);
      for (const [slot, name] of Object.entries(pick.worn)) {
        if (!name || artefacts.some((each) => each.name === name && each.slot === slot)) continue;
        dropped.push(name);
        delete pick.worn[slot];
      }
      if (!member) dropped.push(pick.member.name);
      return member && (pick.member = member);
    };
    teams = { left: teams.left.filter(isKnown), right: teams.right.filter(isKnown) };
    if (dropped.length) inform(h("p", {}, t("picks-dropped", { names: dropped.join(", ") })));
    keep();
    return call("POST /lineup", match());
  }

  async function start() {
    await begin({ ...match(), right_ai: chosen.right_ai, seed: unlessBlank(chosen.seed) });
    // A seed is for one game.
    chosen.seed = "";
    keep();
  }

  /** @type {(side: Api.Side, members: Api.Candidate[]) => false | ((event: MouseEvent) => unknown)} */
  function adding(side, members) {
    const fits = () => teams[side].length + members.length <= MOST_MEMBERS;
    const add = () => teams[side].push(...members.map((member) => ({ member, worn: {} })));
    return fits() && ((event) => event.detail > 1 || !fits() || update(add));
  }

  /** @param {() => unknown} change */
  const update = (change) => {
    change();
    keep();
    return queued(async () => {
      alert();
      const nobody = { portraits: [], synergies: null };
      // The settings must show even if a file that they name is wrong.
      const lineup = await describe().catch((error) => {
        draw({ members: [], artefacts: [], left: nobody, right: nobody });
        throw error;
      });
      draw(lineup);
    });
  };

  function settings() {
    const choice = (
      /** @type {keyof typeof chosen} */ id,
      /** @type {string} */ label,
      /** @type {string[][]} */ all,
    ) => {
      const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
        update(() => {
          chosen[id] = target.value;
          if (id === "game") chosen.roster = "";
          // A file that only reads under some rules brings them along.
          chosen.rules = folder.files.find((file) => file.name === target.value)?.rules ?? chosen.rules;
          if (id === "game") teams = { left: [], right: [] };
        });
      return all.length > 1 && field(label, h("select", { id, value: chosen[id], onchange }, options(all)));
    };
    const ofKind = (/** @type {Api.Format} */ content) => [["", t("embedded")], ...choices(folder, content)];
    const isWarriors = chosen.game === "warriors";
    const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
      chosen.seed = target.value;
      keep();
    };
    return h(
      "div",
      { class: "panel row" },
      choice("game", t("game"), [
        ["fighters", t("game-fighters")],
        ["warriors", t("game-warriors")],
      ]),
      choice("right_ai", t("opponent"), [...levels(), ["human", t("level-human")]]),
      choice("roster", t("roster"), ofKind(isWarriors ? "warriors" : "roster")),
      !isWarriors && [
        choice("rules", t("rules"), ofKind("rules")),
        choice("artefacts", t("artefacts"), ofKind("artefacts")),
      ],
      field(
        t("seed"),
        h("input", { id: "seed", size: 10, inputmode: "numeric", value: chosen.seed, oninput }),
      ),
    );
  }

  /** It stays in sight over the roster, however long that is. */
  function dock() {
    const side = (/** @type {Api.Side} */ own) => {
      const pick = (/** @type {Pick} */ pick, /** @type {number} */ place) => {
        const label = t("remove", { name: pick.member.name });
        return button(`dock-${own}-${place}`, faceOf(pick), removing(own, pick), {
          "aria-label": label,
          title: label,
        });
      };
      return h(
        "div",
        { class: "faces" },
        teams[own].length ? teams[own].map(pick) : h("i", {}, t("at-random")),
      );
    };
    return h(
      "div",
      { class: "dock panel" },
      h("div", {}, side("left"), [h("b", {}, t("versus")), side("right")]),
      button("begin", t("begin"), once(start), { class: "primary" }),
    );
  }

  /** @type {(side: Api.Side, pick: Pick) => (event: MouseEvent) => unknown} */
  const removing = (side, pick) => (event) =>
    event.detail > 1 || update(() => (teams[side] = teams[side].filter((other) => other !== pick)));

  /**
   * A warrior's gist is the name of its team.
   * @param {Lineup} lineup
   */
  function namedTeams({ members }) {
    const groups = [...Map.groupBy(members, (member) => member.gist)].filter(([name]) => name);
    const group = (/** @type {[string, Api.Candidate[]]} */ [name, all], /** @type {number} */ place) =>
      h(
        "li",
        { class: "panel member" },
        h("h3", {}, t("whole-team", { name })),
        h("p", { class: "faint small" }, all.map((each) => each.name).join(", ")),
        adders(`team-${place}`, name, all),
      );
    return chosen.game === "warriors" && groups.length > 0 && h("ul", { class: "grid" }, groups.map(group));
  }

  /** @type {(id: string | number, name: string, members: Api.Candidate[]) => import("../lib/dom.js").Child} */
  function adders(id, name, members) {
    const add = (/** @type {Api.Side} */ side, /** @type {string} */ label) =>
      button(`add-${side}-${id}`, label, adding(side, members), { "aria-label": `${label} ${name}` });
    return h("div", { class: "row" }, add("left", t("add-left")), add("right", t("add-right")));
  }

  /**
   * @param {Pick} pick
   * @param {string} id
   * @param {Api.WordedArtefact[]} all
   */
  function slots(pick, id, all) {
    const bySlot = Map.groupBy(all, (artefact) => artefact.slot);
    return [...bySlot].map(([slot, artefacts]) => {
      const labelled = artefacts.map((each) => [
        each.name,
        `${each.label} (${each.set_name}) – ${each.stats.join(", ")}`,
      ]);
      const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
        update(() => (pick.worn[slot] = target.value));
      return field(
        artefacts[0].slot_name,
        h(
          "select",
          { id: `${id}-${slot}`, value: pick.worn[slot] ?? "", onchange },
          options([["", "–"], ...labelled]),
        ),
      );
    });
  }

  /**
   * @param {Api.Side} side
   * @param {Lineup} lineup
   */
  function team(side, lineup) {
    const wearable = lineup.artefacts;
    const entry = (/** @type {Pick} */ pick, /** @type {number} */ place) => {
      const [id, { name }] = [`${side}-${place}`, pick.member];
      return h(
        "li",
        { class: "member" },
        h(
          "header",
          {},
          faceOf(pick),
          h("div", {}, h("h3", {}, name)),
          button(`${id}-remove`, "✕", removing(side, pick), {
            class: "quiet",
            "aria-label": t("remove", { name }),
          }),
        ),
        wearable.length > 0 &&
          h(
            "details",
            { id },
            h("summary", { id: `${id}-outfit` }, t("artefacts")),
            h("div", { class: "slots" }, slots(pick, id, wearable)),
            lineup[side].portraits[place] && portrait(lineup[side].portraits[place]),
          ),
      );
    };
    return h(
      "section",
      { class: "panel" },
      h("h2", {}, side === "right" ? t("team-right") : t("team-left")),
      h("p", { class: "info" }, teams[side].length ? lineup[side].synergies : t("team-drawn")),
      h("ul", { class: "picked" }, teams[side].map(entry)),
    );
  }

  /**
   * @param {Api.Candidate} member
   * @param {number} place
   */
  function candidate(member, place) {
    return h(
      "li",
      { class: "panel candidate" },
      heading(member.portrait),
      chosen.game !== "warriors" && h("p", { class: "faint small" }, member.gist),
      h(
        "details",
        {},
        h("summary", { class: "small" }, t("whole-card")),
        h("div", { class: "portrait" }, stats(member.portrait), abilities(member.portrait)),
      ),
      adders(place, member.name, [member]),
    );
  }

  /**
   * A team that is drawn may hold anybody, so all of a file's warnings matter.
   * @param {Lineup} lineup
   */
  function warningsOf({ warnings = [] }) {
    const files = folder.files.filter(({ name }) =>
      [chosen.roster, chosen.rules, chosen.artefacts].includes(name),
    );
    const all = [...files.flatMap((file) => file.warnings ?? []), ...warnings];
    return [...new Map(all.map((each) => [`${each.file} ${each.line} ${each.message}`, each])).values()];
  }

  /** @param {Lineup} lineup */
  function draw(lineup) {
    patch(
      body,
      settings(),
      unoffered(folder),
      warningsPanel(warningsOf(lineup)),
      h(
        "div",
        { class: "draft" },
        h("div", { class: "stack" }, team("left", lineup), team("right", lineup)),
        h(
          "section",
          { class: "stack" },
          h("h2", { class: "unseen" }, t("roster")),
          namedTeams(lineup),
          h("ul", { class: "candidates" }, lineup.members.map(candidate)),
        ),
      ),
      dock(),
    );
  }

  patch(root, h("h1", {}, t("new-battle")), body);
  await update(() => {});
  root.append(await savedGames());
}
