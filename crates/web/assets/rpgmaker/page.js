// An RPG Maker project: its slips, one fight's odds and tuning, and the whole game's curve.

import { Refusal, call, callForHtml, unlessBlank } from "../lib/api.js";
import { element, h, markup, patch } from "../lib/dom.js";
import { jobPanel } from "../lib/jobs.js";
import { alert, inform, notices } from "../lib/notices.js";
import { button, field, followDrops, options, tick } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { chosen, dropped, gather } from "./folder.js";
import { numbered, outfitted, partyEditor, written } from "./party.js";

/**
 * @import { Found, Sent } from "./folder.js"
 * @import { Party } from "./party.js"
 * @import { Typed } from "../lib/parts.js"
 * @typedef {{ stop: (reason: string) => void }} Stoppable
 * @typedef {{ sent: Sent, check: Api.Reply<"POST /rpgmaker/check">, older?: Sent }} Loaded
 */

/** @type {Loaded | undefined} It lasts while other pages are visited, but is never stored. */
let loaded;
/** @type {Party[]} The last one fights, and the others are for undoing. */
let parties = [];
const form = { troop: "", left_ai: "auto", wins: "80", rounds: "", switch: "", variable: "" };
const ticks = { turns: false, compares: true, starting: true };
let drops = 0;

const items = (/** @type {string} */ text) =>
  text
    .replace(/\s*=\s*/g, "=")
    .split(/[\s,;]+/)
    .filter(Boolean);

/** @type {(problem: Api.Problem) => Api.Problem} Its place is within the project, and is no stored file. */
const placed = ({ file, line, field, ...rest }) => {
  const parts = [file?.replace(/^[^/]*\/?/, ""), line && t("line", { number: line }), file && field];
  return { ...rest, file: parts.filter(Boolean).join(", "), line: null, field: null };
};

const asked = () => ({
  project: loaded?.sent.folder,
  files: loaded?.sent.files,
  party: written(parties.at(-1) ?? []),
  switch: items(form.switch),
  variable: items(form.variable),
  turn_based: ticks.turns,
});

/** A new version of the same game keeps the party and the troop that were chosen. */
async function load(/** @type {Found} */ found) {
  const { sent, check } = await gather(found, ++drops > 1 ? `project-${drops}` : "project");
  const older = loaded?.check.title === check.title ? loaded.sent : undefined;
  const isKnown = (/** @type {Api.PartyMember} */ member) => check.actors.some(({ id }) => id === member.id);
  const keeps = older && parties.length > 1;
  if (!(keeps && parties.at(-1)?.every(isKnown))) {
    if (keeps) inform(h("p", {}, t("maker-party-reset")));
    parties = [check.party];
  }
  if (!(older && check.troops.some(({ id }) => String(id) === form.troop)))
    form.troop = String(check.test_troop ?? check.troops[0]?.id ?? "");
  loaded = { sent, check, older };
}

/** @type {import("../app.js").Page} */
export async function maker(root) {
  const subject = { name: () => loaded?.check.title ?? "", asked, obstacle: () => undefined, told: () => [] };
  const odds = jobPanel(subject, "rpgmaker odds", t("maker-odds"));
  const battle = jobPanel(subject, "rpgmaker battle", t("battle"));
  const tune = jobPanel(subject, "rpgmaker tune", t("tune"));
  const curve = jobPanel(subject, "rpgmaker curve", t("maker-game"));
  const [ofFight, verdict] = [[odds, battle, tune], element("div", { role: "status" })];

  /** @param {Stoppable[]} jobs */
  function outdate(jobs = [...ofFight, curve]) {
    for (const job of jobs) job.stop(t("maker-outdated"));
    draw();
  }

  /**
   * The API words what it found in the page's language, so only a fresh answer can serve again.
   * @param {Loaded["check"]} [fresh]
   */
  async function showCheck(fresh) {
    if (!loaded) return;
    const request = { project: loaded.sent.folder, files: loaded.sent.files };
    const [html, { warnings = [] }] = await Promise.all([
      callForHtml("POST /rpgmaker/check", request),
      fresh ?? call("POST /rpgmaker/check", request),
    ]);
    const slips = h(
      "details",
      { open: warnings.length <= 10 || null },
      h("summary", {}, t("maker-slips", { count: warnings.length })),
      notices({ warnings: warnings.map(placed) }),
    );
    patch(verdict, markup(html), warnings.length > 0 && slips);
  }

  /** @param {Promise<Found> | Found} found */
  async function take(found) {
    alert();
    patch(verdict, h("progress", { "aria-label": t("under-way") }));
    try {
      await load(await found);
      if (!loaded?.older) for (const job of [...ofFight, curve]) job.clear();
      outdate();
      return await showCheck(loaded?.check);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const problems = error.problems.map(placed);
      if (!loaded) return patch(verdict, notices({ problems }));
      alert(new Refusal(problems));
    }
    await showCheck();
  }

  /** @type {(id: keyof typeof form, jobs?: Stoppable[]) => import("../lib/dom.js").Attributes} */
  const bound = (id, jobs) => ({
    id,
    value: form[id],
    oninput: (/** @type {Typed} */ { target }) => ((form[id] = target.value), outdate(jobs)),
  });

  /** @param {Loaded} project */
  function party({ check }) {
    const change = (/** @type {Party} */ changed) => (parties.push(changed), outdate());
    const undo = parties.length > 1 && (() => (parties.pop(), outdate()));
    return h(
      "section",
      { class: "panel stack" },
      h("div", { class: "row spread" }, h("h2", {}, t("maker-party")), button("undo", t("maker-undo"), undo)),
      partyEditor(parties.at(-1) ?? [], check, change),
      h(
        "div",
        { class: "row" },
        field(t("maker-switches"), h("input", { ...bound("switch"), size: 12, placeholder: "3, 12" })),
        field(
          t("maker-variables"),
          h("input", { ...bound("variable"), size: 14, placeholder: "5=100, 6=2" }),
        ),
        check.time_gauge &&
          tick(t("maker-turn-based"), ticks.turns, (isOn) => ((ticks.turns = isOn), outdate())),
      ),
    );
  }

  /** @param {Loaded} project */
  function fight({ check }) {
    const players = [
      ["attack", t("maker-attack")],
      ["auto", t("maker-auto")],
      ["hard", t("level-hard")],
      ["master", t("level-master")],
    ];
    /** @type {(job: (typeof ofFight)[number], more?: () => object) => () => unknown} */
    const ask = (job, more) => () => {
      for (const other of ofFight) other.clear();
      return job.run({ troop: form.troop, left_ai: form.left_ai, ...more?.() });
    };
    const goal = () => ({ wins: unlessBlank(form.wins), rounds: unlessBlank(form.rounds) });
    const figure = { size: 5, inputmode: "decimal" };
    return h(
      "section",
      { class: "panel stack" },
      h("h2", {}, t("maker-fight")),
      h(
        "div",
        { class: "row" },
        field(t("maker-troop"), h("select", bound("troop", ofFight), numbered(check.troops))),
        field(t("maker-player"), h("select", bound("left_ai", ofFight), options(players))),
        button("odds", t("maker-odds"), ask(odds), { class: "primary" }),
        button("tell", t("maker-battle"), ask(battle)),
      ),
      h(
        "div",
        { class: "row" },
        field(t("maker-wins"), h("input", { ...bound("wins", [tune]), ...figure })),
        field(t("maker-rounds"), h("input", { ...bound("rounds", [tune]), ...figure })),
        button("tune", t("tune"), ask(tune, goal)),
      ),
      h(
        "div",
        {},
        ofFight.map((job) => job.element),
      ),
    );
  }

  /** @param {Loaded} project */
  function game({ sent, older }) {
    const party = () => ({
      party: parties.at(-1)?.map((member) => (ticks.starting ? String(member.id) : outfitted(member))),
    });
    const against = () =>
      older && ticks.compares && { against: older.folder, files: { ...sent.files, ...older.files } };
    return h(
      "section",
      { class: "panel stack" },
      h("h2", {}, t("maker-game")),
      h(
        "div",
        { class: "row" },
        button("curve", t("maker-curve"), () => curve.run({ ...against(), ...party() }), {
          class: "primary",
        }),
        tick(t("maker-starting"), ticks.starting, (isOn) => ((ticks.starting = isOn), outdate([curve]))),
        older
          ? tick(t("maker-compare"), ticks.compares, (isOn) => ((ticks.compares = isOn), outdate([curve])))
          : h("span", { class: "faint small" }, t("maker-again")),
      ),
      curve.element,
    );
  }

  function draw() {
    const onchange = (/** @type {Typed} */ { target }) => {
      const files = [...(target.files ?? [])];
      target.value = "";
      return files.length && take(chosen(files));
    };
    const picker = h("input", { type: "file", class: "unseen", webkitdirectory: true, onchange });
    patch(
      root,
      h("h1", {}, t("maker")),
      h(
        "section",
        { class: "panel stack" },
        h(
          "div",
          { class: "row spread" },
          h("p", {}, t("maker-drop")),
          h("label", { class: "button" }, t("maker-choose"), picker),
        ),
        verdict,
      ),
      loaded && [party(loaded), fight(loaded), game(loaded)],
      h("p", { class: "faint small" }, t("maker-unofficial")),
    );
  }

  root.classList.add("maker");
  followDrops(root, (transfer) => take(dropped(transfer)));
  draw();
  await showCheck();
}
