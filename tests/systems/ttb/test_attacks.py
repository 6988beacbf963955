import pytest

from tests.support.games import refused
from tests.systems.ttb.tables import Breach, effects, options, sources

PISTOL = {"skill": "pistol", "track": "2/3/5"}


@pytest.fixture
def game():
    return Breach()


@pytest.mark.parametrize(("card", "accuracy"), [("4R", -2), ("5R", -1), ("8R", -1), ("9R", 0), ("RJ", 1)])
def test_the_attackers_ladder(game, card, accuracy):
    id, npc = game.fated(skills={"pistol": 3}, grace=2), game.npc()
    reply = game.on(f"{card} 1T 2T 3T", "attack", attackerId=id, targetId=npc, weapon=PISTOL)
    assert (reply["duel"]["tn"], sources(reply["damage"]).get("Accuracy", 0)) == (9, accuracy)
    assert (len(reply["damage"]["flipped"]), game.wounds(npc)) == (1 + abs(accuracy), 18)


@pytest.mark.parametrize(("card", "accuracy"), [("RJ", -1), ("11R", -1), ("10R", 0), ("5R", 1), ("BJ", 2)])
def test_the_defenders_ladder(game, card, accuracy):
    id, npc = game.fated(), game.npc(rank=12, skills={"pistol": 3}, aspects={"grace": 2})
    reply = game.on(f"{card} 1T 2T 3T", "attack", attackerId=npc, targetId=id, weapon=PISTOL)
    assert (reply["duel"]["tn"], reply["duel"]["success"]) == (17, False)
    assert sources(reply["damage"]).get("Accuracy", 0) == accuracy


def test_a_tie_defends_and_an_npcs_modifiers_are_reversed(game):
    id, npc = game.fated(), game.npc()
    reply = game.on(
        "7R 9R", "attack", attackerId=npc, targetId=id, weapon=PISTOL, superiorPosition=True, calledShot=True
    )
    assert (reply["duel"]["tn"], reply["duel"]["card"]["code"]) == (1, "7R")
    reply = game.on("3R", "attack", attackerId=npc, targetId=id, weapon=PISTOL)
    assert (reply["duel"]["success"], reply["damage"]) == (True, None)


def test_circumstances_add_and_then_cancel(game):
    id, npc = game.fated(grace=3), game.npc()
    game.give(npc, "prone")
    given = {"cover": "HARD", "unstable": True, "blind": True, "bonuses": 5}
    reply = game.on("13R 1T 2T", "attack", attackerId=id, targetId=npc, weapon=PISTOL, **given)
    assert sources(reply["duel"]) == {
        "Bonuses given": 5, "Attacking blind": -2, "Unstable footing": -1, "Hard cover": -1, "Prone": -1,
    }  # fmt: skip
    assert (len(reply["duel"]["flipped"]), sources(reply["damage"])) == (1, {"Hard cover": -1})


def test_who_chooses_and_who_cheats_damage(game):
    seat = game.add_seat()
    id, npc = game.fated(seat=seat), game.npc()
    waiting = game.on("2R 7R", "damage", targetId=npc, attackerId=id, track="2/3/5", bonuses=1, auto=False)
    assert (waiting["pending"]["seatId"], waiting["pending"]["default"]) == (seat, "7R")
    assert game.decide(game.decide(waiting), "13R")["damage"]["damage"] == 5
    waiting = game.on("2R 7R", "damage", targetId=id, attackerId=npc, track="1/2/3", penalties=1, auto=False)
    assert (waiting["pending"]["seatId"], waiting["pending"]["default"]) == (seat, "2R")
    assert game.decide(waiting)["pending"] is None


def test_a_players_auto_attack_on_an_npc_waits_for_nobody(game):
    seat = game.add_seat()
    id, npc = game.fated(seat=seat), game.npc()
    reply = game.on("10R 13T 2T", "attack", by=seat, attackerId=id, targetId=npc, weapon=PISTOL)
    assert (reply["pending"], reply["damage"]["damage"]) == (None, 2)


def test_player_against_player(game):
    one, other = game.fated(), game.fated("Scout", speed=2)
    assert game.on("2R", "attack", attackerId=one, targetId=other, weapon=PISTOL)["duel"]["tn"] == 15


def test_a_stray_shot_and_a_blast(game):
    id, npc, friend, far = game.fated(grace=3), game.npc(), game.npc("Guard"), game.npc("Clerk")
    nearby = [{"characterId": friend, "yards": 1}, {"characterId": far, "yards": 3}]
    weapon = {"skill": "shotgun", "track": "2/3b/5bb"}
    cards = "9R 9T 2R 3R 11R 12R"
    game.on(cards, "attack", attackerId=id, targetId=npc, weapon=weapon, intoEngagement=True, nearby=nearby)
    assert [game.wounds(one) for one in (friend, npc, far)] == [15, 17, 20]


def test_the_red_joker_and_the_last_wound_each_cause_a_critical(game):
    id = game.fated()
    reply = game.on("RJ 7T 3M 2R", "damage", targetId=id, track="2/3/5")
    criticals = [(one["severity"], one["location"]) for one in effects(reply, "CRITICAL")]
    assert criticals == [("MODERATE", "HEAD"), ("SEVERE", "LEGS")]
    assert (game.wounds(id), len(effects(reply, "DUEL")), game.character(id)["unconscious"]) == (-1, 1, True)
    with refused("UNCONSCIOUS"):
        game.do("attack", attackerId=id, targetId=game.npc(), weapon=PISTOL)


def test_jokers_on_criticals(game):
    spared, doomed = game.fated(), game.fated("Scout")
    game.on("RJ 13R", "damage", targetId=spared, track="4")
    assert (game.conditions(spared), game.character(spared)["unconscious"]) == ({}, False)
    reply = game.on("12R BJ 4T", "damage", targetId=doomed, track="2/3/5")
    assert (effects(reply, "CRITICAL")[0]["location"], game.character(doomed)["dead"]) == ("HEAD", True)


def test_armor_reduces_damage_and_stops_one_critical(game):
    id = game.fated(gear={"armor": [{"armor": "bracers"}]})
    first = game.on("1C 13R", "damage", targetId=id, track="5")
    assert (first["damage"]["damage"], effects(first, "CRITICAL")[0]["critical"]) == (4, None)
    assert effects(game.on("1C 13R", "damage", targetId=id, track="1"), "CRITICAL")[0]["critical"]


def test_falling(game):
    id, npc = game.fated(), game.npc()
    assert game.do("fall", targetId=id, yards=2)["damage"] is None
    assert game.on("1R", "fall", targetId=npc, yards=7)["damage"]["damage"] == 4
    game.on("BJ 13R", "fall", targetId=id, yards=50)
    assert (game.wounds(id), game.character(id)["dead"]) == (0, False)


def test_a_carried_weapon_with_its_range_rounds_and_customisations(game):
    rifle = {"weapon": "hunting-rifle", "loaded": 1, "customisations": ["custom-grip"]}
    id, npc = game.fated(gear={"weapons": [rifle]}), game.npc()
    game.fight()
    with refused("OUT_OF_RANGE", "/yards"):
        game.act(id, "strike", targetId=npc, weaponId="hunting-rifle", yards=21)
    game.act(id, "focus")
    reply = game.act(id, "strike", "1R 2R 3R", targetId=npc, weaponId="hunting-rifle", yards=40)
    assert (sources(reply["duel"]), game.conditions(id)) == ({"Custom Grip": 1, "Focused": 1}, {})
    with refused("WEAPON_EMPTY"):
        game.act(id, "strike", targetId=npc, weaponId="hunting-rifle")


def test_an_npc_may_leave_while_it_is_attacked(game):
    id, npc = game.fated(skills={"pistol": 1}), game.npc()
    waiting = game.on("13T", "attack", attackerId=id, targetId=npc, weapon=PISTOL, auto=False)
    game.do("remove-character", characterId=npc)
    assert "keep" in options(waiting) and game.decide(waiting)["damage"] is None


def test_a_useless_leg_hinders_a_charge(game):
    id, npc = game.fated(), game.npc()
    game.give(id, "useless-limb", location="LEGS")
    assert sources(game.act(id, "charge", "1R 2R 3R", targetId=npc)["duel"]) == {"Useless Limb": -2}
