"""Characters: adding, correcting and improving them, and their plain rolls."""

from typing import Annotated

from pydantic import Field

from fatewright.kit import (
    CharacterAdded,
    CommandInput,
    Conflict,
    Id,
    Illegal,
    Key,
    Name,
    NewCharacterInput,
    Who,
    command,
)
from fatewright.systems.fudge.content import MAX_DECK, Wound
from fatewright.systems.fudge.rules.ladder import Level, Modifier, roll_trait, word
from fatewright.systems.fudge.rules.mages import experience_cost
from fatewright.systems.fudge.rules.sheets import Mage, Sheet, settled_mage, settled_sheet
from fatewright.systems.fudge.session import acting, hands, harm, traits
from fatewright.systems.fudge.session.state import CONDITION, SHEET, CharacterInput, Injury, Table, noted

MAX_EXPERIENCE = 100_000


class AddCharacterInput(NewCharacterInput):
    sheet: Annotated[Sheet, "The character."]
    deck_stack: Annotated[
        list[Key], Field(max_length=MAX_DECK), "Cards lifted to the top of the deck. Needs a stacked session."
    ] = []


def _add(table: Table, given: AddCharacterInput, npc: bool) -> CharacterAdded:
    sheet = settled_sheet(table.content, given.sheet)
    stack = hands.deck_stack(table, given.deck_stack, sheet.mage.deck if sheet.mage else [])
    id = table.add_character(sheet.name, given.seat_id, given.external_id, npc=npc)
    SHEET.put(table, sheet, id)
    table.say(f"{sheet.name} joins the table.")
    hands.fit_deck(table, id, stack)
    return CharacterAdded(character_id=id)


@command("add-character")
def add_character(table: Table, given: AddCharacterInput) -> CharacterAdded:
    """Add a character. A mage is checked against their gift level, and gets a shuffled deck and a hand."""
    return _add(table, given, npc=False)


@command("add-npc", Who.GM_UNLESS_OPEN)
def add_npc(table: Table, given: AddCharacterInput) -> CharacterAdded:
    """Add a character whose numbers are hidden from the players."""
    table.withhold_input()
    return _add(table, given, npc=True)


class CorrectInput(CharacterInput):
    sheet: Annotated[Sheet | None, "A whole new sheet. A changed deck is shuffled and dealt anew."] = None
    wounds: Annotated[Annotated[list[Wound], Field(max_length=50)] | None, "All marked boxes, untreated."] = (
        None
    )
    dead: Annotated[bool | None, "Whether they are dead."] = None
    experience: Annotated[Annotated[int, Field(ge=0, le=MAX_EXPERIENCE)] | None, "Unspent experience."] = None
    location: Annotated[Name | None, "Where they are."] = None


@command("correct", Who.GM)
def correct(table: Table, given: CorrectInput) -> None:
    """Overwrite what is given of a character."""
    id = given.character_id
    if table.member(id, "/characterId").npc:
        table.withhold_input()
    if given.sheet:
        table.involve(id)
        table.rename(id, SHEET.put(table, settled_sheet(table.content, given.sheet), id).name)
        hands.fit_deck(table, id)
    condition = CONDITION.edit(table, id)
    if given.wounds is not None:
        condition.injuries = [Injury(wound=wound) for wound in given.wounds if wound is not Wound.HEALED]
        for wound in given.wounds:
            if wound.level and given.wounds.count(wound) > (boxes := table.content.wound(wound).boxes):
                raise Illegal("TOO_MANY_WOUNDS", f"The track has {boxes} of {wound.word}.", "/wounds")
    for name in ("dead", "experience", "location"):
        if (value := getattr(given, name)) is not None:
            setattr(condition, name, value)
    table.say(f"The GM corrects {table.name(id)}.")
    if traits.is_down(table, id) or not SHEET.read(table, id).mage:
        harm.leave_working(table, id)
        harm.break_concentration(table, id)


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
    after = settled_mage(table.content, before.model_copy(update=changes), "/mage")
    for name in ("deck", "affinities"):
        if not set(getattr(before, name)) <= set(getattr(after, name)):
            raise Illegal("NOT_AN_IMPROVEMENT", f"Experience only adds cards to {name}.", f"/mage/{name}")
    if before.mastery not in (None, after.mastery):
        raise Illegal("NOT_AN_IMPROVEMENT", "A mage masters only one card.", "/mage/mastery")
    bill = experience_cost(table.content, before.build(), after.build(), "/mage")
    condition, npc = CONDITION.edit(table, id), table.member(id).npc
    if bill.total > condition.experience:
        raise Conflict(
            "NOT_ENOUGH_EXPERIENCE", f"This costs {bill.total} experience, which is too much.", "/mage"
        )
    condition.experience -= bill.total
    SHEET.edit(table, id).mage = after
    if npc:
        table.withhold_input()
    else:
        table.result.house += bill.house
    table.say(f"{table.name(id)} improves" + ("." if npc else f": {bill.text}"))
    hands.fit_deck(table, id)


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
        if table.member(id).npc and (given.level or given.modifier):
            table.withhold_input()
        rolled = traits.roll_for(table, id, level + given.modifier - traits.wound_penalty(table, id))
    table.result.roll, verdict = rolled, ""
    if given.difficulty:
        table.result.success = success = rolled.result >= given.difficulty.number
        verdict = f" against {word(given.difficulty.number)}: {'success' if success else 'failure'}"
    table.say(f"{table.name(id) if id else table.seat.name} rolls {trait}{rolled.text}{verdict}.")
