/** The GraphQL schema, read by introspection one type at a time: the whole of it is several megabytes. */
import { execute } from "./transport.js";

const REF = "kind name ofType { kind name ofType { kind name ofType { kind name ofType { kind name } } } }";
const VALUE = `name description defaultValue type { ${REF} }`;
const TYPE = `query Type($name: String!) { __type(name: $name) {
  kind name description enumValues { name } possibleTypes { name } inputFields { ${VALUE} }
  fields { name description type { ${REF} } args { ${VALUE} } }
} }`;

/** @type {Map<string, Json>} */
const types = new Map();

/** @param {string} name @returns {Promise<Json>} */
export async function typeNamed(name) {
  if (!types.has(name)) {
    const { data, errors } = await execute({ query: TYPE, variables: { name } });
    if (!data?.__type) throw new Error(errors?.[0].message ?? `There is no type ${name}.`);
    types.set(name, data.__type);
  }
  return types.get(name);
}

/** The type inside any lists and non-nulls. @param {Json} ref @returns {Json} */
export const named = (ref) => (ref.ofType ? named(ref.ofType) : ref);

/** As it is written in a document. @param {Json} ref @returns {string} */
export function written(ref) {
  if (ref.kind === "NON_NULL") return `${written(ref.ofType)}!`;
  return ref.kind === "LIST" ? `[${written(ref.ofType)}]` : ref.name;
}
