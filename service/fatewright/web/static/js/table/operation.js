/** The dialog of any operation, made from its schema. */
import { schemaForm } from "../forms/form.js";
import { call } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { facts } from "../lib/facts.js";
import { closeDialogs, messageOf, openDialog } from "../lib/notices.js";
import { prose, title } from "../lib/words.js";
import { pickersFor } from "./pickers.js";

/**
 * @typedef {object} Dressing How a board fits the plain form to one use.
 * @property {string} [heading]
 * @property {string} [verb]
 * @property {Json} [value]
 * @property {Json} [fixed]
 * @property {string[]} [featured]
 * @property {Record<string, Choice[]>} [choices] Closed lists for some of the fields.
 * @property {Content} [before] Controls of the board's own, which keep `fixed` up to date.
 * @property {(input: Json) => Promise<Content>} [preview] Shown beside the form, and kept current.
 * @property {Content} [aside] Controls under the preview, which bear on it alone.
 */

const PREVIEW_AFTER_MS = 150;

/** @param {Json} operation @returns {string} */
export const nameOf = (operation) => operation.path.split("/").at(-1);

/** @param {HTMLElement} form @param {() => Promise<Content>} draw */
function previewOf(form, draw) {
  const element = h("div", { "aria-live": "polite" });
  let [timer, latest] = [0, 0];
  const refresh = async () => {
    const mine = ++latest;
    const content = await draw().catch((error) => h("p", { class: "faint" }, prose(messageOf(error))));
    if (mine === latest) fill(element, content);
  };
  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(refresh, PREVIEW_AFTER_MS);
  });
  refresh();
  return element;
}

/**
 * @param {import("./table.js").Table} table
 * @param {Json} operation
 * @param {Dressing} [dressing]
 */
export function openOperation(table, operation, dressing = {}) {
  const { fixed = {}, choices = {}, preview } = dressing;
  const schema = table.spec.input(operation);
  const isCommand = operation["x-kind"] === "COMMAND";
  const place = operation.path.replace("/v1/sessions/{id}/", "");
  const answer = h("div", { class: "answer", "aria-live": "polite" });
  const submit = async (/** @type {Json} */ input) => {
    if (isCommand) return table.send(place, input).then(closeDialogs);
    fill(answer);
    const reply = await (place === operation.path ? call("POST", place, { body: input }) : table.request("POST", `/${place}`, input));
    fill(answer, reply.text && h("p", { class: "good" }, reply.text), facts(reply, ["text"]));
    answer.scrollIntoView({ block: "nearest" });
  };
  const owner = table.characters.find((one) => one.id === (fixed.characterId ?? fixed.attackerId));
  const usual = pickersFor(table, owner);
  /** @type {Pickers} */
  const pickers = (name, member, parents) => (!parents.length && choices[name] ? { choices: choices[name] } : usual(name, member, parents));
  const actors = ["characterId", "attackerId"].filter((name) => schema.required.includes(name));
  const value = { ...Object.fromEntries(actors.map((name) => [name, table.actor?.id])), ...dressing.value };
  const heading = dressing.heading ?? title(nameOf(operation));
  const verb = dressing.verb ?? (isCommand ? title(nameOf(operation)) : "Work it out");
  const form = schemaForm({ spec: table.spec, pickers }, schema, { verb, submit, value, fixed, featured: dressing.featured });
  const about = h("p", { class: "faint" }, prose(operation.description.split("\n\n")[0]));
  const main = h("div", {}, about, dressing.before, form.element, answer);
  if (!preview) return openDialog(heading, main);
  const both = h("div", { class: "beside" }, main);
  both.append(h("aside", { class: "preview" }, previewOf(both, () => preview(form.read())), dressing.aside));
  return openDialog(heading, both, "wide");
}
