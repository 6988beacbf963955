"""Undead and constructs that magic puts under a character's control."""

from fatewright.systems.ttb.actors import Actor
from fatewright.systems.ttb.aspects import Aspect
from fatewright.systems.ttb.magic.magia import Working
from fatewright.systems.ttb.magic.session.effects import SubordinateEffect
from fatewright.systems.ttb.magic.undead import MINDLESS
from fatewright.systems.ttb.rules.npcs import NpcStatistics
from fatewright.systems.ttb.session import conditions
from fatewright.systems.ttb.session.lifecycle import npc_figure, seat_npc
from fatewright.systems.ttb.session.state import Table, change_figure

INANIMATE = "inanimate"


def may_object(target: Actor, effect: Working, caster_id: str) -> bool:
    """Whether it is for the GM to say that a spell can take over this undead or construct."""
    if target.status.dead or target.figure.controller_id == caster_id:
        return False
    if effect is Working.ANIMATE:
        return not target.status.value(INANIMATE)
    # Asking only about some hidden ones would give their Intellect away.
    return effect is Working.RAISE and (target.hidden or target.aspect(Aspect.INTELLECT) > MINDLESS)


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
