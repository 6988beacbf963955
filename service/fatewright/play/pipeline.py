"""The one way through for every command: authenticate, load, check, run the rule, commit, notify, reply."""

import asyncio
import secrets
import time
from collections.abc import Callable
from functools import lru_cache
from itertools import count
from typing import Any

import orjson

from fatewright.chance import new_seed
from fatewright.kit import Illegal, Model, NotFound, Refusal, System
from fatewright.kit.errors import Stale
from fatewright.kit.operations import Operation
from fatewright.kit.seating import SEATING, Role, Seat
from fatewright.play.cache import Queue
from fatewright.play.founding import FIRST_GM, AddPackInput, CreateSessionInput
from fatewright.play.library import Library
from fatewright.play.pack_files import parse_pack
from fatewright.play.receipts import Receipt, fingerprint, new_token, receipt_key
from fatewright.play.records import Json, reply_seen
from fatewright.play.seats import SeatInput
from fatewright.play.session import TOKENS, NoteNeeded, Outside, Reading, token_hash
from fatewright.play.sessions import Caller, Sessions, no_such_session
from fatewright.play.turn import SESSION_OPERATIONS, Turn, play, table_for
from fatewright.store import Commit, Outcome, Stored, StoreUnavailable

# How long a command may queue and rerun before the caller is told to try again.
PATIENCE_SECONDS = 10
# How long a worker that keeps losing a session to another lets that one run, before it claims a turn.
TURN_SECONDS = 0.01
_NEW = Stored(0, "", {})


@lru_cache(maxsize=1)
def _timestamp(second: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(second))


class LiveOutside(Outside):
    def __init__(self, library: Library) -> None:
        self.library = library
        self.notes: dict[str, bytes] = {}
        self.token: str | None = None

    def note(self, name: str) -> bytes:
        if name not in self.notes:
            raise NoteNeeded(name)
        return self.notes[name]

    def new_seed(self) -> str:
        return new_seed()

    def new_token_hash(self) -> str:
        self.token = new_token()
        return token_hash(self.token)

    def packs(self, system: System, held: bytes, given: Any) -> bytes:
        if isinstance(given, CreateSessionInput):
            return self.library.stack(system, given.packs)
        if [given.name, given.pack, given.text].count(None) != 2:
            raise Illegal("INVALID_INPUT", "Give exactly one of name, pack and text.", "/pack")
        if given.name:
            return self.library.added(system, held, self.library.find(system, given.name, "/name"))
        return self.library.added(system, held, given.pack if given.text is None else parse_pack(given.text))


class Pipeline:
    def __init__(self, sessions: Sessions) -> None:
        self.sessions = sessions
        self.store = sessions.store
        # Told of each record that this node commits, and with None of each session that it deletes.
        self.on_commit: Callable[[str, Json | None], None] = lambda *_: None
        self._queues: dict[str, Queue] = {}
        self._node, self._commits = secrets.token_hex(6), count()

    async def command(
        self, caller: Caller, system: System | None, operation: Operation, given: Model
    ) -> Json:
        hashed = caller.hashed_token()
        return await self._run(caller, lambda reading: reading.seat(hashed), system, operation, given)

    async def _run(
        self,
        caller: Caller,
        seat_in: Callable[[Reading], Seat],
        system: System | None,
        operation: Operation,
        given: Model,
    ) -> Json:
        id, sessions = caller.session_id, self.sessions
        deadline = time.monotonic() + PATIENCE_SECONDS
        mark = fingerprint(operation.name, given) if caller.idempotency_key else ""
        async with self._queues.get(id) or Queue(self._queues, id):
            # The cached state is only a guess, which the commit checks. So most commands need one round trip.
            guess, outrun = sessions.cache.get(id), False
            while time.monotonic() < deadline:
                if outrun:
                    await asyncio.sleep(TURN_SECONDS)
                    if not await self.store.claim(id):
                        continue
                stored = guess or await sessions.load(id)
                outside, reading = LiveOutside(sessions.library), Reading(stored.parts)
                try:
                    seat = seat_in(reading)
                    turn = await self._play(caller, stored, reading, seat, system, operation, given, outside)
                except Refusal:
                    if guess and await self.store.stamp(id) != guess.stamp:
                        guess = None
                        continue
                    if mark and (first := await self._first_reply(caller, reading, mark)):
                        return first
                    raise
                receipt = None
                if caller.idempotency_key:
                    kept = Receipt(mark, stored.version + 1)
                    kept = kept.with_token(outside.token, caller.token or "") if outside.token else kept
                    receipt = (receipt_key(seat.id, caller.idempotency_key), kept.packed())
                outcome = await self._commit(id, stored, turn, receipt)
                if outcome is Outcome.LANDED:
                    return _reply(turn.record, seat, outside.token)
                if outcome is Outcome.REPEATED and (first := await self._first_reply(caller, reading, mark)):
                    return first
                guess, outrun = None, guess is None
        raise StoreUnavailable("the session is too busy")

    async def _play(
        self,
        caller: Caller,
        stored: Stored,
        reading: Reading,
        seat: Seat,
        system: System | None,
        operation: Operation,
        given: Model,
        outside: LiveOutside,
    ) -> Turn:
        head = reading.head()
        system = self.sessions.system(head, system)
        if caller.expected_version not in (None, stored.version):
            detail = f"The session is at version {stored.version}, not {caller.expected_version}."
            raise Stale("VERSION_MISMATCH", detail)
        content = await self.sessions.content(caller.session_id, head)
        while True:
            table = table_for(system, content, stored.parts, seat, stored.version + 1, given)
            at = _timestamp(int(time.time()))
            try:
                if isinstance(given, AddPackInput):
                    return await asyncio.to_thread(play, table, operation, given, outside, at)
                return play(table, operation, given, outside, at)
            except NoteNeeded as needed:
                if (note := await self.store.note(caller.session_id, needed.name)) is None:
                    raise no_such_session() from None
                outside.notes[needed.name] = note

    async def _commit(
        self, id: str, stored: Stored, turn: Turn, receipt: tuple[str, bytes] | None
    ) -> Outcome:
        version, stamp = stored.version + 1, f"{self._node}{next(self._commits):x}"
        event = orjson.dumps(turn.record)
        outcome = await self.store.commit(
            Commit(id, stored.stamp, version, stamp, turn.changes, turn.notes, event, receipt)
        )
        if outcome is Outcome.LANDED:
            self.sessions.cache.put(id, Stored(version, stamp, turn.applied_to(stored.parts)))
            self.on_commit(id, turn.record)
        return outcome

    async def _first_reply(self, caller: Caller, reading: Reading, mark: str) -> Json | None:
        hashed, tokens = caller.hashed_token(), TOKENS.read(reading)
        current = tokens.seat_by_hash.get(hashed)
        seat_id = current or next((id for id, former in tokens.former.items() if former == hashed), None)
        key = receipt_key(seat_id or "", caller.idempotency_key or "")
        if seat_id is None or (raw := await self.store.receipt(caller.session_id, key)) is None:
            return None
        receipt = Receipt.matching(raw, mark)
        records = await self.sessions.records(caller.session_id, receipt.seq - 1, 1)
        if not records or not (current or records[0].get("revoked") == seat_id):
            return None
        return _reply(records[0], SEATING.read(reading).seats[seat_id], receipt.token(caller.token or ""))

    async def create(self, caller: Caller, given: CreateSessionInput) -> Json:
        # There is no seat yet to scope the key to, and a stranger's equal key must not open this table.
        secret = f"{caller.address} {caller.api_key} {caller.idempotency_key}"
        key, mark = receipt_key("create", secret), fingerprint("create-session", given)
        raw = await self.store.recall(key) if caller.idempotency_key else None
        if raw is None:
            system, outside = self.sessions.library.system(given.system), LiveOutside(self.sessions.library)
            table = table_for(system, system.base_content, {}, FIRST_GM, 1)
            turn = play(
                table, SESSION_OPERATIONS["create-session"], given, outside, _timestamp(int(time.time()))
            )
            id = secrets.token_hex(16)
            await self._commit(id, _NEW, turn, None)
            if caller.idempotency_key:
                own = Receipt(mark, 1, id).with_token(outside.token or "", secret).packed()
                raw = await self.store.remember(key, own)
            if raw is None or raw == own:
                return {"id": id, **_reply(turn.record, FIRST_GM, outside.token)}
            await self.store.delete(id)
        receipt = Receipt.matching(raw, mark)
        if not (records := await self.sessions.records(receipt.session_id, 0, 1)):
            raise NotFound("NO_SUCH_SESSION", "The session made with this idempotency key has been deleted.")
        return {"id": receipt.session_id, **_reply(records[0], FIRST_GM, receipt.token(secret))}

    async def delete(self, caller: Caller) -> None:
        key = receipt_key("delete", caller.session_id, caller.hashed_token(), caller.idempotency_key or "")
        try:
            table = await self.sessions.table(caller)
        except NotFound:
            if caller.idempotency_key and await self.store.recall(key):
                return
            raise
        table.require_gm("delete the session")
        if caller.expected_version not in (None, table.version):
            raise Stale("VERSION_MISMATCH", f"The session is at version {table.version}.")
        if caller.idempotency_key:
            await self.store.remember(key, b"deleted")
        await self.store.delete(caller.session_id)
        self.sessions.cache.drop(caller.session_id)
        self.on_commit(caller.session_id, None)

    async def replace_gm_token(self, session_id: str, seat_id: str | None) -> Json:
        """For the operator, who has the store but no token. The log shows it as any other replacement."""
        seats = SEATING.read(Reading((await self.sessions.load(session_id)).parts)).seats.values()
        gm = next((seat for seat in seats if seat.role is Role.GM and seat_id in (None, seat.id)), None)
        if gm is None:
            raise NotFound("NO_SUCH_SEAT", f"{seat_id!r} is not a GM's seat in this session.")
        operation = SESSION_OPERATIONS["replace-token"]
        return await self._run(Caller(session_id), lambda _: gm, None, operation, SeatInput(seat_id=gm.id))


def _reply(record: Json, seat: Seat, token: str | None) -> Json:
    reply = reply_seen(record, seat)
    if token:
        reply["token"] = token
    return reply
