"""Plain rolls of 4dF."""

from typing import Annotated

from fatewright.kit import (
    CommandInput,
    Id,
    Illegal,
    Key,
    Name,
    command,
)
from fatewright.systems.fudge.rules.ladder import Level, Modifier, roll_trait, word
from fatewright.systems.fudge.session import acting, traits
from fatewright.systems.fudge.session.state import (
    Table,
    is_hidden,
    noted,
)


class RollInput(CommandInput):
    character_id: Annotated[Id | None, "Who rolls, with their wounds and spells."] = None
    attribute: Annotated[Key | None, "Their attribute to roll."] = None
    skill: Annotated[Name | None, "Or their skill."] = None
    level: Annotated[Level | None, "Or a plain level. With none of the three, Fair."] = None
    modifier: Annotated[Modifier, "Added to the roll."] = 0
    difficulty: Annotated[Level | None, "The result to reach."] = None
    secret: Annotated[bool, "For the GM's eyes only."] = False


@command("roll")
def roll(table: Table, given: RollInput) -> None:
    """Roll 4dF, by itself or on a character's trait."""
    id, level, trait = given.character_id, (given.level or Level.FAIR).number, ""
    if sum(part is not None for part in (given.attribute, given.skill, given.level)) > 1:
        raise Illegal(
            "ONE_TRAIT", "Give one of attribute, skill and level.", "/level" if given.level else "/skill"
        )
    if given.secret:
        table.keep_secret()
    if id is None:
        if given.attribute or given.skill:
            raise Illegal("NO_CHARACTER", "An attribute or skill needs a character.", "/characterId")
        rolled = roll_trait(table, level + given.modifier)
    else:
        control = acting.controller_of(table, id)
        table.act_for(control.caster_id if control and control.grip and not table.sees(id) else id)
        if given.attribute:
            attribute = table.content.attributes.find(given.attribute, "/attribute")
            level, trait = (
                traits.attribute(table, id, attribute.id),
                f"{attribute.name}{noted(table, attribute)}: ",
            )
        elif given.skill:
            level, trait = traits.skill(table, id, given.skill), f"{given.skill}: "
        if is_hidden(table, id) and (given.level or given.modifier):
            table.withhold_input()
        rolled = traits.roll_for(table, id, level + given.modifier - traits.wound_penalty(table, id))
    table.result.roll, verdict = rolled, ""
    if given.difficulty:
        table.result.success = success = rolled.result >= given.difficulty.number
        verdict = f" against {word(given.difficulty.number)}: {'success' if success else 'failure'}"
    table.say(f"{table.name(id) if id else table.seat.name} rolls {trait}{rolled.text}{verdict}.")
