"""One connection to one Redis server, shared by every request.

All that one turn of the event loop asks goes out in one write. That costs a fraction of the CPU of a pooled
client's round trip for each command, and lets Redis cover many commits with one fsync.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Any, cast

import hiredis

from fatewright.store.interface import StoreUnavailable
from fatewright.store.redis.url import Address, Command, RedisUrl

# A server that has said nothing for this long is given up on. A quiet connection is pinged each second.
SILENCE_SECONDS = 4


class Connection(asyncio.Protocol):
    def __init__(self, address: Address) -> None:
        self.address = address
        self.lost: StoreUnavailable | None = None
        # Once set, this gets every reply, and at last the reason why the connection ended.
        self.on_push: Callable[[Connection, Any], None] | None = None
        self._loop = asyncio.get_running_loop()
        self._reader = hiredis.Reader()
        self._unsent: list[bytes] = []
        self._waiting: deque[asyncio.Future[Any]] = deque()
        self._quiet_seconds = 0

    def send(self, command: Command) -> asyncio.Future[Any]:
        """The reply. An error, or the loss of the connection, is its result and is not raised."""
        reply = self._loop.create_future()
        if self.lost:
            reply.set_result(self.lost)
        else:
            self._waiting.append(reply)
            self.write(command)
        return reply

    def write(self, command: Command) -> None:
        if not self._unsent:
            self._loop.call_soon(self._flush)
        self._unsent.append(hiredis.pack_command(command))  # type: ignore[arg-type]  # typed as a 1-tuple

    def _flush(self) -> None:
        if not self.lost:
            self._transport.write(b"".join(self._unsent))
        self._unsent.clear()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._timer = self._loop.call_later(1, self._tick)

    def data_received(self, data: bytes) -> None:
        self._quiet_seconds = 0
        self._reader.feed(data)
        try:
            while not self.lost and (reply := self._reader.gets()) is not False:
                if self.on_push:
                    self.on_push(self, reply)
                elif not self._waiting:
                    self.close(f"said {reply}")
                elif not (waiting := self._waiting.popleft()).done():
                    waiting.set_result(reply)
        except hiredis.ProtocolError:
            self.close("does not speak Redis's protocol")

    def _tick(self) -> None:
        # Counting ticks, not reading a clock, so that a stall of this process is not blamed on Redis.
        self._quiet_seconds += 1
        self._timer = self._loop.call_later(1, self._tick)
        if self._quiet_seconds > SILENCE_SECONDS:
            self.close(f"has not answered for {SILENCE_SECONDS} seconds")
        elif self.on_push:
            self.write(("PING",))
        elif not self._waiting:
            self.send(("PING",))

    def connection_lost(self, error: Exception | None) -> None:
        self.close(f"closed the connection{f': {error}' if error else ''}")

    def close(self, reason: str = "is no longer in use") -> None:
        if self.lost:
            return
        self.lost = StoreUnavailable(f"Redis at {self.address} {reason}")
        self._timer.cancel()
        self._transport.abort()
        while self._waiting:
            if not (waiting := self._waiting.popleft()).done():
                waiting.set_result(self.lost)
        if self.on_push:
            self.on_push(self, self.lost)


class Connections:
    """At most one connection to each server, made when it is needed."""

    def __init__(self, url: RedisUrl, on_push: Callable[[Connection, Any], None] | None = None) -> None:
        self._url, self._on_push = url, on_push
        self._made: dict[Address, Connection] = {}
        self._making: dict[Address, asyncio.Task[Connection | str]] = {}

    def live(self, address: Address) -> Connection | None:
        connection = self._made.get(address)
        return None if connection is None or connection.lost else connection

    async def to(self, address: Address) -> Connection:
        if connection := self.live(address):
            return connection
        if address not in self._making:
            self._making[address] = asyncio.create_task(self._connect(address))
        made = await asyncio.shield(self._making[address])
        if isinstance(made, str):
            raise StoreUnavailable(made)
        return made

    async def _connect(self, address: Address) -> Connection | str:
        """The connection, or why there is none."""
        try:
            async with asyncio.timeout(SILENCE_SECONDS):
                _, connection = await asyncio.get_running_loop().create_connection(
                    lambda: Connection(address), address.host, address.port, ssl=self._url.tls
                )
            try:
                for reply in await asyncio.gather(*map(connection.send, self._url.greeting)):
                    if isinstance(reply, Exception):
                        connection.close(f"said {reply}")
            except asyncio.CancelledError:
                connection.close()
                raise
        except OSError as error:
            return f"Redis at {address} cannot be reached: {str(error) or 'no answer'}"
        finally:
            del self._making[address]
        if connection.lost:
            return str(connection.lost)
        connection.on_push = self._on_push
        self._made[address] = connection
        return connection

    async def close(self) -> None:
        for task in self._making.values():
            task.cancel()
        await asyncio.gather(*self._making.values(), return_exceptions=True)
        for connection in self._made.values():
            connection.close()
