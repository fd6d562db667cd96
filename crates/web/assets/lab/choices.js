// The lists that an element, effects and passives are chosen from, so that nobody needs their syntax.

import { element, h, patch } from "../lib/dom.js";
import { button, field } from "../lib/parts.js";
import { t } from "../lib/words.js";

/** @import { Child } from "../lib/dom.js" */

/** @param {Api.CellChoice} choice */
const written = ({ stem, amount, turns, chance }) =>
  stem +
  (amount ?? "") +
  (turns === null ? "" : ` ${turns}`) +
  ((chance ?? 100) === 100 ? "" : ` @${chance}`);

/** @param {string} title */
function openDialog(title) {
  const dialog = element("dialog", { class: "panel choices", "aria-label": title });
  dialog.onclose = () => dialog.remove();
  document.querySelector(".workbench")?.append(dialog);
  return {
    close: () => dialog.close(),
    /** @param {Child[]} content */
    show(...content) {
      patch(dialog, h("h2", {}, title), content);
      if (!dialog.open) dialog.showModal();
    },
  };
}

/** @type {(all: Api.CellChoice[], pick: (choice: Api.CellChoice) => unknown, current?: ?number) => Child} */
const offered = (all, pick, current) =>
  h(
    "div",
    { class: "offered" },
    all.map((choice, place) =>
      button(
        `choice-${place}`,
        [h("span", {}, choice.name), " ", h("span", { class: "faint small" }, choice.meaning)],
        () => pick(choice),
        { "aria-pressed": current === undefined ? null : place === current, autofocus: place === current },
      ),
    ),
  );

/** @type {(title: string, all: Api.CellChoice[], current: ?number, set: (value: string) => unknown) => void} */
export function chooseOne(title, all, current, set) {
  const { show, close } = openDialog(title);
  const pick = (/** @type {Api.CellChoice} */ choice) => (close(), set(written(choice)));
  show(offered(all, pick, current), h("div", { class: "row" }, button("choices-cancel", t("cancel"), close)));
}

/** @type {(title: string, all: Api.CellChoice[], current: Api.CellChoice[], set: (value: string) => unknown) => void} */
export function chooseSeveral(title, all, current, set) {
  const { show, close } = openDialog(title);
  let chosen = structuredClone(current);

  /** @type {(choice: Api.CellChoice, place: number) => Child} */
  function entry(choice, place) {
    const amount = (/** @type {"amount" | "turns" | "chance"} */ key, /** @type {string} */ label) => {
      const oninput = (/** @type {import("../lib/parts.js").Typed} */ { target }) =>
        (choice[key] = Number(target.value));
      const limits = { type: "number", required: true, min: 0, max: key === "amount" ? null : 100 };
      return (
        choice[key] !== null &&
        field(label, h("input", { id: `${key}-${place}`, value: choice[key], oninput, ...limits }))
      );
    };
    const remove = () => draw(chosen.filter((other) => other !== choice));
    return h(
      "li",
      {},
      h(
        "div",
        {},
        h("div", { class: "strong" }, choice.name),
        h("div", { class: "faint small" }, choice.meaning),
      ),
      amount("amount", t("amount")),
      amount("turns", t("turns")),
      amount("chance", t("chance")),
      button(`drop-${place}`, "✕", remove, {
        class: "quiet",
        "aria-label": t("remove", { name: choice.name }),
      }),
    );
  }

  /** @param {Api.CellChoice} choice */
  function add(choice) {
    draw([...chosen.filter(({ stem }) => stem !== choice.stem), { ...choice }]);
    document.querySelector(".choices li:last-child")?.querySelector("input")?.select();
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    close();
    const [before, after] = [current, chosen].map((list) => list.map(written).join(","));
    if (before !== after) set(after);
  }

  /** @param {Api.CellChoice[]} list */
  function draw(list) {
    chosen = list;
    show(
      h(
        "form",
        { onsubmit },
        chosen.length
          ? h("ul", { class: "list" }, chosen.map(entry))
          : h("p", { class: "faint" }, t("no-choice")),
        h(
          "div",
          { class: "row" },
          h("button", { id: "choices-apply", class: "primary" }, t("apply")),
          button("choices-cancel", t("cancel"), close),
        ),
      ),
      h("h3", {}, t("add-choice")),
      offered(all, add),
    );
  }
  draw(chosen);
}
