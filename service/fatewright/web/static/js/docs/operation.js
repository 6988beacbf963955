/** One operation's page in the reference. */
import { h, lazyDetails } from "../lib/dom.js";
import { paragraphs } from "../lib/words.js";
import { fieldRow, schemaTable } from "./schema.js";
import { tryIt } from "./try.js";

/** @param {Json} operation */
function curl(operation) {
  const example = operation.requestBody?.content["application/json"].example;
  const inSession = operation.path.includes("{id}");
  const flags = { DELETE: "-X DELETE ", GET: operation.path.endsWith("/stream") ? "-N " : "" }[operation.method] ?? "";
  return [
    `curl ${flags}"${location.origin}${operation.path.replace("{id}", "$SESSION")}"`,
    inSession && '-H "Authorization: Bearer $TOKEN"',
    example && "-H 'Content-Type: application/json'",
    example && `-d '${JSON.stringify(example).replaceAll("'", "'\\''")}'`,
  ].filter(Boolean).join(" \\\n  ");
}

/** @param {import("../lib/spec.js").Spec} spec @param {Json} operation */
export function operationPage(spec, operation) {
  const input = spec.input(operation);
  const parameters = operation.parameters.map((parameter) => spec.resolve(parameter));
  const [[status, success], ...refusals] = Object.entries(operation.responses);
  const body = Object.values(success.content ?? {})[0];
  const parameterRow = (one) => fieldRow(spec, `${one.name} (${one.in})`, { ...one.schema, description: one.description }, one.required);
  const refusalRow = ([code, response]) => h("li", {}, h("code", {}, code), " ", spec.resolve(response).description);
  const about = [
    parameters.length > 0 && [h("h2", {}, "Parameters"), h("ul", { class: "schema" }, parameters.map(parameterRow))],
    input && [h("h2", {}, "Request"), schemaTable(spec, input)],
    h("h2", {}, `Reply (${status})`),
    body ? schemaTable(spec, spec.resolve(body["x-data"] ?? body.schema)) : h("p", { class: "faint" }, "No content."),
    lazyDetails("Refusals", () => h("ul", { class: "schema" }, refusals.map(refusalRow))),
  ];
  const use = [h("h2", {}, "Example"), h("pre", { class: "curl", tabindex: 0 }, curl(operation)), !body?.["x-data"] && tryIt(operation, parameters)];
  return [
    h("h1", {}, operation.operationId),
    h("p", { class: "route" }, h("span", { class: `method ${operation.method}` }, operation.method), h("code", {}, operation.path)),
    paragraphs(operation.description),
    h("div", { class: "columns" }, h("div", {}, about), h("div", { class: "use" }, use)),
  ];
}
