/** The odds of a flip as a chart, beside its form. */
import { objectControl } from "../forms/fields.js";
import { h } from "../lib/dom.js";
import { percent } from "../lib/facts.js";
import { counted, signed } from "../lib/words.js";

/** @typedef {import("../table/table.js").Table} Table */

// A middling foe, to start a player's guess from.
const GUESS = { rank: 5, defense: 3, willpower: 3 };
const GUESSED = ["rank", "defense", "willpower", "armor"];

/** @param {string} caption @param {{label: string, chance: Json, tone?: string}[]} rows */
function chart(caption, rows) {
  const most = Math.max(...rows.map((row) => row.chance.value));
  const line = ({ label, chance, tone = "" }) =>
    h("tr", {}, h("th", { scope: "row" }, label), h("td", {}, h("div", { class: `bar ${tone}`, "--share": chance.value / most })), h("td", { title: chance.fraction }, percent(chance.value)));
  return h("table", { class: "chart" }, h("caption", {}, caption), rows.map(line));
}

/** @param {Json} odds @param {string} aim */
function duelChart(odds, aim) {
  const row = ({ success, margins, chance }) => {
    const label = (success ? "Success" : "Failure") + (margins ? `, ${counted(margins, "margin")}` : "");
    return { label, chance, tone: success ? "won" : "lost" };
  };
  const terms = [`${odds.actingValue} + a card against TN ${odds.tn}`, odds.fate && `${signed(odds.fate)} to the flip`];
  const cheats = odds.withoutCheating.fraction !== odds.success.fraction;
  return [
    h("p", { class: "headline" }, h("b", {}, percent(odds.success.value)), ` ${aim}`, cheats && `, or ${percent(odds.withoutCheating.value)} without cheating`),
    h("p", { class: "faint" }, terms.filter(Boolean).join(", ")),
    chart("The duel", odds.outcomes.toReversed().map(row)),
  ];
}

/** @param {Json} odds */
function damageChart(odds) {
  const notes = [`${odds.meanDamage.toFixed(1)} on average`, `critical ${percent(odds.critical.value)}`, odds.drop && `drops the target ${percent(odds.drop.value)}`];
  return [chart("Damage", odds.outcomes.map(({ damage, chance }) => ({ label: `${damage} damage`, chance }))), h("p", { class: "faint" }, notes.filter(Boolean).join(" · "))];
}

/** @param {Json} odds */
function charts(odds) {
  const duel = odds.duel ?? (odds.withoutCheating && odds);
  const damage = odds.damage ?? (odds.critical && odds);
  const deck = odds.live ? "With the deck as it is now." : "With a fresh deck.";
  return h("section", { "aria-label": "Odds" }, duel && duelChart(duel, odds.defending ? "for the target to resist" : "to succeed"), damage && damageChart(damage), h("small", {}, deck));
}

/**
 * What a form needs to show odds. Against a hidden NPC, a player's are from their own guess.
 * @param {Table} table
 * @param {string} name The query.
 * @param {Json} [fixed] Fields that the query needs and the form lacks.
 */
export function withOdds(table, name, fixed) {
  const assumed = table.spec.resolve(table.spec.input(table.operation(name)).properties.assumed);
  const properties = Object.fromEntries(GUESSED.map((field) => [field, { ...assumed.properties[field], description: "" }]));
  const guess = objectControl({ spec: table.spec }, { properties }, GUESS);
  const aside = h("fieldset", { class: "field guess", hidden: true }, h("legend", {}, "Your guess at the foe's hidden numbers"), guess.element);
  const preview = async (/** @type {Json} */ input) => {
    const foes = table.characters.filter((one) => [input.targetId, input.opponentId].includes(one.id));
    aside.hidden = !foes.some((foe) => foe.npc && !foe.statistics);
    return charts(await table.ask(name, { ...input, ...fixed, assumed: aside.hidden ? null : guess.read() }));
  };
  return { preview, aside };
}
