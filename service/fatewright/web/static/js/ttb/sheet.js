/** A character's sheet, or an NPC's statistics, as a page. */
import { h } from "../lib/dom.js";
import { counted, signed, title } from "../lib/words.js";

const ASPECTS = ["might", "grace", "speed", "resilience", "charm", "cunning", "intellect", "tenacity"];
const DERIVED = ["defense", "willpower", "wounds", "armor", "walk", "charge", "initiative", "height"];
const CATALOGS = ["skills", "talents", "weapons", "armor", "limbs", "magia", "immuto", "theories", "conditions"];

/** @typedef {(catalog: string, id: string) => Json} Lookup */

/** @param {import("../table/table.js").Table} table @returns {Promise<Lookup>} */
export async function lookupFor(table) {
  const lists = await Promise.all(CATALOGS.map((name) => table.catalog(name)));
  return (catalog, id) => lists[CATALOGS.indexOf(catalog)].find((entry) => entry.id === id) ?? { name: title(id) };
}

/** @param {string[]} names @param {(name: string) => Content} value */
const scores = (names, value) => h("dl", { class: "scores" }, names.map((name) => h("div", {}, h("dt", {}, title(name)), h("dd", {}, value(name)))));

/** @param {Content} name @param {Content[]} notes */
const line = (name, ...notes) => h("li", {}, h("b", {}, name), " ", h("small", {}, notes.filter(Boolean).join(" · ")));

/** @param {string} heading @param {Content[]} lines */
const section = (heading, lines) => lines.some(Boolean) && h("section", {}, h("h3", {}, heading), h("ul", {}, lines));

/** @param {Json} sheet @param {Lookup} entry */
function gear(sheet, entry) {
  const extras = (item) => item.customisations.map(title).join(", ");
  const weapon = (carried) => {
    const { name, track, skill, capacity } = entry("weapons", carried.weapon);
    return line(name, track, skill && title(skill), capacity > 0 && `${carried.loaded ?? capacity} of ${capacity} loaded, ${carried.ammunition} spare`, extras(carried));
  };
  return [
    ...sheet.weapons.map(weapon),
    ...(Array.isArray(sheet.armor) ? sheet.armor : []).map((worn) => line(entry("armor", worn.armor).name, extras(worn))),
    ...(sheet.limbs ?? []).map((limb) => line(entry("limbs", limb.limb).name, extras(limb))),
    ...(sheet.toolkits ?? []).map((kit) => line(`${entry("skills", kit.skill).name} toolkit`)),
  ];
}

/** @param {Json} sheet @param {Lookup} entry */
function magic(sheet, entry) {
  const names = (catalog, ids) => ids.map((id) => entry(catalog, id).name).join(", ");
  return [
    sheet.theory && line(entry("theories", sheet.theory.theory).name),
    ...(sheet.grimoires ?? []).map((book) => line(book.name, names("magia", book.magia), names("immuto", book.immuto))),
    ...(sheet.manifestedPowers ?? []).map((power) => line(power.name, entry("magia", power.magia).name)),
  ];
}

/** @param {Json} sheet @param {Json} derived @param {Lookup} entry */
export function sheetPage(sheet, derived, entry) {
  const standing = [sheet.station, sheet.pursuit && title(sheet.pursuit), sheet.rank != null && `Rank ${sheet.rank}`, sheet.scrip != null && `${sheet.scrip} scrip · ${sheet.xp} XP`];
  const skill = (held) => h("li", { class: "skill" }, entry("skills", held.skill).name, h("span", { role: "img", "aria-label": counted(held.rank, "rank") }, "◆".repeat(held.rank)));
  const talent = ({ talent: id, ...choices }) => line(entry("talents", id).name, ...Object.values(choices).map((one) => one && title(String(one))), entry("talents", id).description);
  return h(
    "div",
    { class: "sheet" },
    h("p", { class: "standing" }, standing.filter(Boolean).join(" · ")),
    scores(ASPECTS, (name) => signed(sheet.aspects[name])),
    derived && scores(DERIVED, (name) => derived[name] ?? "—"),
    h(
      "div",
      { class: "sections" },
      section("Skills", sheet.skills.toSorted((a, b) => b.rank - a.rank).map(skill)),
      section("Talents", sheet.talents.map(talent)),
      section("Gear", gear(sheet, entry)),
      section("Magic", magic(sheet, entry)),
      section("Twist deck", Object.entries(sheet.twist ?? {}).map(([place, suit]) => line(title(suit), place))),
      section("Fate", (sheet.fate ?? []).map((verse) => h("li", {}, verse))),
    ),
  );
}
