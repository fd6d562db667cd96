// A long job: its progress, a way to cancel it, and its result.

import { Refusal, call, isRefusal, pause } from "./api.js";
import { element, h, markup, patch } from "./dom.js";
import { notices } from "./notices.js";
import { button } from "./parts.js";
import { t } from "./words.js";
import { downloadReport } from "./printout.js";

/** @import { Child } from "./dom.js" */

/** Milliseconds between two questions about a job: few at first, for a job that is quick. */
const [FIRST_POLL, SLOWEST_POLL] = [30, 200];

/**
 * What a page's jobs work on.
 * @typedef {object} Subject
 * @property {() => string} name
 * @property {() => object} asked the fields that every request has
 * @property {() => string | undefined} obstacle why no job can run
 * @property {() => string[]} told the warnings that the page shows already
 */

/**
 * One job at a time: starting another cancels it, and so does leaving the page.
 * @template {keyof Api.Uses} K
 * @param {Subject} subject
 * @param {K} kind
 * @param {string} title
 * @param {(result: Api.Uses[K]["reply"], report: HTMLElement) => Child} [preface] goes above the report while it holds
 */
export function jobPanel(subject, kind, title, preface) {
  const [status, above] = [element("div", { class: "progress", role: "status" }), element("div")];
  const [report, name] = [element("div"), kind.split(" ")[1]];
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

  /** @type {(value: number | undefined, isRefining: boolean) => void} */
  function showProgress(value, isRefining) {
    // A first report still holds if its refining is given up.
    const cancel = () => (isRefining ? (latest++, patch(status, t("cancelled"))) : stop(t("cancelled")));
    patch(
      status,
      isRefining && h("span", { class: "faint small" }, t("refining")),
      h("progress", { value, "aria-label": t("under-way") }),
      button(`cancel-${name}`, t("cancel"), cancel),
    );
  }

  /** @type {(request: object, isWanted: () => boolean, isRefining: boolean) => Promise<Api.Job | undefined>} */
  async function follow(request, isWanted, isRefining) {
    showProgress(undefined, isRefining);
    /** @type {Api.Job | undefined} */
    let job;
    // Jobs that quick edits have cancelled take a moment to give up their places.
    for (let tries = 1; !job && isWanted(); tries++)
      job = await call("POST /jobs", { kind, ...request }).catch((error) => {
        if (tries > 10 || !isRefusal(error, "too_many_jobs")) throw error;
        return pause(SLOWEST_POLL);
      });
    for (let wait = FIRST_POLL; job?.status === "running"; wait = Math.min(1.2 * wait, SLOWEST_POLL)) {
      /** @type {string} */
      const id = String(job.id);
      await pause(wait);
      if (!isWanted()) return void (await call("DELETE /jobs/{id}", { id }));
      job = await call("GET /jobs/{id}", { id });
      if (isWanted()) showProgress(job.progress, isRefining);
    }
    return isWanted() ? job : undefined;
  }

  /** @param {Api.Job & { status: "done" }} job */
  function show({ html, result }) {
    const [made, reply] = [
      markup(html),
      /** @type {Api.Uses[K]["reply"] & { warnings?: Api.Problem[] }} */ (result),
    ];
    const told = subject.told();
    const warnings = reply.warnings?.filter(({ message }) => !told.includes(message));
    patch(above, preface?.(reply, made), notices({ warnings }));
    patch(report, made);
    report.className = "report";
    patch(
      status,
      button(`download-${name}`, t("download-report"), () =>
        downloadReport(subject.name(), name, title, html),
      ),
    );
  }

  /** @param {Partial<Api.Uses[K]["request"]>[]} requests each refines the one before */
  async function run(...requests) {
    if (subject.obstacle()) return clear(subject.obstacle());
    const [own, files] = [outdate(), subject.asked()];
    const isWanted = () => own === latest && status.isConnected;
    try {
      for (const request of requests) {
        const job = await follow({ ...files, ...request }, isWanted, request !== requests[0]);
        if (!job) return;
        if (job.status !== "done") throw new Refusal(job.status === "failed" ? job.problems : []);
        show(job);
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (own === latest) patch(status, h("div", {}, notices(error)));
    }
  }

  return { element: element("div", { class: name }, status, above, report), run, stop, clear };
}
