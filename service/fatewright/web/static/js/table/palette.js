/** Every operation that this seat may call, to search and open. */
import { button, h } from "../lib/dom.js";
import { openDialog } from "../lib/notices.js";
import { matches, prose, title } from "../lib/words.js";
import { nameOf, openOperation } from "./operation.js";

const KINDS = { COMMAND: "Play", QUERY: "Ask the table", CALCULATION: "Work out, away from the table" };
// Of the session's own operations, those that have no dialog of their own.
const SHARED = ["addPack", "assignCharacter", "changeSettings"];

/** @param {import("./table.js").Table} table @returns {Json[]} */
export function callable(table) {
  const offered = (one) => (one.tags[0] === table.view.system || SHARED.includes(one.operationId)) && one["x-kind"];
  return table.spec.operations.filter((one) => offered(one) && table.may(one));
}

/** @param {import("./table.js").Table} table */
export function openPalette(table) {
  const groups = Object.entries(KINDS).map(([kind, heading]) => {
    const entries = callable(table)
      .filter((operation) => operation["x-kind"] === kind)
      .map((operation) => {
        const name = title(nameOf(operation));
        const element = button([h("b", {}, name), " ", h("small", {}, prose(operation.summary))], () => openOperation(table, operation));
        return { name, element };
      });
    const list = h("div", { class: "palette" }, entries.map((entry) => entry.element));
    return { entries, element: h("section", { "aria-label": heading }, h("h3", {}, heading), list) };
  });
  const search = h("input", { type: "search", placeholder: "Search", "aria-label": "Search actions" });
  const narrow = () => {
    for (const { entries, element } of groups) {
      for (const entry of entries) entry.element.hidden = !matches(entry.element.textContent ?? "", search.value);
      element.hidden = entries.every((entry) => entry.element.hidden);
    }
  };
  search.addEventListener("input", narrow);
  search.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    const left = groups.flatMap((group) => group.entries).filter((entry) => !entry.element.hidden);
    (left.find((entry) => entry.name.toLowerCase() === search.value.trim().toLowerCase()) ?? left[0])?.element.click();
  });
  narrow();
  openDialog("All actions", [search, groups.map((group) => group.element)], "wide");
}
