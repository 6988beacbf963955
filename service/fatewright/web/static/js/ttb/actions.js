/** Whose turn it is, and what this seat can do now. */
import { button, h } from "../lib/dom.js";
import { actionButton } from "../lib/notices.js";
import { openOperation } from "../table/operation.js";
import { newcomers } from "./company.js";
import { openAttack, openDuel, takeAction } from "./forms.js";
import { withOdds } from "./odds.js";
import { canCast, openSpell } from "./spell.js";

/** @typedef {import("../table/table.js").Table} Table */

/** @param {Table} table */
export function initiative(table) {
  const time = table.game.dramaticTime;
  if (!time) return null;
  const place = ({ characterId, initiative: score }) => {
    const active = characterId === time.activeId;
    const state = { class: active || time.toCome.includes(characterId) ? "" : "acted", "aria-current": active && "true" };
    return h("li", state, score != null && h("small", {}, score), h("bdi", {}, table.nameOf(characterId)), active && h("b", {}, `${time.ap} AP${time.specialAp ? " +1" : ""}`));
  };
  return [h("h3", {}, `Round ${time.round}`), h("ol", { "aria-label": "Initiative" }, time.order.map(place))];
}

/** @param {Table} table */
function turn(table) {
  const time = table.game.dramaticTime;
  const { actor } = table;
  if (time?.activeId !== actor.id || !time.actions) return null;
  const take = (legal) => (legal.command === "cast" ? openSpell(table, legal) : takeAction(table, actor, legal));
  return h(
    "div",
    { class: "actions turn", role: "group", "aria-label": "This turn" },
    time.actions.map((legal) => actionButton(legal.text, () => take(legal), { class: "small" })),
    actionButton("End turn", () => table.play("end-turn", { characterId: actor.id }), { class: "small primary" }),
  );
}

/** What Mind Control lets this seat choose for another character. @param {Table} table */
function forced(table) {
  return table.game.forcedActions
    .filter((one) => one.actions)
    .map(({ characterId, actions: listed }) => {
      const victim = table.characters.find((one) => one.id === characterId);
      const choice = (legal) => actionButton(legal.text, () => takeAction(table, victim, legal), { class: "small" });
      const plain = listed.filter((legal) => legal.action);
      return h("div", { class: "actions turn", role: "group", "aria-label": `Force ${victim.name}` }, h("small", {}, "Force ", h("bdi", {}, victim.name)), plain.map(choice));
    });
}

/** @param {Table} table */
export function actions(table) {
  const { actor } = table;
  if (!actor) return h("div", { class: "actions" }, newcomers(table));
  const time = table.game.dramaticTime;
  const opener = (/** @type {string} */ name, /** @type {string} */ label, /** @type {() => Json} */ dressing) =>
    table.may(table.operation(name)) && button(label, () => openOperation(table, table.operation(name), { heading: label, ...dressing() }));
  return [
    ...forced(table),
    turn(table),
    h(
      "div",
      { class: "actions", role: "group", "aria-label": `As ${actor.name}` },
      table.playable.length > 1 && h("small", {}, "As ", h("bdi", {}, actor.name)),
      actionButton("Duel", () => openDuel(table), { class: time ? "" : "primary" }),
      !time && actionButton("Attack", () => openAttack(table)),
      canCast(actor) && actionButton("Cast a spell", () => openSpell(table)),
      opener("heal", "Heal", () => ({ value: { healerId: actor.id } })),
      opener("call-duel", "Call for a duel", () => ({ featured: ["characterId", "skill", "aspect", "resist", "tn"] })),
      opener("damage", "Deal damage", () => ({ featured: ["targetId", "track", "bonuses", "penalties"], ...withOdds(table, "damage-odds") })),
      time ? opener("end-combat", "End the fight", () => ({ verb: "End it" })) : opener("start-combat", "Start a fight", () => ({ verb: "Flip initiative" })),
    ),
  ];
}
