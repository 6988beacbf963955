"""What is done besides the listed actions: putting out a fire, and pushing."""

from typing import Annotated

from fatewright.kit import CommandInput, Conflict, Id, Who, command
from fatewright.systems.ttb.rules.status import Yards
from fatewright.systems.ttb.session import conditions, maneuvers
from fatewright.systems.ttb.session.actions import carry_out, pay
from fatewright.systems.ttb.session.state import Table, involve, load


class DouseInput(CommandInput):
    character_id: Annotated[Id, "Who beats at the flames."]
    target_id: Annotated[Id | None, "Who is Burning, within a yard. By default the same character."] = None


@command("douse")
def douse(table: Table, given: DouseInput) -> None:
    """Spend 1 AP to lower a Burning value by 1."""
    table.act_for(given.character_id)
    actor, target = (
        load(table, given.character_id),
        load(table, given.target_id or given.character_id, "/targetId"),
    )
    if not target.status.value("burning"):
        raise Conflict("NOT_BURNING", f"{target.name} is not Burning.", "/targetId")
    carry_out(table, actor, pay(table, actor, "douse", 1))
    conditions.lower(table, target.id, "burning")


class PushInput(CommandInput):
    target_id: Annotated[Id, "Who is pushed."]
    yards: Annotated[Yards, "How far, before talents."]


@command("push", Who.GM_UNLESS_OPEN)
def push(table: Table, given: PushInput) -> None:
    """Push, shove or drag a character. It provokes no disengaging strike, and tears up the Rooted."""
    involve(table, target := load(table, given.target_id, "/targetId"))
    maneuvers.push(table, target.id, given.yards)
