// The pages of a real table, which share a style sheet.

import { element } from "../lib/dom.js";

export { character } from "./character.js";
export { encounter } from "./encounter.js";
export { overview } from "./overview.js";
export { sizing } from "./sizing.js";

await new Promise((onload) => {
  const href = new URL("table.css", import.meta.url).href;
  document.head.append(element("link", { rel: "stylesheet", href, onload, onerror: onload }));
});
