/** A character's sheet at the table, with all that can be done to it. */
import { button, h } from "../lib/dom.js";
import { actionButton, closeDialogs, openDialog } from "../lib/notices.js";
import { title } from "../lib/words.js";
import { openOperation } from "../table/operation.js";
import { lookupFor, sheetPage } from "./sheet.js";
import { conditionName, stoneTag, woundBar } from "./vitals.js";

const DONE_TO = ["damage", "heal"];
const DONE_FOR = ["add-condition", "add-soulstone", "draw", "discard", "use-talent", "buy", "sell", "give", "correct", "remove-character"];

/** @param {import("../table/table.js").Table} table @param {string} id */
export async function openSheet(table, id) {
  const entry = await lookupFor(table);
  const character = table.characters.find((one) => one.id === id);
  const own = table.playable.includes(character);
  const opener = (/** @type {string} */ name, /** @type {Json} */ fixed, label = title(name)) => {
    const operation = table.operation(name);
    return table.may(operation) && button(label, () => openOperation(table, operation, { heading: `${label}: ${character.name}`, fixed }), { class: "small" });
  };
  const lift = (held) => table.play("remove-condition", { characterId: id, condition: held.condition }).then(closeDialogs);
  const condition = (held) =>
    h("li", { class: "row" }, h("span", { class: "tag condition" }, conditionName(held)), h("small", {}, entry("conditions", held.condition).description), table.isGm && actionButton("Remove", () => lift(held), { class: "small" }));
  const stone = (held) =>
    h(
      "li",
      { class: "row" },
      stoneTag(held),
      h("small", {}, `Size ${held.size}, quality ${held.quality}`),
      own && opener("recharge-soulstone", { characterId: id, soulstoneId: held.id }, "Recharge"),
    );
  const numbers = character.sheet ?? character.statistics;
  openDialog(
    character.name,
    [
      h("div", { tabindex: -1, autofocus: true }, woundBar(character)),
      h("ul", { class: "holdings" }, character.conditions.map(condition), character.sheet?.soulstones.map(stone)),
      numbers ? sheetPage(numbers, character.derived, entry) : h("p", { class: "faint" }, "The GM keeps these numbers hidden."),
      h("div", { class: "row" }, DONE_TO.map((name) => opener(name, { targetId: id })), own && DONE_FOR.map((name) => opener(name, { characterId: id }))),
    ],
    "wide",
  );
}
