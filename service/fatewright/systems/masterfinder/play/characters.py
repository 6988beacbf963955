"""Adding characters and correcting them."""

from typing import Annotated

from fatewright.kit import CharacterAdded, Illegal, NewCharacterInput, Who, command
from fatewright.systems.masterfinder.play.abilities import CharacterInput, say_unless_hidden
from fatewright.systems.masterfinder.play.fatigue import set_fatigue
from fatewright.systems.masterfinder.play.pot import POT, fill_hand, is_heroic
from fatewright.systems.masterfinder.play.state import (
    LEDGER,
    RECORD,
    STANDING,
    Ledger,
    Record,
    Side,
    Table,
    is_hidden,
    note_house,
    set_track,
)
from fatewright.systems.masterfinder.rules import careers
from fatewright.systems.masterfinder.rules.legality import check_complications, check_sheet
from fatewright.systems.masterfinder.rules.track import Track
from fatewright.systems.masterfinder.sheet import Sheet
from fatewright.systems.masterfinder.terms import Amount, CharacterType, Copper, Fatigue


def _accepted(table: Table, sheet: Sheet, npc: bool) -> Sheet:
    check_sheet(table.content, sheet)
    if not npc:
        check_complications(sheet)
        if sheet.type not in (None, CharacterType.HEROIC):
            raise Illegal("NOT_HEROIC", "A player's character is heroic.", "/sheet/type")
    return sheet.model_copy(
        update={"type": sheet.type or (CharacterType.STANDARD if npc else CharacterType.HEROIC)}
    )


class AddCharacterInput(NewCharacterInput):
    sheet: Annotated[Sheet, "The character, in Pathfinder's numbers."]
    copper: Annotated[Copper, "Its coin, in copper pieces."] = 0
    experience: Annotated[Amount | None, "By default just enough for its level."] = None


class AddNpcInput(AddCharacterInput):
    side: Annotated[Side, "Whose initiative cards it shares."] = Side.ENEMIES
    hidden: Annotated[bool, "Keep its numbers from the players."] = True


def _add(table: Table, given: AddCharacterInput, record: Record, npc: bool) -> CharacterAdded:
    record.sheet = sheet = _accepted(table, given.sheet, npc)
    id = table.add_character(sheet.name, given.seat_id, given.external_id, npc=npc)
    RECORD.put(table, record, id)
    experience = careers.experience_for(sheet.level) if given.experience is None else given.experience
    LEDGER.put(table, Ledger(experience=experience, copper=given.copper), id)
    say_unless_hidden(table, id, "joins the table", "joins the table")
    if not (npc or sheet.motivation):
        table.say("A motivation and another complication are still to be chosen.")
    if is_heroic(table, id):
        note_house(table, "hand-limit")
        fill_hand(table, id)
    return CharacterAdded(character_id=id)


@command("add-character")
def add_character(table: Table, given: AddCharacterInput) -> CharacterAdded:
    """Add a player's character, who makes a full draw of fate chips."""
    return _add(table, given, Record(sheet=given.sheet), npc=False)


@command("add-npc", Who.GM_UNLESS_OPEN)
def add_npc(table: Table, given: AddNpcInput) -> CharacterAdded:
    """Add a heroic or standard NPC, or a minion. A heroic one draws fate chips."""
    return _add(table, given, Record(sheet=given.sheet, hidden=given.hidden, side=given.side), npc=True)


def replace_sheet(table: Table, id: str, sheet: Sheet) -> None:
    RECORD.edit(table, id).sheet = _accepted(table, sheet, table.member(id).npc)
    table.rename(id, sheet.name)
    if not is_heroic(table, id):
        table.piles[POT].discard(id)


class CorrectInput(CharacterInput):
    sheet: Annotated[Sheet | None, "A new sheet."] = None
    track: Annotated[Track | None, "A new place on the condition track."] = None
    fatigue: Annotated[Fatigue | None, "New fatigue."] = None
    experience: Annotated[Amount | None, "New experience."] = None
    copper: Annotated[Copper | None, "New coin."] = None
    side: Annotated[Side | None, "A new side."] = None
    hidden: Annotated[bool | None, "Whether an NPC's numbers are kept from the players."] = None


@command("correct", Who.GM)
def correct(table: Table, given: CorrectInput) -> None:
    """Overwrite a character's sheet or state."""
    id = given.character_id
    table.act_for(id)
    if given.hidden and not table.member(id).npc:
        raise Illegal("NPC_ONLY", "Only an NPC can be hidden.", "/hidden")
    table.say(f"The GM corrects {table.name(id)}.")
    if given.sheet:
        replace_sheet(table, id, given.sheet)
    if given.track:
        STANDING.edit(table, id).shaking_off = False
        set_track(table, id, given.track)
    if given.fatigue:
        set_fatigue(table, id, given.fatigue)
    for part, fields in ((LEDGER, ("experience", "copper")), (RECORD, ("side", "hidden"))):
        for field in fields:
            if (value := getattr(given, field)) is not None:
                setattr(part.edit(table, id), field, value)
    if is_hidden(table, id):
        table.withhold_input()
