"""Who may do and see what."""

import json

import pytest

from tests.support.clients import Client


@pytest.fixture
def gm(server):
    return Client.create(server, seed="a seed nobody may see", stack=["7", "9", "3"])


def problem(reply):
    return reply.status_code, reply.json()["code"]


def test_tokens(server, gm):
    other = Client.create(server)
    assert problem(server.http.get(gm.path)) == (401, "NO_TOKEN")
    assert problem(server.http.get(gm.path, headers=other.auth)) == (401, "UNKNOWN_TOKEN")
    assert problem(server.http.get("/v1/sessions/" + "0" * 32, headers=gm.auth)) == (404, "NO_SUCH_SESSION")


def test_roles(server, gm):
    player, watcher = gm.add_seat(), gm.add_seat(role="spectator")
    mine = gm.do("highcard/add-character", name="The GM's own")["characterId"]
    assert problem(watcher.post("highcard/roll")) == (403, "SPECTATOR")
    assert problem(player.post("highcard/roll", {"secret": True})) == (403, "GM_ONLY")
    assert problem(player.post("highcard/try", {"characterId": mine, "task": "easy-climb"}))[0] == 403
    assert problem(player.post("highcard/add-character", {"name": "X", "seatId": "seat-1"}))[0] == 403
    for name in ("undo", "reveal"):
        assert problem(player.post(name)) == (403, "GM_ONLY")
    assert problem(server.http.delete(gm.path, headers=player.auth)) == (403, "GM_ONLY")
    assert gm.get()["version"] == 4


def test_the_gm_can_open_the_clock_to_players(gm):
    player = gm.add_seat()
    assert player.post("highcard/advance-clock", {"hours": 1}).status_code == 403
    gm.do("change-settings", openToPlayers=True)
    player.do("highcard/advance-clock", hours=1)
    assert gm.get()["clock"] == 3600
    assert player.post("undo").status_code == 403


def test_a_player_reads_no_other_hand_no_deck_and_no_seed(gm):
    first, second = gm.add_seat(), gm.add_seat()
    id = first.do("highcard/add-character", name="First")["characterId"]
    pending = first.do("highcard/try", characterId=id, task="easy-climb")["pending"]
    assert [option["id"] for option in pending["options"]] == ["keep", "7"]
    everything = json.dumps([second.get(), second.events(), second.get("export")])
    for secret in ('"7"', "Dealt 7", "Play 7", '"3"', "a seed nobody"):
        assert secret not in everything
    assert second.get()["pending"][0]["seatId"] == first.seat_id
    assert "a seed nobody" not in json.dumps([gm.get(), gm.events(), gm.get("export")])
    assert "Dealt 7" in json.dumps(gm.events())


def test_two_gms_see_the_same(gm):
    other, player = gm.add_seat(role="GM"), gm.add_seat()
    id = player.do("highcard/add-character", name="First")["characterId"]
    player.do("highcard/try", characterId=id, task="easy-climb")
    other.do("highcard/roll", secret=True)
    assert gm.get() | {"me": None} == other.get() | {"me": None}
    assert gm.events() == other.events()


def test_a_secret_roll_shows_only_that_it_happened(gm):
    player = gm.add_seat()
    reply = gm.do("highcard/roll", secret=True)
    event = player.events()[-1]
    assert (event["kind"], event["effects"], "face" in event) == ("SECRET", [], False)
    assert event["text"] == reply["text"] == "The GM does something in secret."
    assert reply["effects"][0]["text"] == f"A {reply['face']}."


def test_a_character_goes_to_another_seat_with_its_hand_and_decision(gm):
    first, second = gm.add_seat(), gm.add_seat()
    id = first.do("highcard/add-character", name="First")["characterId"]
    pending = first.do("highcard/try", characterId=id, task="easy-climb")["pending"]
    gm.do("assign-character", characterId=id, seatId=second.seat_id)
    assert first.get()["highcard"]["characters"][0]["hand"] is None
    assert first.post("highcard/decide", {"pendingId": pending["id"], "option": "7"}).status_code == 403
    assert second.do("highcard/decide", pendingId=pending["id"], option="7")["success"]


def test_seats_are_renamed_removed_and_given_new_tokens(server, gm):
    player = gm.add_seat()
    id = player.do("highcard/add-character", name="First")["characterId"]
    player.do("highcard/try", characterId=id, task="easy-climb")
    gm.do("rename-seat", seatId=player.seat_id, name="Renamed")
    assert [seat["name"] for seat in gm.get("seats")["seats"]] == ["GM", "Renamed"]
    fresh = Client(server, gm.session_id, gm.do("replace-token", seatId=player.seat_id)["token"])
    assert (player.post("highcard/roll").status_code, fresh.get()["me"]["name"]) == (401, "Renamed")
    gm.do("remove-seat", seatId=player.seat_id)
    assert fresh.post("highcard/roll").status_code == 401
    assert gm.get()["pending"][0]["seatId"] == "seat-1"
    assert problem(gm.post("remove-seat", {"seatId": "seat-1"})) == (409, "OWN_SEAT")


def test_the_log_is_paged(gm):
    for _ in range(4):
        gm.do("highcard/roll")
    assert [event["seq"] for event in gm.get("events", after=1, limit=3)["events"]] == [2, 3, 4]
    assert gm.get("events", after=99) == {"events": []}
