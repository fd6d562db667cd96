// The gauntlet between two battles: the map, what each place offers, and the end.

import { figure } from "../battle/figure.js";
import { h, patch } from "../lib/dom.js";
import { once } from "../lib/guards.js";
import { announce } from "../lib/notices.js";
import { button } from "../lib/parts.js";
import { number, t } from "../lib/words.js";
import { cards, heroes, recruits, reserve } from "./company.js";
import { emblem, landscape } from "./emblems.js";
import { band, dossier, map } from "./map.js";
import { offer, possessions } from "./treasure.js";

/** @import { Child } from "../lib/dom.js" */

/** @type {Api.Look} */
const TRADER = { element: "rock", role: "caster", number: 11 };

/** @param {Api.Camp} run */
function purse({ lives, most_lives, gold, score, level }) {
  const hearts = Array.from({ length: most_lives }, (_, life) =>
    h("span", { class: life < lives ? null : "spent" }, emblem("life")),
  );
  const figure = (/** @type {"gold" | "score"} */ name, /** @type {string} */ label, value = 0) =>
    h("span", {}, emblem(name), ` ${label} `, h("b", {}, number(value)));
  const label = t("lives", { count: lives });
  return h(
    "p",
    { class: "means" },
    h("span", { role: "img", "aria-label": label, title: label }, hearts),
    level !== null && figure("gold", t("gold"), gold),
    figure("score", t("score"), score),
  );
}

/** @param {Api.Camp} run the team in its landscape, with whatever it has come upon */
const vista = (run) =>
  h(
    "header",
    { class: run.phase === "lost" ? "vista lost" : "vista" },
    landscape(run.act),
    h(
      "div",
      { class: "row spread" },
      h("h1", {}, run.stage, run.level && h("small", {}, " ", t("gauntlet-level", { level: run.level }))),
      purse(run),
    ),
    h(
      "div",
      { class: "party" },
      heroes(run),
      run.phase === "rest" && h("div", { class: "met fire" }, emblem("rest")),
      run.phase === "trader" && h("div", { class: "met" }, figure(TRADER)),
    ),
  );

/**
 * @param {HTMLElement} root
 * @param {Api.Camp} run
 * @param {import("../battle/game.js").Advance} advance
 * @param {() => unknown} share
 */
export function camp(root, run, advance, share) {
  const isOver = Boolean(run.epilogue);
  const here = run.map.find(({ is_here }) => is_here);
  const ahead = run.map.filter(({ place, row }) => (here ? here.next.includes(place) : row === 0));
  let chosen = run.map.find(({ is_open }) => is_open) ?? ahead[0];

  /** @param {Api.Landmark} place */
  function choose(place) {
    chosen = place;
    draw();
    announce([place.name, ...place.people.map(({ label }) => label), place.promise].join(", "));
    if (matchMedia("(max-width: 44rem)").matches)
      root.querySelector(".scouted")?.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }

  /** @param {Api.Landmark} place */
  function scouted(place) {
    const isFight = ["battle", "elite", "boss"].includes(place.site);
    const go = once(() => advance({ action: "go", place: place.place }));
    return h(
      "section",
      { class: "panel scouted" },
      h(
        "div",
        { class: "row spread" },
        h("h3", {}, emblem(place.site), " ", place.name),
        place.is_open && button("go", isFight ? t("fight") : t("gauntlet-go"), go, { class: "primary" }),
      ),
      h("p", { class: "small" }, place.promise),
      run.phase === "camp" && !place.is_open && h("p", { class: "small warning" }, t("gauntlet-far")),
      band(place),
      dossier(place),
    );
  }

  const journey = () =>
    h("div", { class: "journey" }, map(run.map, chosen, choose), chosen && scouted(chosen));

  /** @param {Api.Deed} deed */
  const deed = ({ action, name, gist, refusal }) =>
    button(
      action,
      [h("b", {}, name), h("span", {}, gist), refusal && h("span", { class: "warning" }, refusal)],
      !refusal && once(() => advance({ action })),
      { class: "deed" },
    );

  /** @returns {Child} */
  function scene() {
    if (isOver)
      return h(
        "section",
        { class: `panel epilogue ${run.phase}` },
        emblem(run.phase === "won" ? "boss" : "elite"),
        h(
          "h2",
          { id: "question", tabindex: -1 },
          run.phase === "won" ? t("gauntlet-victory") : t("gauntlet-defeat"),
        ),
        h("p", {}, run.epilogue),
        h("a", { class: "button primary", href: "#/gauntlet" }, t("gauntlet-again")),
      );
    return [
      h("h2", { id: "question", tabindex: -1 }, run.question),
      run.phase === "camp" && journey(),
      run.offer.length > 0 && offer(run, advance),
      run.phase === "recruit" && recruits(run, advance),
      run.options.length > 0 && h("div", { class: "deeds" }, run.options.map(deed)),
      run.phase !== "camp" && [h("h2", {}, t("gauntlet-next")), journey()],
    ];
  }

  const draw = () =>
    patch(
      root,
      h(
        "div",
        { class: `run stack act-${run.act}` },
        vista(run),
        scene(),
        run.reserve.length > 0 && !isOver && [h("h2", {}, t("gauntlet-to-reserve")), reserve(run, advance)],
        run.owned.length > 0 && [h("h2", {}, t("artefacts")), possessions(run, isOver ? undefined : advance)],
        h("details", {}, h("summary", {}, t("team-left")), cards(run)),
        h("details", { id: "how" }, h("summary", {}, t("gauntlet-how")), h("p", {}, run.rules)),
        h(
          "div",
          { class: "row" },
          button("share", t("dare-a-friend"), share),
          h("a", { class: "button", href: "#/" }, t("gauntlet-later")),
        ),
      ),
    );

  const stop = `${run.phase} ${here?.place} ${run.lives}`;
  const isNew = root.dataset.stop !== stop || !root.querySelector(".run");
  root.dataset.stop = stop;
  draw();
  if (!isNew) return;
  // A new place is seen from its top, and heard from its question.
  scrollTo(0, 0);
  document.getElementById("question")?.focus({ preventScroll: true });
}
