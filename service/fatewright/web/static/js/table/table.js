/** One seat's live copy of a session: its view, its log, and the calls that it can make. */
import { call, Problem } from "../lib/api.js";
import { EventStream } from "../lib/stream.js";

const LOG_PAGE = 150;
// A connection can die without a sound, and `EventSource` does not report the server's keep-alives.
const WATCH_MS = 20_000;

/** Dispatches `view`, `log` and `link` as those change, and `refused` when the seat is gone. */
export class Table extends EventTarget {
  /** @type {Json[]} */
  events = [];
  live = false;
  /** The character whom this seat last chose to act as. @type {string | undefined} */
  chosenId;
  /** @type {Map<string, Promise<Json[]>>} */
  #catalogs = new Map();
  /** @type {Promise<void> | undefined} */
  #fetching;
  #closed = new AbortController();

  /** @param {Key} key @param {Json} view @param {import("../lib/spec.js").Spec} spec */
  constructor(key, view, spec) {
    super();
    this.key = key;
    this.view = view;
    this.spec = spec;
    this.stream = new EventStream(key, Math.max(0, view.version - LOG_PAGE), {
      event: (event) => this.#heard(event),
      live: (live) => {
        this.live = live;
        this.dispatchEvent(new Event("link"));
        if (live) this.#catchUp(this.stream.after);
      },
      refused: () => this.dispatchEvent(new Event("refused")),
    });
  }

  open() {
    const { signal } = this.#closed;
    const watch = setInterval(() => this.#check(), WATCH_MS);
    signal.addEventListener("abort", () => clearInterval(watch));
    addEventListener("online", () => this.stream.open(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#check(), { signal });
    this.stream.open();
  }

  close() {
    this.#closed.abort();
    this.stream.close();
  }

  get game() {
    return this.view[this.view.system];
  }

  get isGm() {
    return this.view.me.role === "GM";
  }

  /** @returns {Json[]} */
  get characters() {
    return this.game.characters ?? [];
  }

  /** The characters that this seat may act for. */
  get playable() {
    const { me } = this.view;
    return this.characters.filter((one) => this.isGm || (me.role === "PLAYER" && one.seatId === me.id));
  }

  get actor() {
    return this.playable.find((one) => one.id === this.chosenId) ?? this.playable[0];
  }

  /** @param {string} id */
  actAs(id) {
    this.chosenId = id;
    this.dispatchEvent(new Event("view"));
  }

  /** A character's or a seat's. @param {string} id @returns {string} */
  nameOf(id) {
    return [...this.characters, ...this.view.seats].find((one) => one.id === id)?.name ?? "Someone who has left";
  }

  /** One of the system's commands or queries. @param {string} name */
  operation(name) {
    return this.spec.find("POST", `/v1/sessions/{id}/${this.view.system}/${name}`);
  }

  /** Whether this seat's role allows it. The server has the last word. @param {Json} operation */
  may(operation) {
    if (!operation) return false;
    const who = operation["x-who"];
    if (this.isGm || who === "ANY_SEAT") return true;
    return this.view.me.role === "PLAYER" && (who === "PLAYER" || (who === "GM_UNLESS_OPEN" && this.view.settings.openToPlayers));
  }

  /** @param {string} method @param {string} path After the session's own. @param {Json} [body] @param {Record<string, string>} [headers] */
  request(method, path, body, headers) {
    return call(method, `/v1/sessions/${encodeURIComponent(this.key.sessionId)}${path}`, { body, headers, token: this.key.token });
  }

  /** A command of the session's own. It resolves once the view shows it. @param {string} name @param {Json} [input] @param {Record<string, string>} [headers] */
  async send(name, input = {}, headers) {
    const reply = await this.request("POST", `/${name}`, input, headers);
    await this.#catchUp(reply.version);
    return reply;
  }

  /** A command of the system's. @param {string} name @param {Json} [input] */
  play(name, input) {
    return this.send(`${this.view.system}/${name}`, input);
  }

  /** A query of the system's, with whichever fields of `input` it knows. @param {string} name @param {Json} input */
  ask(name, input) {
    const known = this.spec.input(this.operation(name)).properties;
    const given = Object.fromEntries(Object.entries(input).filter(([field]) => field in known));
    return this.request("POST", `/${this.view.system}/${name}`, given);
  }

  /** @param {string} name @returns {Promise<Json[]>} */
  catalog(name) {
    const entries = this.#catalogs.get(name) ?? this.request("GET", `/${this.view.system}/catalog/${name}`).then((reply) => reply.items);
    this.#catalogs.set(name, entries);
    entries.catch(() => this.#catalogs.delete(name));
    return entries;
  }

  async loadEarlier() {
    const before = this.events[0].seq - 1;
    const after = Math.max(0, before - LOG_PAGE);
    this.events.unshift(...(await this.request("GET", `/events?after=${after}&limit=${before - after}`)).events);
    this.dispatchEvent(new Event("log"));
  }

  /** @param {Json} event */
  #heard(event) {
    this.events.push(event);
    if (event.kind === "ADD_PACK") this.#catalogs.clear();
    this.dispatchEvent(new Event("log"));
    this.#catchUp(event.seq);
  }

  /** One fetch at a time serves any burst of events. A failure is mended when the stream reopens. @param {number} version */
  async #catchUp(version) {
    try {
      while (this.view.version < version && !this.#closed.signal.aborted) {
        // A fetch that is under way may be older than the event. One of our own is the last word.
        if (this.#fetching) await this.#fetching;
        else return await (this.#fetching = this.#fetchView().finally(() => (this.#fetching = undefined)));
      }
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
    }
  }

  async #fetchView() {
    const view = await this.request("GET", "");
    if (view.version <= this.view.version) return;
    this.view = view;
    this.dispatchEvent(new Event("view"));
  }

  async #check() {
    const silent = await this.#fetchView().then(() => this.view.version > this.stream.after, () => true);
    if (silent && !this.#closed.signal.aborted) this.stream.open();
  }
}
