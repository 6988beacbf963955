"""Two nodes on each kind of store."""

import contextlib
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.faults.crowd import Crowd
from tests.support.clients import Client, good
from tests.support.processes import Redis, Server, free_port, wait_until
from tests.support.redises import DURABLE, Certificates, Cluster


@pytest.fixture(scope="module", params=["sqlite", "redis", "cluster"])
def nodes(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    with contextlib.ExitStack() as running:
        url = None
        if request.param != "sqlite":
            url = running.enter_context(
                Redis(folder, *DURABLE) if request.param == "redis" else Cluster(folder)
            ).url
        yield [running.enter_context(Server(folder, url)) for _ in range(2)]


def test_they_serve_one_session_by_turns_as_one_node_would(nodes):
    def game(one, two):
        gm = Client.create(one, seed="turns")
        character = gm.through(two).do("highcard/add-character", name="The climber")["characterId"]
        replies = []
        for _ in range(25):
            replies.append(gm.do("highcard/try", characterId=character, task="hard-climb"))
            choice = {"pendingId": replies[-1]["pending"]["id"], "option": "keep"}
            replies.append(gm.through(two).do("highcard/decide", **choice))
        return replies

    assert game(*nodes) == game(nodes[0], nodes[0])


def test_a_retry_at_the_other_node_gets_the_first_reply(nodes):
    gm, key = Client.create(nodes[0]), {"Idempotency-Key": "once"}
    with ThreadPoolExecutor(8) as threads:
        replies = list(
            threads.map(lambda node: good(gm.through(node).post("highcard/roll", {}, key)), nodes * 4)
        )
    assert replies == [replies[0]] * 8
    assert gm.get()["version"] == 2


def test_64_writers_all_land_and_see_no_conflict(nodes):
    gm = Client.create(nodes[0])

    def write(n):
        return [gm.through(nodes[n % 2]).do("highcard/roll") for _ in range(5)]

    with ThreadPoolExecutor(64) as threads:
        replies = [reply for each in threads.map(write, range(64)) for reply in each]
    logged = [(event["seq"], event["text"]) for event in gm.events()[1:]]
    assert sorted((reply["version"], reply["text"]) for reply in replies) == logged
    assert len(logged) == 320


def test_one_node_gets_its_turns_while_the_other_is_flooded(nodes):
    gm, done = Client.create(nodes[0]), threading.Event()

    def flood():
        for _ in range(5000):
            if done.is_set():
                return True
            gm.do("highcard/roll")
        return False

    with ThreadPoolExecutor(24) as threads:
        floods = [threads.submit(flood) for _ in range(24)]
        try:
            wait_until(lambda: gm.get()["version"] > 50, "the flood has begun")
            for _ in range(10):
                gm.through(nodes[1]).do("highcard/roll")
        finally:
            done.set()
        assert all(each.result() for each in floods)


@pytest.mark.parametrize("end", ["terminate", "kill"])
def test_play_survives_the_end_of_every_node(nodes, end):
    with Crowd(nodes) as crowd:
        crowd.plays_on()
        for node in nodes:
            getattr(node.process, end)()
        for node in nodes:
            node.process.wait(60)
            node.start()
        crowd.plays_on()


def test_play_survives_the_kill_of_several_workers_on_one_sqlite_file(tmp_path):
    with Server(tmp_path, None, "--workers", "3") as node, Crowd([node], players=8) as crowd:
        for _ in range(5):
            crowd.plays_on()
        node.kill()
        node.start()
        crowd.plays_on()
    assert not crowd.unavailable


def test_a_node_plays_over_tls_and_logs_no_password(tmp_path):
    certificates, port = Certificates(tmp_path), free_port()
    url = f"rediss://:5ecret@127.0.0.1:{port}?{certificates.options}"
    with (
        Redis(tmp_path, "--requirepass", "5ecret", *certificates.settings(port)),
        Server(tmp_path, url) as node,
    ):
        with Crowd([node]) as crowd:
            crowd.plays_on()
        assert f"rediss://127.0.0.1:{port}" in node.log.read_text()
        assert "5ecret" not in node.log.read_text()


def test_idle_days_end_a_session_on_redis(redis, tmp_path):
    with Server(tmp_path, f"{redis.url}/9", "--idle-days", str(1 / 86_400)) as node:
        gm = Client.create(node)
        wait_until(lambda: node.http.get(gm.path, headers=gm.auth).status_code == 404, "it has expired")
