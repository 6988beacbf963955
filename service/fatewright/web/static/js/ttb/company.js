/** Everyone at a glance: wounds, conditions and soulstones. */
import { button, h } from "../lib/dom.js";
import { actionButton } from "../lib/notices.js";
import { counted, title } from "../lib/words.js";
import { openNpc } from "./forms.js";
import { openSheet } from "./sheet-dialog.js";
import { conditionName, stoneTag, woundBar } from "./vitals.js";
import { openWizard } from "./wizard.js";

/** @typedef {import("../table/table.js").Table} Table */

/** @param {Table} table @param {Json} character */
function card(table, character) {
  const { id, name, derived, sheet } = character;
  const calling = character.npc ? (character.rankName ?? "NPC") : [sheet?.pursuit && `${title(sheet.pursuit)} · `, h("bdi", {}, table.nameOf(character.seatId))];
  const states = [character.dead && "Dead", !character.dead && character.unconscious && "Unconscious", ...character.conditions.map(conditionName)];
  const classes = { character: true, npc: character.npc, chosen: id === table.actor?.id, down: character.dead || character.unconscious };
  const numbers = [derived && `Df ${derived.defense} · Wp ${derived.willpower}`, derived?.armor && `Armor ${derived.armor}`, !character.npc && counted(character.handSize, "card")];
  return h(
    "article",
    { class: Object.keys(classes).filter((one) => classes[one]).join(" "), "aria-label": name },
    h("header", {}, h("h2", {}, name), h("small", {}, calling, table.isGm && character.hidden && " · numbers hidden")),
    woundBar(character),
    h(
      "div",
      { class: "marks" },
      states.map((state) => state && h("span", { class: "tag condition" }, state)),
      sheet?.soulstones.map(stoneTag),
    ),
    h(
      "footer",
      {},
      h("small", {}, numbers.filter(Boolean).join(" · ")),
      id !== table.actor?.id && table.playable.includes(character) && button("Act as", () => table.actAs(id), { class: "small", "data-key": `as ${id}` }),
      actionButton("Sheet", () => openSheet(table, id), { class: "small", "data-key": `sheet ${id}` }),
    ),
  );
}

/** @param {Table} table */
export function newcomers(table) {
  return [
    table.may(table.operation("add-character")) && actionButton("Deal a character", () => openWizard(table), { class: table.actor ? "" : "primary" }),
    table.may(table.operation("add-npc")) && actionButton("Add an NPC", () => openNpc(table)),
  ];
}

/** @param {Table} table */
export function company(table) {
  const side = (/** @type {string} */ heading, /** @type {Json[]} */ some) => some.length > 0 && [h("h3", {}, heading), some.map((one) => card(table, one))];
  const { challenges, spells } = table.game;
  const challenge = (one) => h("p", { class: "note" }, h("b", {}, one.name), ` ${one.successes} of ${one.increments}, TN ${one.tn}`);
  const spell = (one) => h("p", { class: "note" }, h("b", {}, one.name), ` by ${table.nameOf(one.casterId)}`, one.targetId && ` on ${table.nameOf(one.targetId)}`);
  return [
    !table.characters.length && [h("h3", {}, "The Fated"), h("p", { class: "faint" }, "Nobody has come through the Breach yet.")],
    side("The Fated", table.characters.filter((one) => !one.npc)),
    side("The others", table.characters.filter((one) => one.npc)),
    challenges.length > 0 && [h("h3", {}, "Challenges"), challenges.map(challenge)],
    spells?.length > 0 && [h("h3", {}, "Spells in play"), spells.map(spell)],
    table.actor && h("div", { class: "row" }, newcomers(table)),
  ];
}
