import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { Fatewright } from "../src/index.js";
import { type Fault, openTable, proxy, refuse, service } from "./support.js";

/** Passes a stream on byte by byte, as far as the middle of an event, and then hangs up or falls silent. */
function breakAt(seq: number, how: "hang up" | "fall silent"): Fault {
  return async (response, forward) => {
    const reply = await forward();
    response.writeHead(200, reply.headers);
    let sent = "";
    for await (const chunk of reply as AsyncIterable<Buffer>) {
      for (const byte of chunk) {
        response.write(Buffer.of(byte));
        await setImmediate();
        sent += String.fromCharCode(byte);
        if (sent.endsWith(`id: ${seq}\ndata: {"seq"`)) return how === "hang up" && response.end();
      }
    }
    return undefined;
  };
}

await test("every event arrives once and in order through broken connections", async (t) => {
  const { id, token, gm } = await openTable();
  const names = ["Ünï 🎴", "二", "three", "four"];
  for (const name of names) await gm.post("seats", { name });
  const { url } = await proxy(t, breakAt(3, "hang up"), refuse(503), breakAt(5, "fall silent"));
  const [events, lost] = [[] as [number, string][], [] as number[]];
  const options = { after: 1, silenceMs: 1000, onRetry: ({ status }: { status: number }) => lost.push(status) };
  for await (const { seq, text } of new Fatewright(url).seat(id, token).events(options)) {
    events.push([seq, text]);
    if (seq === 5) await gm.post("seats", { name: "live" });
    if (seq === 6) break;
  }
  assert.deepEqual(events, [...names, "live"].map((name, index) => [index + 2, `${name} joins as a player.`]));
  assert.deepEqual(lost.slice(0, 3), [0, 503, 0]);
});

await test("a stream ends quietly when aborted, and throws once its token is replaced", async () => {
  const { id, gm } = await openTable();
  const joined = await gm.post("seats", { name: "Player" });
  const stop = new AbortController();
  const [aborted, revoked] = [gm.events({ after: 1, signal: stop.signal }), service.seat(id, joined.token).events({ after: 1 })];
  assert.deepEqual([(await aborted.next()).value?.seq, (await revoked.next()).value?.seq], [2, 2]);
  const waiting = aborted.next();
  stop.abort();
  assert.equal((await waiting).done, true);
  await gm.post("replace-token", { seatId: joined.id });
  await assert.rejects(revoked.next(), { status: 401 });
});
