"""Small commits for the stores' tests."""

import asyncio
import inspect
import secrets
import time

from fatewright.store import Commit, Outcome, StoreUnavailable


def commit(id, version, parts=None, notes=None, receipt=None):
    after = f"stamp-{version - 1}" if version > 1 else ""
    return Commit(id, after, version, f"stamp-{version}", parts or {}, notes or {}, b"e%d" % version, receipt)


async def land(store, *arguments, **named):
    assert await store.commit(commit(*arguments, **named)) is Outcome.LANDED


async def created(store, **named):
    id = secrets.token_hex(16)
    await land(store, id, 1, **{"parts": {"head": b"{}"}, **named})
    return id


async def eventually(condition, what):
    deadline = time.monotonic() + 60
    while not (await found if inspect.isawaitable(found := condition()) else found):
        assert time.monotonic() < deadline, f"gave up waiting until {what}"
        await asyncio.sleep(0.02)


async def works(request):
    try:
        await request
    except StoreUnavailable:
        return False
    return True


class Watcher:
    def __init__(self, store):
        self.store, self.woken = store, []
        store.on_change = self.woken.append

    async def watch(self, *ids):
        for id in ids:
            await self.store.watch(id)
        # Redis announces each new subscription. That must not pass for a commit's wake-up.
        if self.store.description.startswith("redis"):
            await self.hears_of(*ids)
        return self

    async def hears_of(self, *ids):
        await eventually(lambda: set(ids) <= set(self.woken), "the watcher is woken")
        self.woken.clear()
