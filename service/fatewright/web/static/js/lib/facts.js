/** Any reply, laid out for reading. */
import { h, lazyDetails } from "./dom.js";
import { title } from "./words.js";

const SHORT_LIST = 12;

/** @param {Json} value */
const isEmpty = (value) => value == null || value === "" || (Array.isArray(value) && !value.length);

/** Exact near the ends, where rounding would claim a certainty. @param {number} chance */
export function percent(chance) {
  if (chance > 0 && chance < 0.001) return "<0.1%";
  if (chance < 1 && chance > 0.999) return ">99.9%";
  return `${Number((chance * 100).toFixed(1))}%`;
}

/**
 * @param {Json} value
 * @param {string[]} [omitted] Fields to leave out at the top.
 * @returns {Content}
 */
export function facts(value, omitted = []) {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (value == null || typeof value !== "object") return value;
  if (Array.isArray(value)) {
    if (value.every((item) => typeof item !== "object")) return value.join(", ");
    const list = () => h("ul", { class: "facts-list" }, value.map((item) => h("li", {}, facts(item))));
    return value.length > SHORT_LIST ? lazyDetails(`${value.length} entries`, list) : list();
  }
  if (typeof value.fraction === "string") return h("span", { title: value.fraction }, percent(value.value));
  if ("code" in value && "suit" in value) return value.name ?? value.code;
  const fields = Object.entries(value).filter(([name, field]) => !omitted.includes(name) && !isEmpty(field));
  return h("dl", { class: "facts" }, fields.map(([name, field]) => [h("dt", {}, title(name)), h("dd", {}, facts(field))]));
}
