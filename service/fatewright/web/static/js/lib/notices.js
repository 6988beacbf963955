/** Dialogs and passing messages. */
import { button, h, newId } from "./dom.js";

const TOAST_MS = 7000;

/**
 * @param {string} heading
 * @param {Content} content
 * @param {string} [size] `wide` for two columns.
 */
export function openDialog(heading, content, size = "") {
  const id = newId();
  const close = button("✕", () => dialog.close(), { class: "quiet close", "aria-label": "Close" });
  // The close button comes last, so that the focus starts in the content.
  const dialog = h("dialog", { class: size, "aria-labelledby": id }, h("h2", { id }, heading), content, close);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {string} text */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const element = h("div", { class: "toast", role: "alert" }, text);
  ([...document.querySelectorAll("dialog")].at(-1) ?? document.body).append(element);
  setTimeout(() => element.remove(), TOAST_MS);
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * A button whose failure is shown.
 * @param {Content} label
 * @param {() => unknown} action
 * @param {Record<string, any>} [attributes]
 */
export function actionButton(label, action, attributes) {
  const guarded = async () => {
    try {
      await action();
    } catch (error) {
      toast(messageOf(error));
    }
  };
  return button(label, guarded, attributes);
}

/**
 * Asks before something that cannot be taken back.
 * @param {string} verb
 * @param {string} warning
 * @param {() => Promise<unknown>} action
 */
export function confirmThen(verb, warning, action) {
  const go = actionButton(verb, () => action().then(() => dialog.close()), { class: "danger" });
  const choices = h("div", { class: "row" }, button("Not now", () => dialog.close()), go);
  const dialog = openDialog(`${verb}?`, [h("p", {}, warning), choices]);
}

/** Text to copy. The clipboard is closed to plain HTTP, so it is also left selected. @param {string} label @param {string} text */
export function copyable(label, text) {
  const input = h("input", { readonly: true, value: text, "aria-label": label, onfocus: () => input.select() });
  const copy = async () => {
    input.select();
    const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
    toast(copied || document.execCommand("copy") ? "Copied." : "Copy the selected text.");
  };
  return h("div", { class: "copyable" }, input, button("Copy", copy));
}
