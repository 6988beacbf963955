import contextlib

import pytest

from fatewright.store import store_at
from tests.support.processes import Redis
from tests.support.redises import Cluster


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def redis(tmp_path_factory):
    """Not the one that other tests share: these empty it, and let its sessions expire."""
    with Redis(tmp_path_factory.mktemp("redis")) as running:
        yield running


@pytest.fixture(scope="session")
def cluster(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster")) as running:
        yield running


@pytest.fixture(params=["sqlite", "redis", "cluster"])
def url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/sessions.db"
    return request.getfixturevalue(request.param).url


@pytest.fixture
async def open_store():
    async with contextlib.AsyncExitStack() as stores:

        async def opened(url, idle_seconds=0):
            store = store_at(url, idle_seconds)
            await store.open()
            stores.push_async_callback(store.close)
            return store

        yield opened
