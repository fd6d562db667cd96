// The gauntlet between two battles: the reward, the camp and the end.

import { h, patch } from "../lib/dom.js";
import { once } from "../lib/guards.js";
import { avatar, button, field, hue, options } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { foldedSkills, stats } from "./portrait.js";

/**
 * @param {Api.Reward} artefact
 * @param {import("../lib/dom.js").Child} control
 */
const card = ({ name, slot_name, set_name, stats: bonuses, set_progress }, control) =>
  h(
    "li",
    { class: "panel artefact", "--hue": hue(set_name) },
    h("h3", {}, name),
    h("p", { class: "info small" }, `${slot_name} · ${set_name}`),
    h(
      "ul",
      {},
      bonuses.map((stat, place) => h("li", { class: place ? null : "strong" }, stat)),
    ),
    h("p", { class: "faint small" }, set_progress),
    control,
  );

/**
 * @param {?string} title
 * @param {Api.Portrait[]} portraits
 */
function team(title, portraits) {
  const member = (/** @type {Api.Portrait} */ own) =>
    h(
      "li",
      { class: "member" },
      h("header", {}, avatar(own.name), h("div", {}, h("h3", {}, own.name), stats(own))),
      foldedSkills(own),
    );
  return h(
    "section",
    { class: "panel" },
    h("h2", {}, title),
    h("ul", { class: "picked" }, portraits.map(member)),
  );
}

/**
 * @param {HTMLElement} root
 * @param {Api.Camp} run
 * @param {import("./game.js").Advance} advance
 * @param {() => unknown} share
 */
export function camp(root, run, advance, share) {
  const milestone = (/** @type {unknown} */ _, /** @type {number} */ place) =>
    h(
      "li",
      { class: place < run.cleared ? "done" : null, "aria-current": place === run.cleared ? "step" : null },
      place + 1 === run.battles ? "♛" : place + 1,
    );
  const offered = (/** @type {Api.Reward} */ artefact, /** @type {number} */ place) =>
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
  const owned = (/** @type {Api.Owned} */ artefact, /** @type {number} */ place) => {
    const heroes = run.team.map(({ name }, hero) => [String(hero), name]);
    const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
      advance({ action: "equip", artefact: place, wearer: target.value ? Number(target.value) : undefined });
    return card(
      artefact,
      field(
        t("worn-by"),
        h(
          "select",
          { id: `wearer-${place}`, value: artefact.wearer ?? "", onchange },
          options([...heroes, ["", t("nobody")]]),
        ),
      ),
    );
  };
  const isCamp = run.phase === "camp";
  patch(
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
      button("share", t("dare-a-friend"), share),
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
      team(t("team-left"), run.hero_portraits),
      !run.epilogue && team(run.challenge, run.foe_portraits),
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
