/** The spell builder: a Magia and its Immuto, with the sum kept current, and the casting. */
import { objectControl } from "../forms/fields.js";
import { h } from "../lib/dom.js";
import { messageOf } from "../lib/notices.js";
import { prose, signed, title } from "../lib/words.js";
import { openOperation } from "../table/operation.js";
import { pickersFor } from "../table/pickers.js";
import { targetChoices } from "./forms.js";
import { withOdds } from "./odds.js";

/** @typedef {import("../table/table.js").Table} Table */

// What an Immuto asks for, by the change that it makes.
const ASKS = { SUIT: ["suit"], RANGE: ["down"], COMBINE: ["magia"], DELAY: ["turns", "event"], FOCUS: ["portability", "rarity"] };
const POWER = "power:";

/** @param {Json} character */
export const canCast = (character) => character.magic?.magia.length > 0 || character.sheet?.manifestedPowers.length > 0;

/** @param {Table} table @param {Json} immuto @param {Json} [applied] How it starts. */
function immutoRow(table, immuto, applied) {
  const whole = table.spec.resolve(table.spec.input(table.operation("cast")).properties.immuto.items);
  const asked = [...(immuto.maxTimes > 1 ? ["times"] : []), ...(ASKS[immuto.change] ?? []), ...(immuto.genus ? ["chained"] : [])];
  const schema = { properties: Object.fromEntries(asked.map((name) => [name, whole.properties[name]])) };
  const choices = objectControl({ spec: table.spec, pickers: pickersFor(table) }, schema, applied);
  choices.element.hidden = !applied || !asked.length;
  const box = h("input", { type: "checkbox", checked: Boolean(applied), oninput: () => (choices.element.hidden = !box.checked || !asked.length) });
  const label = h("label", { class: "field checkbox" }, box, immuto.name, h("small", {}, immuto.description));
  return { element: h("div", { class: "immuto" }, label, choices.element), read: () => (box.checked ? [{ immuto: immuto.id, ...choices.read() }] : []) };
}

/** @param {Json} spell */
function sum(spell) {
  const term = (one, index) => {
    const parts = [index ? signed(one.tn) : one.tn, one.suit && title(one.suit), one.waives && `without ${title(one.waives)}`];
    return h("tr", {}, h("th", { scope: "row" }, one.source), h("td", {}, parts.filter((part) => part != null).join(" ")));
  };
  const cost = [`${spell.ap} AP`, title(spell.skill), spell.resistedBy && `resisted by ${title(spell.resistedBy)}`];
  return h(
    "section",
    { class: "spell", "aria-label": "The spell" },
    h("p", { class: "headline" }, h("b", {}, `TN ${spell.tn}`), " ", spell.suits.map(title).join(", ")),
    h("p", {}, cost.filter(Boolean).join(" · ")),
    h("table", {}, spell.terms.map(term)),
    h("p", { class: "faint" }, spell.text),
  );
}

/** @param {Table} table @param {Json} [legal] The turn's action, which names what to start from. */
export async function openSpell(table, legal) {
  const { actor } = table;
  const [allMagia, allImmuto] = await Promise.all([table.catalog("magia"), table.catalog("immuto")]);
  const known = allMagia.filter((entry) => actor.magic.magia.includes(entry.id));
  const powers = (actor.sheet?.manifestedPowers ?? []).map((power) => ({ ...power, id: POWER + power.id }));
  const first = legal?.powerId ? POWER + legal.powerId : legal?.magia;
  const magia = h("select", {}, [...known, ...powers].map((entry) => h("option", { value: entry.id, selected: entry.id === first }, entry.name)));
  const about = h("small");
  const rows = allImmuto.filter((entry) => actor.magic.immuto.includes(entry.id)).map((entry) => immutoRow(table, entry, legal?.immuto.find((one) => one.immuto === entry.id)));
  const immuto = h("div", { class: "immutos" }, rows.map((row) => row.element));
  const fixed = { characterId: actor.id };
  const oninput = () => {
    const powerId = magia.value.startsWith(POWER) ? magia.value.slice(POWER.length) : undefined;
    immuto.hidden = Boolean(powerId);
    about.textContent = known.find((entry) => entry.id === magia.value)?.description ?? "";
    Object.assign(fixed, { powerId, magia: powerId ? undefined : magia.value, immuto: powerId ? [] : rows.flatMap((row) => row.read()) });
  };
  oninput();
  const odds = withOdds(table, "spell-odds");
  const preview = async (/** @type {Json} */ input) => {
    // The sum stands even where the odds are refused, as for a target out of range.
    const chances = odds.preview(input).catch((error) => h("p", { class: "faint" }, prose(messageOf(error))));
    return [sum(await table.ask("spell", input)), await chances];
  };
  openOperation(table, table.operation("cast"), {
    heading: `Spell: ${actor.name}`,
    verb: "Cast",
    fixed,
    before: h("div", { oninput }, h("label", { class: "field" }, h("span", {}, "Magia"), magia), about, immuto),
    featured: ["targetId", ...(legal?.needs ?? []), "bonuses", "penalties"],
    choices: { targetId: targetChoices(table, actor, table.characters.map((one) => one.id)) },
    preview,
    aside: odds.aside,
  });
}
