import { Fatewright, type Schemas, type Seat } from "../../typescript/src/index.js";
import { setting } from "./settings.js";

export function service(): Fatewright {
  const urls = setting("url").split(",").filter((url) => url.trim());
  return new Fatewright(urls, { apiKey: setting("apiKey") });
}

/** This user's seat, and the session as that seat sees it. */
export class Table {
  readonly seat: Seat;
  view: Schemas["Session"];
  readonly #events = new Map<number, Schemas["Event"]>();

  constructor(seat: Seat, view: Schemas["Session"]) {
    this.seat = seat;
    this.view = view;
  }

  async refresh(): Promise<void> {
    const view = await this.seat.view();
    if (view.version >= this.view.version) this.view = view;
  }

  note(event: Schemas["Event"]): void {
    this.#events.set(event.seq, event);
  }

  async event(seq: number): Promise<Schemas["Event"] | undefined> {
    if (!this.#events.has(seq)) {
      for (const event of (await this.seat.get("events", { after: seq - 1, limit: 1 })).events) this.note(event);
    }
    return this.#events.get(seq);
  }

  get characters(): Schemas["TtbCharacter"][] {
    return this.view.ttb?.characters ?? [];
  }

  async decide(pendingId: string, option: string): Promise<void> {
    // Every system's `decide` takes the same input.
    await this.seat.post(`${this.view.system as "ttb"}/decide`, { pendingId, option });
  }
}
