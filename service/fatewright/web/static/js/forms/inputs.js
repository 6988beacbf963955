/** Controls for single values. An empty one reads as undefined, which leaves the server's default. */
import { h, newId } from "../lib/dom.js";
import { title } from "../lib/words.js";

const LONG_TEXT = 1000;

/**
 * @param {Choice[] | Promise<Choice[]>} choices
 * @param {Json} value
 * @param {string} blank The label of choosing nothing.
 * @returns {Control}
 */
function select(choices, value, blank) {
  const element = h("select", {}, h("option", { value: "" }, blank));
  const list = (/** @type {Choice[]} */ found) => {
    const known = value == null || found.some((choice) => choice.value === value);
    const all = known ? found : [...found, { value, label: value }];
    element.append(...all.map((choice) => h("option", { value: choice.value }, choice.label)));
    element.value = value ?? "";
  };
  if (Array.isArray(choices)) list(choices);
  else choices.then(list);
  return { element, read: () => element.value || undefined };
}

/** @param {Json} schema @param {Json} value @returns {Control} */
function flag(schema, value) {
  if (schema.nullable) {
    const answers = [{ value: "true", label: "Yes" }, { value: "false", label: "No" }];
    const { element, read } = select(answers, value?.toString(), "—");
    return { element, read: () => read() && read() === "true" };
  }
  const element = h("input", { type: "checkbox", checked: value ?? schema.default });
  return { element, read: () => (element.checked === schema.default ? undefined : element.checked) };
}

/** @param {Json} schema @param {Json} value @returns {Control} */
function number(schema, value) {
  const step = schema.type === "integer" ? 1 : "any";
  const bounds = { min: schema.minimum, max: schema.maximum, step };
  const element = h("input", { type: "number", value, placeholder: schema.default, ...bounds });
  // The browser hides text that is no number. Sending some has the server refuse it, not assume the default.
  const read = () => (element.validity.badInput ? "?" : element.value ? element.valueAsNumber : undefined);
  return { element, read };
}

/** A content pack, typed as JSON. @param {Json} value @returns {Control} */
function document_(value) {
  const element = h("textarea", { rows: 5, spellcheck: "false" }, value && JSON.stringify(value, null, 2));
  const read = () => {
    try {
      return element.value.trim() ? JSON.parse(element.value) : undefined;
    } catch {
      return element.value;
    }
  };
  return { element, read };
}

/** @param {Json} schema @param {Json} value @param {Picker} [picker] @returns {Control} */
function text(schema, value, picker) {
  const input =
    schema.maxLength > LONG_TEXT
      ? h("textarea", { rows: 5, spellcheck: "false" }, value)
      : h("input", { value, placeholder: schema.default, autocomplete: "off" });
  const read = () => (input.value.trim() ? input.value : undefined);
  if (!picker) return { element: input, read };
  const list = h("datalist", { id: newId() });
  input.setAttribute("list", list.id);
  Promise.resolve(picker.choices).then((choices) => {
    list.append(...choices.map((choice) => h("option", { value: choice.value }, choice.label)));
  });
  return { element: h("span", { class: "suggesting" }, input, list), read };
}

/**
 * @param {Json} schema
 * @param {Json} value
 * @param {Picker} [picker]
 * @returns {Control}
 */
export function input(schema, value, picker) {
  if (schema.enum) {
    const choices = schema.enum.map((name) => ({ value: name, label: title(name) }));
    return select(choices, value, schema.default ? `${title(schema.default)} (default)` : "—");
  }
  if (schema.type === "boolean") return flag(schema, value);
  if (schema.type === "integer" || schema.type === "number") return number(schema, value);
  if (schema.type === "object") return document_(value);
  return picker && !picker.open ? select(picker.choices, value, "—") : text(schema, value, picker);
}
