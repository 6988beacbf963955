import assert from "node:assert/strict";
import { test } from "node:test";
import { Fatewright, FatewrightError } from "../src/index.js";
import { loseReply, openTable, proxy, refuse, SERVER } from "./support.js";

await test("a command lands once through a lost reply, a hang and a gateway's error", async (t) => {
  const { id, token, gm } = await openTable(["7C"]);
  const { url, seen } = await proxy(t, loseReply, () => undefined, refuse(502));
  const { cards } = await new Fatewright(url, { timeoutMs: 1500 }).seat(id, token).post("ttb/flip");
  assert.equal(cards[0]?.code, "7C");
  assert.ok(seen.length >= 4);
  assert.equal((await gm.view()).version, 2);
});

await test("a 429 is tried again at the same node, no sooner than it asks", async (t) => {
  const { url, seen } = await proxy(t, refuse(429, { "Retry-After": "1" }));
  await new Fatewright([url, SERVER]).get("systems");
  const [first, second] = seen;
  assert.ok(first && second && second.at - first.at > 950);
});

await test("calls move past a dead node and a 503, and stay at the node that answers", async (t) => {
  const [dead, failing, sound] = [await proxy(t), await proxy(t, refuse(503), refuse(503)), await proxy(t)];
  dead.close();
  const client = new Fatewright([dead.url, failing.url, sound.url]);
  await client.get("systems");
  await client.get("systems");
  assert.deepEqual([failing.seen.length, sound.seen.length], [1, 2]);
});

await test("a call that gives up hands over its key, which fetches the first reply", async (t) => {
  const { id, token, gm } = await openTable(["7C"]);
  const { url, seen } = await proxy(t, loseReply, loseReply);
  const error = await new Fatewright(url, { retries: 1 }).seat(id, token).post("ttb/flip").catch((thrown: unknown) => thrown);
  assert.ok(error instanceof FatewrightError);
  assert.deepEqual([error.code, seen.length], ["UNREACHABLE", 2]);
  const { version, cards } = await gm.post("ttb/flip", {}, { idempotencyKey: error.idempotencyKey });
  assert.deepEqual([version, cards[0]?.code], [2, "7C"]);
});

await test("a refusal, another program's page and an abort are not tried again", async (t) => {
  const { url, seen } = await proxy(t, refuse(200, { "Content-Type": "text/html" }));
  const client = new Fatewright(url);
  await assert.rejects(client.get("systems"), { code: "UNEXPECTED_REPLY" });
  await assert.rejects(client.post("sessions", { system: "chess" }), { name: "FatewrightError", transient: false });
  await assert.rejects(client.get("systems", {}, { signal: AbortSignal.abort() }), { name: "AbortError" });
  assert.equal(seen.length, 2);
});
