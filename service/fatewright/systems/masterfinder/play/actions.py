"""What a character is fit to do, and the actions that it takes in combat."""

from fatewright.kit import Conflict
from fatewright.systems.masterfinder.play.state import COMBAT, STANDING, Table
from fatewright.systems.masterfinder.rules.track import GONE
from fatewright.systems.masterfinder.terms import Action, words


def require_present(table: Table, id: str, at: str) -> None:
    name, condition = table.member(id, at).name, STANDING.read(table, id).track.condition
    if condition in GONE:
        raise Conflict("OUT_OF_PLAY", f"{name} is {words(condition)}.", at)


def require_able(table: Table, id: str, at: str = "/characterId") -> None:
    if (track := STANDING.read(table, id).track).down:
        raise Conflict("CANNOT_ACT", f"{table.name(id)} is {words(track.condition)} and cannot act.", at)


def take_action(table: Table, id: str, action: Action, at: str = "/characterId") -> None:
    """Outside combat, actions are not counted."""
    name, combat = table.name(id), COMBAT.read(table)
    if action not in (Action.FREE, Action.IMMEDIATE):
        require_able(table, id, at)
    hampered = STANDING.read(table, id).track.hampered
    if action is Action.FULL and hampered:
        raise Conflict("SINGLE_ACTION_ONLY", f"{name} is hurt, and held to a single standard action.", at)
    if id not in combat.order or action is Action.IMMEDIATE:
        return
    if combat.acting != id:
        raise Conflict("NOT_YOUR_TURN", f"It is not the turn of {name}.", at)
    left = STANDING.edit(table, id).actions
    if action is Action.SWIFT:
        left.swift -= 1
    if action in (Action.FULL, Action.STANDARD):
        left.standard -= 1
    if action in (Action.FULL, Action.MOVE):
        if left.move:
            left.move -= 1
        else:
            left.standard -= 1
    if min(left.standard, left.swift) < 0:
        raise Conflict("NO_ACTION_LEFT", f"{name} has no {words(action)} action left this turn.", at)
