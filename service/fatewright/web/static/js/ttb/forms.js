/** The everyday commands: their plain forms, fitted to the acting character. */
import { title } from "../lib/words.js";
import { openOperation } from "../table/operation.js";
import { choicesOf } from "../table/pickers.js";
import { withOdds } from "./odds.js";

/** @typedef {import("../table/table.js").Table} Table */

const USUAL_TN = 10;

/** A character's own skills first. @param {Table} table @param {Json} character @returns {Promise<Choice[]>} */
async function skillChoices(table, character) {
  const ranks = new Map((character.sheet ?? character.statistics)?.skills.map((held) => [held.skill, held.rank]));
  const rank = (skill) => Number(ranks.get(skill.id) ?? 0);
  const skills = (await table.catalog("skills")).toSorted((a, b) => rank(b) - rank(a) || a.name.localeCompare(b.name));
  return skills.map((skill) => ({ value: skill.id, label: rank(skill) ? `${skill.name} ${rank(skill)}` : skill.name }));
}

/** The living, the other side first. @param {Table} table @param {Json} actor @param {string[]} [ids] */
export function targetChoices(table, actor, ids) {
  const others = table.characters.filter((one) => (ids ? ids.includes(one.id) : one.id !== actor.id && !one.dead));
  return choicesOf(others.toSorted((a, b) => Number(a.npc === actor.npc) - Number(b.npc === actor.npc)));
}

/** @param {Table} table */
export async function openDuel(table) {
  const { actor } = table;
  const skill = await skillChoices(table, actor);
  openOperation(table, table.operation("duel"), {
    heading: `Duel: ${actor.name}`,
    verb: "Flip",
    fixed: { characterId: actor.id },
    value: { skill: skill[0]?.value, tn: USUAL_TN },
    featured: ["skill", "aspect", "tn", "bonuses", "penalties", "suits"],
    choices: { skill },
    ...withOdds(table, "duel-odds"),
  });
}

/** @param {Table} table */
export async function openAttack(table) {
  const { actor } = table;
  const catalog = await table.catalog("weapons");
  const weaponId = ((actor.sheet ?? actor.statistics)?.weapons ?? []).map((carried) => {
    const weapon = catalog.find((entry) => entry.id === carried.weapon);
    return { value: carried.id, label: weapon ? `${weapon.name} ${weapon.track}` : title(carried.id) };
  });
  const targetId = targetChoices(table, actor);
  openOperation(table, table.operation("attack"), {
    heading: `Attack: ${actor.name}`,
    verb: "Flip",
    fixed: { attackerId: actor.id },
    value: { targetId: targetId[0]?.value, weaponId: weaponId[0]?.value },
    featured: ["targetId", weaponId.length ? "weaponId" : "weapon", "cover", "bonuses", "penalties", "yards"],
    choices: { weaponId, targetId },
    ...withOdds(table, "attack-odds"),
  });
}

/** One of the turn's legal actions. One that needs nothing more is taken at once. @param {Table} table @param {Json} actor @param {Json} legal */
export async function takeAction(table, actor, legal) {
  const characterId = actor.id;
  const heading = legal.text.replace(/^\(\d+\) /, "");
  if (legal.talent) return openOperation(table, table.operation("use-talent"), { heading, fixed: { characterId, talent: legal.talent } });
  if (legal.command) {
    const named = ["spellId", "soulstoneId", "challengeId", "kind"].filter((name) => legal[name]).map((name) => [name, legal[name]]);
    const given = { [legal.command === "heal" ? "healerId" : "characterId"]: characterId, ...Object.fromEntries(named) };
    const targetId = legal.targetIds && targetChoices(table, actor, legal.targetIds);
    const aimed = targetId && { value: { targetId: targetId[0]?.value }, choices: { targetId } };
    return openOperation(table, table.operation(legal.command), { heading, fixed: given, ...aimed });
  }
  const fixed = { characterId, action: legal.action, ...(legal.weaponId && { weaponId: legal.weaponId }) };
  const { variable, group } = (await table.catalog("actions")).find((entry) => entry.id === legal.action) ?? {};
  const attacks = group === "COMBAT";
  const usesSkill = legal.needsTn || ["impose", "trick", "evaluate"].includes(legal.action);
  const featured = [
    ...(legal.targetIds ? ["targetId"] : []),
    ...(usesSkill ? ["skill"] : []),
    ...(usesSkill && !legal.targetIds ? ["tn"] : []),
    ...(variable ? ["ap"] : []),
    ...(attacks ? ["cover", "yards"] : []),
    ...(attacks || usesSkill ? ["bonuses", "penalties"] : []),
    ...(["walk", "run"].includes(legal.action) ? ["gait", "engagedBy"] : []),
  ];
  if (!featured.length) return table.play("act", fixed);
  const targetId = targetChoices(table, actor, legal.targetIds ?? undefined);
  return openOperation(table, table.operation("act"), {
    heading,
    verb: attacks ? "Flip" : "Act",
    fixed,
    value: { targetId: legal.targetIds && targetId[0]?.value },
    featured,
    choices: { targetId, skill: await skillChoices(table, actor) },
    ...(legal.action === "strike" && table.playable.some((one) => one.id === characterId) && withOdds(table, "attack-odds", { attackerId: characterId })),
  });
}

/** @param {Table} table */
export async function openNpc(table) {
  openOperation(table, table.operation("add-npc"), {
    heading: "Add an NPC",
    featured: ["profile", "name", "rank", "defense", "willpower", "wounds", "armor", "hidden"],
    choices: { profile: choicesOf(await table.catalog("npcs")) },
  });
}
