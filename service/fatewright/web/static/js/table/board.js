/** The board of a system that has none of its own: its view as it comes, and its operations as forms. */
import { button, h, redraw } from "../lib/dom.js";
import { facts } from "../lib/facts.js";
import { openDialog } from "../lib/notices.js";
import { title } from "../lib/words.js";
import { nameOf, openOperation } from "./operation.js";
import { callable } from "./palette.js";

const COMMON = ["roll", "check", "attack", "cast", "damage", "heal", "rest", "start-combat", "end-turn", "end-combat"];
const IDENTITY = ["id", "name", "seatId", "externalId", "npc"];

/** @param {import("./table.js").Table} table @returns {Board} */
export function plainBoard(table) {
  const [company, latest, hand, actions, state] = [h("div"), h("div", { class: "latest" }), h("div"), h("div", { class: "actions" }), h("div")];
  const opener = (operation) => button(title(nameOf(operation)), () => openOperation(table, operation));
  const openers = (/** @type {string[]} */ names) => names.map((name) => table.operation(name)).filter((one) => table.may(one)).map(opener);
  /** Ids mean nothing to a reader. @param {Json} value */
  const named = (value) => JSON.parse(JSON.stringify(value), (_, one) => table.characters.find((character) => character.id === one)?.name ?? one);

  const character = (one) => {
    const brief = Object.entries(one).filter(([name, value]) => !IDENTITY.includes(name) && value && typeof value !== "object");
    return h(
      "article",
      { class: one.id === table.actor?.id ? "character chosen" : "character", "aria-label": one.name },
      h("header", {}, h("h2", {}, one.name), h("small", {}, one.npc ? "NPC" : table.nameOf(one.seatId))),
      facts(named(Object.fromEntries(brief))),
      h(
        "div",
        { class: "row" },
        button("Sheet", () => openDialog(one.name, facts(named(one), IDENTITY)), { class: "small", "data-key": `sheet ${one.id}` }),
        table.playable.length > 1 && table.playable.includes(one) && button("Act as", () => table.actAs(one.id), { class: "small", "data-key": `as ${one.id}` }),
      ),
    );
  };
  table.addEventListener("log", () => redraw(latest, table.events.at(-1).seq, () => h("p", {}, table.events.at(-1).text)));

  function update() {
    const { characters, actor, view } = table;
    const allowed = callable(table).length;
    const rest = { ...table.game, characters: null };
    redraw(company, [characters, actor?.id, view.seats, allowed], () => [characters.map(character), h("div", { class: "row" }, openers(["add-character", "add-npc"]))]);
    redraw(actions, [allowed, Boolean(actor)], () => openers(actor ? COMMON : ["add-character", "add-npc"]));
    redraw(hand, [actor?.name, actor?.hand], () => actor?.hand?.length > 0 && [
      h("h3", {}, `${actor.name} holds`),
      h("ul", { class: "tokens", "aria-label": "Hand" }, actor.hand.map((card) => h("li", {}, typeof card === "string" ? title(card) : (card.name ?? title(card.code ?? card.id ?? ""))))),
    ]);
    redraw(state, rest, () => {
      const shown = /** @type {HTMLElement} */ (facts(named(rest)));
      return shown.childElementCount > 0 && h("div", { class: "panel" }, shown);
    });
  }
  return { company, above: latest, below: [hand, actions, state], update };
}
