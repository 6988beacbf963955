"""Extra effort."""

from enum import StrEnum
from typing import Annotated

from fatewright.kit import Conflict, Illegal, Name, Number, command
from fatewright.systems.masterfinder.play.abilities import CharacterInput
from fatewright.systems.masterfinder.play.actions import require_able, take_action
from fatewright.systems.masterfinder.play.checks import Attempt, Task, plan_check, roll_for
from fatewright.systems.masterfinder.play.fatigue import next_moment
from fatewright.systems.masterfinder.play.state import COMBAT, STANDING, Table, add_listed
from fatewright.systems.masterfinder.rules.d20 import Trial
from fatewright.systems.masterfinder.terms import Action, Save, words


class Benefit(StrEnum):
    """What extra effort buys."""

    ACTION = "ACTION"
    BONUS = "BONUS"
    CASTER_LEVEL = "CASTER_LEVEL"
    POWER_STUNT = "POWER_STUNT"
    RESISTANCE = "RESISTANCE"
    RETRY = "RETRY"
    SPEED = "SPEED"
    STRENGTH = "STRENGTH"


class ExtraEffortInput(CharacterInput):
    benefit: Annotated[Benefit, "What it buys."]
    stunt: Annotated[Name | None, "For a power stunt, the alternate effect."] = None
    save: Annotated[Save | None, "For resistance, the save to make again."] = None
    dc: Annotated[Number | None, "For resistance, the effect's Pathfinder DC."] = None


def _roll_again(table: Table, id: str, label: str, trial: Trial, hide_dc: bool = False) -> None:
    roll = roll_for(table, id, label, trial)
    roll.main, roll.hide_dc = True, hide_dc
    table.then(Attempt(roll=roll, planned=trial))


@command("extra-effort")
def extra_effort(table: Table, given: ExtraEffortInput) -> None:
    """Gain one benefit, once a turn. On the next turn the character is fatigued, then exhausted, then out."""
    id, benefit = given.character_id, given.benefit
    table.act_for(id)
    table.involve(id)
    require_able(table, id)
    take_action(table, id, Action.FREE)
    if STANDING.read(table, id).effort_used:
        if id in COMBAT.read(table).order:
            raise Conflict("EFFORT_USED", "Extra effort can be used once a turn.", "/characterId")
        # Outside combat, a second effort shows that a turn has gone by.
        next_moment(table, id)
        if STANDING.read(table, id).track.down:
            return
    standing = STANDING.edit(table, id)
    standing.effort_used = True
    table.say(f"{table.name(id)} makes an extra effort: {words(benefit)}.")
    standing.hastened, standing.strengthened = benefit is Benefit.SPEED, benefit is Benefit.STRENGTH
    if benefit is Benefit.ACTION:
        standing.actions.standard += id in COMBAT.read(table).order
    elif benefit is Benefit.BONUS:
        standing.edge.effort = True
    elif benefit is Benefit.CASTER_LEVEL:
        standing.edge.caster_levels = 2
    elif benefit is Benefit.POWER_STUNT:
        if given.stunt is None:
            raise Illegal("STUNT_NEEDED", "Name the alternate effect.", "/stunt")
        add_listed(standing.stunts, given.stunt, "/stunt")
    elif benefit is Benefit.RESISTANCE:
        if given.save is None:
            raise Illegal("SAVE_NEEDED", "Say which save to make again.", "/save")
        _roll_again(table, id, *plan_check(table, Task(character_id=id, save=given.save, dc=given.dc)))
    elif benefit is Benefit.RETRY:
        if standing.last_failure is None:
            raise Conflict("NOTHING_TO_RETRY", "The character's last check was not a failure.", "/benefit")
        _roll_again(table, id, "retry", standing.last_failure, standing.last_dc_hidden)
