import { follow, type StreamOptions } from "./events.js";
import { type CallOptions, type ClientOptions, Transport } from "./transport.js";
import type { Schemas } from "./types.js";

type Input<Route> = Route extends { input: infer T } ? T : never;
type Output<Route> = Route extends { output: infer T } ? T : never;
/** The input may be left out when none of its fields is required. */
type Arguments<Route> =
  Record<string, never> extends Input<Route>
    ? [input?: Input<Route>, options?: CallOptions]
    : [input: Input<Route>, options?: CallOptions];

/** Typed calls of every route under one path. */
abstract class Routes<Gets, Posts> {
  protected abstract call(method: string, route: string, input?: object, options?: CallOptions): Promise<unknown>;

  get<R extends keyof Gets & string>(route: R, ...[input, options]: Arguments<Gets[R]>): Promise<Output<Gets[R]>> {
    return this.call("GET", route, input as object, options) as Promise<Output<Gets[R]>>;
  }

  post<R extends keyof Posts & string>(route: R, ...[input, options]: Arguments<Posts[R]>): Promise<Output<Posts[R]>> {
    return this.call("POST", route, input as object, options) as Promise<Output<Posts[R]>>;
  }
}

/** The routes under `/v1/` that need no token: calculations, catalogues and new sessions. */
export class Fatewright extends Routes<Schemas["ServiceGets"], Schemas["ServicePosts"]> {
  readonly #transport: Transport;

  /** Several addresses must be nodes of one store. */
  constructor(urls: string | readonly string[], options: ClientOptions = {}) {
    super();
    this.#transport = new Transport(urls, options);
  }

  protected call(method: string, route: string, input?: object, options?: CallOptions): Promise<unknown> {
    return this.#transport.call(method, route, undefined, input, options);
  }

  seat(sessionId: string, token: string): Seat {
    return new Seat(this.#transport, sessionId.trim(), token.trim());
  }
}

/** The routes under `/v1/sessions/{id}/`, as one seat. */
export class Seat extends Routes<Schemas["SeatGets"], Schemas["SeatPosts"]> {
  readonly sessionId: string;
  readonly #transport: Transport;
  readonly #token: string;

  constructor(transport: Transport, sessionId: string, token: string) {
    super();
    this.sessionId = sessionId;
    this.#transport = transport;
    this.#token = token;
  }

  #path(route: string): string {
    return `sessions/${encodeURIComponent(this.sessionId)}${route && "/"}${route}`;
  }

  protected call(method: string, route: string, input?: object, options?: CallOptions): Promise<unknown> {
    return this.#transport.call(method, this.#path(route), this.#token, input, options);
  }

  /** The session as this seat may see it. */
  view(options?: CallOptions): Promise<Schemas["Session"]> {
    return this.call("GET", "", {}, options) as Promise<Schemas["Session"]>;
  }

  /** The log as it grows. It resumes by itself, and throws once the token is revoked or the session deleted. */
  events(options: StreamOptions = {}): AsyncGenerator<Schemas["Event"], void> {
    return follow(this.#transport, this.#path("events/stream"), this.#token, options);
  }

  async deleteSession(options?: CallOptions): Promise<void> {
    await this.call("DELETE", "", {}, options);
  }
}
