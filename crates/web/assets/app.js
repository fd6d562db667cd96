// The frame around every page: navigation, language and theme.

import { game } from "./battle/game.js";
import { setup } from "./battle/setup.js";
import { sheet } from "./creator/sheet.js";
import { start } from "./creator/start.js";
import { dice } from "./dice.js";
import { fileEditor } from "./files/editor.js";
import { fileList } from "./files/list.js";
import { lobby } from "./gauntlet/lobby.js";
import { home } from "./home.js";
import { Refusal, call, isRefusal } from "./lib/api.js";
import { element, h, patch } from "./lib/dom.js";
import { recall, remember } from "./lib/memory.js";
import { alert, linkedNotices, turnPage } from "./lib/notices.js";
import { button } from "./lib/parts.js";
import { adopt, lang, t } from "./lib/words.js";
import { openLink } from "./links.js";

/**
 * A large page is only fetched by those who open it.
 * @type {(load: () => Promise<Page>) => Page}
 */
const lazily =
  (load) =>
  async (...given) => {
    const page = await load().catch(() => {
      throw Refusal.of("unloaded", t("engine-unloaded"));
    });
    if (given[0].isConnected) await page(...given);
  };

const lab = lazily(async () => (await import("./lab/page.js")).lab);
const maker = lazily(async () => (await import("./rpgmaker/page.js")).maker);
const atTable = (/** @type {"overview" | "character" | "sizing" | "encounter"} */ name) =>
  lazily(async () => (await import("./table/index.js"))[name]);

/**
 * A page fills `root`, which leaves the document when the user goes elsewhere.
 * @typedef {(root: HTMLElement, id: string, query: URLSearchParams) => Promise<void>} Page
 * @type {Record<string, [Page, Page]>} without an id, and with one
 */
const PAGES = {
  battle: [setup, game],
  gauntlet: [lobby, game],
  creator: [start, sheet],
  table: [atTable("overview"), atTable("character")],
  encounter: [atTable("sizing"), atTable("encounter")],
  lab: [lab, lab],
  rpgmaker: [maker, maker],
  dice: [dice, dice],
  files: [fileList, fileEditor],
  open: [openLink, openLink],
};

const top = /** @type {HTMLElement} */ (document.getElementById("top"));
const main = /** @type {HTMLElement} */ (document.getElementById("page"));

/** @param {string} section */
function frame(section) {
  const names = {
    battle: t("battle"),
    gauntlet: t("gauntlet"),
    creator: t("creator"),
    table: t("table"),
    lab: t("lab"),
    rpgmaker: t("maker"),
    dice: t("dice"),
    files: t("files"),
  };
  const other = lang() === "fr" ? "en" : "fr";
  const link = (/** @type {string[]} */ [key, name]) =>
    h("a", { href: `#/${key}`, "aria-current": key === section ? "page" : null }, name);
  patch(
    top,
    h(
      "a",
      { class: "brand", href: "#/" },
      h("img", { src: new URL("icon.svg", import.meta.url).href, alt: "", width: 30, height: 30 }),
      "Joute",
    ),
    h("nav", {}, Object.entries(names).map(link)),
    h(
      "div",
      {},
      button("language", other === "fr" ? "Français" : "English", () => speak(other), {
        class: "quiet",
        lang: other,
      }),
      button("theme", "◐", flipTheme, { class: "quiet", "aria-label": t("theme"), title: t("theme") }),
    ),
  );
  document.title = [Object.entries(names).find(([key]) => key === section)?.[1], "Joute"]
    .filter(Boolean)
    .join(" · ");
}

function flipTheme() {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme
    ? dataset.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
  remember("localStorage", "theme", dataset.theme);
}

/** @param {string} escaped */
function unescaped(escaped) {
  try {
    return decodeURIComponent(escaped);
  } catch {
    return escaped;
  }
}

/** @param {Refusal} refusal */
const failure = (refusal) =>
  h(
    "div",
    { class: "panel", role: "alert" },
    h("h1", {}, t("page-failed")),
    linkedNotices(refusal),
    h(
      "div",
      { class: "row" },
      button("retry", t("retry"), route),
      h("a", { class: "button", href: "#/files" }, t("files")),
    ),
  );

async function route() {
  const [path, query] = location.hash.slice(2).split("?");
  const [section, id = ""] = path.split("/");
  const root = element("div", { class: "stack" });
  turnPage();
  frame(section === "encounter" ? "table" : section);
  patch(main, root);
  const page = Object.hasOwn(PAGES, section) ? PAGES[section][id ? 1 : 0] : home;
  await page(root, unescaped(id), new URLSearchParams(query)).catch(async (error) => {
    // A link to what is gone leads to the list that it was in.
    if (id && isRefusal(error, "file_not_found", "no_such_item"))
      await PAGES[section][0](root, "", new URLSearchParams());
    if (root.hasChildNodes() || !(error instanceof Refusal)) throw error;
    patch(root, failure(error));
  });
}

/** @param {?string} tag none for the API's own */
const learn = async (tag) =>
  adopt(await call("GET /words", { lang: tag === "fr" || tag === "en" ? tag : undefined }));

/** @param {string} tag */
async function speak(tag) {
  remember("localStorage", "lang", tag);
  await learn(tag);
  await route();
}

// Whatever a page does not deal with itself is shown, never lost.
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal && lang())) return;
  event.preventDefault();
  alert(event.reason);
});
addEventListener("hashchange", () => {
  if (!lang()) return;
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
  route();
});
document.documentElement.dataset.theme = recall("localStorage", "theme") ?? "";

const preferred = navigator.languages.find((tag) => /^(fr|en)\b/i.test(tag));
try {
  await learn(recall("localStorage", "lang") ?? (/^fr/i.test(preferred ?? "") ? "fr" : null));
} catch (error) {
  for (const id of ["loading", "unloaded"]) document.getElementById(id)?.toggleAttribute("hidden");
  throw error;
}
route();
