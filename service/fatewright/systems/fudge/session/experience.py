"""Earning experience, and spending it on magery."""

from typing import Annotated

from pydantic import Field

from fatewright.kit import (
    Conflict,
    Illegal,
    Who,
    command,
)
from fatewright.systems.fudge.rules.mages import experience_cost
from fatewright.systems.fudge.rules.sheets import Mage, settled_mage
from fatewright.systems.fudge.session import hands, traits
from fatewright.systems.fudge.session.state import (
    CONDITION,
    MAX_EXPERIENCE,
    SHEET,
    CharacterInput,
    Table,
    is_hidden,
)


class AwardExperienceInput(CharacterInput):
    points: Annotated[int, Field(ge=1, le=1000), "How much."]


@command("award-experience", Who.GM)
def award_experience(table: Table, given: AwardExperienceInput) -> None:
    """Give a character experience points."""
    name = table.member(given.character_id, "/characterId").name
    condition = CONDITION.edit(table, given.character_id)
    condition.experience += given.points
    if condition.experience > MAX_EXPERIENCE:
        raise Conflict("TOO_MUCH_EXPERIENCE", f"Unspent experience is at most {MAX_EXPERIENCE}.", "/points")
    table.say(f"{name} gains {given.points} experience.")


class ImproveInput(CharacterInput):
    mage: Annotated[Mage, "The fields to raise. Those left out stay as they are."]


@command("improve")
def improve(table: Table, given: ImproveInput) -> None:
    """Spend experience on a mage's hand, deck, rates, Affinity, Mastery, Cast or Ritual."""
    id = given.character_id
    table.act_for(id)
    table.involve(id)
    before = traits.mage_of(table, id)
    changes = {name: getattr(given.mage, name) for name in given.mage.model_fields_set}
    changes = {name: value for name, value in changes.items() if value}
    after = settled_mage(table.content, before.model_copy(update=changes), "/mage")
    for name in ("deck", "affinities"):
        if not set(getattr(before, name)) <= set(getattr(after, name)):
            raise Illegal("NOT_AN_IMPROVEMENT", f"Experience only adds cards to {name}.", f"/mage/{name}")
    if before.mastery not in (None, after.mastery):
        raise Illegal("NOT_AN_IMPROVEMENT", "A mage masters only one card.", "/mage/mastery")
    bill = experience_cost(table.content, before.build(), after.build(), "/mage")
    condition, hidden = CONDITION.edit(table, id), is_hidden(table, id)
    if bill.total > condition.experience:
        raise Conflict(
            "NOT_ENOUGH_EXPERIENCE", f"This costs {bill.total} experience, which is too much.", "/mage"
        )
    condition.experience -= bill.total
    SHEET.edit(table, id).mage = after
    if hidden:
        table.withhold_input()
    else:
        table.result.house += bill.house
    table.say(f"{table.name(id)} improves" + ("." if hidden else f": {bill.text}"))
    hands.fit_deck(table, id)
