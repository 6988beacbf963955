/** The Through the Breach table. */
import { h, redraw } from "../lib/dom.js";
import { actions, initiative } from "./actions.js";
import { cardImage } from "./cards.js";
import { company } from "./company.js";
import { flipCards, flipsOf } from "./flips.js";
import { askedOfHand, hand, isInHand } from "./hand.js";
import { stage } from "./stage.js";

/** @param {import("../table/table.js").Table} table @returns {Board} */
export function ttbBoard(table) {
  const places = { company: h("div"), initiative: h("div", { class: "initiative" }), hand: h("div", { class: "holding" }), actions: h("div") };
  let followed = "";

  /** A seat with several characters turns to the one that play has come to. */
  function follow() {
    const decision = table.view.pending.find((one) => one.seatId === table.view.me.id);
    const id = decision?.characterId ?? table.game.dramaticTime?.activeId;
    const moment = `${id} ${decision?.id}`;
    if (moment !== followed && table.playable.some((one) => one.id === id)) table.chosenId = id;
    followed = moment;
  }

  function update() {
    follow();
    const { game, view, actor } = table;
    const names = table.characters.map((one) => one.name);
    redraw(places.company, [game.characters, game.challenges, game.spells, view.seats, view.settings, actor?.id], () => company(table));
    redraw(places.initiative, [game.dramaticTime, names], () => initiative(table));
    redraw(places.hand, [actor?.id, actor?.name, actor?.hand, askedOfHand(table)], () => hand(table));
    redraw(places.actions, [game.dramaticTime, game.forcedActions, view.settings, actor, names], () => actions(table));
  }

  return {
    company: places.company,
    above: [places.initiative, stage(table)],
    below: [places.hand, places.actions],
    update,
    cardsOf: (event) => flipsOf(event).map((flip) => h("span", { class: "cards" }, flipCards(flip))),
    picture: (card) => h("span", { "aria-hidden": "true" }, cardImage(card.code)),
    offers: (pending, option) => isInHand(table, pending, option),
  };
}
