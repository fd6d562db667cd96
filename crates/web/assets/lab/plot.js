// The curve of a formula, as one of the names that it reads varies.

import { Refusal, call, unlessBlank } from "../lib/api.js";
import { element, h, patch } from "../lib/dom.js";
import { notices } from "../lib/notices.js";
import { field, options } from "../lib/parts.js";
import { number, t } from "../lib/words.js";
import { asked } from "./bench.js";

const [WIDTH, HEIGHT, LEFT, BELOW, MARGIN] = [440, 190, 60, 24, 14];

const short = (/** @type {number} */ value) =>
  number(value, value < 1e5 ? { maximumFractionDigits: value < 100 ? 2 : 0 } : { notation: "compact" });

/** @param {Api.Reply<"POST /lab/plot">} plot */
function curve({ points, vary, held, value }) {
  const [[start, first], [stop, last]] = [points[0], points[points.length - 1]];
  const top = Math.max(1, ...points.map(([, y]) => y));
  const x = (/** @type {number} */ at) => LEFT + (at / stop) * (WIDTH - LEFT - 2 * MARGIN);
  const y = (/** @type {number} */ at) => HEIGHT - BELOW - (at / top) * (HEIGHT - BELOW - MARGIN);
  const ends = Object.entries({ start, stop, first, last }).map(([key, end]) => [key, short(end)]);
  return h(
    "svg",
    {
      class: "chart",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": t("plot-chart", { name: vary ?? "", ...Object.fromEntries(ends) }),
    },
    [0, 0.5, 1].map((share) => [
      h("line", { x1: x(0), x2: x(stop), y1: y(share * top), y2: y(share * top) }),
      h("text", { x: LEFT - 6, y: y(share * top) + 4, "text-anchor": "end" }, short(share * top)),
      h("text", { x: x(share * stop), y: HEIGHT - 4, "text-anchor": "middle" }, short(share * stop)),
    ]),
    h("polyline", { points: points.map(([across, up]) => `${x(across)},${y(up)}`).join(" ") }),
    h("circle", { cx: x(held.find(([name]) => name === vary)?.[1] ?? 0), cy: y(value), r: 4 }),
  );
}

/** @param {import("./bench.js").Bench} bench */
export function formulaPlot(bench) {
  const box = element("div", { class: "plot" });
  let [formula, vary, drawn] = ["", "", ""];

  async function draw(wanted = formula) {
    formula = bench.table.rules.formulas.some(([id]) => id === wanted) ? wanted : "";
    const request = { ...asked(), formula: unlessBlank(formula), vary: unlessBlank(vary) };
    const own = JSON.stringify([request, bench.table.valid]);
    if (own === drawn) return;
    drawn = own;
    if (bench.obstacle()) return patch(box, h("p", { class: "faint" }, bench.obstacle()));
    const plot = await call("POST /lab/plot", request).catch((error) => {
      if (error instanceof Refusal) return error;
      throw error;
    });
    if (own !== drawn) return;
    if (plot instanceof Refusal) return patch(box, notices(plot));
    const onchange = (/** @type {import("../lib/parts.js").Typed} */ { target }) => (
      (vary = target.value),
      draw()
    );
    const names = options(plot.held.map(([name]) => [name, name]));
    const values = plot.held.map(([name, value]) => `${name} = ${short(value)}`).join(", ");
    patch(
      box,
      plot.vary && [
        field(
          t("plot-against", { name: formula || "default" }),
          h("select", { id: "plot-vary", value: plot.vary, onchange }, names),
        ),
        curve(plot),
      ],
      h("p", { class: "faint small" }, t("plot-held", { value: short(plot.value), values: values || "–" })),
    );
  }

  return { element: box, draw };
}
