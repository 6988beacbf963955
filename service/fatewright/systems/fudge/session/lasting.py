"""Lasting spells: their end, and the struggle for a controlled body."""

from collections.abc import Callable
from typing import Annotated

from fatewright.kit import CommandInput, Id, NotFound, Who, command
from fatewright.systems.fudge.content import Guide
from fatewright.systems.fudge.rules.rates import ROUND
from fatewright.systems.fudge.session import traits
from fatewright.systems.fudge.session.effects import (
    ContestEffect,
    GripEffect,
    SpellEndedEffect,
)
from fatewright.systems.fudge.session.state import ENCHANTMENTS, WORKINGS, Enchantment, Table

MAX_ENCHANTMENTS = 500
# One move of the clock could otherwise ask for a century of rolls.
MAX_STRUGGLES = 20
_GRIPS = ("stands rigid", "moves woodenly", "moves a little unnaturally", "moves and speaks naturally")


def end_spells(table: Table, which: Callable[[Enchantment], bool], why: str = "ends") -> None:
    lasting = ENCHANTMENTS.read(table).all
    ended = {spell.spell_id: spell.name for spell in lasting if which(spell)}
    if ended:
        kept = ENCHANTMENTS.edit(table)
        kept.all = [spell for spell in kept.all if not which(spell)]
    for spell_id, name in ended.items():
        table.emit(SpellEndedEffect(text=f"{name} {why}.", spell_id=spell_id))


def lasting_spell(table: Table, spell_id: str) -> Enchantment | None:
    return next((spell for spell in ENCHANTMENTS.read(table).all if spell.spell_id == spell_id), None)


def no_such_spell(spell_id: str, at: str = "/spellId") -> NotFound:
    return NotFound("NO_SUCH_SPELL", f"No such spell as {spell_id!r} is at work.", at)


def contest(table: Table, caster_id: str, target_id: str, bonus: int = 0) -> tuple[int, int]:
    """Opposed Willpower: the caster's result, and the target's with its `bonus`."""
    caster = traits.roll_for(table, caster_id, traits.willpower(table, caster_id))
    target = traits.roll_for(table, target_id, traits.willpower(table, target_id) + bonus)
    text = f"Willpower: {table.name(caster_id)} {caster.text}, {table.name(target_id)} {target.text}."
    table.emit(
        ContestEffect(
            text=text, caster_id=caster_id, target_id=target_id, caster_roll=caster, target_roll=target
        )
    )
    return caster.result, target.result


def struggle(table: Table, caster_id: str, target_id: str) -> int | None:
    """One round's grip on a body, or None if the target breaks free."""
    caster, target = contest(table, caster_id, target_id, bonus=1)
    if target > caster:
        return None
    grip = min(caster - target, len(_GRIPS) - 1)
    table.emit(GripEffect(text=f"{table.name(target_id)} {_GRIPS[grip]}.", target_id=target_id, grip=grip))
    return grip


def _keep_struggling(table: Table, spell_id: str, before: int, after: int) -> None:
    spell = next(spell for spell in ENCHANTMENTS.edit(table).all if spell.spell_id == spell_id)
    rounds = min(after, spell.ends_at - 1) // ROUND - before // ROUND
    for _ in range(min(rounds, MAX_STRUGGLES)):
        spell.grip = struggle(table, spell.caster_id, spell.target_id or "")
        if spell.grip is None:
            end_spells(table, lambda other: other.spell_id == spell_id, "is broken")
            return


def age_spells(table: Table, before: int, after: int) -> None:
    for spell_id in [s.spell_id for s in ENCHANTMENTS.read(table).all if s.guide is Guide.BODY_CONTROL]:
        _keep_struggling(table, spell_id, before, after)
    end_spells(table, lambda spell: spell.ends_at <= after)


class EndSpellInput(CommandInput):
    spell_id: Annotated[Id, "A lasting spell, or one in mid-cast."]


@command("end-spell", Who.GM)
def end_spell(table: Table, given: EndSpellInput) -> None:
    """End a spell by the GM's word."""
    if WORKINGS.edit(table).by_id.pop(given.spell_id, None):
        table.emit(SpellEndedEffect(text="The spell in mid-cast fizzles.", spell_id=given.spell_id))
    elif lasting_spell(table, given.spell_id):
        end_spells(table, lambda spell: spell.spell_id == given.spell_id)
    else:
        raise no_such_spell(given.spell_id)
