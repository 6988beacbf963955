/** The open decisions. The server words every option, so this knows no rules. */
import { h, redraw } from "../lib/dom.js";
import { actionButton } from "../lib/notices.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {Table} table @param {Json} pending @param {Json} option */
export async function decide(table, pending, option) {
  await table.play("decide", { pendingId: pending.id, option: option.id });
  // The button that was pressed is gone, and the keyboard would start again from the top of the page.
  if (document.activeElement === document.body) /** @type {HTMLElement | null} */ (document.querySelector(".felt"))?.focus();
}

/** @param {Table} table @param {Board} board @param {Json} pending */
function decision(table, board, pending) {
  const mine = pending.seatId === table.view.me.id;
  // A GM may take the default of a private decision, without seeing its options.
  const known = pending.options.length || !pending.default ? pending.options : [{ id: pending.default, text: "Take the default" }];
  const listed = known.filter((option) => !board.offers?.(pending, option));
  const answer = (option) =>
    actionButton([option.card && board.picture?.(option.card), option.text], () => decide(table, pending, option), {
      class: option.id === pending.default ? "default" : "",
      "data-key": `${pending.id} ${option.id}`,
    });
  const cancel = table.isGm && actionButton("Cancel it", () => table.play("cancel", { pendingId: pending.id }), { class: "quiet" });
  const options = h("div", { class: "options" }, listed.map(answer), cancel);
  return h(
    "section",
    { class: mine ? "decision mine" : "decision", "aria-label": mine ? "Your decision" : "Another seat's decision", tabindex: -1 },
    h("h3", {}, mine ? "Your decision" : ["Waiting for ", h("bdi", {}, table.nameOf(pending.seatId))]),
    h("p", {}, pending.text),
    mine ? options : known.length > 0 && h("details", {}, h("summary", {}, "Answer for them"), options),
  );
}

/** @param {Table} table @param {Board} board */
export function decisions(table, board) {
  const element = h("div", { class: "decisions" });
  let asked = "";
  const focusQuestion = () => {
    const dialog = document.querySelector("dialog[open]");
    if (dialog) dialog.addEventListener("close", focusQuestion, { once: true });
    else /** @type {HTMLElement | null} */ (element.querySelector(".mine"))?.focus();
  };
  table.addEventListener("view", () => {
    const { pending, me } = table.view;
    const own = pending.filter((one) => one.seatId === me.id);
    const all = [...own, ...pending.filter((one) => !own.includes(one))];
    redraw(element, [all, table.actor?.id, table.view.seats], () => all.map((one) => decision(table, board, one)));
    // The question takes the focus, not an answer: a key that was meant for something else must not decide.
    if (own[0] && own[0].id !== asked) setTimeout(focusQuestion);
    asked = own[0]?.id ?? "";
  });
  return element;
}
