/** Making a character: the Cross Roads, then its choices beside the sheet that they give. */
import { call } from "../lib/api.js";
import { button, fill, h, newId } from "../lib/dom.js";
import { actionButton, messageOf, openDialog, toast } from "../lib/notices.js";
import { signed, title } from "../lib/words.js";
import { choicesOf } from "../table/pickers.js";
import { cardImage } from "./cards.js";
import { Draft } from "./draft.js";
import { SPREAD } from "./flips.js";
import { lookupFor, sheetPage } from "./sheet.js";

/** @typedef {import("../table/table.js").Table} Table */

// Each step's sections of the choices. Those named nowhere are the Pursuit's.
const STEPS = {
  "Cross Roads": ["name"],
  Aspects: ["aspects", "boosts"],
  Skills: ["rootSkills", "endeavorSkills"],
  Pursuit: [],
  "Talent and Twist": ["talent", "twist"],
};
const stepOf = (choice) => Object.keys(STEPS).find((step) => STEPS[step].includes(choice.section)) ?? "Pursuit";

/** @param {Json} [spread] Face down without one. */
function crossRoads(spread) {
  const place = (/** @type {string} */ name) => {
    const arm = spread?.[name];
    const values = arm?.values?.map(["body", "mind"].includes(name) ? signed : String).join(" ");
    return h("figure", { class: name }, cardImage(arm?.card.code ?? "back"), h("figcaption", {}, h("small", {}, title(name)), arm?.name ?? values));
  };
  return h("div", { class: "cross-roads" }, SPREAD.map(place));
}

/** @param {Table} table @param {(cards: string[]) => Promise<void>} begin */
function dealing(table, begin) {
  const dealt = table.events.findLast((event) => event.kind === "TTB_SPREAD");
  const fromTable = table.may(table.operation("spread"));
  const deal = async () => begin((await (fromTable ? table.play("spread") : call("POST", "/v1/ttb/spread", { body: {} }))).cards);
  const typed = h("input", { placeholder: "10T, 2T, 2R, 3C, 6C", "aria-label": "Five cards" });
  const read = () => begin(typed.value.trim().split(/[,;]/.test(typed.value) ? /\s*[,;]\s*/ : /\s+/).filter(Boolean));
  const ways = h(
    "div",
    {},
    h("p", {}, "Five cards tell where a character was born, and what body, mind and skills they have."),
    h("p", { class: "faint" }, fromTable ? "They come from the table's Fate Deck, for all to see." : "They come from a fresh deck of your own. For a spread that all can see, have the GM deal it."),
    h("div", { class: "row" }, actionButton("Deal the spread", deal, { class: "primary" }), dealt && actionButton("Use the last spread dealt", () => begin(dealt.cards))),
    h("h3", {}, "Or from a real deck: Station, Body, Root, Mind, Endeavor"),
    h("div", { class: "copyable" }, typed, actionButton("Read", read)),
  );
  return h("div", { class: "beside even" }, crossRoads(), ways);
}

/** @param {Json} choice @param {(value: string) => void} answer */
function question(choice, answer) {
  const shared = { id: newId(), "data-key": choice.pointer, onchange: (event) => answer(event.target.value.trim()) };
  const option = (one) => h("option", { value: one.value, selected: one.value === choice.value }, one.name);
  const blank = choice.filled == null ? "None" : choice.answered && "Choose for me";
  const input =
    choice.type === "FREE_TEXT"
      ? h("input", { ...shared, value: choice.value, maxlength: 100 })
      : h("select", shared, blank && h("option", { value: "" }, blank), choice.options.map(option));
  const about = choice.options.find((one) => one.value === choice.value)?.description;
  return h("div", { class: choice.answered ? "field answered" : "field" }, h("label", { for: shared.id }, choice.text), input, h("small", {}, about));
}

/** @param {Table} table @param {Draft} draft @param {import("./sheet.js").Lookup} entry @param {() => void} redeal @param {() => void} done */
function choosing(table, draft, entry, redeal, done) {
  const [steps, questions, sheet] = [h("nav", { class: "steps", "aria-label": "Steps" }), h("div"), h("div")];
  // The name is typed here and never redrawn, so that no keystroke is lost to a reply.
  const name = h("input", { maxlength: 100, placeholder: draft.made.sheet.name, "aria-label": "Name" });
  const seats = choicesOf(table.view.seats.filter((seat) => seat.role !== "SPECTATOR"));
  const seat = h("select", { "aria-label": "Played by" }, seats.map((one) => h("option", { value: one.value, selected: one.value === table.view.me.id }, one.label)));
  let step = "Cross Roads";
  const answer = (choice, value) => draft.answer(choice, value).catch((error) => toast(messageOf(error))).then(draw);

  function draw() {
    const go = (/** @type {string} */ to) => {
      step = to;
      draw();
    };
    const asked = draft.questions.filter((choice) => stepOf(choice) === step && choice.section !== "name");
    fill(steps, Object.keys(STEPS).map((one) => button(one, () => go(one), { class: "quiet", "aria-pressed": String(one === step) })));
    fill(
      questions,
      step === "Cross Roads" ? crossRoads(draft.made.spread) : h("p", { class: "faint" }, "Each is filled in for you until you choose."),
      h("div", { class: "fields" }, asked.map((choice) => question(choice, (value) => answer(choice, value)))),
    );
    fill(sheet, sheetPage(draft.made.sheet, draft.made.derived, entry));
  }

  const join = async () => {
    await draft.settled();
    const made = { ...draft.made.sheet, name: name.value.trim() || draft.made.sheet.name };
    table.actAs((await table.play("add-character", { sheet: made, seatId: seat.value })).characterId);
    done();
  };
  draw();
  return [
    h("div", { class: "beside even" }, h("div", {}, steps, questions), sheet),
    h("div", { class: "submit naming" }, name, table.isGm && seat, button("Deal again", redeal), actionButton("Join the table", join, { class: "primary" })),
  ];
}

/** @param {Table} table */
export async function openWizard(table) {
  const draft = new Draft(table);
  const entry = await lookupFor(table);
  if (draft.cards) await draft.make(draft.cards, draft.answers).catch(() => draft.discard());
  const body = h("div", { class: "wizard" });
  const done = () => {
    draft.discard();
    dialog.close();
  };
  const redeal = () => {
    draft.discard();
    draw();
  };
  const draw = () => {
    fill(body, draft.made ? choosing(table, draft, entry, redeal, done) : dealing(table, (cards) => draft.make(cards).then(draw)));
    body.querySelector("button")?.focus();
  };
  draw();
  const dialog = openDialog("The Cross Roads", body, "wide");
}
