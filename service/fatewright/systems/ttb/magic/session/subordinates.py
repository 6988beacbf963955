"""Undead and constructs that magic puts under a character's control."""

from fatewright.systems.ttb.actors import Actor
from fatewright.systems.ttb.magic.session.effects import SubordinateEffect
from fatewright.systems.ttb.rules.npcs import NpcStatistics
from fatewright.systems.ttb.session import conditions
from fatewright.systems.ttb.session.lifecycle import npc_figure, seat_npc
from fatewright.systems.ttb.session.state import Table, change_figure

INANIMATE = "inanimate"


def create(table: Table, name: str, body: NpcStatistics, caster: Actor) -> str:
    figure = npc_figure(table.content, name[:100], body, "/body")
    return seat_npc(table, figure.model_copy(update={"hidden": caster.hidden}))


def control(table: Table, character_id: str, controller_id: str) -> None:
    change_figure(table, character_id, controller_id=controller_id)
    table.give(character_id, table.owner(controller_id))
    text = f"{table.name(character_id)} obeys {table.name(controller_id)}."
    table.emit(SubordinateEffect(text=text, character_id=character_id, controller_id=controller_id))
    conditions.remove(table, character_id, INANIMATE)


def release(table: Table, subordinate: Actor, *, inanimate: bool) -> None:
    change_figure(table, subordinate.id, controller_id=None)
    table.give(subordinate.id, table.owner(None))
    text = f"{subordinate.name} obeys nobody now."
    table.emit(SubordinateEffect(text=text, character_id=subordinate.id, controller_id=None))
    if inanimate and not subordinate.status.dead and INANIMATE in table.content.marks:
        conditions.give(table, subordinate.id, INANIMATE)
