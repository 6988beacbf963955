/** The acting character's hand. While a decision asks for a card, its cards are the buttons. */
import { h } from "../lib/dom.js";
import { actionButton } from "../lib/notices.js";
import { decide } from "../table/decisions.js";
import { cardImage } from "./cards.js";

/** @typedef {import("../table/table.js").Table} Table */

// In other decisions a card is the Fate Deck's, though the hand may hold the same face.
const FROM_HAND = ["CHEAT", "DISCARD", "PAY"];

/** This seat's decision that the shown hand can answer. @param {Table} table */
export function askedOfHand(table) {
  const asks = (one) => one.seatId === table.view.me.id && one.characterId === table.actor?.id && FROM_HAND.includes(one.kind);
  return table.view.pending.find(asks);
}

/** @param {Table} table @param {Json} pending @param {Json} option */
export function isInHand(table, pending, option) {
  return pending.id === askedOfHand(table)?.id && table.actor.hand?.some((card) => card.code === option.id);
}

/** @param {Table} table */
export function hand(table) {
  const { actor } = table;
  if (!actor?.hand || actor.npc) return null;
  const pending = askedOfHand(table);
  const place = (card) => {
    const option = pending?.options.find((one) => one.id === card.code);
    if (!option) return h("li", {}, cardImage(card.code));
    const outcome = option.text.split(": ").slice(1).join(": ");
    const content = [cardImage(card.code), h("small", {}, outcome)];
    return h("li", {}, actionButton(content, () => decide(table, pending, option), { "aria-label": option.text }));
  };
  const prompt = pending && (pending.kind === "CHEAT" ? " · play a card to cheat Fate" : " · choose a card");
  return [
    h("h3", {}, h("bdi", {}, actor.name), actor.hand.length ? "’s hand" : " holds no cards", prompt),
    h("ul", { class: "hand", "aria-label": "Hand" }, actor.hand.map(place)),
  ];
}
