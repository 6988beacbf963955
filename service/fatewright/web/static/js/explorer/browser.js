/** The schema browser: one type at a time, with a way back. */
import { fill, h } from "../lib/dom.js";
import { actionButton, messageOf } from "../lib/notices.js";
import { matches, paragraphs, prose } from "../lib/words.js";
import { named, typeNamed, written } from "./schema.js";

const ROOTS = ["Query", "Mutation", "Subscription"];

/** @param {(root: string, field: Json) => Promise<void>} use Puts a root field in the editor. */
export function schemaBrowser(use) {
  /** @type {string[]} */
  const trail = [];
  const body = h("div");
  const search = h("input", { type: "search", placeholder: "Search fields", "aria-label": "Search fields" });
  const narrow = () => {
    for (const row of body.querySelectorAll("li")) row.hidden = !matches(row.textContent ?? "", search.value);
  };
  search.addEventListener("input", narrow);

  const link = (/** @type {Json} */ ref) => actionButton(written(ref), () => show(named(ref).name), { class: "link type" });
  /** @param {string} owner @param {Json} field */
  const row = (owner, field) =>
    h(
      "li",
      {},
      h(
        "div",
        { class: "signature" },
        ROOTS.includes(owner) ? actionButton(field.name, () => use(owner, field), { class: "link name", title: "Put it in the editor" }) : h("b", {}, field.name),
        field.type && link(field.type),
        field.defaultValue != null && h("small", {}, `= ${field.defaultValue}`),
      ),
      field.args?.map((arg) => h("div", { class: "argument", title: arg.description }, `${arg.name}: `, link(arg.type))),
      h("p", {}, prose(field.description)),
    );

  /** @param {string} name */
  async function show(name) {
    if (ROOTS.includes(name)) trail.length = 0;
    trail.push(name);
    search.value = "";
    const type = await typeNamed(name);
    if (trail.at(-1) !== name) return;
    const back = () => show(trail.splice(-2)[0]);
    fill(
      body,
      trail.length > 1 && actionButton(`← ${trail.at(-2)}`, back, { class: "link" }),
      h("h2", {}, name),
      paragraphs(type.description),
      h(
        "ul",
        { class: "schema" },
        (type.fields ?? type.inputFields ?? type.enumValues ?? []).map((field) => row(name, field)),
        type.possibleTypes?.map((kind) => h("li", {}, "… on ", link(kind))),
      ),
    );
    narrow();
  }

  show("Query").catch((error) => fill(body, h("p", { class: "refusal" }, messageOf(error))));
  const roots = h("div", { class: "row" }, ROOTS.map((root) => actionButton(root, () => show(root), { class: "small" })));
  return h("nav", { class: "index", "aria-label": "Schema" }, roots, search, body);
}
