/** The live log. */
import { h } from "../lib/dom.js";
import { actionButton } from "../lib/notices.js";

/** @param {import("./table.js").Table} table @param {Board} board */
export function log(table, board) {
  /** @type {Map<number, HTMLElement>} */
  const entries = new Map();
  const list = h("ol");
  const earlier = actionButton("Earlier", () => table.loadEarlier(), { class: "small", hidden: true });

  const entry = (/** @type {Json} */ event) => {
    const time = new Date(event.at).toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });
    const effects = event.effects.filter((effect) => !event.text.includes(effect.text));
    return h("li", { value: event.seq }, h("time", { datetime: event.at }, time), h("p", {}, event.text), board.cardsOf?.(event), effects.map((effect) => h("p", { class: "effect" }, effect.text)));
  };
  table.addEventListener("log", () => {
    const fresh = table.events.filter((event) => !entries.has(event.seq));
    const made = fresh.map((event) => {
      const element = entry(event);
      entries.set(event.seq, element);
      return element;
    });
    if (fresh[0] === table.events[0]) list.prepend(...made);
    else list.append(...made);
    for (const event of table.events) if (event.kind === "UNDO") entries.get(event.undone)?.classList.add("undone");
    earlier.hidden = table.events[0].seq === 1;
  });
  // The scroller is a reversed column, which keeps to its end by itself unless the reader scrolls away.
  const scroller = h("div", { class: "scroller", role: "log", "aria-label": "Log", tabindex: 0 }, h("div", {}, earlier, list));
  return h("section", { class: "log" }, h("h2", {}, "The record"), scroller);
}
