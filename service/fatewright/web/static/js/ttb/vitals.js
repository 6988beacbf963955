/** Wounds, conditions and soulstones, as they are shown wherever a character is. */
import { h } from "../lib/dom.js";
import { counted, title } from "../lib/words.js";

/** @param {Json} character */
export function woundBar({ wounds, maxWounds }) {
  if (wounds == null) return null;
  const range = { "aria-valuemin": Math.min(0, wounds), "aria-valuemax": maxWounds, "aria-valuenow": wounds };
  const bar = h("div", { role: "meter", "aria-label": "Wounds", ...range, "--left": Math.max(0, wounds), "--of": Math.max(1, maxWounds) });
  return h("div", { class: "wounds" }, bar, h("span", {}, `${wounds}/${maxWounds}`));
}

/** @param {Json} held */
export const conditionName = (held) => `${title(held.condition)}${held.value > 1 ? ` +${held.value}` : ""}`;

/** @param {Json} stone */
export const stoneTag = (stone) => h("span", { class: "tag stone" }, `Soulstone, ${counted(stone.charges ?? 0, "charge")}`);
