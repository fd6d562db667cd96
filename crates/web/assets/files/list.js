// Every stored file, sound or not, and what can be done with it.

import { openDraft } from "../creator/start.js";
import { call, callForFile, inTurn } from "../lib/api.js";
import { element, h, patch } from "../lib/dom.js";
import { once } from "../lib/guards.js";
import { host } from "../lib/host.js";
import { alert, filePage, notices, warn } from "../lib/notices.js";
import { button, download, field, filePicker, options, takeDrops } from "../lib/parts.js";
import { dateOf, number, t } from "../lib/words.js";
import { add, addModel, examples, ownName, remove, rename, replace } from "./actions.js";

/**
 * @import { Listed } from "../lib/folder.js"
 * @import { Change } from "./actions.js"
 */

const MODELS = ["roster", "rules", "artefacts", "warriors", "catalogue", "compendium"];

/** @type {Change[]} those that can be undone, the latest last */
const history = [];

/** @returns {Record<string, string>} in the order in which they are listed */
export const contents = () => ({
  unknown: t("content-unknown"),
  roster: t("content-roster"),
  rules: t("content-rules"),
  artefacts: t("content-artefacts"),
  warriors: t("content-warriors"),
  sheet: t("content-sheet"),
  catalogue: t("content-catalogue"),
  compendium: t("content-compendium"),
  stat_blocks: t("content-stat-blocks"),
  draft: t("content-draft"),
  encounter: t("content-encounter"),
  game: t("content-game"),
  score: t("content-score"),
});

/**
 * What it takes to use the file, if that is not obvious.
 * @param {Listed} file
 */
export function remarkOn({ name, content, rules }) {
  const wanted = content && { catalogue: "metabaron.txt", compendium: "compendium.txt" }[String(content)];
  if (wanted && wanted !== name) return t("needs-name", { name: wanted });
  if (content === "stat_blocks") return t("needs-import");
  return rules && t("needs-rules", { name: rules });
}

export const isText = (/** @type {string} */ name) => /\.(txt|csv|tsv|toml)$/i.test(name);

export const downloadFile = async (/** @type {string} */ id) =>
  download({ ...(await callForFile("GET /files/{id}/bytes", { id })), name: ownName(id) });

async function exportAll() {
  const zip = await callForFile("GET /archive", {});
  download(zip);
  warn(zip.warnings);
}

/**
 * What takes the file to the page that uses it, if any does.
 * @param {Listed} file
 */
export function opener({ name, content, rules, problems }) {
  const go = (/** @type {string} */ hash) => () => (location.hash = hash);
  const id = encodeURIComponent(ownName(name).replace(/\.json$/, ""));
  if (content === "roster") return go(`#/lab?${new URLSearchParams({ roster: name, rules: rules ?? "" })}`);
  if (problems) return null;
  if (content === "warriors")
    return go(`#/battle?${new URLSearchParams({ game: "warriors", roster: name })}`);
  if (content === "sheet") return once(() => openDraft({ file: name }));
  if (content === "draft") return go(`#/creator/${id}`);
  return content === "game" && name.includes("/") ? go(`#/battle/${id}`) : null;
}

/** @param {HTMLElement} root */
export async function fileList(root) {
  const queued = inTurn();
  const models = element("select", { id: "model" }, [
    ...options(MODELS.map((name) => [name, contents()[name]])),
    ...options(Object.entries(examples())),
  ]);
  const link = element("input", { id: "pasted", size: 18, autocomplete: "off", required: true });
  /** @type {Change | undefined} */
  let latest;

  /** @param {() => Promise<Change>} change */
  const act = (change) =>
    queued(async () => {
      alert();
      try {
        latest = await change();
        if (latest.undo) history.push(latest);
      } finally {
        await draw();
      }
    });
  const take = (/** @type {File[]} */ ...files) => act(() => add(files));
  const undo = () =>
    act(async () => {
      const last = history.at(-1);
      if (!last || (await last.undo?.()) === false) return { said: [] };
      history.pop();
      return { said: [t("undone", { change: last.said[0] })] };
    });

  /** @param {Listed} file */
  function entry(file) {
    const { name, size, changed, problems, warnings } = file;
    const control = (
      /** @type {string} */ id,
      /** @type {string} */ label,
      /** @type {?(event: MouseEvent) => unknown} */ action,
    ) =>
      action &&
      button(`${id}-${encodeURIComponent(name)}`, label, action, { "aria-label": `${label} ${name}` });
    const askName = () => {
      const typed = prompt(t("ask-new-name", { name }), ownName(name));
      if (typed?.trim()) act(() => rename(name, typed));
    };
    const kilobytes = number(Math.ceil(size / 1000), { style: "unit", unit: "kilobyte" });
    const facts = [kilobytes, dateOf(changed), remarkOn(file)];
    const unnamed = () => null;
    return h(
      "li",
      { "data-key": name, class: "file" },
      h(
        "div",
        {},
        h("a", { href: filePage(name) }, name),
        h("p", { class: "faint small" }, facts.filter(Boolean).join(" · ")),
      ),
      h(
        "div",
        { class: "row" },
        control("open", t("open"), opener(file)),
        control("edit", t("edit"), isText(name) ? () => (location.hash = filePage(name)) : null),
        control("rename", t("rename"), askName),
        control("download", t("download"), () => downloadFile(name)),
        control(
          "delete",
          t("delete"),
          () => confirm(t("confirm-delete", { name })) && act(() => remove(name)),
        ),
      ),
      (problems || warnings) && h("div", { class: "warnings small", tabindex: 0 }, notices(file, unnamed)),
    );
  }

  function outcome() {
    const twin = (/** @type {string[]} */ [name, namesake], /** @type {number} */ place) =>
      h(
        "div",
        { class: "row spread" },
        t("file-numbered", { name, namesake }),
        button(`replace-${place}`, t("replace", { name: namesake }), () =>
          act(async () => ({
            ...(await replace(name, namesake)),
            twins: latest?.twins?.toSpliced(place, 1),
          })),
        ),
      );
    const said = latest?.said.map((sentence) => h("p", {}, sentence));
    return latest?.said.length
      ? h("div", { class: "panel" }, said, latest.twins?.map(twin), notices(latest))
      : null;
  }

  /** @param {SubmitEvent} event */
  function follow(event) {
    event.preventDefault();
    const text = link.value.trim();
    location.hash = text.includes("#/")
      ? text.slice(text.indexOf("#/"))
      : `#/open/${encodeURIComponent(text)}`;
  }

  async function draw() {
    const { folder, files, unlisted, ignored } = await call("GET /files", { all: true });
    const groups = Map.groupBy(files, (file) => String(file.content ?? "unknown"));
    const group = (/** @type {string[]} */ [content, title]) =>
      groups.has(content) &&
      h(
        "section",
        { class: "panel", "data-key": content },
        h("h2", {}, title),
        h("ul", { class: "list" }, groups.get(content)?.map(entry)),
      );
    patch(
      root,
      h("h1", {}, t("files")),
      h("p", { class: "faint" }, (await host.describeStorage?.()) ?? t("kept-in-folder", { folder })),
      h(
        "div",
        { class: "panel stack" },
        h(
          "div",
          { class: "row" },
          filePicker(t("add-files"), take, true),
          button("export", t("export-all"), files.length > 0 && exportAll),
          button("undo", t("undo-edit"), history.length > 0 && undo, { title: history.at(-1)?.said[0] }),
        ),
        h("p", { class: "faint small" }, t("drop-files")),
        h(
          "div",
          { class: "pair" },
          h(
            "div",
            { class: "row" },
            field(t("model"), models),
            button("add-model", t("add-model"), () => act(() => addModel(models.value))),
          ),
          h(
            "form",
            { class: "row", onsubmit: follow },
            field(t("paste-link"), link),
            h("button", { id: "follow" }, t("open-link")),
          ),
        ),
      ),
      h("div", { role: "status" }, outcome()),
      files.length === 0 && h("p", { class: "faint" }, t("no-files")),
      Object.entries(contents()).map(group),
      unlisted > 0 && h("p", { class: "warning" }, t("unlisted-files", { count: unlisted })),
      ignored.length > 0 &&
        h("p", { class: "faint small" }, t("ignored-files", { names: ignored.join(", ") })),
    );
  }

  takeDrops(root, take);
  await draw();
}
