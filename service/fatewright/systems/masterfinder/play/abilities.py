"""Abilities that are switched on, or have so many uses a day."""

from typing import Annotated

from pydantic import Field

from fatewright.kit import CommandInput, Conflict, Id, Name, command
from fatewright.systems.masterfinder.play.state import STANDING, Table, is_hidden, sheet_of
from fatewright.systems.masterfinder.rules.legality import switchable
from fatewright.systems.masterfinder.rules.profile import name_key, named
from fatewright.systems.masterfinder.terms import Level, counted


class CharacterInput(CommandInput):
    character_id: Annotated[Id, "The character."]


def say_unless_hidden(table: Table, id: str, line: str, instead: str) -> None:
    if is_hidden(table, id):
        table.withhold_input()
        line = instead
    table.say(f"{table.name(id)} {line}.")


def spend_use(table: Table, id: str, typed: str, uses: int, at: str) -> tuple[str, int]:
    """The ability's name, and the uses that it has left."""
    ability = named(sheet_of(table, id).daily_abilities, typed, "daily ability", at)
    used, key = STANDING.edit(table, id).used, name_key(ability.name)
    if used.get(key, 0) + uses > ability.uses:
        raise Conflict("NO_USES_LEFT", f"{ability.name} has too few uses left today.", at)
    used[key] = used.get(key, 0) + uses
    return ability.name, ability.uses - used[key]


class UseAbilityInput(CharacterInput):
    ability: Annotated[Name, "A daily ability on the sheet."]
    uses: Annotated[Level, "How many uses to spend."] = 1


@command("use-ability")
def use_ability(table: Table, given: UseAbilityInput) -> None:
    """Spend uses of a daily ability. A rest restores them, and so can a chip."""
    table.act_for(given.character_id)
    name, left = spend_use(table, given.character_id, given.ability, given.uses, "/ability")
    say_unless_hidden(
        table, given.character_id, f"uses {name}, with {counted(left, 'use')} left", "uses an ability"
    )


class ActivateInput(CharacterInput):
    active: Annotated[list[Name], Field(max_length=30), "All that is on from now: an empty list for nothing."]
    target_ids: Annotated[
        list[Id], Field(max_length=100), "The foes of a smite, challenge or bane. By default everyone."
    ] = []


@command("activate")
def activate(table: Table, given: ActivateInput) -> None:
    """Say which judgments, smites and other activated bonuses are on. They end with the scene."""
    id = given.character_id
    table.act_for(id)
    standing = STANDING.edit(table, id)
    standing.active = switchable(table.content, sheet_of(table, id), given.active, "/active")
    foes = {foe: table.member(foe, f"/targetIds/{n}").name for n, foe in enumerate(given.target_ids)}
    standing.foes = list(foes)
    against = f", against {', '.join(foes.values())}" * bool(foes)
    line = f"has active: {', '.join(standing.active) or 'nothing'}{against}"
    say_unless_hidden(table, id, line, "changes tactics")
