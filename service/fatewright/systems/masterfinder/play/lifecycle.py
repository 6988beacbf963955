"""Laying out a session, and clearing up after a character."""

from fatewright.kit import Illegal
from fatewright.kit.names import match_key
from fatewright.systems.masterfinder.play import pot
from fatewright.systems.masterfinder.play.initiative import CARDS, DECK, card_name
from fatewright.systems.masterfinder.play.state import LEDGER, RECORD, STANDING, Table
from fatewright.systems.masterfinder.play.turns import leave_combat
from fatewright.systems.masterfinder.terms import Color

_FACES = {str(face): face for face in range(1, 21)}
_STACKABLE = {
    **{match_key(color): (pot.POT, color.value) for color in Color},
    **{match_key(name): (DECK, code) for code, card in CARDS.items() for name in (code, card_name(card))},
}


def setup(table: Table, stack: list[str]) -> None:
    """A stack may mix d20 faces, chip colors and initiative cards. Each kind keeps its own order."""
    pot.lay_out(table)
    table.piles.add(DECK, list(CARDS))
    lifted: dict[str, list[str]] = {pot.POT: [], DECK: []}
    for index, typed in enumerate(stack):
        if typed.strip() in _FACES:
            table.stack_dice([_FACES[typed.strip()]])
            continue
        if match_key(typed) not in _STACKABLE:
            detail = f"{typed!r} is not a d20 face, a chip color or a card such as KS, 10H or RJ."
            raise Illegal("UNKNOWN_CARD", detail, f"/stack/{index}")
        label, code = _STACKABLE[match_key(typed)]
        lifted[label].append(code)
        if lifted[label].count(code) > table.piles[label].canonical.count(code):
            raise Illegal("LISTED_TWICE", f"There is no other {code} to stack.", f"/stack/{index}")
    for label, codes in lifted.items():
        if codes:
            table.piles[label].lift(codes)


def on_remove(table: Table, id: str) -> None:
    table.piles[pot.POT].discard(id)
    leave_combat(table, id)
    RECORD.drop(table, id)
    STANDING.drop(table, id)
    LEDGER.drop(table, id)
