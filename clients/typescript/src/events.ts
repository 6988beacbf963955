import { FatewrightError, unreachable } from "./errors.js";
import type { Transport } from "./transport.js";
import type { Schemas } from "./types.js";

export interface StreamOptions {
  /** Only events with a greater `seq`. The default is the whole log. */
  after?: number;
  /** Ends the stream, without an error. */
  signal?: AbortSignal;
  /** Told of each lost connection, before the stream tries again. */
  onRetry?: (error: FatewrightError) => void;
  /** A connection this silent is taken for dead. The default is 40 seconds; the server speaks every 15. */
  silenceMs?: number;
}

/** The `data` of each whole message of one connection. `watched` bounds each wait for the network. */
async function* messages(response: Response, watched: <T>(step: Promise<T>) => Promise<T>): AsyncGenerator<string> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  while (reader) {
    const { done, value } = await watched(reader.read());
    if (done) return;
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop() ?? "";
    // The server writes each event on one line.
    for (const line of lines) if (line.startsWith("data:")) yield line.slice("data:".length);
  }
}

/** Every event once and in order, across any number of connections. It throws only what no retry can mend. */
export async function* follow(
  transport: Transport,
  path: string,
  token: string,
  { after = 0, signal, onRetry, silenceMs = 40_000 }: StreamOptions,
): AsyncGenerator<Schemas["Event"], void> {
  const headers = new Headers({ Authorization: `Bearer ${token}` });
  for (let failures = 0; !signal?.aborted; failures++) {
    const { url } = transport;
    const connection = new AbortController();
    const hangUp = () => connection.abort();
    const watched = <T>(step: Promise<T>) => {
      const timer = setTimeout(hangUp, silenceMs);
      return step.finally(() => clearTimeout(timer));
    };
    let error = unreachable(url, "the stream ended");
    signal?.addEventListener("abort", hangUp);
    try {
      const request = { headers, signal: connection.signal };
      const response = await watched(transport.open(url, `${path}?after=${after}`, request, "text/event-stream"));
      failures = 0;
      for await (const data of messages(response, watched)) {
        if (signal?.aborted) return;
        const event = JSON.parse(data) as Schemas["Event"];
        after = event.seq;
        yield event;
      }
    } catch (cause) {
      error = cause instanceof FatewrightError ? cause : unreachable(url, cause);
    } finally {
      signal?.removeEventListener("abort", hangUp);
      hangUp();
    }
    if (signal?.aborted) return;
    if (!error.transient) throw error;
    onRetry?.(error);
    await transport.recover(url, error, failures, signal);
  }
}
