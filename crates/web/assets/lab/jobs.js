// A long job: its progress, a way to cancel it, and its result.

import { Refusal, call, pause } from "../lib/api.js";
import { element, h, markup, patch } from "../lib/dom.js";
import { notices } from "../lib/notices.js";
import { button } from "../lib/parts.js";
import { t } from "../lib/words.js";

/** @import { Child } from "../lib/dom.js" */

const POLL = 150;

/**
 * One job at a time: starting another cancels it, and so does leaving the page.
 * @template {keyof Api.Uses} K
 * @param {K} kind
 * @param {(result: Api.Uses[K]["reply"]) => Child} preface goes above the report while it holds
 */
export function jobPanel(kind, preface) {
  const [status, above, report] = [element("div", { role: "status" }), element("div"), element("div")];
  let latest = 0;

  function outdate() {
    patch(above);
    report.className = "report stale";
    return ++latest;
  }

  /** @param {string} [reason] why what is shown no longer holds */
  function stop(reason) {
    outdate();
    const isShowing = status.hasChildNodes() || report.hasChildNodes();
    patch(status, isShowing && reason && h("p", { class: "faint" }, reason));
  }

  /** @param {string} [reason] */
  function clear(reason) {
    outdate();
    patch(status, reason && h("p", { class: "faint" }, reason));
    patch(report);
  }

  /** @param {number} [value] */
  function showProgress(value) {
    const bar = h("div", { class: "slider" }, h("progress", { value, "aria-label": t("under-way") }));
    const cancel = button(`cancel-${kind.split(" ").at(-1)}`, t("cancel"), () => stop(t("cancelled")));
    patch(status, h("div", { class: "row spread" }, bar, cancel));
  }

  /** @param {Api.Uses[K]["request"]} request */
  async function run(request) {
    const own = outdate();
    showProgress();
    try {
      let job = await call("POST /jobs", { kind, ...request });
      const id = String(job.id);
      while (job.status === "running") {
        await pause(POLL);
        if (own !== latest || !status.isConnected) return await call("DELETE /jobs/{id}", { id });
        job = await call("GET /jobs/{id}", { id });
        if (own === latest) showProgress(job.progress);
      }
      if (own !== latest) return;
      if (job.status !== "done") throw new Refusal(job.status === "failed" ? job.problems : []);
      patch(status);
      patch(above, preface(/** @type {Api.Uses[K]["reply"]} */ (job.result)));
      patch(report, markup(job.html));
      report.className = "report";
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (own === latest) patch(status, notices(error));
    }
  }

  return { element: element("div", {}, status, above, report), run, stop, clear };
}
