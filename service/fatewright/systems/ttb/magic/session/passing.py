"""What turns, the clock, deaths and departures do to active spells."""

from fatewright.systems.ttb.magic.drafts import TURN_SECONDS
from fatewright.systems.ttb.magic.magia import TurnsOf, Working
from fatewright.systems.ttb.magic.session import lasting
from fatewright.systems.ttb.magic.session.flow import DelayOver
from fatewright.systems.ttb.magic.session.state import LORE, SHIELDS, SPELLS, ActiveSpell, active
from fatewright.systems.ttb.session.signals import Signal, on
from fatewright.systems.ttb.session.state import COMBAT, STATUS, Table

# These need their caster.
_LED = (None, Working.MOVE_OBJECT, Working.BURY, Working.RAISE, Working.ANIMATE)


def _time_is_up(table: Table, spell: ActiveSpell, due: int | None = None) -> None:
    if spell.effect is None and not spell.event:
        table.open(DelayOver(casting=lasting.take(table, spell.id)))
    else:
        lasting.run_out(table, spell.id, due=due)


def _count_turn(table: Table, character_id: str, *, at_start: bool) -> None:
    for seen in active(table):
        if (
            not seen.turns_left
            or seen.counter_id != character_id
            or (seen.turns_of is TurnsOf.ROUND) != at_start
        ):
            continue
        if spell := SPELLS.edit(table).by_id.get(seen.id):
            spell.turns_left = left = seen.turns_left - 1
            spell.ends_at = table.clock + left * TURN_SECONDS
            if not left:
                _time_is_up(table, spell)


@on(Signal.TURN_START)
def _turn_starts(table: Table, character_id: str) -> None:
    _count_turn(table, character_id, at_start=True)


@on(Signal.TURN_END)
def _turn_ends(table: Table, character_id: str) -> None:
    _count_turn(table, character_id, at_start=False)


@on(Signal.CLOCK)
def _clock_moves(table: Table, _: str) -> None:
    for spell in active(table):
        if spell.ends_at is None or spell.ends_at > table.clock or spell.id not in SPELLS.read(table).by_id:
            continue
        # One who is in the fight has the last turn still to come, in the round that now begins.
        fighting = any(place.character_id == spell.counter_id for place in COMBAT.read(table).order)
        counted = spell.turns_left and fighting and not STATUS.read(table, spell.counter_id or "").dead
        if not (counted and table.clock < spell.ends_at + TURN_SECONDS):
            _time_is_up(table, spell, spell.ends_at)


@on(Signal.SCENE_END)
def _scene_ends(table: Table, _: str) -> None:
    """A last turn ends with the fight, as it does for conditions. Longer spells go on by the clock."""
    for spell in active(table):
        if spell.turns_left == 1 and spell.effect:
            lasting.run_out(table, spell.id)


@on(Signal.DIED)
def _dies(table: Table, character_id: str) -> None:
    for spell in active(table):
        if (spell.bearer_id == character_id and not spell.thing) or (
            spell.caster_id == character_id and spell.effect in _LED
        ):
            lasting.end(table, spell.id)


@on(Signal.LEAVING)
def _leaves(table: Table, character_id: str) -> None:
    for spell in active(table):
        if character_id in (spell.bearer_id, spell.caster_id):
            lasting.end(table, spell.id)
    if LORE.exists(table, character_id):
        LORE.drop(table, character_id)
    shields = SHIELDS.read(table).by_shielder
    if character_id in shields or any(character_id in ids for ids in shields.values()):
        left = {
            id: [one for one in ids if one != character_id]
            for id, ids in shields.items()
            if id != character_id
        }
        SHIELDS.edit(table).by_shielder = {id: ids for id, ids in left.items() if ids}
