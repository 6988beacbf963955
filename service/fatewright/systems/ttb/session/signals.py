"""Lets other rules, such as those of magic, follow the passing of play without being imported by it."""

from collections.abc import Callable
from enum import Enum, auto

from fatewright.systems.ttb.session.state import Table

# It gets the character's id, or "" where there is none, and may queue frames with `table.then`.
Listener = Callable[[Table, str], None]


class Signal(Enum):
    TURN_START = auto()
    TURN_END = auto()
    ROUND_END = auto()
    SCENE_END = auto()
    # The clock moved, as it also does with each round.
    CLOCK = auto()
    ACTED = auto()
    FULLY_HEALED = auto()
    DIED = auto()
    # Sent while the character can still be read.
    LEAVING = auto()


_LISTENERS: dict[Signal, list[Listener]] = {signal: [] for signal in Signal}


def on(signal: Signal) -> Callable[[Listener], Listener]:
    def listen(listener: Listener) -> Listener:
        _LISTENERS[signal].append(listener)
        # A replay must not depend on the order of imports.
        _LISTENERS[signal].sort(key=lambda one: (one.__module__, one.__qualname__))
        return listener

    return listen


def send(table: Table, signal: Signal, character_id: str = "") -> None:
    for listener in _LISTENERS[signal]:
        listener(table, character_id)
