"""Gets a command to the server that holds its key: the only one, or the right one of a cluster."""

import asyncio
import contextlib
from binascii import crc_hqx
from bisect import bisect_right
from collections.abc import AsyncIterator, Callable
from typing import Any

from fatewright.store.interface import StoreUnavailable
from fatewright.store.redis.connection import Connections
from fatewright.store.redis.scripts import SOURCES
from fatewright.store.redis.url import Address, Command, RedisUrl

SLOTS = 16384
# Together, how long a command waits for a slot that is on its way to another server.
_TRIES = 40
_PAUSE_SECONDS = 0.05


class Refused(StoreUnavailable):
    """Redis answered, with an error."""


class Servers:
    def __init__(self, url: RedisUrl) -> None:
        self._url = url
        self._connections = Connections(url)
        # The first slot of each range, and who holds it. Until a cluster is mapped, a seed will redirect.
        self._starts, self._holders = [0], [url.seeds[0]]
        self._known = set(url.seeds)
        self._mapping: asyncio.Task[None] | None = None

    def holder(self, tag: str) -> Address:
        """The server for the keys with this `{tag}`."""
        if len(self._holders) == 1:
            return self._holders[0]
        return self._holders[bisect_right(self._starts, crc_hqx(tag.encode(), 0) % SLOTS) - 1]

    async def ask(self, tag: str, command: Command) -> Any:
        """A command is sent again only when Redis has said that it did not run it."""
        address, asking = self.holder(tag), False
        for _ in range(_TRIES):
            if (connection := self._connections.live(address)) is None:
                try:
                    connection = await self._connections.to(address)
                except StoreUnavailable:
                    await self.remap()
                    if address == (address := self.holder(tag)):
                        raise
                    asking = False
                    continue
            if asking:
                connection.send(("ASKING",))
            reply = await connection.send(command)
            if not isinstance(reply, Exception):
                return reply
            if isinstance(reply, StoreUnavailable):
                self._start_remap()
                raise StoreUnavailable(str(reply))
            code, _, detail = str(reply).partition(" ")
            if code == "NOSCRIPT":
                command = ("EVAL", SOURCES[command[1]], *command[2:])
            elif code in ("MOVED", "ASK", "CROSSSLOT") and not self._url.cluster:
                raise Refused(f"Redis at {address} is part of a cluster: use redis+cluster://")
            elif code in ("MOVED", "ASK"):
                host, _, port = detail.partition(" ")[2].rpartition(":")
                address, asking = Address(host or address.host, int(port)), code == "ASK"
                if not asking:
                    self._start_remap()
            elif code == "TRYAGAIN":
                await asyncio.sleep(_PAUSE_SECONDS)
                address, asking = self.holder(tag), False
            else:
                if code == "READONLY":
                    # After a failover, the same name leads to the new primary.
                    connection.close("has become a replica")
                elif code == "CLUSTERDOWN":
                    self._start_remap()
                raise Refused(f"Redis at {address} said {reply}")
        raise StoreUnavailable("the Redis cluster is still moving this session")

    async def ask_at(self, address: Address, command: Command) -> Any:
        reply = await (await self._connections.to(address)).send(command)
        if isinstance(reply, StoreUnavailable):
            raise StoreUnavailable(str(reply))
        if isinstance(reply, Exception):
            raise Refused(f"Redis at {address} said {reply}")
        return reply

    async def _ask_any(self, command: Command, good: Callable[[Any], object]) -> tuple[Address, Any]:
        """The first good answer from a cluster, so that one hung server delays nothing."""

        async def answer(address: Address) -> tuple[Address, Any]:
            try:
                return address, await self.ask_at(address, command)
            except StoreUnavailable as error:
                return address, error

        tasks = [asyncio.create_task(answer(address)) for address in self._known]
        why = "the Redis cluster is down"
        try:
            for next_answer in asyncio.as_completed(tasks):
                address, reply = await next_answer
                if isinstance(reply, StoreUnavailable):
                    why = str(reply)
                elif good(reply):
                    return address, reply
        finally:
            for task in tasks:
                task.cancel()
        raise StoreUnavailable(why)

    async def ping(self) -> None:
        if self._url.cluster:
            await self._ask_any(("CLUSTER", "INFO"), lambda info: b"cluster_state:ok" in info)
        else:
            # Unlike PING, this fails if the server turns out to be part of a cluster.
            await self.ask("", ("EXISTS", "fw:ping", "fw:pong"))

    async def primaries(self) -> set[Address]:
        if self._url.cluster:
            await self._map()
        return set(self._holders)

    async def scan(self, pattern: str) -> AsyncIterator[list[str]]:
        """Batches of matching keys, none of them twice."""
        await self.ping()
        seen: set[bytes] = set()
        for address in await self.primaries():
            cursor = None
            while cursor != b"0":
                cursor, keys = await self.ask_at(
                    address, ("SCAN", cursor or 0, "MATCH", pattern, "COUNT", 1000)
                )
                yield [key.decode() for key in set(keys) - seen]
                seen.update(keys)

    async def _map(self) -> None:
        asked, ranges = await self._ask_any(("CLUSTER", "SLOTS"), bool)
        ranges.sort(key=lambda slots: slots[0])
        # A server that does not know its own name is at the one by which it was reached.
        shards = [
            [Address(host.decode() if host else asked.host, port) for host, port, *_ in slots[2:]]
            for slots in ranges
        ]
        self._starts, self._holders = [slots[0] for slots in ranges], [shard[0] for shard in shards]
        self._known = set(self._url.seeds).union(*shards)

    async def _try_to_map(self) -> None:
        with contextlib.suppress(StoreUnavailable):
            await self._map()

    def _start_remap(self) -> None:
        if self._url.cluster and (self._mapping is None or self._mapping.done()):
            self._mapping = asyncio.create_task(self._try_to_map())

    async def remap(self) -> None:
        """Learn anew who holds what, if any server of a cluster will say."""
        self._start_remap()
        if self._mapping:
            await asyncio.shield(self._mapping)

    async def close(self) -> None:
        if self._mapping:
            self._mapping.cancel()
            await asyncio.wait([self._mapping])
        await self._connections.close()
