// A report as one page to keep, which loads nothing else.

import { element } from "../lib/dom.js";
import { lang } from "../lib/words.js";
import { downloadText } from "./saving.js";
import { work } from "./work.js";

const BODY =
  "body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; font: 16px/1.45 system-ui, sans-serif }";

/** @type {(name: string, title: string, html: string) => void} */
export function downloadReport(name, title, html) {
  const rules = [...document.styleSheets].filter(({ href }) => href?.endsWith("/report.css"));
  const style = [BODY, ...rules.flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText))].join(
    "\n",
  );
  const [inTab, onPage] = /** @type {const} */ (["title", "h1"]).map(
    (tag) => element(tag, {}, `${title} · ${work.roster.name}`).outerHTML,
  );
  downloadText(
    `${work.roster.name.replace(/\.\w+$/, "")}-${name}.html`,
    `<!doctype html><html lang="${lang()}"><meta charset="utf-8"><meta name="viewport" content="width=device-width">` +
      `${inTab}<style>${style}</style>${onPage}${html}</html>`,
  );
}
