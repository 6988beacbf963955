/** The middle of the table: the Fate Deck and the latest flips. */
import { h, redraw } from "../lib/dom.js";
import { actionButton } from "../lib/notices.js";
import { cardImage } from "./cards.js";
import { flipFigure, flipsOf } from "./flips.js";

const MOST_FLIPS = 3;

/** @param {import("../table/table.js").Table} table */
export function stage(table) {
  const [deck, flips, latest] = [h("figure", { class: "deck" }), h("div", { class: "flips" }), h("p", { class: "latest" })];

  function drawDeck() {
    const { remaining, discarded } = table.game.fateDeck;
    const mayFlip = table.may(table.operation("flip"));
    redraw(deck, [remaining, discarded, mayFlip], () => [
      mayFlip ? actionButton(cardImage("back"), () => table.play("flip"), { class: "pile", "aria-label": "Flip a card" }) : h("div", { class: "pile" }, cardImage("back")),
      h("figcaption", {}, h("small", {}, "Fate Deck"), h("b", {}, `${remaining} left`), h("span", {}, `${discarded} discarded`)),
    ]);
  }

  const figure = (flip) => flipFigure(flip, flip.label === "Duel" && flip.characterId ? table.nameOf(flip.characterId) : undefined);

  function drawFlips() {
    const undone = new Set(table.events.map((event) => event.undone));
    const event = table.events.findLast((one) => !undone.has(one.seq) && flipsOf(one).length);
    const shown = event ? flipsOf(event).slice(0, MOST_FLIPS) : [];
    redraw(flips, event?.seq, () => (event ? shown.map(figure) : h("div", { class: "slot" }, "Fate waits")));
    redraw(latest, table.events.at(-1)?.seq, () => table.events.at(-1)?.text);
  }

  table.addEventListener("view", drawDeck);
  table.addEventListener("log", drawFlips);
  return h("div", { class: "stage" }, h("div", { class: "spot" }, deck, flips), latest);
}
