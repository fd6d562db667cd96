// Before a run: its team, its level and its seed, and how past runs ended.

import { figure } from "../battle/figure.js";
import { begin } from "../battle/game.js";
import { icon } from "../battle/icons.js";
import { portrait, tint } from "../battle/portrait.js";
import { call, inTurn, unlessBlank } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { choices, listFiles } from "../lib/folder.js";
import { once } from "../lib/guards.js";
import { alert, inform, warningsPanel } from "../lib/notices.js";
import { button, field, figures, options } from "../lib/parts.js";
import { dateOf, number, t } from "../lib/words.js";
import { emblem, landscape } from "./emblems.js";

/** @typedef {Api.Reply<"GET /gauntlet">} Lobby */

const HEROES = 3;
/** The home page lists all unfinished games. */
const MOST_OFFERED = 2;

/** @param {{ id: string, summary: string }} run */
const resumable = ({ id, summary }) =>
  h(
    "div",
    { class: "panel row spread" },
    summary,
    h("a", { class: "button primary", href: `#/gauntlet/${encodeURIComponent(id)}` }, t("gauntlet-resume")),
  );

/** @param {Lobby} lobby */
function history({ runs, teams, played, won, best }) {
  const row = (/** @type {Api.PastRun} */ run, /** @type {number} */ place) => [
    dateOf(run.ended),
    number(run.score),
    run.level ?? "",
    run.won ? t("gauntlet-run-won") : t("gauntlet-run-lost", { act: run.act }),
    run.seed,
    teams[place].join(", "),
  ];
  const titles = [
    t("gauntlet-when"),
    t("score"),
    t("gauntlet-levels"),
    t("gauntlet-end"),
    t("seed"),
    t("team-left"),
  ];
  return h(
    "section",
    { class: "panel past" },
    h("h2", {}, t("gauntlet-history")),
    best === null
      ? h("p", { class: "faint" }, t("gauntlet-no-history"))
      : [
          h("p", {}, t("gauntlet-counted", { played, won, best: number(best) })),
          h("div", { class: "scroll", tabindex: 0 }, figures(titles, runs.map(row))),
        ],
  );
}

/** @type {import("../app.js").Page} */
export async function lobby(root, _, query) {
  const given = (/** @type {string} */ key) => query.get(key) ?? "";
  const terms = {
    seed: given("seed"),
    roster: given("roster"),
    rules: given("rules"),
    artefacts: given("artefacts"),
  };
  const files = () => {
    const [roster, rules, artefacts] = [terms.roster, terms.rules, terms.artefacts].map(unlessBlank);
    return { game: "gauntlet", roster, rules, artefacts };
  };
  const [past, queued] = [await call("GET /gauntlet", { now: Math.floor(Date.now() / 1e3) }), inTurn()];
  const unfinished = (await call("GET /games", {})).games.filter(
    ({ kind, over }) => kind === "gauntlet" && !over,
  );
  let level = 1;
  /** @type {Api.Candidate[]} */
  let members = [];
  /** @type {Map<Api.Candidate, Node>} A large roster is drawn once, not at each pick. */
  let drawn = new Map();
  /** @type {string[]} */
  let picked = [];
  /** @type {string | undefined} */
  let shown;
  /** @type {import("../lib/folder.js").Folder | undefined} */
  let folder;

  const load = () =>
    queued(async () => {
      alert();
      try {
        ({ members } = await call("POST /lineup", files()));
        drawn = new Map(members.map((member) => [member, figure(member.portrait.look)]));
        picked = picked.filter((key) => members.some((member) => member.key === key));
      } finally {
        draw();
      }
    });

  /** @param {Api.Candidate} member */
  function toggle({ key }) {
    shown = key;
    if (picked.includes(key)) picked = picked.filter((other) => other !== key);
    else if (picked.length < HEROES) picked.push(key);
    else inform(h("p", {}, t("gauntlet-full")));
    draw();
  }

  function team() {
    const place = (/** @type {unknown} */ _, /** @type {number} */ at) => {
      const member = members.find(({ key }) => key === picked[at]);
      if (!member) return h("li", { class: "vacant" }, h("div", {}, "?"), h("span", {}, t("gauntlet-drawn")));
      const { look, label } = member.portrait;
      const content = [figure(look), h("b", {}, label)];
      const hint = t("gauntlet-remove", { name: label });
      const remove = once(() => toggle(member));
      return h("li", {}, button(`hero-${at}`, content, remove, { "aria-label": hint, title: hint }));
    };
    return h("ul", { class: "heroes" }, Array.from({ length: HEROES }, place));
  }

  /** @type {(member: Api.Candidate, place: number) => import("../lib/dom.js").Child} */
  function candidate(member, place) {
    const { look, label } = member.portrait;
    const show = () => {
      shown = member.key;
      draw();
    };
    const content = [
      h("div", { class: "niche" }, drawn.get(member)),
      h("span", {}, look.element && icon(look.element), " ", label),
    ];
    const attributes = { "aria-pressed": picked.includes(member.key), "--hue": tint(look), onfocus: show };
    return h(
      "li",
      {},
      button(
        `pick-${place}`,
        content,
        once(() => toggle(member)),
        attributes,
      ),
    );
  }

  function levels() {
    const choice = (/** @type {string} */ _, /** @type {number} */ below) => {
      const isOpen = below < past.highest_level;
      const choose = () => {
        if (isOpen) level = below + 1;
        else inform(h("p", {}, t("gauntlet-locked", { level: below })));
        draw();
      };
      return button(`level-${below + 1}`, below + 1, choose, {
        "aria-pressed": level === below + 1,
        "aria-disabled": !isOpen,
        "aria-label": t("gauntlet-level", { level: below + 1 }),
        title: isOpen ? past.levels[below] : t("gauntlet-locked", { level: below }),
      });
    };
    return h(
      "div",
      { class: "levels" },
      h(
        "div",
        { class: "row", role: "group", "aria-label": t("gauntlet-levels") },
        h("b", {}, t("gauntlet-levels")),
        past.levels.map(choice),
      ),
      h("p", { class: "faint small" }, past.levels[level - 1]),
    );
  }

  function ownFiles() {
    const choice = (/** @type {"roster" | "rules" | "artefacts"} */ id, /** @type {string} */ label) => {
      const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) => {
        terms[id] = target.value;
        // A file that only reads under some rules brings them along.
        terms.rules = folder?.files.find(({ name }) => name === target.value)?.rules ?? terms.rules;
        return load();
      };
      const all = folder ? [["", t("embedded")], ...choices(folder, id)] : [];
      return folder && field(label, h("select", { id, value: terms[id], onchange }, options(all)));
    };
    const ontoggle = async () => {
      folder ??= await listFiles();
      draw();
    };
    const oninput = (/** @type {import("../lib/parts.js").Typed} */ { target }) =>
      (terms.seed = target.value);
    return h(
      "details",
      { open: [...query.keys()].length > 0 || null, ontoggle },
      h("summary", { class: "small" }, t("gauntlet-own-files")),
      h(
        "div",
        { class: "row" },
        field(
          t("seed"),
          h("input", { id: "seed", size: 10, inputmode: "numeric", value: terms.seed, oninput }),
        ),
        [choice("roster", t("roster")), choice("rules", t("rules")), choice("artefacts", t("artefacts"))],
      ),
    );
  }

  /** @param {() => string} seed */
  const start = (seed) => once(() => begin({ ...files(), left: picked, level, seed: unlessBlank(seed()) }));

  function draw() {
    const member = members.find(({ key }) => key === shown) ?? members[0];
    const daily = start(() => String(past.seed_of_the_day));
    patch(
      root,
      warningsPanel(past.warnings),
      unfinished.slice(0, MOST_OFFERED).map(resumable),
      h(
        "div",
        { class: "run lobby stack act-1" },
        h(
          "header",
          { class: "vista" },
          landscape(1),
          h("div", {}, h("h1", {}, t("game-gauntlet")), h("p", {}, t("gauntlet-pitch"))),
          h("div", { class: "party" }, team()),
        ),
        h(
          "section",
          { class: "panel" },
          h(
            "div",
            { class: "row spread" },
            levels(),
            h(
              "div",
              { class: "row" },
              button("daily", [emblem("score"), " ", t("gauntlet-daily")], daily, {
                title: t("gauntlet-daily-told"),
              }),
              button(
                "begin",
                t("gauntlet-set-out"),
                start(() => terms.seed),
                { class: "primary" },
              ),
            ),
          ),
          ownFiles(),
        ),
        h("h2", {}, t("gauntlet-team")),
        h(
          "div",
          { class: "casting" },
          h("ul", { class: "hopefuls" }, members.map(candidate)),
          member && h("div", { class: "panel" }, portrait(member.portrait)),
        ),
        history(past),
      ),
    );
  }

  await load();
}
