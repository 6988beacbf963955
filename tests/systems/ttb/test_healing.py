import pytest

from tests.support.games import refused
from tests.systems.ttb.tables import Breach, effects, options, sources


@pytest.fixture
def game():
    return Breach()


def hurt(game, wounds, **sheet):
    id = game.fated(**{"skills": {"toughness": 4}, **sheet})
    game.do("correct", characterId=id, wounds=wounds)
    return id


def test_rest_heals_once_a_day_and_a_doctor_tends_only_so_many(game):
    one, other, doctor = hurt(game, 1), hurt(game, 1), game.fated("Medic", skills={"doctor": 1})
    assert game.on("2R 12R", "heal", targetId=one, kind="REST", healerId=doctor)["healing"]["wounds"] == 4
    with refused("TOO_SOON"):
        game.do("heal", targetId=one, kind="REST")
    with refused("TOO_MANY_PATIENTS"):
        game.do("heal", targetId=other, kind="REST", healerId=doctor)
    game.do("advance-clock", days=1)
    assert game.on("RJ", "heal", targetId=one, kind="REST")["healing"]["healed"] == 4


def test_first_aid_once_an_hour(game):
    id, doctor = hurt(game, 0), game.fated("Medic", skills={"doctor": 3})
    care = {"targetId": id, "kind": "FIRST_AID", "healerId": doctor}
    with refused("NOT_A_DOCTOR"):
        game.do("heal", targetId=id, kind="FIRST_AID")
    assert game.on("7R", "heal", **care)["healing"]["healed"] == 2
    game.do("advance-clock", minutes=59)
    with refused("TOO_SOON"):
        game.do("heal", **care)
    game.do("advance-clock", minutes=1)
    assert game.on("2R", "heal", **care)["healing"]["wounds"] == 3


def test_failed_surgery_can_kill(game):
    id, doctor = hurt(game, -3), game.fated("Medic", skills={"doctor": 3})
    with refused("WRONG_CARE"):
        game.do("heal", targetId=id, kind="FIRST_AID", healerId=doctor)
    healing = game.on("2R 3R 11R", "heal", targetId=id, kind="SURGERY", healerId=doctor)["healing"]
    assert (healing["killed"], healing["hours"], game.character(id)["dead"]) == (True, 3, True)


@pytest.mark.parametrize(("card", "left"), [("8R", []), ("7R", ["PERMANENT"])])
def test_a_lasting_critical_after_surgery(game, card, left):
    id, doctor = hurt(game, 1), game.fated("Medic", skills={"doctor": 3})
    game.on("12R 6M 1T", "damage", targetId=id, track="1/2/3")
    assert (game.character(id)["derived"]["walk"], game.character(id)["unconscious"]) == (1, True)
    game.on("7T", "heal", targetId=id, kind="SURGERY", healerId=doctor)
    game.on("8T", "heal", targetId=id, kind="REVIVE", healerId=doctor)
    assert (game.wounds(id), game.character(id)["unconscious"]) == (0, False)
    game.on(f"RJ {card}", "heal", targetId=id, kind="REST")
    assert [held["until"] for held in game.character(id)["conditions"]] == left


def stones(game, id):
    return [stone["charges"] for stone in game.character(id)["sheet"]["soulstones"]]


def test_a_charge_buys_a_bonus_and_softens_a_hit(game):
    id, npc = game.fated(charm=2), game.npc(rank=9)
    game.do("add-soulstone", characterId=id, size=0, quality=0)
    game.do("add-soulstone", characterId=id, size=2, quality=1, charges=1)
    waiting = game.on("1R 2R 3R 4R", "attack", attackerId=npc, targetId=id, auto=False)
    assert options(waiting) == ["keep", "spend:soulstone-1"]
    done = game.decide(waiting, "spend:soulstone-1", auto=True)
    assert (sources(done["duel"]), sources(done["damage"])) == ({"Soulstone": 1}, {"Soulstone": -1})
    assert stones(game, id) == [1]


def test_a_charges_suit_serves_triggers_only(game):
    id = game.fated(charm=2, talents=["student-of-knowledge"])
    game.do("add-soulstone", characterId=id, size=1, quality=1, charges=2)
    waiting = game.decide(
        game.on("9R", "duel", characterId=id, skill="history", tn=5, suits=["TOMES"], auto=False)
    )
    done = game.decide(waiting, "TOMES:soulstone-1", auto=True)
    assert (done["duel"]["success"], len(game.hand(id)), stones(game, id)) == (False, 4, [1])


def test_recharging_seep_and_siphoning(game):
    id = game.fated(charm=2, skills={"toughness": 3})
    game.do("add-soulstone", characterId=id, size=1, quality=2, charges=0)
    game.on("11R", "recharge-soulstone", characterId=id, soulstoneId="soulstone-1")
    assert (stones(game, id), game.wounds(id)) == ([2], 4)
    game.do("advance-clock", days=20)
    game.do("advance-clock", days=11)
    assert stones(game, id) == [3]
    for tenacity, yards, filled in ((2, 1, False), (1, 2, False), (1, 1, True)):
        victim = game.npc(aspects={"tenacity": tenacity})
        reply = game.do("kill", targetId=victim, nearby=[{"characterId": id, "yards": yards}])
        assert bool(effects(reply, "SOULSTONE")) == filled
    assert stones(game, id) == [5]
