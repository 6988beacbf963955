"""Adding characters and correcting them."""

from typing import Annotated

from pydantic import Field

from fatewright.kit import (
    CharacterAdded,
    Illegal,
    Key,
    Name,
    NewCharacterInput,
    Who,
    command,
)
from fatewright.systems.fudge.content import MAX_DECK, Wound
from fatewright.systems.fudge.rules.sheets import Sheet, settled_sheet
from fatewright.systems.fudge.session import hands, harm, traits
from fatewright.systems.fudge.session.state import (
    CONDITION,
    MAX_EXPERIENCE,
    SHEET,
    CharacterInput,
    Injury,
    Table,
    is_hidden,
)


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


class AddNpcInput(AddCharacterInput):
    hidden: Annotated[bool, "Keep its numbers from the players."] = True


@command("add-npc", Who.GM_UNLESS_OPEN)
def add_npc(table: Table, given: AddNpcInput) -> CharacterAdded:
    """Add an NPC, whose numbers are by default hidden from the players."""
    added = _add(table, given, npc=True)
    CONDITION.edit(table, added.character_id).shown = not given.hidden
    if given.hidden:
        table.withhold_input()
    return added


class CorrectInput(CharacterInput):
    sheet: Annotated[Sheet | None, "A whole new sheet. A changed deck is shuffled and dealt anew."] = None
    wounds: Annotated[Annotated[list[Wound], Field(max_length=50)] | None, "All marked boxes, untreated."] = (
        None
    )
    dead: Annotated[bool | None, "Whether they are dead."] = None
    experience: Annotated[Annotated[int, Field(ge=0, le=MAX_EXPERIENCE)] | None, "Unspent experience."] = None
    location: Annotated[Name | None, "Where they are."] = None
    hidden: Annotated[bool | None, "Whether an NPC's numbers are kept from the players."] = None


@command("correct", Who.GM)
def correct(table: Table, given: CorrectInput) -> None:
    """Overwrite what is given of a character."""
    id = given.character_id
    if not table.member(id, "/characterId").npc and given.hidden:
        raise Illegal("NPC_ONLY", "Only an NPC can be hidden.", "/hidden")
    if given.hidden is not None:
        CONDITION.edit(table, id).shown = not given.hidden
    if is_hidden(table, id):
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
