/** A character in the making: a spread, the answers so far, and the sheet that the server makes of them. */
import { Problem } from "../lib/api.js";
import { recall, remember } from "../table/keyring.js";

/** @typedef {Record<string, {choice: Json, value: string}>} Answers By pointer. */

/** @param {Json} request @param {string} pointer @param {Json} value */
function put(request, pointer, value) {
  const steps = pointer.split("/").slice(1);
  // A gap in a list is sent as null, which keeps that place open.
  const holder = steps.slice(0, -1).reduce((at, step, index) => (at[step] ??= /^\d+$/.test(steps[index + 1]) ? [] : {}), request);
  holder[steps.at(-1) ?? ""] = value;
}

export class Draft {
  /** The reply of `chargen`. @type {Json} */
  made;
  /** Every pointer met, so that a question keeps its place once it is answered. @type {string[]} */
  #order;
  #queue = Promise.resolve();

  /** @param {import("../table/table.js").Table} table */
  constructor(table) {
    this.table = table;
    this.storedAs = `fatewright.draft.v1.${table.view.id}`;
    const stored = recall("sessionStorage", this.storedAs);
    /** @type {string[] | undefined} */
    this.cards = stored?.cards;
    /** @type {Answers} */
    this.answers = stored?.answers ?? {};
    this.#order = stored?.order ?? [];
  }

  /** The open and the answered choices, each with its `value`. @returns {Json[]} */
  get questions() {
    const open = this.made.openChoices.filter((choice) => !(choice.pointer in this.answers)).map((choice) => ({ ...choice, value: choice.filled }));
    const answered = Object.values(this.answers).map(({ choice, value }) => ({ ...choice, value, answered: true }));
    return [...open, ...answered].sort((a, b) => this.#order.indexOf(a.pointer) - this.#order.indexOf(b.pointer));
  }

  /** @param {string[]} cards @param {Answers} answers */
  async make(cards, answers = {}) {
    const request = { cards };
    for (const [pointer, { choice, value }] of Object.entries(answers)) put(request, pointer, choice.type === "NUMBER" ? Number(value) : value);
    this.made = await this.table.ask("chargen", request);
    this.cards = this.made.spread.cards;
    this.answers = answers;
    this.#order = [...new Set([...this.#order, ...this.made.openChoices.map((choice) => choice.pointer)])];
    remember("sessionStorage", this.storedAs, { cards: this.cards, answers, order: this.#order });
  }

  discard() {
    this.cards = this.made = undefined;
    remember("sessionStorage", this.storedAs, null);
  }

  /** Answers are taken in turn, however fast they come. An empty one reopens the choice. @param {Json} choice @param {string} value */
  answer(choice, value) {
    const done = this.#queue.then(() => this.#settle(choice, value));
    this.#queue = done.catch(() => {});
    return done;
  }

  settled() {
    return this.#queue;
  }

  /** The newest answer wins: earlier ones that it makes illegal are reopened. @param {Json} choice @param {string} value */
  async #settle(choice, value) {
    let others = Object.entries(this.answers).filter(([pointer]) => pointer !== choice.pointer);
    for (;;) {
      try {
        return await this.make(this.cards ?? [], { ...Object.fromEntries(others), ...(value && { [choice.pointer]: { choice, value } }) });
      } catch (error) {
        if (!(error instanceof Problem) || error.status !== 422) throw error;
        const named = (pointer) => error.errors.some((one) => `${pointer}/`.startsWith(`${one.pointer}/`));
        const suspects = [
          others.filter(([pointer]) => named(pointer)),
          others.filter(([, other]) => other.value === value),
          others.filter(([, other]) => other.choice.section === choice.section),
        ].find((some) => some.length);
        if (!suspects) throw error;
        others = others.filter((other) => !suspects.includes(other));
      }
    }
  }
}
