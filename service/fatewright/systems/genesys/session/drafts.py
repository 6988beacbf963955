"""A character's pool, with all that is in effect on them and their target. Play and odds both use it."""

from fatewright.kit import house_ids
from fatewright.systems.genesys.dice import Die, Net, total
from fatewright.systems.genesys.entries import Skill, SpellRule, Trait
from fatewright.systems.genesys.pools import Draft
from fatewright.systems.genesys.session.lookups import sheet_of, spell_with, spells_on, statuses_of
from fatewright.systems.genesys.session.state import VITALS, Table


def skill_draft(table: Table, id: str, skill: Skill, difficulty: int = 0) -> Draft:
    sheet, draft = sheet_of(table, id), Draft()
    draft.add_skill(sheet.rating(skill.characteristic), sheet.rank(skill.id))
    draft.dice[Die.DIFFICULTY] += difficulty
    if any(spell.skill == skill.id for spell in spells_on(table, id, SpellRule.AUGMENT)):
        draft.dice[Die.ABILITY] += 1
    if spells_on(table, id, SpellRule.CURSE):
        draft.lower_ability()
    statuses = [status for status in statuses_of(table, id) if status.setback]
    chart = table.content.criticals
    injuries = [chart[row] for row in VITALS.read(table, id).criticals if row in chart and chart[row].setback]
    draft.dice[Die.SETBACK] += sum(status.setback for status in statuses)
    draft.dice[Die.SETBACK] += max((injury.setback for injury in injuries), default=0)
    draft.house += house_ids([skill, *statuses, *injuries])
    return draft


def aim(table: Table, draft: Draft, target_id: str, *, melee: bool, with_sheet: bool = True) -> None:
    """Make it a combat check. Without `with_sheet`, a hidden target's own defense is left out."""
    sheet = sheet_of(table, target_id)
    defense = (sheet.melee_defense if melee else sheet.ranged_defense) * with_sheet
    if melee:
        defense = max([defense, *(spell.defense for spell in spells_on(table, target_id, SpellRule.BARRIER))])
    draft.dice[Die.SETBACK] += defense
    for status in statuses_of(table, target_id):
        boost, setback = (status.melee_boost, status.melee_setback) if melee else (0, status.ranged_setback)
        draft.dice.update({Die.BOOST: boost, Die.SETBACK: setback})
        draft.house += house_ids([status]) if boost or setback else []
    if spell_with(table, target_id, Trait.BLUR):
        draft.added = total([draft.added, Net(advantage=-1)])
