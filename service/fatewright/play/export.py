"""A session's log up to its last reveal, with the seeds, for an audit away from the server."""

import asyncio
from enum import StrEnum
from typing import Annotated, Any

import orjson

from fatewright.chance import ALGORITHM
from fatewright.kit import Id, Model
from fatewright.kit.seating import Role, Seat
from fatewright.play.records import Json, event_seen
from fatewright.play.session import digest
from fatewright.play.sessions import Caller, Sessions

EXPORT_FORMAT = 1
_PAGE = 200


class ChanceKind(StrEnum):
    """What was done to a pile or with a dice cup."""

    SHUFFLE = "SHUFFLE"
    DRAW = "DRAW"
    FETCH = "FETCH"
    PLACE = "PLACE"
    LIFT = "LIFT"
    ROLL = "ROLL"


class ChanceUse(Model):
    """One step of the chance trail."""

    kind: Annotated[ChanceKind, "What was done."]
    label: Annotated[str, "The pile's or cup's label."]
    use: Annotated[int | None, "For a shuffle or roll: the label's use, counted from 0."] = None
    canonical: Annotated[list[str], "For a shuffle: its cards in canonical order."] = []
    cards: Annotated[list[str], "The shuffled order from the top, or the cards that moved."] = []
    sides: Annotated[list[int], "For a roll: each die's number of sides."] = []
    faces: Annotated[list[int], "For a roll: each die's face, from 1."] = []
    stacked: Annotated[int, "For a roll: how many of the first faces came from the session's stack."] = 0


class ExportedEvent(Model):
    """An event as the exporting seat saw it, which has more fields, and what an audit needs beside it."""

    seq: Annotated[int, "Its place in the log, from 1."]
    kind: Annotated[str, "Its kind, which names the command."]
    seat_id: Annotated[Id, "The seat that gave the command."]
    at: Annotated[str, "When it was committed, in UTC."]
    text: Annotated[str, "Its line for the chat."]
    rules: Annotated[str, "The version of the rules that gave it."]
    input: Annotated[dict[str, Any] | None, "The command's input. Null if it is withheld from this seat."]
    chance: Annotated[list[ChanceUse], "Every shuffle, draw and roll, in order. Empty for the last reveal."]
    content: Annotated[str | None, "If it changed the packs: their JSON, unless withheld."]
    snapshot: Annotated[dict[str, Any] | None, "For a reveal: the state before it, unless withheld."]
    digest: Annotated[str, "SHA-256 of the digest before it and of this event without `rules` and `digest`."]


class Export(Model):
    """A session's log and seeds up to its last reveal. `fatewright verify` checks it."""

    format: Annotated[int, "The version of this format."]
    algorithm: Annotated[str, "The algorithm of its chance."]
    session_id: Annotated[Id, "The session's id."]
    system: Annotated[Id, "The game system's id."]
    verifiable: Annotated[bool, "False if its creator chose the seed or stacked the chance."]
    seat: Annotated[Seat, "The seat whose copy this is."]
    seeds: Annotated[list[str], "The revealed seeds, one for each evening."]
    events: Annotated[list[ExportedEvent], "The log, from its first event to its last reveal."]


def chained(previous: str, event: Json) -> str:
    body = {key: value for key, value in event.items() if key not in ("rules", "digest")}
    return digest(previous.encode() + orjson.dumps(body, option=orjson.OPT_SORT_KEYS))


async def export(sessions: Sessions, caller: Caller) -> Json:
    _, head, seat, _ = await sessions.visit(caller)
    events: list[Json] = []
    seeds: list[str] = []
    withholding = False
    for after in range(0, head.revealed, _PAGE):
        for record in await sessions.records(caller.session_id, after, min(_PAGE, head.revealed - after)):
            withheld = seat.role is not Role.GM and record.get("withheld", False)
            # From then on the state, and the packs with it, may hold what was withheld.
            withholding = withholding or withheld
            packs = None
            if "packs" in record and not withholding:
                packs = await sessions.store.note(caller.session_id, record["packs"])
            event = event_seen(record, seat) | {
                "rules": record["rules"],
                "input": None if withheld else record["input"],
                "chance": record["chance"],
                "content": packs and packs.decode(),
                "snapshot": None if withholding else record.get("snapshot"),
            }
            if record["kind"] == "REVEAL":
                seeds.append(record["result"]["seed"])
            if record["seq"] == head.revealed:
                # Its shuffles and deals come from the seed that is still live.
                event |= {"chance": [], "effects": [], "opened": [], "pending": None}
            event["digest"] = chained(events[-1]["digest"] if events else "", event)
            events.append(event)
        await asyncio.sleep(0)
    return {
        "format": EXPORT_FORMAT,
        "algorithm": ALGORITHM,
        "sessionId": caller.session_id,
        "system": head.system,
        "verifiable": head.verifiable,
        "seat": seat.model_dump(mode="json"),
        "seeds": seeds,
        "events": events,
    }
