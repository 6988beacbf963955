"""Seating a new character."""

from fatewright.systems.genesys.session.state import ENCOUNTER, PROFILE, Profile, Table


def enrol(table: Table, id: str, profile: Profile, after: str | None = None) -> None:
    """In combat a newcomer acts last, or straight after another character."""
    PROFILE.put(table, profile, id)
    if ENCOUNTER.read(table).round:
        order = ENCOUNTER.edit(table).order
        order.insert(order.index(after) + 1 if after in order else len(order), id)
