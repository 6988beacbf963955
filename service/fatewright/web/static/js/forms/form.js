/** A form for an input schema, which shows the server's objections at the fields that they name. */
import { Problem } from "../lib/api.js";
import { fill, h, whileBusy } from "../lib/dom.js";
import { messageOf } from "../lib/notices.js";
import { prose } from "../lib/words.js";
import { objectControl } from "./fields.js";

/**
 * @param {Control} root
 * @param {{pointer: string, detail: string}} error
 */
function mark(root, { pointer, detail }) {
  let control = root;
  for (const step of (pointer ?? "").split("/").slice(1)) control = control.child?.(step) ?? control;
  if (control === root) return;
  const place = control.element.closest(".field, .item") ?? control.element;
  place.append(h("small", { class: "objection" }, prose(detail)));
  place.querySelector("input, select, textarea")?.setAttribute("aria-invalid", "true");
  for (let fold = place.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
}

/**
 * @param {import("./fields.js").Context} context
 * @param {Json} schema
 * @param {object} options
 * @param {string} options.verb The label of the submit button.
 * @param {(input: Json) => Promise<unknown>} options.submit
 * @param {Json} [options.value] What the fields start with.
 * @param {Json} [options.fixed] Fields that are sent but not shown.
 * @param {string[]} [options.featured] Fields to show first.
 */
export function schemaForm(context, schema, { verb, submit, value, fixed = {}, featured }) {
  const properties = Object.fromEntries(Object.entries(schema.properties).filter(([name]) => !(name in fixed)));
  const root = objectControl(context, { ...schema, properties }, value, [], featured);
  const read = () => ({ ...root.read(), ...Object.fromEntries(Object.entries(fixed).filter(([name]) => name in schema.properties)) });
  const refusal = h("p", { class: "refusal", role: "alert" });
  const go = h("button", { class: "primary" }, verb);
  const element = h("form", { novalidate: true }, root.element, h("div", { class: "submit" }, refusal, go));

  const send = async () => {
    fill(refusal);
    for (const old of element.querySelectorAll(".objection")) old.remove();
    for (const old of element.querySelectorAll("[aria-invalid]")) old.removeAttribute("aria-invalid");
    try {
      await submit(read());
    } catch (error) {
      fill(refusal, prose(messageOf(error)));
      if (error instanceof Problem) error.errors.forEach((one) => mark(root, one));
      /** @type {HTMLElement | null} */ (element.querySelector("[aria-invalid]"))?.focus();
    }
  };
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    whileBusy(go, send);
  });
  return { element, read };
}
