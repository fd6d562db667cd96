// Acting out a move from its cues: who does what, in which order, and for how long.

import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { t } from "../lib/words.js";
import { newEffects } from "./effects.js";
import { hueOf, icon } from "./icons.js";
import { signed } from "./unit.js";

export const FAST = 2.2;

/** Whoever asks for reduced motion starts with none. */
export const speed = () =>
  Number(recall("localStorage", "speed") ?? (matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 1));

export const setSpeed = (/** @type {string | number} */ value) =>
  remember("localStorage", "speed", String(value));

/**
 * One run of moves, which can be skipped as a whole.
 * @param {import("./field.js").Field} field
 */
export function newShow(field) {
  const pace = () => speed() || 1;
  let [isSkipped, wake] = [!speed(), () => {}];

  /** @param {number} milliseconds */
  const wait = (milliseconds) =>
    isSkipped ||
    new Promise((resolve) => {
      wake = () => resolve(null);
      setTimeout(resolve, milliseconds / pace());
    });

  /** @type {?ReturnType<typeof newEffects>} */
  let made = null;

  /**
   * @param {Api.Scene} before
   * @param {Api.Frame} frame
   */
  async function act(before, { cues, scene: after }) {
    if (isSkipped || !field.root.isConnected) return;
    const scene = { ...before, intents: [], tiles: before.tiles.map((tile) => ({ ...tile })) };
    field.draw(scene);
    const effects = (made ??= newEffects(field, pace));
    const rows = scene.tiles.map(() => 0);
    /** @type {(seat: number, look: string, ...content: import("../lib/dom.js").Child[]) => void} */
    const say = (seat, look, ...content) => effects.say(seat, look, content, rows[seat]++ % 4);
    /** @type {(seat: number, change: Partial<Api.Tile>) => void} */
    function update(seat, change) {
      Object.assign(scene.tiles[seat], change);
      field.draw(scene);
    }
    let [mover, sign, striker] = [-1, "hit", -1];
    const signOf = (/** @type {number} */ actor) => (actor === mover ? sign : "hit");

    /** @type {(actor: number, from: number) => Promise<unknown>} One gesture carries all of an actor's hits. */
    async function deliver(actor, from) {
      if (striker === actor) return;
      striker = actor;
      const own = cues
        .slice(from)
        .flatMap((cue) => ("actor" in cue && "target" in cue && cue.actor === actor ? [cue.target] : []));
      const [targets, { role }] = [new Set(own), scene.tiles[actor].look];
      if (targets.size > 1 || role === "caster" || role === "healer")
        targets.forEach((target) => effects.shoot(actor, target, signOf(actor)));
      else effects.dash(actor, own[0]);
      return wait(220);
    }

    /** @param {Extract<Api.Cue, { kind: "hit" }>} hit */
    function land({ actor, target, amount, hp, is_critical, reaction }) {
      const { aura, shield, hp: had } = scene.tiles[target];
      effects.recoil(actor, target, is_critical || reaction ? 1.7 : 1);
      effects.slash(target);
      effects.burst(target, signOf(actor), reaction ? 8 : 5, reaction ? 1 : 0.55);
      if (reaction) {
        if (aura) effects.burst(target, aura.element, 7, 0.75);
        say(target, "reaction", aura && icon(aura.element), reaction.name, icon(signOf(actor)));
        rows[target] += 0.4;
      }
      if (is_critical) say(target, "critical", icon("critical"), t("critical"));
      if (is_critical || reaction) effects.flare(target, hueOf(reaction ? signOf(actor) : "critical"));
      say(target, `amount ${is_critical ? "critical" : "loss"}`, signed(-amount));
      rows[target] += 0.2;
      // The fall has a cue of its own, so until then the bar keeps a sliver.
      update(target, {
        hp: hp || 0.01,
        shield: Math.max(0, shield - amount + had - hp),
        aura: reaction ? null : aura,
      });
      return reaction ? 520 : is_critical ? 340 : 130;
    }

    for (const [place, cue] of cues.entries()) {
      if (cue.kind === "hit" || cue.kind === "miss") await deliver(cue.actor, place);
      if (isSkipped) return;
      if (cue.kind === "move") {
        [mover, sign, striker] = [cue.actor, cue.icon, -1];
        if (cue.is_ultimate) effects.unleash(scene.tiles[mover], cue.name, sign);
        else effects.announce(mover, cue.name, sign);
        await wait(cue.is_ultimate ? 1000 : 260);
      } else if (cue.kind === "hit") await wait(land(cue));
      else if (cue.kind === "miss") {
        say(cue.target, "mark", cue.text);
        await wait(160);
      } else if (cue.kind === "health") {
        effects.burst(cue.target, cue.icon, 5, 0.5);
        say(cue.target, `amount ${cue.change < 0 ? "loss" : "gain"}`, icon(cue.icon), signed(cue.change));
        update(cue.target, { hp: cue.hp || 0.01 });
        await wait(240);
      } else if (cue.kind === "mark") {
        if (cue.mood === "good") effects.burst(cue.target, cue.icon, 4, 0.5);
        say(cue.target, `mark ${cue.mood}`, icon(cue.icon), h("span", {}, cue.text));
        await wait(130);
      } else {
        await wait(160);
        if (isSkipped) return;
        effects.burst(cue.target, "out", 6, 0.8);
        say(cue.target, "fallen", icon("out"), t("knocked-out"));
        update(cue.target, { hp: 0, aura: null });
        await wait(420);
      }
    }
    field.draw({ ...after, intents: [] });
    await wait(after.winner ? 800 : 380);
  }

  function skip() {
    isSkipped = true;
    made?.finish();
    wake();
  }

  return { act, skip, wasSkipped: () => isSkipped };
}
