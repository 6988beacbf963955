/** Building nodes. Text only ever becomes text nodes: nothing on these pages parses markup. */

/**
 * @param {Content[]} content
 * @returns {(Node | string)[]}
 */
function nodes(content) {
  return content.flatMap((item) => {
    if (Array.isArray(item)) return nodes(item);
    if (item instanceof Node) return [item];
    return item || item === 0 ? [String(item)] : [];
  });
}

/**
 * An element. `onclick` and the like are listeners; an attribute that is false or null is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any>} [attributes]
 * @param {Content[]} content
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...content) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value == null || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(content));
  return element;
}

/**
 * @param {Content} label
 * @param {(event: Event) => unknown} action While its promise is open, further presses are ignored.
 * @param {Record<string, any>} [attributes]
 */
export function button(label, action, attributes = {}) {
  const element = h("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", (event) => whileBusy(element, () => action(event)));
  return element;
}

/**
 * Marks an element instead of disabling it, which would lose the keyboard's place.
 * @param {HTMLElement} element
 * @param {() => unknown} action
 */
export async function whileBusy(element, action) {
  if (element.hasAttribute("aria-busy")) return;
  element.setAttribute("aria-busy", "true");
  try {
    await action();
  } finally {
    element.removeAttribute("aria-busy");
  }
}

/**
 * Replaces an element's content. The focus passes to the new element with the same `data-key` or label.
 * @param {HTMLElement} element
 * @param {Content[]} content
 */
export function fill(element, ...content) {
  const identity = (/** @type {Element} */ node) =>
    node.getAttribute("data-key") ?? node.getAttribute("aria-label") ?? node.textContent;
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  element.replaceChildren(...nodes(content));
  if (!focused) return;
  const heir = [...element.querySelectorAll(focused.tagName)].find((node) => identity(node) === identity(focused));
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/** @type {WeakMap<HTMLElement, string>} */
const drawnFrom = new WeakMap();

/**
 * Refills an element only if what it shows has changed, so that others' moves disturb nothing else.
 * @param {HTMLElement} element
 * @param {Json} shown
 * @param {() => Content} draw
 */
export function redraw(element, shown, draw) {
  const state = JSON.stringify(shown) ?? "";
  if (drawnFrom.get(element) === state) return;
  drawnFrom.set(element, state);
  fill(element, draw());
}

/**
 * A disclosure whose content is built when it is first opened.
 * @param {Content} summary
 * @param {() => Content} draw
 */
export function lazyDetails(summary, draw) {
  const element = h("details", {}, h("summary", {}, summary));
  element.addEventListener("toggle", () => element.append(...nodes([draw()])), { once: true });
  return element;
}

let ids = 0;
export const newId = () => `id-${++ids}`;
