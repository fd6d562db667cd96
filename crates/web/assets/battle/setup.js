// Before a battle: the game, its files, the teams and their artefacts.

import { call, files, inTurn } from "../lib/api.js";
import { alert, avatar, button, field, h, lines, select, swap } from "../lib/dom.js";
import { once } from "../lib/haste.js";
import { t } from "../lib/words.js";
import { savedGames } from "./saved.js";

/**
 * @typedef {import("../lib/dom.js").Line} Line
 * @typedef {{ key: string, name: string, gist: string, card: Line[] }} Member
 * @typedef {{ name: string, slot: string, slot_name: string, set: ?string, set_name: string, stats: string[] }} Artefact
 * @typedef {{ cards: Line[][], synergies: ?string }} Team
 * @typedef {{ members: Member[], artefacts: Artefact[], left: Team, right: Team }} Lineup
 * @typedef {{ member: Member, worn: Record<string, string> }} Pick each slot's artefact
 * @typedef {"left" | "right"} Side
 */

const [MOST_MEMBERS, HEROES] = [8, 3];

/** @param {object} game */
export async function begin(game) {
  location.hash = `#/battle/${(await call("POST", "games", game)).id}`;
}

/** @returns {[string, string][]} */
export const levels = () => [
  ["random", t("level-random")],
  ["normal", t("level-normal")],
  ["hard", t("level-hard")],
  ["master", t("level-master")],
];

/** @param {HTMLElement} root */
export async function setup(root) {
  const options = { game: "fighters", roster: "", rules: "", artefacts: "", right_ai: "normal", seed: "" };
  /** @type {Record<Side, Pick[]>} */
  let teams = { left: [], right: [] };
  const [folder, queued, body] = [await files(), inTurn(), h("div", { class: "stack" })];
  const isGauntlet = () => options.game === "gauntlet";
  const named = (/** @type {Pick[]} */ team) =>
    team.map(({ member, worn }) => [member.key, ...Object.values(worn).filter(Boolean)].join("+"));
  const match = () => {
    const { game, roster, rules, artefacts } = options;
    return { game, roster, rules, artefacts, left: named(teams.left), right: named(teams.right) };
  };
  const keep = () => sessionStorage.setItem("setup", JSON.stringify({ options, teams }));
  /** @type {?{ options: typeof options, teams: typeof teams }} */
  const kept = JSON.parse(sessionStorage.getItem("setup") ?? "null");
  const isThere = (/** @type {string} */ name) => !name || folder.some((file) => file.name === name);
  if (kept && [kept.options.roster, kept.options.rules, kept.options.artefacts].every(isThere)) {
    Object.assign(options, kept.options);
    teams = kept.teams;
  }

  /** @param {() => unknown} change */
  const update = (change) => {
    change();
    keep();
    return queued(async () => {
      alert([]);
      const nobody = { cards: [], synergies: null };
      // The settings must show even if a file that they name is wrong.
      const lineup = await call("POST", "lineup", match()).catch((error) => {
        draw({ members: [], artefacts: [], left: nobody, right: nobody });
        throw error;
      });
      draw(lineup);
    });
  };

  function settings() {
    const choice = (
      /** @type {keyof typeof options} */ id,
      /** @type {string} */ label,
      /** @type {[string, string][]} */ all,
    ) => {
      const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
        update(() => {
          options[id] = target.value;
          if (id === "game") options.roster = "";
          if (id !== "right_ai") teams = { left: [], right: [] };
        });
      return all.length > 1 && field(label, select({ id, onchange }, all, options[id]));
    };
    /** @type {(kind: string) => [string, string][]} */
    const ofKind = (kind) => [
      ["", t("embedded")],
      ...folder
        .filter((file) => file.kind === kind)
        .map(({ name }) => /** @type {[string, string]} */ ([name, name])),
    ];
    const isWarriors = options.game === "warriors";
    const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
      options.seed = target.value;
      keep();
    };
    return h(
      "div",
      { class: "panel row" },
      choice("game", t("game"), [
        ["fighters", t("game-fighters")],
        ["gauntlet", t("game-gauntlet")],
        ["warriors", t("game-warriors")],
      ]),
      !isGauntlet() && choice("right_ai", t("opponent"), [...levels(), ["human", t("level-human")]]),
      choice("roster", t("roster"), ofKind(isWarriors ? "warriors" : "roster")),
      !isWarriors && [
        choice("rules", t("rules"), ofKind("rules")),
        choice("artefacts", t("artefacts"), ofKind("artefacts")),
      ],
      field(
        t("seed"),
        h("input", { id: "seed", size: 10, inputmode: "numeric", value: options.seed, oninput }),
      ),
      button(
        "begin",
        t("begin"),
        once(() => begin({ ...options, ...match() })),
        { class: "primary" },
      ),
    );
  }

  /**
   * @param {Pick} pick
   * @param {string} id
   * @param {Artefact[]} all
   */
  function slots(pick, id, all) {
    const bySlot = Map.groupBy(all, (artefact) => artefact.slot);
    return [...bySlot].map(([slot, artefacts]) => {
      /** @type {[string, string][]} */
      const choices = artefacts.map((each) => [
        each.name,
        `${each.name} (${each.set_name}) – ${each.stats.join(", ")}`,
      ]);
      const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
        update(() => (pick.worn[slot] = target.value));
      return field(
        artefacts[0].slot_name,
        select({ id: `${id}-${slot}`, onchange }, [["", "–"], ...choices], pick.worn[slot] ?? ""),
      );
    });
  }

  /**
   * @param {Side} side
   * @param {Lineup} lineup
   */
  function team(side, lineup) {
    const wearable = isGauntlet() ? [] : lineup.artefacts;
    const entry = (/** @type {Pick} */ pick, /** @type {number} */ place) => {
      const [id, { name }] = [`${side}-${place}`, pick.member];
      const remove = () => update(() => (teams[side] = teams[side].filter((other) => other !== pick)));
      return h(
        "li",
        { class: "member" },
        h(
          "header",
          {},
          avatar(name),
          h("div", {}, h("h3", {}, name)),
          button(`${id}-remove`, "✕", remove, { class: "quiet", "aria-label": t("remove", { name }) }),
        ),
        wearable.length > 0 &&
          h(
            "details",
            { id },
            h("summary", { id: `${id}-outfit` }, t("artefacts")),
            h("div", { class: "slots" }, slots(pick, id, wearable)),
            lines(lineup[side].cards[place] ?? [], "small"),
          ),
      );
    };
    return h(
      "section",
      { class: "panel" },
      h(
        "h2",
        {},
        side === "right"
          ? t("team-right")
          : isGauntlet()
            ? t("team-heroes", { count: HEROES })
            : t("team-left"),
      ),
      h("p", { class: "info" }, teams[side].length ? lineup[side].synergies : t("team-drawn")),
      h("ul", { class: "picked" }, teams[side].map(entry)),
    );
  }

  /**
   * @param {Member} member
   * @param {number} place
   */
  function candidate(member, place) {
    const add = (/** @type {Side} */ side, /** @type {string} */ label) =>
      button(
        `add-${side}-${place}`,
        label,
        teams[side].length < (isGauntlet() ? HEROES : MOST_MEMBERS) &&
          (() => update(() => teams[side].push({ member, worn: {} }))),
        {
          "aria-label": `${label} ${member.name}`,
        },
      );
    return h(
      "li",
      { class: "panel member" },
      h(
        "header",
        {},
        avatar(member.name),
        h("div", {}, h("h3", {}, member.name), h("span", { class: "faint small" }, member.gist)),
      ),
      lines(member.card.slice(0, 1), "small"),
      member.card.length > 1 &&
        h(
          "details",
          { id: `skills-${place}` },
          h("summary", { class: "small" }, t("fighter-skills")),
          lines(member.card.slice(1), "small"),
        ),
      h("div", { class: "row" }, add("left", t("add-left")), !isGauntlet() && add("right", t("add-right"))),
    );
  }

  /** @param {Lineup} lineup */
  function draw(lineup) {
    swap(
      body,
      settings(),
      isGauntlet() && h("p", { class: "faint" }, t("gauntlet-pitch")),
      h(
        "div",
        { class: "draft" },
        h("div", { class: "stack" }, team("left", lineup), !isGauntlet() && team("right", lineup)),
        h(
          "section",
          {},
          h("h2", { class: "unseen" }, t("roster")),
          h("ul", { class: "grid" }, lineup.members.map(candidate)),
        ),
      ),
    );
  }

  root.append(h("h1", {}, t("new-battle")), body);
  await update(() => {});
  root.append(await savedGames());
}
