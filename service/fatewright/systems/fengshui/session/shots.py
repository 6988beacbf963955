"""The shot counter, and what it takes to begin an action."""

from typing import Annotated, ClassVar

from pydantic import Field

from fatewright.kit import CommandInput, Conflict, Illegal, Model, Number
from fatewright.systems.fengshui.attributes import Attribute
from fatewright.systems.fengshui.results import ShotEffect, Table
from fatewright.systems.fengshui.rules.fighting import ACTION_SHOTS
from fatewright.systems.fengshui.session.actor import Actor
from fatewright.systems.fengshui.session.rolling import spend_points
from fatewright.systems.fengshui.state import FIGHT

Shots = Annotated[int, Field(ge=0, le=100)]


class RollTerms(Model):
    modifier: Annotated[Number, "Any further bonus or penalty that the GM allows."] = 0
    fortune: Annotated[bool, "Spend a Fortune die."] = False


class TimedInput(CommandInput):
    # Whether a player may take it for no shots.
    may_be_free: ClassVar[bool] = False

    shots: Annotated[Shots, "Its cost in a fight. The GM may give 0, which allows it out of turn."] = (
        ACTION_SHOTS
    )


class ActionInput(TimedInput, RollTerms):
    pass


def current_shot(table: Table) -> int:
    order = sorted(FIGHT.read(table).shots.items(), key=lambda entry: -entry[1])
    return next((shot for id, shot in order if Actor(table, id).able), 0)


def shot_of(actor: Actor) -> int | None:
    return FIGHT.read(actor.table).shots.get(actor.id)


def is_guarding(actor: Actor) -> bool:
    """An unnamed character defends until the counter has passed the shot on which it would have acted."""
    until = FIGHT.read(actor.table).guards.get(actor.id)
    return until is not None and actor.able and current_shot(actor.table) >= until


def lose_shots(actor: Actor, count: int) -> None:
    if count and (shot := shot_of(actor)) is not None:
        left = FIGHT.edit(actor.table).shots[actor.id] = max(0, shot - count)
        text = f"{actor.name} goes to shot {left}."
        actor.table.emit(ShotEffect(text=text, character_id=actor.id, shot=left), quiet=True)


def react(actor: Actor) -> None:
    """Pay for a 1-shot action out of turn. Unnamed characters have only 3-shot actions."""
    if shot_of(actor) == 0:
        raise Conflict("NO_SHOTS_LEFT", f"{actor.name} has no shots left this sequence.", "/characterId")
    lose_shots(actor, ACTION_SHOTS if actor.unnamed else 1)


def ready(table: Table, id: str, at: str = "/characterId", *, despite_pin: bool = False) -> Actor:
    """The caller's character, if it is fit to act."""
    table.act_for(id, at)
    table.involve(id)
    actor = Actor(table, id)
    if not actor.able:
        raise Conflict("CANNOT_ACT", f"{actor.name} is {actor.status.lower()} and cannot act.", at)
    if actor.pinned and not despite_pin:
        raise Conflict("PINNED", f"{actor.name} is pinned, and must break free first.", at)
    return actor


def apply_terms(actor: Actor, given: RollTerms) -> None:
    """Spend the Fortune die, and show the modifier, which the Action Value would otherwise hide."""
    if given.modifier and actor.hidden:
        actor.table.withhold_input()
    elif given.modifier:
        actor.table.say(f"{actor.name} has a modifier of {given.modifier:+}.")
    if given.fortune:
        spend_points(actor, Attribute.FORTUNE)


def pay(actor: Actor, given: TimedInput) -> None:
    """Take an action's shots, on the character's own shot, and its Fortune die."""
    shot = shot_of(actor)
    if shot is not None and not (given.shots or given.may_be_free):
        actor.table.require_gm("allow an action for no shots", "/shots", unless_open=True)
    if shot is not None and given.shots:
        if actor.unnamed and given.shots != ACTION_SHOTS:
            raise Illegal("UNNAMED_THREE_SHOTS", "Unnamed characters take only 3-shot actions.", "/shots")
        if not shot:
            raise Conflict("NO_SHOTS_LEFT", f"{actor.name} has no shots left this sequence.", "/shots")
        if shot < (now := current_shot(actor.table)):
            detail = f"It is shot {now}, and {actor.name} acts on shot {shot}."
            raise Conflict("NOT_YOUR_SHOT", detail, "/shots")
        lose_shots(actor, given.shots)
    if isinstance(given, RollTerms):
        apply_terms(actor, given)


def begin(table: Table, id: str, given: TimedInput, at: str = "/characterId") -> Actor:
    actor = ready(table, id, at)
    pay(actor, given)
    return actor


def subject(table: Table, id: str, at: str = "/targetId") -> Actor:
    """A living character to whom something is done."""
    target = Actor.at(table, id, at)
    target.require_alive(at)
    table.involve(id)
    return target


def opponent(actor: Actor, id: str, at: str = "/targetId") -> Actor:
    if id == actor.id:
        raise Illegal("OWN_TARGET", "This takes two different characters.", at)
    foe = subject(actor.table, id, at)
    if shot_of(foe) is not None and shot_of(actor) is None and not actor.table.is_gm:
        raise Conflict("NOT_IN_COMBAT", f"{foe.name} is in a fight, which {actor.name} must join first.", at)
    return foe
