/** What every system's table has: the bar, three panes, the decisions and the log. */
import { button, fill, h, redraw } from "../lib/dom.js";
import { actionButton } from "../lib/notices.js";
import { decisions } from "./decisions.js";
import { openFairness } from "./fairness.js";
import { log } from "./log.js";
import { openPalette } from "./palette.js";
import { openSeats } from "./seats.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {number} seconds */
function timeOfDay(seconds) {
  return `Day ${Math.floor(seconds / 86_400) + 1}, ${new Date(seconds * 1000).toISOString().slice(11, 16)}`;
}

/** @param {Table} table */
function bar(table) {
  const [where, link] = [h("div", { class: "where" }), h("span", { role: "status" })];
  // With the version, an undo never takes back a move that the GM has not yet seen.
  const undo = () => table.send("undo", {}, { "If-Match": `"${table.view.version}"` });
  const showLink = (/** @type {string} */ text) => {
    link.className = table.live ? "link-state live" : "link-state";
    fill(link, text);
  };
  showLink("Connecting…");
  table.addEventListener("link", () => showLink(table.live ? "Live" : "Reconnecting…"));
  table.addEventListener("view", () => {
    const { name, me, clock } = table.view;
    redraw(where, [name, me, clock], () => [h("h1", {}, name ?? "The table"), h("small", {}, h("bdi", {}, me.name), ` · ${timeOfDay(clock)}`)]);
  });
  const tools = [
    button("All actions", () => openPalette(table)),
    button(table.isGm ? "Invite" : "Seats", () => openSeats(table)),
    button("Fairness", () => openFairness(table)),
    table.isGm && actionButton("Undo", undo),
  ];
  return h("header", { class: "masthead" }, h("a", { class: "brand", href: "#" }, "Fatewright"), where, link, h("nav", { "aria-label": "Table" }, tools));
}

/** @param {Table} table @param {Board} board */
export function shell(table, board) {
  table.addEventListener("view", board.update);
  const panes = {
    Company: h("section", { class: "company", "aria-label": "Company" }, board.company),
    Table: h("section", { class: "felt", "aria-label": "Play", tabindex: -1 }, board.above, decisions(table, board), board.below),
    Log: log(table, board),
  };
  // A phone shows one pane at a time.
  const show = (/** @type {string} */ shown) => {
    Object.entries(panes).forEach(([name, pane], index) => {
      pane.classList.toggle("shown", name === shown);
      tabs[index].setAttribute("aria-pressed", String(name === shown));
    });
  };
  const tabs = Object.keys(panes).map((name) => button(name, () => show(name), { class: "quiet" }));
  show("Table");
  let asked = "";
  table.addEventListener("view", () => {
    const mine = table.view.pending.find((one) => one.seatId === table.view.me.id)?.id ?? "";
    document.title = `${mine ? "● " : ""}${table.view.name ?? "The table"} · Fatewright`;
    if (mine && mine !== asked) show("Table");
    asked = mine;
  });
  const element = h("div", { class: "shell" }, bar(table), h("main", {}, Object.values(panes)), h("nav", { class: "tabs", "aria-label": "Panes" }, tabs));
  table.dispatchEvent(new Event("view"));
  return element;
}
