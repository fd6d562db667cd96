// A long job: its progress, a way to cancel it, and its result.

import { Refusal, call, pause } from "../lib/api.js";
import { button, complaint, h, swap } from "../lib/dom.js";
import { t } from "../lib/words.js";

const POLL = 150;

/**
 * One job at a time: starting another cancels it, and so does leaving the page.
 * @param {string} kind
 * @param {(done: any) => import("../lib/dom.js").Child} draw
 */
export function jobPanel(kind, draw) {
  const [status, result] = [h("div", { role: "status" }), h("div", { class: "report" })];
  let latest = 0;

  /** @param {string} [reason] why what is shown no longer holds */
  function stop(reason) {
    latest += 1;
    swap(status, reason && h("p", { class: "faint" }, reason));
    result.classList.add("stale");
    for (const offer of result.querySelectorAll("button")) offer.remove();
  }

  /** @param {string} [reason] */
  function clear(reason) {
    stop(reason);
    swap(result);
  }

  /** @param {object} request */
  async function run(request) {
    stop();
    const [own, bar] = [latest, h("progress", { "aria-label": t("under-way") })];
    swap(
      status,
      h(
        "div",
        { class: "row spread" },
        h("div", { class: "slider" }, bar),
        button(`cancel-${kind}`, t("cancel"), () => stop(t("cancelled"))),
      ),
    );
    try {
      let job = await call("POST", "jobs", { kind, ...request });
      while (job.status === "running") {
        await pause(POLL);
        if (own !== latest || !status.isConnected) return await call("DELETE", `jobs/${job.id}`);
        job = await call("GET", `jobs/${job.id}`);
        bar.value = job.progress;
      }
      if (own !== latest) return;
      if (job.status !== "done") throw new Refusal(job.problems ?? []);
      swap(status);
      result.classList.remove("stale");
      swap(result, draw(job));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (own === latest)
        swap(
          status,
          error.problems.map((each) => complaint(each)),
        );
    }
  }

  return { element: h("div", {}, status, result), run, stop, clear };
}

/**
 * The one place where markup is taken from the server, which escapes all that users wrote.
 * @param {string} html
 */
export const report = (html) => Object.assign(h("div"), { innerHTML: html });
