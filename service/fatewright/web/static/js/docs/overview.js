/** The reference's first page: what holds for every operation. */
import { h } from "../lib/dom.js";
import { paragraphs, prose } from "../lib/words.js";
import { schemaTable } from "./schema.js";

const BASICS = [
  ["Calculations", "`POST /v1/{system}/{name}` needs no session and no token, and changes nothing."],
  ["Commands", "`POST /v1/sessions/{id}/{system}/{name}` plays at a table. `Authorization: Bearer TOKEN` names the seat."],
  ["Decisions", "Where the rules offer a choice, a reply has `pending`. Show its `options`, and send one to `decide`."],
  ["Retries", "Send an `Idempotency-Key` with a command. A retry under the same key gets the first reply."],
  ["Events", "Each command appends one event. Page through them, poll for them or stream them."],
  ["Cards", "`/cards/7C.svg` is the 7 of Crows. `RJ`, `BJ` and `back` are there too."],
];

/** @param {import("../lib/spec.js").Spec} spec */
export function overview(spec) {
  const { info } = spec.document;
  return [
    h("h1", {}, `${info.title} ${info.version}`),
    paragraphs(info.description),
    h("p", {}, "Start with ", h("a", { href: "#createSession" }, "createSession"), ", or give ", h("a", { href: "/openapi.json" }, "openapi.json"), " to a client generator."),
    h("div", { class: "basics" }, BASICS.map(([name, text]) => h("section", { class: "panel" }, h("h2", {}, name), h("p", {}, prose(text))))),
    h("h2", {}, "Errors"),
    schemaTable(spec, spec.resolve({ $ref: "#/components/schemas/Problem" })),
  ];
}
