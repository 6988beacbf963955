"""Giving, lowering and ending conditions and marks, and the plain changes to Wounds."""

from collections.abc import Callable, Iterable

from fatewright.kit import Conflict
from fatewright.systems.ttb.aspects import Aspect
from fatewright.systems.ttb.equipment import Location
from fatewright.systems.ttb.rules.damage import Severity
from fatewright.systems.ttb.rules.hooks import Bound, Hook, Until
from fatewright.systems.ttb.rules.status import HeldCondition, Near
from fatewright.systems.ttb.session.effects import ConditionEffect, ConsciousnessEffect, DeathEffect
from fatewright.systems.ttb.session.signals import Signal, send
from fatewright.systems.ttb.session.soulstones import siphon
from fatewright.systems.ttb.session.state import STATUS, Table, load, neighbours

MAX_CONDITIONS = 200
MAX_DAMAGE = 100_000
_LONGER = list(Until).index


def _announce(table: Table, character_id: str, condition: str, value: int) -> None:
    entry, name = table.content.condition(condition), table.name(character_id)
    text = (
        f"{name} has {entry.name}{f' +{value}' * entry.stacks}." if value else f"{name} loses {entry.name}."
    )
    table.emit(ConditionEffect(text=text, character_id=character_id, condition=entry.id, value=value))


def give(
    table: Table,
    character_id: str,
    condition: str,
    value: int = 1,
    *,
    until: Until | None = None,
    turns: int = 1,
    seconds: int | None = None,
    other_id: str | None = None,
    location: Location | None = None,
    critical: Severity | None = None,
    magical: bool = False,
) -> None:
    """It lasts for `seconds`, or else `until` (by default its own end), counting `turns` of the bearer's."""
    entry, status = table.content.condition(condition), STATUS.edit(table, character_id)
    if entry.cancels and status.value(entry.cancels):
        remove(table, character_id, entry.cancels)
        return
    placed = any(fact.startswith("at:") for rule in entry.rules for fact in rule.when)
    new = HeldCondition(
        condition=entry.id,
        value=min(value, entry.max_value) if entry.stacks else 1,
        until=Until.CLOCK if seconds is not None else until or entry.until,
        turns=turns,
        ends_at=None if seconds is None else table.clock + seconds,
        other_id=other_id,
        location=location,
        critical=critical,
        magical=magical,
    )
    for index, old in enumerate(status.conditions):
        if (old.condition, old.other_id) != (entry.id, other_id) or (placed and old.location is not location):
            continue
        if entry.stacks:
            old.value, old.turns = min(entry.max_value, old.value + value), max(old.turns, turns)
            _announce(table, character_id, entry.id, old.value)
        elif critical and (old.magical or _LONGER(new.until) > _LONGER(old.until)):
            # A passing condition must not shield its bearer from a lasting injury.
            status.conditions[index] = new
        return
    if len(status.conditions) >= MAX_CONDITIONS:
        raise Conflict("TOO_MANY_CONDITIONS", f"A character holds at most {MAX_CONDITIONS} conditions.")
    if entry.stacks and Hook.CONDITION in (bearer := load(table, character_id)).stats.rules:
        rules = bearer.rules(Hook.CONDITION, bearer.facts | {f"gains:{entry.id}"})
        new.value = max(1, min(entry.max_value, new.value + sum(bound.rule.value for bound in rules)))
    status.conditions.append(new)
    _announce(table, character_id, entry.id, new.value)


def end_where(table: Table, character_id: str, ends: Callable[[HeldCondition], bool]) -> None:
    if ended := [held for held in STATUS.read(table, character_id).conditions if ends(held)]:
        status = STATUS.edit(table, character_id)
        status.conditions = [held for held in status.conditions if not ends(held)]
        for held in ended:
            _announce(table, character_id, held.condition, 0)


def remove(table: Table, character_id: str, condition: str) -> None:
    end_where(table, character_id, lambda held: held.condition == condition)


def expire(table: Table, character_id: str, *untils: Until) -> None:
    end_where(table, character_id, lambda held: held.until in untils)


def lower(table: Table, character_id: str, condition: str, by: int = 1) -> None:
    status = STATUS.edit(table, character_id)
    if held := next((held for held in status.conditions if held.condition == condition), None):
        held.value = max(0, held.value - by)
        if not held.value:
            status.conditions.remove(held)
        _announce(table, character_id, condition, held.value)


def count_turn(table: Table, character_id: str) -> None:
    """One of the bearer's turns is over."""
    end_where(table, character_id, lambda held: held.until is Until.END_OF_TURN and held.turns <= 1)
    if any(held.until is Until.END_OF_TURN for held in STATUS.read(table, character_id).conditions):
        for held in STATUS.edit(table, character_id).conditions:
            held.turns -= held.until is Until.END_OF_TURN


def note_use(table: Table, holder_id: str, bound: Bound) -> None:
    """A rule has acted."""
    if bound.rule.once:
        STATUS.edit(table, holder_id).used.append(f"{bound.rule.once}:{bound.source_id}")
    if bound.rule.spends:
        lower(table, holder_id, bound.source_id, bound.value if bound.rule.per_value else 1)


def forget_uses(table: Table, character_id: str, prefix: str = "") -> None:
    used = STATUS.read(table, character_id).used
    if any(use.startswith(prefix) for use in used):
        STATUS.edit(table, character_id).used = [use for use in used if not use.startswith(prefix)]


def lose_wounds(table: Table, character_id: str, amount: int) -> None:
    status = STATUS.edit(table, character_id)
    status.damage = min(MAX_DAMAGE, status.damage + amount)


def gain_wounds(table: Table, character_id: str, amount: int) -> int:
    """Returns the gain after the cap. The dead gain nothing."""
    status = STATUS.edit(table, character_id)
    gain = 0 if status.dead else min(amount, status.damage)
    status.damage -= gain
    if gain and not status.damage:
        send(table, Signal.FULLY_HEALED, character_id)
    return gain


def set_conscious(table: Table, character_id: str, conscious: bool) -> None:
    if STATUS.read(table, character_id).unconscious == conscious:
        STATUS.edit(table, character_id).unconscious = not conscious
        text = f"{table.name(character_id)} {'comes round' if conscious else 'falls unconscious'}."
        table.emit(ConsciousnessEffect(text=text, character_id=character_id, conscious=conscious))


def kill(table: Table, character_id: str, nearby: Iterable[Near] = ()) -> None:
    victim = load(table, character_id)
    if victim.status.dead:
        return
    status = STATUS.edit(table, character_id)
    status.dead, status.conditions = True, []
    table.emit(DeathEffect(text=f"{victim.name} dies.", character_id=character_id))
    siphon(table, victim.aspect(Aspect.TENACITY), [(victim, 0), *neighbours(table, nearby)])
    send(table, Signal.DIED, character_id)
