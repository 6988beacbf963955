"""What is done besides the listed actions: using a talent at will, putting out a fire, pushing."""

from typing import Annotated

from fatewright.kit import CommandInput, Conflict, Id, Key, Who, command
from fatewright.systems.ttb.attacks import Nearby
from fatewright.systems.ttb.rules.hooks import Hook
from fatewright.systems.ttb.rules.status import Yards
from fatewright.systems.ttb.session import conditions, legal, maneuvers
from fatewright.systems.ttb.session.actions import carry_out, pay
from fatewright.systems.ttb.session.occasions import Firing, Occasion
from fatewright.systems.ttb.session.state import Table, check_nearby, involve, living, load


class UseTalentInput(CommandInput):
    character_id: Annotated[Id, "Who uses it."]
    talent: Annotated[Key, "A talent that is used at will."]
    target_id: Annotated[Id | None, "Whom it is used on."] = None
    nearby: Annotated[Nearby, "Who can see or hear the character."] = []


@command("use-talent")
def use_talent(table: Table, given: UseTalentInput) -> None:
    """Use a talent that waits for no flip. Those that do are offered as decisions when their time comes."""
    table.act_for(given.character_id)
    actor, talent = living(table, given.character_id), table.content.talents.find(given.talent, "/talent")
    if not (bounds := legal.usable_talents(table, actor).get(talent.id)) or actor.status.unconscious:
        raise Conflict("TALENT_NOT_USABLE", f"{actor.name} cannot use {talent.name} at will now.", "/talent")
    if given.target_id:
        table.member(given.target_id, "/targetId")
    check_nearby(table, given.nearby, actor.id)
    use = Occasion(
        hook=Hook.USE,
        character_id=actor.id,
        other_id=given.target_id,
        facts=sorted(actor.facts),
        nearby=given.nearby,
        firings=[Firing.of(actor, bounds[0])],
    )
    if (cost := legal.talent_cost(bounds)) is None:
        involve(table, actor)
        table.then(use)
    else:
        carry_out(table, actor, pay(table, actor, talent.id, cost), use, target_id=given.target_id)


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
