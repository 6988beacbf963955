"""Giving conditions, and getting rid of them."""

from typing import Annotated

from pydantic import Field

from fatewright.kit import (
    CommandInput,
    Conflict,
    Id,
    Illegal,
    Key,
    Who,
    command,
)
from fatewright.systems.ttb.equipment import Location
from fatewright.systems.ttb.rules.hooks import Until
from fatewright.systems.ttb.rules.tables import MAX_CONDITION_VALUE
from fatewright.systems.ttb.session import conditions
from fatewright.systems.ttb.session.actions import carry_out, pay
from fatewright.systems.ttb.session.state import Table, living, load
from fatewright.systems.ttb.special_actions import DOUSE, DOUSE_AP


class RemoveConditionInput(CommandInput):
    character_id: Annotated[Id, "The bearer."]
    condition: Annotated[Key, "One of the `conditions` or the `marks`."]


class AddConditionInput(RemoveConditionInput):
    value: Annotated[int, Field(ge=1, le=MAX_CONDITION_VALUE), "Its value, if it has one."] = 1
    until: Annotated[Until | None, "When it ends, if not as usual."] = None
    turns: Annotated[int, Field(ge=1, le=1000), "For `END_OF_TURN`, how many of the bearer's turns."] = 1
    seconds: Annotated[Annotated[int, Field(ge=1, le=100_000_000)] | None, "Or its length on the clock."] = (
        None
    )
    location: Annotated[Location | None, "Where it is. A Useless Limb needs `ARMS` or `LEGS`."] = None


def _condition_id(table: Table, typed: str) -> str:
    return (table.content.marks.get(typed) or table.content.conditions.find(typed, "/condition")).id


@command("add-condition", Who.GM_UNLESS_OPEN)
def add_condition(table: Table, given: AddConditionInput) -> None:
    """Give a character a condition. It stacks with, is ignored by, or cancels what is there."""
    actor, id = living(table, given.character_id, "/characterId"), _condition_id(table, given.condition)
    if given.until is Until.CLOCK and given.seconds is None:
        raise Illegal("NO_TIME", "A condition that ends by the clock needs seconds.", "/seconds")
    if id == "useless-limb" and given.location not in (Location.ARMS, Location.LEGS):
        raise Illegal("NO_LIMB", "A Useless Limb is in the ARMS or the LEGS.", "/location")
    conditions.give(
        table,
        actor.id,
        id,
        given.value,
        until=given.until,
        turns=given.turns,
        seconds=given.seconds,
        location=given.location,
    )
    if not table.lines:
        table.say(f"{actor.name} has {table.content.condition(id).name} already.")


@command("remove-condition", Who.GM)
def remove_condition(table: Table, given: RemoveConditionInput) -> None:
    """Take a condition away, even one that the rules would not let go."""
    actor, id = load(table, given.character_id, "/characterId"), _condition_id(table, given.condition)
    if not actor.status.value(id):
        raise Conflict("NO_SUCH_CONDITION", f"{actor.name} does not have that condition.", "/condition")
    conditions.remove(table, actor.id, id)


class DouseInput(CommandInput):
    character_id: Annotated[Id, "Who beats at the flames."]
    target_id: Annotated[Id | None, "Who is Burning, within a yard. By default the same character."] = None


@command("douse")
def douse(table: Table, given: DouseInput) -> None:
    """Spend 1 AP to lower a Burning value by 1."""
    table.act_for(given.character_id)
    actor = load(table, given.character_id)
    target = living(table, given.target_id or actor.id, "/targetId")
    if not target.status.value("burning"):
        raise Conflict("NOT_BURNING", f"{target.name} is not Burning.", "/targetId")
    carry_out(table, actor, pay(table, actor, DOUSE, DOUSE_AP))
    conditions.lower(table, target.id, "burning")
