// Choosing a game, an archetype and totals, to draw a character.

import { call, unlessBlank } from "../lib/api.js";
import { element, patch } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { field, options } from "../lib/parts.js";
import { t } from "../lib/words.js";

export const listSettings = async () => call("POST /metabaron/settings", {});

export async function drawingFields() {
  const { settings, warnings = [] } = await listSettings();
  const [style, tpa, tpc] = [
    element("select", { id: "style" }),
    element("input", { id: "tpa", size: 5 }),
    element("input", { id: "tpc", size: 5 }),
  ];
  const setting = element(
    "select",
    { id: "setting", onchange: follow },
    options(settings.map(({ name, title }) => [name, title])),
  );
  setting.selectedIndex = Math.max(
    0,
    settings.findIndex(({ name }) => name === recall("localStorage", "setting")),
  );

  function follow() {
    const own = settings[setting.selectedIndex];
    remember("localStorage", "setting", own.name);
    patch(style, options(own.archetypes.map((name) => [name, name])));
    [tpa.value, tpc.value] = [own.tpa, own.tpc];
  }

  follow();
  return {
    warnings,
    game: field(t("setting"), setting),
    style: [field(t("archetype"), style), field(t("attributes"), tpa), field(t("skills"), tpc)],
    /** The first setting is the default, which the folder's own catalogue may stand in for. */
    setting: () => (setting.selectedIndex ? setting.value : undefined),
    drawn: () => ({ archetype: style.value, tpa: unlessBlank(tpa.value), tpc: unlessBlank(tpc.value) }),
  };
}
