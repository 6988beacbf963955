import type { Schemas } from "../../typescript/src/index.js";
import type { Table } from "./table.js";
import { element, report } from "./text.js";

const JOKERS: Record<string, string> = { RJ: "Red", BJ: "Black" };

function cardFace({ code, value, suit }: Schemas["Card"]): HTMLElement {
  const [large, small] = suit ? [String(value), suit.charAt(0) + suit.slice(1).toLowerCase()] : [JOKERS[code] ?? code, "Joker"];
  const face = element("span", "fatewright-card", element("b", "", large), element("small", "", small));
  Object.assign(face.dataset, { code, suit: suit ?? "" });
  return face;
}

export function cardRow(cards: Schemas["Card"][]): HTMLElement {
  return element("div", "fatewright-cards", ...cards.map(cardFace));
}

/** A question, with a button for each option that this seat may take. */
export function decision(table: Table, pending: Schemas["Pending"]): HTMLElement {
  // A GM may take the default of a decision whose options are hidden from them.
  const fallback = pending.default ? [{ id: pending.default, text: "Take the default" }] : [];
  const buttons = (pending.options.length ? pending.options : fallback).map(({ id, text }) => {
    const button = element("button", id === pending.default ? "default" : "", text);
    button.type = "button";
    button.value = id;
    button.addEventListener("click", () => {
      enable(false);
      table.decide(pending.id, id).catch((error: unknown) => {
        enable(true);
        report(error);
      });
    });
    return button;
  });
  const enable = (enabled: boolean) => buttons.forEach((button) => (button.disabled = !enabled));
  const chooser = table.view.seats.find((seat) => seat.id === pending.seatId)?.name ?? "the table";
  const answers = buttons.length ? buttons : [`Waiting for ${chooser}.`];
  return element("div", "fatewright-decision", element("p", "", pending.text), element("div", "fatewright-options", ...answers));
}
