import assert from "node:assert/strict";
import { test } from "node:test";
import { Fatewright, FatewrightError, isEffect, isEvent, type Schemas } from "../src/index.js";
import { openTable, SERVER, service } from "./support.js";

const sheet: Schemas["TtbSheetInput"] = {
  name: "Стрелок 🤠",
  aspects: { grace: 2 },
  skills: [{ skill: "pistol", rank: 3 }],
  twist: { defining: "RAMS", ascendant: "TOMES", center: "CROWS", descendant: "MASKS" },
};

await test("a player cheats a duel from a hand that a spectator cannot see", async () => {
  const { id, gm } = await openTable(["2T"]);
  const joined = await gm.post("seats", { name: "Player" });
  const player = service.seat(id, joined.token);
  const spectator = service.seat(id, (await gm.post("seats", { name: "Guest", role: "SPECTATOR" })).token);
  const added = await gm.post("ttb/add-character", { sheet, seatId: joined.id, twistStack: ["7C", "13R", "2M"] });

  const { pending } = await player.post("ttb/duel", { characterId: added.characterId, skill: "pistol", tn: 12 });
  assert.equal(pending?.kind, "CHEAT");
  const option = pending.options.find(({ card }) => card?.code === "7C")?.id ?? "";
  const { duel, version } = await player.post("ttb/decide", { pendingId: pending.id, option });
  assert.deepEqual([duel?.total, duel?.success, duel?.cheated], [2 + 3 + 7, true, true]);

  const [own, seen] = [(await player.view()).ttb?.characters[0], (await spectator.view()).ttb?.characters[0]];
  assert.deepEqual(own?.hand?.map(({ code }) => code).sort(), ["13R", "2M"]);
  assert.deepEqual([seen?.name, seen?.hand], [sheet.name, null]);
  const [last] = (await spectator.get("events", { after: version - 1 })).events;
  assert.ok(last && isEvent(last, "TTB_DECIDE") && !isEvent(last, "TTB_FLIP"));
  assert.equal(last.duel?.card?.code, "7C");
  const draws = added.effects.filter((effect) => isEffect(effect, "TTB_DRAW"));
  assert.equal(draws[0]?.count, 3);

  await gm.deleteSession();
  await assert.rejects(player.view(), { status: 404, code: "NO_SUCH_SESSION" });
});

await test("calculations and catalogues need no seat", async () => {
  const duel = await new Fatewright(` ${SERVER}/ `).post("ttb/duel", { actingValue: 5, tn: 12, cards: ["7C"] });
  assert.equal(duel.total, 12);
  for (const packs of [[], ["ttb-2e"]]) {
    assert.ok((await service.get("ttb/catalog/skills", { packs })).items.some(({ id }) => id === "pistol"));
  }
  await assert.rejects(service.get("ttb/catalog/skills", { packs: ["ttb-2e", "missing"] }), /missing/);
});

await test("what the types forbid, the server refuses by field", async () => {
  const { gm } = await openTable();
  const at = (pointer: string) => (error: unknown) => error instanceof FatewrightError && error.errors[0]?.pointer === pointer;
  // @ts-expect-error There is no such field.
  await assert.rejects(gm.post("ttb/flip", { cont: 2 }), at("/cont"));
  // @ts-expect-error The name is required.
  await assert.rejects(gm.post("seats"), at("/name"));
  // @ts-expect-error There is no such role.
  await assert.rejects(gm.post("seats", { name: "Player", role: "BOSS" }), at("/role"));
  // @ts-expect-error There is no such route.
  await assert.rejects(gm.post("ttb/flop"), { code: "NO_SUCH_ROUTE" });
  await assert.rejects(gm.post("ttb/flip", {}, { expectedVersion: 7 }), { status: 412 });
  assert.equal((await gm.post("ttb/flip", {}, { expectedVersion: 1 })).cards.length, 1);
  assert.throws(() => new Fatewright("localhost:8000"), /http:\/\//);
});
