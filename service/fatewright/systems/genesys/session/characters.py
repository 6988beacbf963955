"""Adding, correcting and removing characters."""

from typing import Annotated

from pydantic import Field

from fatewright.kit import (
    CharacterAdded,
    CommandInput,
    Count,
    Id,
    Key,
    NewCharacterInput,
    Who,
    command,
)
from fatewright.systems.genesys.session import lasting
from fatewright.systems.genesys.session.lookups import spells_on
from fatewright.systems.genesys.session.ranges import forget_ranges
from fatewright.systems.genesys.session.roster import enrol
from fatewright.systems.genesys.session.state import (
    ENCOUNTER,
    MAX_CRITICALS,
    ONGOING,
    PROFILE,
    VITALS,
    Condition,
    Profile,
    Side,
    Table,
)
from fatewright.systems.genesys.session.turns import NextTurn
from fatewright.systems.genesys.sheet import Rating, Sheet

Keys = Annotated[list[Key], Field(max_length=MAX_CRITICALS)]


class AddCharacterInput(NewCharacterInput):
    sheet: Annotated[Sheet, "The character."]
    side: Annotated[Side, "Whose ally they are."] = Side.PARTY


class AddNpcInput(NewCharacterInput):
    sheet: Annotated[Sheet, "The NPC. Set its `adversary` for a minion or rival."]
    side: Annotated[Side, "Whose ally it is."] = Side.OPPOSITION
    hidden: Annotated[bool, "Keep its numbers and its dice from the players."] = True


class CorrectInput(CommandInput):
    character_id: Annotated[Id, "Who is corrected."]
    sheet: Annotated[Sheet | None, "A sheet in place of theirs."] = None
    side: Annotated[Side | None, "Whose ally they are."] = None
    hidden: Annotated[bool | None, "Whether their numbers are kept from other seats."] = None
    wounds: Annotated[Count | None, "Wounds suffered."] = None
    strain: Annotated[Count | None, "Strain suffered."] = None
    dead: Annotated[bool | None, "Whether they are dead."] = None
    criticals: Annotated[Keys | None, "Their critical injuries."] = None
    implement_damage: Annotated[Rating | None, "Their implement's step of damage. 0 is whole."] = None
    add_statuses: Annotated[Keys, "Statuses that they gain for the encounter."] = []
    remove_statuses: Annotated[Keys, "Statuses that they lose."] = []


def _add(table: Table, given: AddCharacterInput | AddNpcInput, *, npc: bool, hidden: bool) -> CharacterAdded:
    sheet = table.content.checked_sheet(given.sheet, "/sheet")
    id = table.add_character(sheet.name, given.seat_id, given.external_id, npc=npc)
    enrol(table, id, Profile(sheet=sheet, side=given.side, hidden=hidden))
    if hidden:
        table.withhold_input()
    table.say(f"{sheet.name} joins the table.")
    return CharacterAdded(character_id=id)


@command("add-character")
def add_character(table: Table, given: AddCharacterInput) -> CharacterAdded:
    """Add a player character."""
    return _add(table, given, npc=False, hidden=False)


@command("add-npc", Who.GM_UNLESS_OPEN)
def add_npc(table: Table, given: AddNpcInput) -> CharacterAdded:
    """Add an NPC."""
    return _add(table, given, npc=True, hidden=given.hidden)


@command("correct", Who.GM)
def correct(table: Table, given: CorrectInput) -> None:
    """Overwrite a character's sheet or state. What is left out stays as it is."""
    id, content = given.character_id, table.content
    table.say(f"The GM corrects {table.member(id, '/characterId').name}.")
    profile, vitals = PROFILE.edit(table, id), VITALS.edit(table, id)
    if given.sheet:
        profile.sheet = content.checked_sheet(given.sheet, "/sheet")
        table.rename(id, given.sheet.name)
    profile.side = given.side or profile.side
    if given.hidden is not None:
        profile.hidden = given.hidden
    if profile.hidden:
        table.withhold_input()
    for field in ("wounds", "strain", "implement_damage"):
        if (value := getattr(given, field)) is not None:
            setattr(vitals, field, value)
    if given.dead is not None:
        vitals.died_in = (vitals.died_in or ENCOUNTER.read(table).number) if given.dead else None
        vitals.beyond_resurrection &= given.dead
    if given.criticals is not None:
        vitals.criticals = [
            content.criticals.find(c, f"/criticals/{i}").id for i, c in enumerate(given.criticals)
        ]
    lost = [content.statuses.find(s, f"/removeStatuses/{i}").id for i, s in enumerate(given.remove_statuses)]
    lasting.lift(table, lambda condition: condition.character_id == id and condition.status in lost)
    for index, typed in enumerate(given.add_statuses):
        status = content.statuses.find(typed, f"/addStatuses/{index}")
        lasting.inflict(table, Condition(character_id=id, status=status.id))


def on_remove(table: Table, id: str) -> None:
    for spell in [spell for spell in ONGOING.read(table).spells if spell.caster_id == id]:
        lasting.end_spell(table, spell.id)
    for spell in spells_on(table, id):
        lasting.release(table, spell.id, id, leaving=True)
    lasting.lift(table, lambda condition: id in (condition.character_id, condition.timer_id))
    ongoing, encounter = ONGOING.edit(table), ENCOUNTER.edit(table)
    ongoing.delayed = [(due, casting) for due, casting in ongoing.delayed if casting.caster_id != id]
    for spell in ongoing.spells:
        for held in (spell.disbeliever_ids, spell.tested_ids, spell.afraid_ids, spell.beside_ids):
            held[:] = [other for other in held if other != id]
    encounter.order = [other for other in encounter.order if other != id]
    encounter.acted = [other for other in encounter.acted if other != id]
    if encounter.active_id == id:
        encounter.active_id = None
        table.then(NextTurn())
    forget_ranges(table, id)
    PROFILE.drop(table, id)
    VITALS.drop(table, id)
