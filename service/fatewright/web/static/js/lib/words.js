/** The API's names and descriptions as people read them. */
import { h } from "./dom.js";

const CAPITALS = /\b(tn|ap|npc|npcs|gm|xp|dc|dms)\b/g;

/** `maxWounds`, `FIRST_AID` and `add-npc` become "Max wounds", "First aid" and "Add NPC". @param {string} name */
export function title(name) {
  const words = name.replace(/([a-z\d])([A-Z])/g, "$1 $2").replace(/[-_]/g, " ").toLowerCase();
  const text = words.replace(CAPITALS, (word) => word.toUpperCase());
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A description, with what stands in backticks as code. @param {string | null} [text] */
export function prose(text) {
  return (text ?? "").split("`").map((part, index) => (index % 2 ? h("code", {}, part) : part));
}

/** @param {string | null} [text] */
export const paragraphs = (text) => (text ? text.split("\n\n").map((part) => h("p", {}, prose(part))) : []);

/** @param {number} number */
export const signed = (number) => (number > 0 ? `+${number}` : String(number).replace("-", "−"));

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Whether a text holds every word of a search. @param {string} text @param {string} search */
export function matches(text, search) {
  const lower = text.toLowerCase();
  return search.toLowerCase().split(/\s+/).every((word) => lower.includes(word));
}
