/** A schema's fields as a list. Nested types are drawn only when they are opened. */
import { h, lazyDetails } from "../lib/dom.js";
import { prose } from "../lib/words.js";

/** @typedef {import("../lib/spec.js").Spec} Spec */

/** @param {Spec} spec @param {Json} schema @returns {string} */
function typeOf(spec, schema) {
  const name = schema.items ? `${typeOf(spec, spec.resolve(schema.items))}[]` : (schema.typeName ?? schema.type);
  return schema.nullable ? `${name} | null` : name;
}

/** @param {Json} schema */
function limits(schema) {
  const span = (low, high, unit) => high !== undefined && `${low ?? 0} to ${high}${unit}`;
  return [
    schema.minimum !== undefined && span(schema.minimum, schema.maximum, ""),
    span(schema.minLength, schema.maxLength, " characters"),
    span(schema.minItems, schema.maxItems, " items"),
    schema.default !== undefined && `default ${JSON.stringify(schema.default)}`,
  ].filter(Boolean).join(" · ");
}

/** @param {Spec} spec @param {string} name @param {Json} member @param {boolean} [required] */
export function fieldRow(spec, name, member, required) {
  const schema = spec.resolve(member);
  const inner = schema.items ? spec.resolve(schema.items) : schema;
  return h(
    "li",
    {},
    h("div", { class: "signature" }, h("b", {}, name), h("span", { class: "type" }, typeOf(spec, schema)), required && h("em", {}, "required"), h("small", {}, limits(schema))),
    h("p", {}, prose(schema.description)),
    inner.enum && h("p", { class: "values" }, inner.enum.map((value) => [h("code", {}, value), " "])),
    inner.properties && lazyDetails(`Fields of ${inner.typeName}`, () => schemaTable(spec, inner)),
  );
}

/** @param {Spec} spec @param {Json} schema @returns {Content} */
export function schemaTable(spec, schema) {
  const fields = Object.entries(schema.properties ?? {});
  if (!fields.length) return h("p", { class: "faint" }, schema.properties ? "No fields." : "A JSON document.");
  const isInput = schema.additionalProperties === false;
  const kinds = () => Object.entries(schema["x-kinds"]).map(([kind, of]) => lazyDetails(kind, () => schemaTable(spec, spec.resolve(of))));
  return [
    h("ul", { class: "schema" }, fields.map(([name, member]) => fieldRow(spec, name, member, isInput && schema.required.includes(name)))),
    schema["x-kinds"] && lazyDetails("Further fields, by kind", kinds),
  ];
}
