"""Sessions in Redis. One session's keys share a `{tag}`, and each commit is one Lua script."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Callable
from typing import Any
from urllib.parse import urlsplit

from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from fatewright.store.interface import (
    RECEIPT_SECONDS,
    Commit,
    Outcome,
    Stored,
    StoreUnavailable,
    WholeSession,
)

# A script does not roll back, so every check comes before the first write. `#!lua` makes a full Redis
# refuse it whole.
_COMMIT = """#!lua
local state, notes, log, receipt = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
if (redis.call('HGET', state, '#stamp') or '') ~= ARGV[1] then return 1 end
if receipt and not redis.call('SET', receipt, ARGV[5], 'NX', 'EX', ARGV[6]) then return 2 end
redis.call('HSET', state, '#version', ARGV[2], '#stamp', ARGV[3])
for i = 9, #ARGV, 2 do
  if i < 9 + 2 * tonumber(ARGV[8]) then redis.call('HSET', notes, ARGV[i], ARGV[i + 1])
  elseif ARGV[i + 1] == '' then redis.call('HDEL', state, ARGV[i])
  else redis.call('HSET', state, ARGV[i], ARGV[i + 1]) end
end
redis.call('XADD', log, ARGV[2] .. '-0', 'e', ARGV[4])
if ARGV[7] ~= '0' then for i = 1, 3 do redis.call('EXPIRE', KEYS[i], ARGV[7]) end end
redis.call('PUBLISH', state, '')
return 0
"""
_OUTCOMES = (Outcome.LANDED, Outcome.OUTDATED, Outcome.REPEATED)


def _key(session_id: str, name: str) -> str:
    return f"fw:{{{session_id}}}:{name}"


def _keys(session_id: str) -> list[str]:
    return [_key(session_id, name) for name in ("state", "notes", "log")]


def _stored(fields: dict[bytes, bytes]) -> Stored | None:
    parts = {name.decode(): value for name, value in fields.items()}
    return Stored(int(parts.pop("#version")), parts.pop("#stamp").decode(), parts) if parts else None


class RedisStore:
    def __init__(self, url: str, idle_seconds: int = 0) -> None:
        parts = urlsplit(url)
        self.description = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
        self.on_change: Callable[[str], None] = lambda _: None
        self._idle_seconds = idle_seconds
        # No retries: a commit whose reply was lost must not be sent again.
        pool = BlockingConnectionPool.from_url(
            url, max_connections=16, timeout=2, socket_timeout=2, protocol=2, retry=Retry(NoBackoff(), 0)
        )
        self._redis: Any = Redis.from_pool(pool)
        self._commit = self._redis.register_script(_COMMIT)
        self._pubsub = self._redis.pubsub()

    async def _ask(self, request: Any) -> Any:
        try:
            return await request
        except (RedisError, OSError) as error:
            raise StoreUnavailable(str(error)) from error

    async def open(self) -> None:
        await self._ask(self._pubsub.subscribe("fw:idle"))
        self._listening = asyncio.create_task(self._listen())

    async def _listen(self) -> None:
        while True:
            try:
                if message := await self._pubsub.get_message(ignore_subscribe_messages=True, timeout=1):
                    self.on_change(message["channel"].decode().partition("{")[2].partition("}")[0])
            except (RedisError, OSError):
                await asyncio.sleep(0.2)

    async def close(self) -> None:
        self._listening.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await self._listening
        await self._pubsub.aclose()
        await self._redis.aclose()

    async def ping(self) -> None:
        await self._ask(self._redis.ping())

    async def warnings(self) -> list[str]:
        safe = {"appendonly": "yes", "appendfsync": "always", "maxmemory-policy": "noeviction"}
        found = await self._ask(self._redis.config_get(*safe))
        return [
            f"Redis has {k} {found[k]}; {v} would lose no data." for k, v in safe.items() if found[k] != v
        ]

    async def load(self, session_id: str) -> Stored | None:
        return _stored(await self._ask(self._redis.hgetall(_key(session_id, "state"))))

    async def stamp(self, session_id: str) -> str | None:
        stamp = await self._ask(self._redis.hget(_key(session_id, "state"), "#stamp"))
        return stamp.decode() if stamp else None

    async def commit(self, commit: Commit) -> Outcome:
        keys, receipt = _keys(commit.session_id), b""
        if commit.receipt:
            keys.append(_key(commit.session_id, f"receipt:{commit.receipt[0]}"))
            receipt = commit.receipt[1]
        args: list[Any] = [commit.after, commit.version, commit.stamp, commit.event, receipt]
        args += [RECEIPT_SECONDS, self._idle_seconds, len(commit.notes)]
        for name, value in (*commit.notes.items(), *commit.parts.items()):
            args += (name, value or b"")
        return _OUTCOMES[int(await self._ask(self._commit(keys, args)))]

    async def note(self, session_id: str, name: str) -> bytes | None:
        note: bytes | None = await self._ask(self._redis.hget(_key(session_id, "notes"), name))
        return note

    async def receipt(self, session_id: str, key: str) -> bytes | None:
        receipt: bytes | None = await self._ask(self._redis.get(_key(session_id, f"receipt:{key}")))
        return receipt

    async def events(self, session_id: str, after: int, limit: int) -> list[bytes]:
        entries = await self._ask(self._redis.xrange(_key(session_id, "log"), after + 1, "+", limit))
        return [fields[b"e"] for _, fields in entries]

    async def delete(self, session_id: str) -> None:
        await self._ask(self._redis.unlink(*_keys(session_id)))
        await self._ask(self._redis.publish(_key(session_id, "state"), ""))

    async def remember(self, key: str, value: bytes) -> bytes:
        request = self._redis.set(f"fw:receipt:{key}", value, nx=True, ex=RECEIPT_SECONDS, get=True)
        return await self._ask(request) or value

    async def recall(self, key: str) -> bytes | None:
        value: bytes | None = await self._ask(self._redis.get(f"fw:receipt:{key}"))
        return value

    async def watch(self, session_id: str) -> None:
        await self._ask(self._pubsub.subscribe(_key(session_id, "state")))

    async def unwatch(self, session_id: str) -> None:
        await self._ask(self._pubsub.unsubscribe(_key(session_id, "state")))

    async def session_ids(self) -> AsyncIterator[str]:
        async for key in self._redis.scan_iter("fw:{*}:state", 1000):
            yield key.decode().partition("{")[2].partition("}")[0]

    async def dump(self, session_id: str) -> WholeSession | None:
        state, notes, _ = _keys(session_id)
        fields, noted = await self._ask(self._redis.pipeline().hgetall(state).hgetall(notes).execute())
        if (stored := _stored(fields)) is None:
            return None
        receipts = {}
        async for key in self._redis.scan_iter(_key(session_id, "receipt:*"), 1000):
            value, expires = await self._ask(self._redis.pipeline().get(key).expiretime(key).execute())
            if value:
                receipts[key.decode().rpartition(":")[2]] = (value, expires)
        events = await self.events(session_id, 0, stored.version)
        return WholeSession(session_id, stored, {k.decode(): v for k, v in noted.items()}, events, receipts)

    async def restore(self, whole: WholeSession) -> bool:
        if await self.stamp(whole.id):
            return False
        state, notes, log = _keys(whole.id)
        batch = self._redis.pipeline()
        batch.hset(
            state,
            mapping={**whole.stored.parts, "#version": whole.stored.version, "#stamp": whole.stored.stamp},
        )
        for name, value in whole.notes.items():
            batch.hset(notes, name, value)
        for seq, event in enumerate(whole.events, 1):
            batch.xadd(log, {"e": event}, f"{seq}-0")
        for key, (value, expires) in whole.receipts.items():
            if expires > time.time():
                batch.set(_key(whole.id, f"receipt:{key}"), value, exat=expires)
        await self._ask(batch.execute())
        return True
