"""What a node remembers of sessions. Every use of it is checked against the store's stamp."""

import asyncio
from collections import OrderedDict
from types import TracebackType

from fatewright.store import Stored, StoreUnavailable

MAX_CACHED_BYTES = 16 * 1024 * 1024
# Roughly what Python adds to each part: its name, its bytes object and its place in a dict.
_OVERHEAD = 150


class SessionCache:
    def __init__(self) -> None:
        self._held: OrderedDict[str, tuple[Stored, int]] = OrderedDict()
        self._bytes = 0

    def get(self, session_id: str) -> Stored | None:
        held = self._held.get(session_id)
        return held[0] if held else None

    def put(self, session_id: str, stored: Stored) -> None:
        self.drop(session_id)
        size = sum(map(len, stored.parts.values())) + _OVERHEAD * len(stored.parts)
        self._held[session_id] = (stored, size)
        self._bytes += size
        while self._bytes > MAX_CACHED_BYTES:
            self._bytes -= self._held.popitem(last=False)[1][1]

    def drop(self, session_id: str) -> None:
        if held := self._held.pop(session_id, None):
            self._bytes -= held[1]


class Queue:
    """One node's commands for one session take turns. That only saves reruns: the store's check decides."""

    __slots__ = ("_failure", "_lock", "_queues", "_session_id", "_waiting")

    def __init__(self, queues: dict[str, "Queue"], session_id: str) -> None:
        self._queues = queues
        self._session_id = session_id
        self._lock = asyncio.Lock()
        self._waiting = 0
        self._failure: StoreUnavailable | None = None
        queues[session_id] = self

    async def __aenter__(self) -> None:
        self._waiting += 1
        earlier = self._failure
        try:
            await self._lock.acquire()
            # Those who waited while the store failed are told at once, not each after a wait of its own.
            if self._failure is not earlier:
                self._lock.release()
                raise StoreUnavailable(str(self._failure))
        except BaseException:
            self._leave()
            raise

    async def __aexit__(self, kind: object, error: object, trace: TracebackType | None) -> None:
        if isinstance(error, StoreUnavailable):
            self._failure = error
        self._lock.release()
        self._leave()

    def _leave(self) -> None:
        self._waiting -= 1
        if not self._waiting:
            del self._queues[self._session_id]
