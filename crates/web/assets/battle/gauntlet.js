// The gauntlet between two battles: the reward, the camp and the end.

import { avatar, button, field, h, hue, lines, plain, select, swap } from "../lib/dom.js";
import { once } from "../lib/haste.js";
import { t } from "../lib/words.js";

/**
 * @typedef {import("../lib/dom.js").Line} Line
 * @typedef {import("./setup.js").Artefact & { set_progress: ?string, wearer: ?number }} Artefact
 * @typedef {object} Run
 * @property {"camp" | "reward" | "won" | "lost"} phase
 * @property {number} cleared
 * @property {number} battles
 * @property {number} lives
 * @property {{ name: string }[]} team
 * @property {?string} challenge
 * @property {?string} epilogue
 * @property {Line[][]} heroes
 * @property {Line[][]} foes
 * @property {Artefact[]} offer
 * @property {Artefact[]} owned
 */

/**
 * @param {Artefact} artefact
 * @param {Element} control
 */
const card = ({ name, slot_name, set_name, stats, set_progress }, control) =>
  h(
    "li",
    { class: "panel artefact", "--hue": hue(set_name) },
    h("h3", {}, name),
    h("p", { class: "info small" }, `${slot_name} · ${set_name}`),
    h(
      "ul",
      {},
      stats.map((stat, place) => h("li", { class: place ? null : "strong" }, stat)),
    ),
    h("p", { class: "faint small" }, set_progress),
    control,
  );

/**
 * @param {?string} title
 * @param {Line[][]} cards
 * @param {string} id
 */
function team(title, cards, id) {
  const member = (/** @type {Line[]} */ [name, stats, ...skills], /** @type {number} */ place) =>
    h(
      "li",
      { class: "member" },
      h("header", {}, avatar(plain(name)), h("div", {}, h("h3", {}, plain(name)), lines([stats], "small"))),
      h(
        "details",
        { id: `${id}-${place}` },
        h("summary", { class: "small" }, t("fighter-skills")),
        lines(skills, "small"),
      ),
    );
  return h(
    "section",
    { class: "panel" },
    h("h2", {}, title),
    h("ul", { class: "picked" }, cards.map(member)),
  );
}

/**
 * @param {HTMLElement} root
 * @param {Run} run
 * @param {(step: object) => unknown} advance
 */
export function camp(root, run, advance) {
  const milestone = (/** @type {unknown} */ _, /** @type {number} */ place) =>
    h(
      "li",
      { class: place < run.cleared ? "done" : null, "aria-current": place === run.cleared ? "step" : null },
      place + 1 === run.battles ? "♛" : place + 1,
    );
  const offered = (/** @type {Artefact} */ artefact, /** @type {number} */ place) =>
    card(
      artefact,
      button(
        `take-${place}`,
        t("take"),
        once(() => advance({ action: "take", card: place })),
        {
          class: "primary",
          "aria-label": `${t("take")} ${artefact.name}`,
        },
      ),
    );
  const owned = (/** @type {Artefact} */ artefact, /** @type {number} */ place) => {
    /** @type {[string, string][]} */
    const heroes = run.team.map(({ name }, hero) => [String(hero), name]);
    const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
      advance({ action: "equip", artefact: place, wearer: target.value ? Number(target.value) : null });
    return card(
      artefact,
      field(
        t("worn-by"),
        select(
          { id: `wearer-${place}`, onchange },
          [...heroes, ["", t("nobody")]],
          String(artefact.wearer ?? ""),
        ),
      ),
    );
  };
  const isCamp = run.phase === "camp";
  swap(
    root,
    h(
      "div",
      { class: "row spread" },
      h("h1", {}, t("game-gauntlet")),
      h("ol", { class: "road" }, Array.from({ length: run.battles }, milestone)),
      h(
        "span",
        {},
        h("span", { class: "damage", "aria-hidden": true }, "♥".repeat(run.lives)),
        " ",
        t("lives", { count: run.lives }),
      ),
      isCamp &&
        button(
          "fight",
          t("fight"),
          once(() => advance({ action: "fight" })),
          { class: "primary" },
        ),
    ),
    run.epilogue &&
      h(
        "div",
        { class: "panel" },
        h("p", { class: "strong" }, run.epilogue),
        h("a", { class: "button primary", href: "#/battle" }, t("new-battle")),
      ),
    run.phase === "reward" && [
      h("h2", { class: "ask" }, t("reward")),
      h("ul", { class: "cards" }, run.offer.map(offered)),
    ],
    h(
      "div",
      { class: "pair" },
      team(t("team-left"), run.heroes, "hero"),
      !run.epilogue && team(run.challenge, run.foes, "foe"),
    ),
    isCamp &&
      run.owned.length > 0 && [
        h("h2", {}, t("artefacts")),
        h("ul", { class: "cards" }, run.owned.map(owned)),
      ],
  );
  /** @type {?HTMLElement} */
  const first = root.querySelector(".primary");
  if (!root.contains(document.activeElement)) first?.focus({ preventScroll: true });
}
