/** Choices for a form's fields, found from their names: seats, characters, things in the view and catalogues. */

/** @typedef {import("./table.js").Table} Table */

// The schemas' limits tell an id from a catalogue key.
const ID_LENGTH = 200;
const KEY_LENGTH = 100;
const CHARACTER = /^(.*(character|target|attacker|healer|opponent|ally|receiver|subject|controller|source|creator|poisoner|watcher|witness|bystander|other|next|toward|awayFrom|unready|worker|assistant|through)Ids?|engagedBy|spared|order|maneuverAgainst)$/i;
// Fields that are not named after the list or catalogue that they draw on.
const LISTS = { powerId: ["manifestedPowers"], itemId: ["weapons", "armor", "limbs", "toolkits", "soulstones", "grimoires"], ammunitionFor: ["weapons"], activeGrimoire: ["grimoires"] };
const CATALOGS = { profile: "npcs", augments: "customisations", add: "customisations", remove: "customisations", deck: "cards" };

/** @param {string} word */
const plurals = (word) => [word, `${word}s`, `${word}es`, word.replace(/y$/, "ies")];

/** Every entry with an id in any list of one of these names. @param {Json} value @param {string[]} names @returns {Json[]} */
function entriesIn(value, names) {
  if (!value || typeof value !== "object") return [];
  return Object.entries(value).flatMap(([name, inner]) =>
    names.includes(name) && Array.isArray(inner) ? inner.filter((entry) => entry?.id) : entriesIn(inner, names),
  );
}

/** @param {Json[]} entries @returns {Choice[]} */
export function choicesOf(entries) {
  const unique = [...new Map(entries.map((entry) => [entry.id, entry])).values()];
  const label = (entry) => entry.name ?? entry.text ?? entry.id;
  const twins = (entry) => unique.some((other) => other !== entry && label(other) === label(entry));
  return unique.map((entry) => ({ value: entry.id, label: twins(entry) ? `${label(entry)} (${entry.id})` : label(entry) }));
}

/** `targetSkill` draws on `skills`. @param {Table} table @param {string} field */
function catalogFor(table, field) {
  const kebab = field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  const names = [CATALOGS[field], ...plurals(kebab), ...plurals(kebab.split("-").at(-1) ?? "")];
  return names.find((name) => table.spec.document.paths[`/v1/sessions/{id}/${table.view.system}/catalog/${name}`]);
}

/**
 * @param {Table} table
 * @param {Json} [owner] The character whose belongings are meant, if that is settled.
 * @returns {Pickers}
 */
export function pickersFor(table, owner) {
  return (name, schema) => {
    if (name === "seatId") return { choices: choicesOf(table.view.seats) };
    if (name === "pendingId") return { choices: choicesOf(table.view.pending) };
    if (schema.maxLength === ID_LENGTH) {
      if (CHARACTER.test(name)) return { choices: choicesOf(table.characters) };
      const lists = LISTS[name] ?? plurals(name.replace(/Ids?$/, ""));
      const own = entriesIn(owner, lists);
      const found = own.length ? own : entriesIn(table.game, lists);
      return found.length ? { choices: choicesOf(found), open: !own.length } : undefined;
    }
    const catalog = schema.maxLength === KEY_LENGTH && catalogFor(table, name);
    // Open, because some systems take names of the table's own making too.
    return catalog ? { choices: table.catalog(catalog).then(choicesOf, () => []), open: true } : undefined;
  };
}
