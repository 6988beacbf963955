"""Facing Horror, and causing it."""

from typing import Annotated

from pydantic import Field

from fatewright.kit import (
    Id,
    Illegal,
    Number,
    Who,
    command,
)
from fatewright.systems.ttb.attacks import tag_facts
from fatewright.systems.ttb.operations.duels import CircumstancesInput, duelist
from fatewright.systems.ttb.rules.flips import given_modifiers
from fatewright.systems.ttb.session.horror import CauseHorror, SufferHorror
from fatewright.systems.ttb.session.state import Table, living


class HorrorInput(CircumstancesInput):
    tn: Annotated[Number, "The Horror's TN."]
    source_id: Annotated[Id | None, "What causes it. One who passes is immune to that for the round."] = None


@command("horror")
def horror(table: Table, given: HorrorInput) -> None:
    """Face Horror with Willpower. Failure paralyzes, or ends the character's own turn."""
    actor, modifiers = duelist(table, given.character_id), given_modifiers(given.bonuses, given.penalties)
    facts = tag_facts(table.content, given.tags)
    table.then(
        SufferHorror(
            character_id=actor.id,
            tn=given.tn,
            source=given.source_id,
            modifiers=modifiers,
            facts=facts,
            own=True,
        )
    )


class CauseHorrorInput(CircumstancesInput):
    tn: Annotated[Number, "The Horror's TN. Half of it, rounded up, is the acting value."]
    target_ids: Annotated[list[Id], Field(min_length=1, max_length=30), "Who is to be frightened."]


@command("cause-horror", Who.GM_UNLESS_OPEN)
def cause_horror(table: Table, given: CauseHorrorInput) -> None:
    """One of the Fated causes Horror: one duel, compared with each target's Willpower plus rank."""
    actor = duelist(table, given.character_id)
    if not actor.flips:
        raise Illegal("NOT_FATED", "An NPC's Horror is faced by each target, with `horror`.", "/characterId")
    targets = [living(table, id, f"/targetIds/{index}").id for index, id in enumerate(given.target_ids)]
    table.then(
        CauseHorror(
            character_id=actor.id,
            target_ids=list(dict.fromkeys(targets)),
            tn=given.tn,
            modifiers=given_modifiers(given.bonuses, given.penalties),
            facts=tag_facts(table.content, given.tags),
            own=True,
        )
    )
