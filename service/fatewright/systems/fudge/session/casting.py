"""The commands that throw a spell, at once or over time."""

from typing import Annotated

from fatewright.kit import CommandInput, Conflict, Id, Illegal, Key, Who, command
from fatewright.systems.fudge.guides.costs import INSTANT
from fatewright.systems.fudge.rules.rates import ROUND, counted, span
from fatewright.systems.fudge.rules.reach import Places
from fatewright.systems.fudge.session import acting, harm, lasting, traits
from fatewright.systems.fudge.session.declaring import Declaration, declare
from fatewright.systems.fudge.session.releasing import Release, lost_spells
from fatewright.systems.fudge.session.state import (
    ENCHANTMENTS,
    WORKINGS,
    CharacterInput,
    Table,
    Working,
    concentration_of,
    working_of,
)


def seconds_left(table: Table, working: Working) -> int:
    """In a combat the present round counts, so a spell of one round is ready at once."""
    return max(0, working.ends_at - table.clock - ROUND * acting.is_fighting(table, working.caster_id))


def in_mid_cast(table: Table, spell_id: str) -> Working:
    if working := WORKINGS.edit(table).by_id.get(spell_id):
        return working
    raise Conflict("NOT_MID_CAST", f"No such spell as {spell_id!r} is in mid-cast.", "/spellId")


def _release(table: Table, working: Working) -> None:
    held = len(ENCHANTMENTS.read(table).all) + max(1, len(working.target_ids))
    if held > lasting.MAX_ENCHANTMENTS and working.intent.guide not in INSTANT:
        detail = f"Lasting spells can hold at most {lasting.MAX_ENCHANTMENTS} targets. End some."
        raise Conflict("TOO_MANY_SPELLS", detail)
    table.then(Release(working=working))


@command("cast")
def cast(table: Table, given: Declaration) -> None:
    """Throw a spell from a mage's hand, by Cast or Ritual, and resolve it now. The clock does not move.

    In a combat, a spell that takes more than a round needs `begin-spell`.
    """
    working = declare(table, given)
    if acting.is_fighting(table, working.caster_id) and seconds_left(table, working):
        detail = f"This spell takes {span(working.seconds)}, more than a round. Use begin-spell."
        raise Conflict("TAKES_TOO_LONG", detail, "/cards")
    _release(table, working)


@command("begin-spell")
def begin_spell(table: Table, given: Declaration) -> None:
    """Lay a spell's cards face down. Until it is released, others can join, nullify or interrupt it."""
    working = declare(table, given)
    WORKINGS.edit(table).by_id[working.id] = working
    table.withhold_input()
    cards = counted(len(working.cards), "card")
    table.say(
        f"{table.name(working.caster_id)} begins a spell of {cards}, which takes {span(working.seconds)}."
    )


@command("release-spell")
def release_spell(table: Table, given: CharacterInput) -> None:
    """Roll for the spell that a mage has begun, once the clock has passed its time."""
    id = given.character_id
    acting.take_up(table, id, casting=True)
    working = working_of(table, id)
    if not working or working.caster_id != id:
        raise Conflict("NOT_MID_CAST", f"{table.name(id)} is not the master of a spell.", "/characterId")
    if left := seconds_left(table, working):
        raise Conflict("NOT_READY", f"The spell needs another {span(left)}.")
    _release(table, WORKINGS.edit(table).by_id.pop(working.id))


@command("drop-spell")
def drop_spell(table: Table, given: CharacterInput) -> None:
    """Stop throwing, helping with or concentrating on a spell. What was spent stays spent."""
    id = given.character_id
    table.act_for(id)
    if not (working_of(table, id) or concentration_of(table, id)):
        raise Conflict("NOT_MID_CAST", f"{table.name(id)} has no spell to drop.", "/characterId")
    table.say(f"{table.name(id)} lets the spell go.")
    harm.leave_working(table, id)
    harm.break_concentration(table, id)


class RateShiftInput(CommandInput):
    spell_id: Annotated[Id, "A spell in mid-cast."]
    card: Annotated[Key, "One of its cards for a shift."]
    places: Annotated[Places, "How far that card shifts."]


@command("rate-shift", Who.GM)
def rate_shift(table: Table, given: RateShiftInput) -> None:
    """Rate how well a card of a spell in mid-cast suits its shift."""
    working, card = in_mid_cast(table, given.spell_id), table.content.cards.find(given.card, "/card")
    if not (laid := next((laid for laid in working.cards if laid.card == card.id and laid.shift), None)):
        raise Illegal("NOT_A_SHIFT", f"{card.name} is not one of this spell's shift cards.", "/card")
    laid.places, laid.rated = given.places, True
    table.withhold_input()
    table.say(
        f"The GM rates a card of {table.name(working.caster_id)}'s at {counted(given.places, 'place')}."
    )


@command("interrupt", Who.GM_UNLESS_OPEN)
def interrupt(table: Table, given: CharacterInput) -> None:
    """Jolt a mage in mid-cast without wounding them. A wound interrupts by itself."""
    id = given.character_id
    name = table.member(id, "/characterId").name
    if not working_of(table, id):
        raise Conflict("NOT_MID_CAST", f"{name} is not throwing a spell.", "/characterId")
    composure = harm.keep_composure(table, id, None, traits.willpower(table, id))
    table.result.roll, table.result.success = composure.roll, composure.kept
    table.then(*lost_spells(table))
