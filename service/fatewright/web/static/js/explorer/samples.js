/** A runnable operation for a root field, with the reference's example as its input. */
import { Spec } from "../lib/spec.js";
import { named, typeNamed, written } from "./schema.js";

const DEPTH = 2;
/** @type {Spec | undefined} */
let spec;

/** @param {Json} ref @param {number} depth @returns {Promise<string>} */
async function selection(ref, depth) {
  const { kind, name } = named(ref);
  if (kind === "SCALAR" || kind === "ENUM") return "";
  const indent = "  ".repeat(depth);
  const fields = (await typeNamed(name)).fields.filter((field) => depth < DEPTH || ["SCALAR", "ENUM"].includes(named(field.type).kind));
  const lines = await Promise.all(fields.map(async (field) => field.name + (await selection(field.type, depth + 1))));
  return ` {\n${(lines.length ? lines : ["__typename"]).map((line) => `${indent}  ${line}\n`).join("")}${indent}}`;
}

/**
 * @param {string} root `Query`, `Mutation` or `Subscription`.
 * @param {Json} field
 * @param {string} sessionId
 */
export async function sample(root, field, sessionId) {
  spec ??= await Spec.load();
  const ids = root === "Mutation" ? [`${field.name}Command`, field.name] : [field.name];
  const operation = ids.map((id) => spec?.operations.find((one) => one.operationId === id)).find(Boolean);
  const args = field.args.filter((arg) => arg.name === "input" || (arg.type.kind === "NON_NULL" && arg.defaultValue == null));
  const list = (/** @type {(arg: Json) => string} */ write) => (args.length ? `(${args.map(write).join(", ")})` : "");
  const head = `${root.toLowerCase()} ${list((arg) => `$${arg.name}: ${written(arg.type)}`)}`.trim();
  const example = operation?.requestBody?.content["application/json"].example ?? {};
  return {
    query: `${head} {\n  ${field.name}${list((arg) => `${arg.name}: $${arg.name}`)}${await selection(field.type, 1)}\n}\n`,
    variables: Object.fromEntries(args.map((arg) => [arg.name, arg.name === "input" ? example : sessionId])),
  };
}
