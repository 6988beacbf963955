/** The cards that an event turned over, with what came of them. */
import { h } from "../lib/dom.js";
import { counted, title } from "../lib/words.js";
import { cardImage } from "./cards.js";

export const SPREAD = ["station", "body", "root", "mind", "endeavor"];

/** @typedef {{label: string, characterId?: string, flipped: Json[], card?: Json, cheated?: boolean, figure?: string, verdict?: string, tone?: string}} Flip */

/** @param {Json} duel @returns {Flip} */
function duelFlip(duel) {
  const margins = duel.margins ? ` by ${counted(duel.margins, "margin")}` : "";
  if (duel.tn == null || duel.total == null) return { ...duel, label: "Duel", figure: duel.total?.toString() };
  const verdict = (duel.success ? "Success" : "Failure") + margins;
  return { ...duel, label: "Duel", figure: `${duel.total} against ${duel.tn}`, verdict, tone: duel.success ? "won" : "lost" };
}

/** @param {Json} part An event, or one of its effects. @returns {Flip[]} */
function flipsIn(part) {
  const { duel, damage, healing } = part;
  return [
    duel?.flipped && duelFlip(duel),
    damage?.flipped && { ...damage, label: "Damage", figure: `${damage.damage} damage`, verdict: title(damage.severity) },
    healing?.flipped && { ...healing, label: "Healing", figure: `${healing.healed} healed` },
    part.kind === "TTB_CRITICAL" && { ...part, label: "Critical", verdict: title(part.critical ?? ""), tone: "lost" },
    part.kind === "TTB_FLIP" && { label: "Flip", flipped: part.cards },
    part.kind === "TTB_SPREAD" && { label: "The Cross Roads", flipped: SPREAD.map((place) => part[place].card) },
  ].filter((flip) => flip && flip.flipped?.length);
}

/** @param {Json} event @returns {Flip[]} */
export const flipsOf = (event) => [event, ...event.effects].flatMap(flipsIn);

/** The flipped cards, dimmed but for the one that counts, then any card cheated in. @param {Flip} flip */
export function flipCards({ flipped, card, cheated }) {
  const counts = (one) => !card || (!cheated && one.code === card.code);
  return [flipped.map((one) => cardImage(one.code, counts(one) ? "" : "passed")), cheated && cardImage(card.code, "cheated")];
}

/** @param {Flip} flip @param {string} [name] Whose duel it is. */
export function flipFigure(flip, name) {
  const caption = [h("small", {}, h("bdi", {}, name ?? flip.label), flip.cheated && ", cheated"), h("b", {}, flip.figure), h("span", { class: flip.tone }, flip.verdict)];
  return h("figure", { class: "flip" }, h("div", { class: "cards" }, flipCards(flip)), h("figcaption", {}, caption));
}
