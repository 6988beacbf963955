"""Events reach every seat on every node, by stream, socket and long poll."""

import asyncio
import contextlib
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest
import redis as redis_py
from websockets.sync.client import connect

from tests.support.clients import Client
from tests.support.processes import Server, wait_until


@pytest.fixture(scope="module", params=["sqlite", "redis"])
def nodes(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("nodes")
    store = request.getfixturevalue("redis").url if request.param == "redis" else None
    with Server(folder, store) as one, Server(folder, store) as other:
        yield one, other


@contextlib.contextmanager
def sse(client, after=0, headers=None, **parameters):
    def events():
        lines = reply.iter_lines()
        for line in lines:
            if line.startswith("id: "):
                event = json.loads(next(lines).removeprefix("data: "))
                assert event["seq"] == int(line[4:])
                yield event

    headers = client.auth if headers is None else headers
    path = f"{client.path}/events/stream"
    with client.server.http.stream(
        "GET", path, params={"after": after, **parameters}, headers=headers
    ) as reply:
        assert reply.status_code == 200
        yield events()


@contextlib.contextmanager
def subscribed(client, after=0, fields="seq kind text effects { text }", **options):
    def events():
        while (message := json.loads(ws.recv(60)))["type"] != "complete":
            payload = message["payload"]
            yield payload["data"]["events"] if payload.get("data") else payload

    options = {"close_timeout": 0.1} | options
    url = f"ws://127.0.0.1:{client.server.port}/graphql"
    with connect(
        url, subprotocols=["graphql-transport-ws"], origin="https://vtt.example", proxy=None, **options
    ) as ws:
        ws.send(json.dumps({"type": "connection_init", "payload": {"token": client.token}}))
        assert json.loads(ws.recv(60))["type"] == "connection_ack"
        query = f'subscription {{ events(sessionId: "{client.session_id}", after: {after}) {{ {fields} }} }}'
        ws.send(json.dumps({"type": "subscribe", "id": "1", "payload": {"query": query}}))
        yield events()


@contextlib.contextmanager
def polled(client, after=0):
    def events(after):
        while True:
            for event in client.get("events", after=after, wait=30)["events"]:
                after = event["seq"]
                yield event

    yield events(after)


def listeners(server):
    lines = server.http.get("/metrics").text.splitlines()
    return next(float(line.split()[1]) for line in lines if line.startswith("fatewright_listeners "))


def gist(event):
    return event["seq"], event["kind"], event["text"], [effect["text"] for effect in event["effects"]]


@pytest.mark.parametrize("follow", [sse, subscribed, polled])
def test_no_gap_no_repeat_and_the_same_filter(nodes, follow):
    gm = Client.create(nodes[0])
    player = gm.add_seat().through(nodes[1])
    gm.do("highcard/add-character", name="The GM's own")

    def write(n):
        gm.through(nodes[n % 2]).do("highcard/roll", secret=n % 3 == 0)

    with follow(player, after=1) as events, ThreadPoolExecutor(4) as pool:
        writes = pool.map(write, range(60))
        seen = list(islice(events, 30))
        list(writes)
    with follow(player, after=seen[-1]["seq"]) as events:
        seen += islice(events, 32)
        write(0)
        seen.append(next(events))
    assert [gist(event) for event in seen] == [gist(event) for event in player.events()[1:]]


@pytest.mark.parametrize("follow", [sse, subscribed])
@pytest.mark.parametrize("ending", ["remove-seat", "replace-token", "delete"])
def test_a_stream_ends_with_its_seat(nodes, follow, ending):
    gm = Client.create(nodes[0])
    player = gm.add_seat().through(nodes[1])
    with follow(player, after=1) as events:
        assert next(events)["kind"] == "ADD_SEAT"
        if ending == "delete":
            nodes[0].http.delete(gm.path, headers=gm.auth)
        else:
            gm.do(ending, seatId=player.seat_id)
            gm.do("highcard/roll")
        assert list(events) == []


def test_a_cursor_ahead_of_the_log_does_not_outlive_its_token(server):
    gm = Client.create(server)
    player = gm.add_seat()
    with sse(player, after=4) as events:
        gm.do("remove-seat", seatId=player.seat_id)
        for _ in range(3):
            gm.do("highcard/roll")
        assert list(events) == []


def test_a_browser_uses_a_ticket_and_last_event_id(nodes):
    gm = Client.create(nodes[0])
    player = gm.add_seat()
    ticket = player.do("ticket")["ticket"]
    with sse(player.through(nodes[1]), headers={"Last-Event-ID": "1"}, ticket=ticket) as events:
        assert next(events)["seq"] == 2

    def status(ticket):
        return nodes[1].http.get(f"{gm.path}/events/stream", params={"ticket": ticket}).status_code

    seat, expires, signature = ticket.split(".")
    forged = [f"seat-1.{expires}.{signature}", f"{seat}.{int(expires) + 1}.{signature}", player.token]
    assert [status(each) for each in forged] == [401] * 3
    assert Client(nodes[1], gm.session_id, ticket).post("highcard/roll").status_code == 401
    gm.do("replace-token", seatId=player.seat_id)
    assert status(ticket) == 401


def test_a_socket_with_a_bad_token_is_told_so(server):
    with subscribed(Client(server, Client.create(server).session_id, "wrong")) as events:
        assert "UNKNOWN_TOKEN" in json.dumps(next(events))


def test_a_long_poll_ends_empty(server):
    assert Client.create(server).get("events", after=1, wait=1) == {"events": []}


def test_a_thousand_listeners_share_a_few_redis_connections(tmp_path, redis):
    async def listen(client):
        reader, writer = await asyncio.open_connection("127.0.0.1", client.server.port)
        head = f"Host: here\r\nAuthorization: Bearer {client.token}"
        writer.write(f"GET {client.path}/events/stream?after=1 HTTP/1.1\r\n{head}\r\n\r\n".encode())
        await reader.readuntil(b"retry:")
        return reader, writer

    async def run(tables):
        streams = [await listen(gm) for gm in tables for _ in range(20)]
        assert listeners(tables[0].server) == 1000
        for gm in tables:
            gm.do("highcard/roll")
        await asyncio.wait_for(asyncio.gather(*(reader.readuntil(b"id: 2\n") for reader, _ in streams)), 60)
        connections = len(admin.client_list())
        for _, writer in streams:
            writer.close()
        return connections

    with redis_py.Redis.from_url(redis.url) as admin:
        before = len(admin.client_list())
        with Server(tmp_path, redis.url) as server:
            assert asyncio.run(run([Client.create(server) for _ in range(50)])) - before <= 17
            wait_until(lambda: listeners(server) == 0, "the listeners are gone")


def test_listeners_that_stop_reading_are_dropped_and_idle_ones_are_kept_alive(tmp_path):
    def deaf_socket():
        deaf = socket.socket()
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(("127.0.0.1", server.port))
        return deaf

    with Server(tmp_path) as server:
        gm, quiet = Client.create(server), Client.create(server)
        # Enough to fill the kernel's buffers, which take several megabytes.
        for _ in range(3000):
            gm.do("cut", text="🎲" * 500)
        request = (
            f"GET {gm.path}/events/stream HTTP/1.1\r\nHost: here\r\nAuthorization: Bearer {gm.token}\r\n\r\n"
        )
        wordy = "text a: text b: text c: text"
        with (
            server.http.stream("GET", f"{quiet.path}/events/stream", headers=quiet.auth) as idle,
            deaf_socket() as stream,
            subscribed(gm, fields=wordy, sock=deaf_socket(), max_queue=1),
        ):
            stream.sendall(request.encode())
            wait_until(lambda: listeners(server) == 3, "all three listen")
            wait_until(lambda: listeners(server) == 1, "the deaf ones are dropped")
            assert ": keep-alive" in idle.iter_lines()
