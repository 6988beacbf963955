"""Tells a node of other nodes' commits, over one connection to each server however many it watches."""

import asyncio
from collections.abc import Callable
from typing import Any

from fatewright.store.interface import StoreUnavailable
from fatewright.store.redis.connection import Connection, Connections
from fatewright.store.redis.scripts import key, session_of
from fatewright.store.redis.servers import Servers
from fatewright.store.redis.url import Address, RedisUrl

_RETRY_SECONDS = 0.2


class Wakeups:
    def __init__(self, url: RedisUrl, servers: Servers, origin: bytes, wake: Callable[[str], None]) -> None:
        self._servers, self._origin, self._wake = servers, origin, wake
        self._connections = Connections(url, self._heard)
        self._subscribed: dict[str, Connection] = {}
        self._unsubscribed: set[str] = set()
        # Unsubscriptions that were asked for and are not yet confirmed.
        self._leaving: list[tuple[Connection, str]] = []
        self._work = asyncio.Event()
        self._troubled = False

    def watch(self, session_id: str) -> None:
        if session_id not in self._subscribed:
            self._unsubscribed.add(session_id)
            self._work.set()

    def unwatch(self, session_id: str) -> None:
        self._unsubscribed.discard(session_id)
        if connection := self._subscribed.pop(session_id, None):
            self._leaving.append((connection, session_id))
            connection.write(("SUNSUBSCRIBE", key(session_id, "state")))

    async def run(self) -> None:
        try:
            while await self._work.wait():
                if self._troubled:
                    await asyncio.sleep(_RETRY_SECONDS)
                    await self._servers.remap()
                self._work.clear()
                self._troubled = False
                wanted: dict[Address, set[str]] = {}
                for session_id in self._unsubscribed:
                    wanted.setdefault(self._servers.holder(session_id), set()).add(session_id)
                await asyncio.gather(*(self._subscribe(*each) for each in wanted.items()))
        finally:
            await self._connections.close()

    async def _subscribe(self, address: Address, session_ids: set[str]) -> None:
        try:
            connection = await self._connections.to(address)
        except StoreUnavailable:
            connection = None
        if connection is None or connection.lost:
            self._again([])
            return
        for session_id in session_ids & self._unsubscribed:
            self._unsubscribed.remove(session_id)
            self._subscribed[session_id] = connection
            connection.write(("SSUBSCRIBE", key(session_id, "state")))

    def _again(self, session_ids: list[str]) -> None:
        for session_id in session_ids:
            del self._subscribed[session_id]
        self._unsubscribed.update(session_ids)
        self._troubled = True
        self._work.set()

    def _heard(self, connection: Connection, message: Any) -> None:
        if isinstance(message, StoreUnavailable):
            self._leaving = [left for left in self._leaving if left[0] is not connection]
            self._again([id for id, used in self._subscribed.items() if used is connection])
        elif isinstance(message, Exception):
            # A redirection does not say which subscription it answers, so all of them start afresh.
            connection.close(f"said {message}")
        elif isinstance(message, list) and len(message) == 3 and message[1]:
            kind, session_id = message[0], session_of(message[1].decode())
            if kind == b"sunsubscribe" and (connection, session_id) in self._leaving:
                self._leaving.remove((connection, session_id))
            elif self._subscribed.get(session_id) is not connection:
                return
            elif kind == b"sunsubscribe":
                # Its slot has moved to another server.
                self._again([session_id])
            elif kind == b"ssubscribe" or message[2] != self._origin:
                # A subscription that has just begun may have missed something.
                self._wake(session_id)
