import assert from "node:assert/strict";
import { test } from "node:test";
import { fw1, type Seat } from "../src/index.js";
import { openTable, service } from "./support.js";

await test("the published vectors", async () => {
  assert.equal(await fw1.commitment("malifaux"), "9ec42888470b619befbce67049d97d7bee820038a20758e9176b73f47278b527");
  assert.match((await fw1.shuffle("malifaux", "fate", 0, fw1.FATE_DECK)).join(" "), /^11M 1C 4C 11T 3T 11R 8C 5R /);
  assert.match((await fw1.shuffle("malifaux", "fate", 1, fw1.FATE_DECK)).join(" "), /^11C 2M 12T 10T /);
});

async function revealed(gm: Seat) {
  await gm.post("reveal");
  const { seeds, events } = await gm.get("export");
  return { seed: seeds[0] ?? "", chance: events.flatMap((event) => event.chance) };
}

await test("a real export's seed gives the cards that were flipped, before and after a cut", async () => {
  const { gm, commitment } = await openTable();
  const flip = async (count: number) => (await gm.post("ttb/flip", { count })).cards.map(({ code }) => code);
  await gm.post("cut", { text: "Schnitt ✂" });
  const flipped = await flip(20);
  const { seed, chance } = await revealed(gm);

  assert.equal(await fw1.commitment(seed), commitment);
  const first = await fw1.shuffle(seed, "fate", 0, fw1.FATE_DECK);
  const second = await fw1.shuffle(await fw1.cutKey(seed, "Schnitt ✂"), "fate", 1, fw1.FATE_DECK);
  assert.deepEqual(chance.filter(({ kind }) => kind === "SHUFFLE").map(({ cards }) => cards), [first, second]);
  assert.deepEqual(flipped, second.slice(0, 20));
});

await test("a real export's seed gives its dice", async () => {
  const { id, token } = await service.post("sessions", { system: "genesys" });
  const gm = service.seat(id, token);
  await gm.post("genesys/roll", { pool: { ability: 4, proficiency: 3, boost: 3 } });
  const { seed, chance } = await revealed(gm);
  assert.equal(chance[0]?.faces?.length, 10);
  assert.deepEqual(chance[0].faces, await fw1.roll(seed, "dice", 0, chance[0].sides ?? []));
});
