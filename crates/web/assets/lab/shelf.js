// Where the roster and the rules come from and go to: the folder, the user's disk, and other tabs.

import { call, decoded } from "../lib/api.js";
import { element, h, patch } from "../lib/dom.js";
import { choices, listFiles } from "../lib/folder.js";
import { alert, announce, notices } from "../lib/notices.js";
import { button, field, filePicker, options } from "../lib/parts.js";
import { dateOf, t } from "../lib/words.js";
import { share } from "../links.js";
import { asked } from "./bench.js";
import { isRulesName, store, takeAway, textName } from "./saving.js";
import { fileWatch, tellRulesGone } from "./watch.js";
import { KINDS, OWN, discard, isUnsaved, keep, otherWork, work, wouldBeLost } from "./work.js";

/**
 * @import { Typed } from "../lib/parts.js"
 * @import { Doc, Docs, Kind, Work } from "./work.js"
 */

/** No file's name has a slash, so this stands for a text that is not in the folder. */
const ELSEWHERE = "/";

/** @param {import("./bench.js").Bench} bench */
export async function shelf(bench) {
  let folder = await listFiles();
  /** @type {Doc[]} */
  let justSaved = [];
  const [sources, title] = [element("div", { class: "row" }), element("div", { class: "row spread" })];
  const remarks = element("div", { class: "small" });
  const watch = fileWatch((kind, name) => openListed({ [kind]: name }));

  /** @type {(kinds: Kind[], read: (kind: Kind) => Promise<Doc>) => Promise<void>} */
  const open = (kinds, read) =>
    bench.replace(async () => {
      const name = kinds.flatMap((kind) => (work[kind].isEdited ? work[kind].name : [])).join(", ");
      if (name && !confirm(t("confirm-drop-edits", { name }))) return false;
      return Object.fromEntries(await Promise.all(kinds.map(async (kind) => [kind, await read(kind)])));
    });

  /** @param {Partial<Record<Kind, string>>} names an empty one is Joute's own */
  const openListed = (names) =>
    open(
      KINDS.filter((kind) => names[kind] !== undefined),
      async (kind) => {
        const name = names[kind];
        return name ? { name, ...(await call("GET /files/{id}", { id: name })) } : OWN[kind];
      },
    );

  /** @param {File[]} files */
  function take(...files) {
    const byKind = Object.fromEntries(
      files.map((file) => [isRulesName(file.name) ? "rules" : "roster", file]),
    );
    return open(
      KINDS.filter((kind) => byKind[kind]),
      async (kind) => ({
        name: textName(byKind[kind].name),
        ...(await decoded(byKind[kind])),
        stamp: undefined,
      }),
    );
  }

  async function save() {
    const isDue = (/** @type {Kind} */ kind) => {
      const { isEdited, isAhead, stamp, name } = work[kind];
      return isEdited || isAhead || (!stamp && name !== OWN[kind].name);
    };
    const kinds = KINDS.filter((kind) => isDue(kind) || (kind === "roster" && !isDue("rules")));
    justSaved = [];
    for (const kind of kinds) if (await store(kind)) justSaved.push(work[kind]);
    alert();
    folder = await listFiles();
    draw();
    announce(justSaved.map(({ name }) => t("saved-as", { file: name })).join(" "));
  }

  /** @param {Work} other */
  const restore = (other) =>
    bench.replace(() => {
      // The work that is here now is set aside, and takes the other's place in the list.
      work.key = other.key;
      return { roster: other.roster, rules: other.rules };
    });

  /** @type {(other: Work, place: number) => import("../lib/dom.js").Child} */
  function offer(other, place) {
    const name = KINDS.flatMap((kind) => (other[kind].isEdited ? other[kind].name : [])).join(", ");
    function drop() {
      if (confirm(t("confirm-discard-work", { name }))) discard(other);
      draw();
    }
    return h(
      "div",
      { class: "row spread other-work" },
      h("span", { class: "warning" }, t("other-work", { name, date: dateOf((other.time ?? 0) / 1000) })),
      h(
        "div",
        { class: "row" },
        button(`restore-${place}`, t("open"), () => restore(other)),
        button(`discard-${place}`, t("discard"), drop),
      ),
    );
  }

  /** @type {(kind: Kind, id: string, label: string, listed: string[][]) => import("../lib/dom.js").Child} */
  function list(kind, id, label, listed) {
    const { name, stamp, isEdited } = work[kind];
    const isListed = stamp && listed.some(([own]) => own === name);
    const value = isListed ? name : name === OWN[kind].name && !isEdited ? "" : ELSEWHERE;
    function onchange(/** @type {Typed} */ { target }) {
      // A roster that only reads under some rules brings them along.
      const rules = folder.files.find((file) => file.name === target.value)?.rules ?? undefined;
      return openListed({ rules: rules === work.rules.name ? undefined : rules, [kind]: target.value });
    }
    const all = [["", t("embedded")], ...listed, ...(value === ELSEWHERE ? [[ELSEWHERE, name]] : [])];
    return field(label, h("select", { id, value, onchange }, options(all)));
  }

  /** @param {Kind} kind */
  const download = (kind) => () => bench.queued(async () => takeAway(kind)).then(draw);

  function draw() {
    patch(
      sources,
      list("roster", "file", t("roster"), choices(folder, "roster", null)),
      list("rules", "rules", t("rules"), choices(folder, "rules")),
      filePicker(t("open-lab-file"), take, true),
    );
    const named = (/** @type {Doc} */ doc) =>
      justSaved.includes(doc) ? t("saved-as", { file: doc.name }) : doc.name;
    patch(
      title,
      h(
        "h2",
        {},
        [work.roster, work.rules].map(named).filter(Boolean).join(" + "),
        isUnsaved(work) && [" ", h("span", { id: "unsaved", class: "warning small" }, `● ${t("unsaved")}`)],
      ),
      h(
        "div",
        { class: "row" },
        button("store", t("save"), () => bench.queued(save)),
        button("download", t("download"), download("roster")),
        work.rules.name && button("download-rules", t("download-rules"), download("rules")),
        button("share", t("share"), () => bench.queued(() => share(asked()))),
      ),
    );
    patch(
      remarks,
      KINDS.map((kind) => notices(work[kind])),
      wouldBeLost() && h("p", { class: "warning" }, t("edits-not-kept")),
      otherWork().map(offer),
    );
  }

  /** @param {URLSearchParams} query */
  async function start(query) {
    const [roster, { name, text }] = [query.get("roster"), work.rules];
    if (text === undefined && !folder.files.some((file) => file.name === name)) {
      tellRulesGone(name);
      keep({ rules: OWN.rules });
    }
    if (roster) history.replaceState(null, "", "#/lab");
    try {
      if (roster) await openListed({ roster, rules: query.get("rules") ?? "" });
    } finally {
      // The user may have kept the roster that was there.
      if (!bench.table) await bench.check();
    }
    watch.look();
  }

  onstorage = () => remarks.isConnected && draw();
  draw();
  return { sources, heading: [title, watch.element, remarks], draw, take, start };
}
