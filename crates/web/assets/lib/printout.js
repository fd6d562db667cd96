// A report as one page to keep, which loads nothing else.

import { element } from "./dom.js";
import { download } from "./parts.js";
import { lang } from "./words.js";

const BODY =
  "body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; font: 16px/1.45 system-ui, sans-serif }";

/** @type {(subject: string, name: string, title: string, html: string) => void} */
export function downloadReport(subject, name, title, html) {
  const rules = [...document.styleSheets].filter(({ href }) => href?.endsWith("/report.css"));
  const style = [BODY, ...rules.flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText))].join(
    "\n",
  );
  const [inTab, onPage] = /** @type {const} */ (["title", "h1"]).map(
    (tag) => element(tag, {}, `${title} · ${subject}`).outerHTML,
  );
  const page =
    `<!doctype html><html lang="${lang()}"><meta charset="utf-8"><meta name="viewport" content="width=device-width">` +
    `${inTab}<style>${style}</style>${onPage}${html}</html>`;
  download({ name: `${subject.replace(/\.\w+$/, "")}-${name}.html`, bytes: new Blob([page]) });
}
