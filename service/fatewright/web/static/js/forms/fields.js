/** Controls for whole schemas: labelled fields, objects and lists. */
import { button, fill, h, newId } from "../lib/dom.js";
import { prose, title } from "../lib/words.js";
import { input } from "./inputs.js";

/** @typedef {{spec: import("../lib/spec.js").Spec, pickers?: Pickers}} Context */

// An object with more fields than this shows the required ones, and folds the rest away.
const FEW_FIELDS = 8;
const EDITABLE = "input, select, textarea";

/** "Target" for `targetId`, since the picker shows names. @param {string} name */
const labelOf = (name) => title(name.replace(/(?<!external)Id(s?)$/, "$1"));

/**
 * @param {Context} context
 * @param {Json} schema
 * @param {Json} value
 * @param {string[]} path
 * @returns {Control}
 */
function control(context, schema, value, path) {
  if (schema.properties) return objectControl(context, schema, value, path);
  if (schema.type === "array") return listControl(context, schema, value, path);
  const picker = schema.type === "string" && !schema.enum ? context.pickers?.(path.at(-1) ?? "", schema, path.slice(0, -1)) : undefined;
  return input(schema, value, picker);
}

/**
 * Rows that can be added and removed. An optional object is a list of at most one.
 * @param {string} label
 * @param {Json[]} values
 * @param {number} most
 * @param {(value: Json) => Control} make
 */
function rows(label, values, most, make) {
  /** @type {Control[]} */
  const controls = [];
  const list = h("div", { class: "rows" });
  const changed = () => {
    more.hidden = controls.length >= most;
    list.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const add = (/** @type {Json} */ value) => {
    const made = make(value);
    if (!made.child) (made.element.querySelector(EDITABLE) ?? made.element).setAttribute("aria-label", label);
    const remove = () => {
      controls.splice(controls.indexOf(made), 1);
      row.remove();
      changed();
      more.focus();
    };
    const row = h("div", { class: "item" }, made.element, button("✕", remove, { class: "quiet", "aria-label": `Remove from ${label}` }));
    controls.push(made);
    list.append(row);
    changed();
    return row;
  };
  const focusNew = () => /** @type {HTMLElement | null} */ (add(undefined).querySelector(EDITABLE))?.focus();
  const more = button("+ Add", focusNew, { class: "small", "aria-label": `Add to ${label}` });
  values.forEach(add);
  return { controls, element: h("div", {}, list, more) };
}

/** @param {Context} context @param {Json} schema @param {Json} value @param {string[]} path @returns {Control} */
function listControl(context, schema, value, path) {
  const item = context.spec.resolve(schema.items);
  const values = value ?? Array.from({ length: schema.minItems ?? 0 });
  const make = (/** @type {Json} */ one) => control(context, item, one, path);
  const { controls, element } = rows(labelOf(path.at(-1) ?? ""), values, schema.maxItems ?? Infinity, make);
  const filled = () => controls.filter((one) => one.read() !== undefined);
  // Where null means "leave it as it is", taking out every row must send the empty list.
  let used = Boolean(value);
  element.addEventListener("input", () => (used = true));
  const read = () => (filled().length || (used && !controls.length) ? filled().map((one) => one.read()) : undefined);
  return { element, read, child: (step) => filled()[Number(step)] };
}

/** @param {Context} context @param {Json} schema @param {Json} value @param {string[]} path @returns {Control} */
function optionalObject(context, schema, value, path) {
  const make = (/** @type {Json} */ one) => objectControl(context, schema, one, path);
  const { controls, element } = rows(labelOf(path.at(-1) ?? ""), value ? [value] : [], 1, make);
  return { element, read: () => controls[0]?.read(), child: (step) => controls[0]?.child?.(step) };
}

/**
 * @param {Context} context
 * @param {Json} schema
 * @param {Json} value
 * @param {string[]} path
 * @param {boolean} required
 * @returns {Control}
 */
function field(context, schema, value, path, required) {
  const made = (schema.properties && !required ? optionalObject : control)(context, schema, value, path);
  const label = labelOf(path.at(-1) ?? "");
  const hint = h("small", { id: newId() }, prose(schema.description));
  if (made.child) return { ...made, element: h("fieldset", { class: "field group" }, h("legend", {}, label), hint, made.element) };
  const editable = made.element.querySelector(EDITABLE) ?? made.element;
  editable.id = newId();
  editable.setAttribute("aria-describedby", hint.id);
  if (required) editable.setAttribute("aria-required", "true");
  const kind = editable.getAttribute("type") ?? editable.localName;
  const element = h("div", { class: `field ${kind}${required ? " required" : ""}` }, h("label", { for: editable.id }, label), made.element, hint);
  return { ...made, element };
}

/**
 * @param {Context} context
 * @param {Json} schema
 * @param {Json} [value]
 * @param {string[]} [path]
 * @param {string[]} [featured] The fields to show first, with the required ones; the rest are folded away.
 * @returns {Control}
 */
export function objectControl(context, schema, value, path = [], featured) {
  const names = Object.keys(schema.properties);
  const required = names.filter((name) => schema.required?.includes(name));
  const optional = names.filter((name) => name !== "auto" && !required.includes(name));
  const usual = names.length <= FEW_FIELDS ? optional : optional.filter((name) => value?.[name] != null || /Ids?$/.test(name));
  const shown = new Set([...(featured ?? []), ...required, ...(featured ? [] : usual)].filter((name) => names.includes(name)));
  const folded = names.filter((name) => !shown.has(name));
  const fields = new Map(
    [...shown, ...folded].map((name) => {
      const member = context.spec.resolve(schema.properties[name]);
      return [name, field(context, member, value?.[name] ?? undefined, [...path, name], required.includes(name))];
    }),
  );
  const grid = (/** @type {string[]} */ some) => h("div", { class: "fields" }, some.map((name) => fields.get(name)?.element));
  const element = h("div", { class: "object" });
  const rest = h("details", { open: !shown.size && folded.length > 1 }, h("summary", {}, "More options"), grid(folded));
  fill(element, grid([...shown]), folded.length > 0 && rest);
  const read = () => Object.fromEntries([...fields].map(([name, one]) => [name, one.read()]).filter(([, one]) => one !== undefined));
  return { element, read, child: (step) => fields.get(step) };
}
