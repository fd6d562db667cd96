// Links that carry their content after the `#`, which a browser sends to nobody.

import { call } from "./lib/api.js";
import { h } from "./lib/dom.js";
import { host } from "./lib/host.js";
import { inform, informNext } from "./lib/notices.js";
import { t } from "./lib/words.js";

/**
 * Copies the link if the browser allows it, and shows it in any case.
 * @param {string} hash
 */
export async function offerLink(hash) {
  const value = new URL(hash, location.href).href;
  const isCopied = await navigator.clipboard?.writeText(value).then(
    () => true,
    () => false,
  );
  const onfocus = (/** @type {import("./lib/parts.js").Typed} */ { target }) => target.select();
  inform([
    h("p", {}, isCopied ? t("link-copied") : t("link-to-copy")),
    h("input", { id: "link", value, readonly: true, "aria-label": t("link"), onfocus }),
    !host.describeStorage && h("p", { class: "faint small" }, t("link-is-local")),
  ]);
}

/** @param {Api.Request<"POST /links">} request */
export const share = async (request) => offerLink(`#/open/${(await call("POST /links", request)).link}`);

/** @type {import("./app.js").Page} */
export async function openLink(_, link) {
  // The API refuses one that is too long, and need not be sent all of it to do so.
  const opened = await call("POST /links/open", { link: link.slice(0, 100_000) || "?" });
  // The link leaves the history, so that going back does not open it again.
  if (opened.kind === "draft") location.replace(`#/creator/${opened.id}`);
  else if (opened.kind === "game") location.replace(`#/battle/${encodeURIComponent(opened.id)}?replay`);
  else if (opened.kind === "seed") {
    informNext(h("p", {}, t("dared")));
    location.replace(`#/gauntlet?seed=${opened.seed}`);
  } else {
    const { roster, rules } = opened;
    informNext(h("p", {}, t("link-added", { names: [roster, rules].filter(Boolean).join(", ") })));
    location.replace(`#/lab?${new URLSearchParams({ roster, rules: rules ?? "" })}`);
  }
}
