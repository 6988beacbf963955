"""Who has the say when magic takes over another character."""

import pytest

from tests.support.games import GM, refused
from tests.systems.ttb.magic.circles import Circle, near


def forced(game, by):
    return game.view(by)["forcedActions"]


def in_control(game, target):
    game.fight()
    game.cast("13M", "mind-control", on=target, by=game.seat)


def test_the_casters_seat_sees_and_chooses_the_forced_action():
    game = Circle()
    other, stranger = game.npc("Lookout"), game.add_seat()
    with refused("NOT_YOUR_CHARACTER"):
        game.act(game.bandit, "drop-prone", by=game.seat)
    in_control(game, game.bandit)
    assert forced(game, stranger) == [{"characterId": game.bandit, "casterId": game.mage, "actions": None}]
    actions = forced(game, game.seat)[0]["actions"]
    assert {one["ap"] for one in actions} == {1}
    assert other in next(one for one in actions if one["action"] == "strike")["targetIds"]
    with refused("NOT_YOUR_CHARACTER"):
        game.act(game.bandit, "drop-prone", by=stranger)
    with refused("NOT_ONE_AP"):
        game.act(game.bandit, "run", by=game.seat)
    game.on("", "attack", by=game.seat, attackerId=game.bandit, targetId=other)
    assert (forced(game, GM), game.time["ap"]) == ([], 1)
    with refused("NOT_YOUR_CHARACTER"):
        game.act(game.bandit, "drop-prone", by=game.seat)


def test_every_listed_forced_action_can_be_sent():
    game = Circle()
    game.npc("Lookout")
    in_control(game, game.bandit)
    before = dict(game.parts)
    actions = [one for one in forced(game, game.seat)[0]["actions"] if not one["needsTn"]]
    assert len(actions) > 5
    for one in actions:
        game.parts = dict(before)
        target = one["targetIds"] and one["targetIds"][-1]
        game.act(game.bandit, one["action"], by=game.seat, targetId=target, weaponId=one["weaponId"])
        assert forced(game, GM) == [], one


def test_the_victim_cannot_spend_the_forced_action():
    game = Circle()
    seat = game.add_seat()
    victim = game.fated(seat=seat)
    game.fight(game.mage, victim, cards="13T 1T")
    game.cast("13M", "mind-control", on=victim)
    assert forced(game, seat)[0]["actions"] is None
    with refused("NOT_YOUR_TURN"):
        game.act(victim, "focus", by=seat)
    game.act(victim, "drop-prone", by=game.seat)
    assert game.conditions(victim) == {"prone": 1}


def test_a_hidden_victims_numbers_stay_hidden():
    game = Circle()
    witch = game.npc("Witch", {"sorcery": 4}, walk=7, hidden=True)
    in_control(game, witch)
    assert any(one["magia"] for one in forced(game, GM)[0]["actions"])
    assert not any(one["magia"] for one in forced(game, game.seat)[0]["actions"])
    with refused("OUT_OF_RANGE") as caught:
        game.act(witch, "walk", by=game.seat, yards=50)
    assert "7" not in caught.value.detail
    with refused("NOT_YOUR_CHARACTER"):
        game.cast("", "telekinetic-push", caster=witch, on=game.bandit, by=game.seat)


@pytest.mark.parametrize("passing", ["end-turn", "end-combat"])
def test_control_lapses_with_the_casters_turn(passing):
    game = Circle()
    idle = game.npc("Lookout", rank=0)
    in_control(game, idle)
    game.on("", passing)
    assert game.conditions(idle) == {}


def test_control_lapses_with_the_clock_in_narrative_time():
    game = Circle()
    game.cast("13M", "mind-control", on=game.bandit)
    assert game.conditions(game.bandit) == {"compelled": 1}
    game.wait(seconds=6)
    assert game.conditions(game.bandit) == {}


def test_taking_over_a_working_construct_needs_the_gm():
    game = Circle()
    golem, other = (game.npc(name, characteristics=["CONSTRUCT"]) for name in ("Golem", "Guardian"))
    asked = game.cast("", "animate-construct", on=golem, by=game.seat)
    assert (asked["pending"]["kind"], asked["pending"]["seatId"]) == ("CONSENT", GM)
    game.decide(asked, "refuse")
    second = {"immuto": "combined-spell", "magia": "animate-construct"}
    asked = game.cast("", "teleport", second, on=golem, by=game.seat)
    assert asked["pending"]["kind"] == "CONSENT"
    game.decide(asked, "refuse")
    game.give(golem, "inanimate")
    game.cast("13T", "animate-construct", "pulse", on=golem, by=game.seat, nearby=near(c4=1))
    assert [game.character(id)["controllerId"] for id in (golem, other)] == [game.mage, None]


def test_range_steps_past_a_house_range_need_the_gm():
    game = Circle()
    for times, pending in ((1, None), (2, "CONSENT")):
        shorter = {"immuto": "alter-range", "down": True, "times": times}
        reply = game.cast("13M", "beckon", shorter, on=game.bandit, by=game.seat)
        assert (reply["pending"] or {}).get("kind") == pending


def test_a_spell_chained_within_its_own_kind_needs_both():
    game = Circle()
    chained = {"immuto": "beast", "chained": True}
    for kinds in (["LIVING"], ["BEAST", "UNDEAD"]):
        with refused("ILLEGAL_TARGET"):
            game.cast("", "sleep", chained, on=game.npc(characteristics=kinds))
    reply = game.cast("3M", "sleep", chained, on=game.npc(characteristics=["LIVING", "BEAST"]))
    assert (reply["duel"]["total"], reply["duel"]["success"]) == (8, True)


def test_the_gms_bonuses_reach_a_triggered_spell():
    game = Circle()
    game.cast("", "beckon", {"immuto": "delay", "event": "A door opens"}, on=game.bandit)
    assert len(game.on("1M 13M", "trigger-spell", spellId="spell-1", bonuses=1)["duel"]["flipped"]) == 2
