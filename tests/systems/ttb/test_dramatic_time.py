import pytest

from tests.support.games import refused
from tests.systems.ttb.tables import Breach, effects, sources


@pytest.fixture
def game():
    return Breach()


def pair(game, **sheet):
    ids = game.fated(**sheet), game.npc()
    game.fight()
    return ids


def next_round(game):
    game.end_turn()
    return game.end_turn()


def test_initiative_ties_and_pass(game):
    npc, id = game.npc(aspects={"speed": 1}, skills={"notice": 1}), game.fated(speed=2)
    game.fight(cards="5R")
    assert [(p["characterId"], p["initiative"]) for p in game.time["order"]] == [(id, 7), (npc, 7)]
    with refused("NOT_YOUR_TURN"):
        game.act(npc, "pass")
    game.end_turn()
    game.act(npc, "pass")
    game.end_turn()
    assert (game.time["round"], game.time["activeId"], game.table().clock) == (2, npc, 6)


@pytest.mark.parametrize(("packs", "cheatable"), [([], True), (["ttb-2e"], False)])
def test_cheating_initiative(packs, cheatable):
    game = Breach(packs=packs)
    game.fated(skills={"notice": 1})
    assert bool(game.on("2R", "start-combat", auto=False)["pending"]) == cheatable


def test_ap_and_the_listed_actions(game):
    id, npc = pair(game)
    game.act(id, "walk")
    listed = {action["action"] for action in game.time["actions"]}
    assert "strike" in listed and not listed & {"charge", "run", "stand-up", "order", "reload"}
    with refused("NOT_ENOUGH_AP"):
        game.act(id, "charge", targetId=npc)


def test_charge_makes_two_attacks(game):
    id, npc = pair(game)
    with refused("ENGAGED"):
        game.act(id, "charge", targetId=npc, engagedBy=[npc])
    game.act(id, "charge", "RJ 6R 10R 1R 2R", targetId=npc)
    assert (game.wounds(npc), game.time["ap"]) == (17, 0)


def test_reload_across_turns_and_readying(game):
    weapons = [{"weapon": "flintlock-pistol", "loaded": 0, "ammunition": 2}, {"weapon": "sword"}]
    id, npc = pair(game, gear={"weapons": weapons})
    game.act(id, "reload", weaponId="flintlock-pistol", ap=2)
    next_round(game)
    game.act(id, "reload", weaponId="flintlock-pistol", ap=2)
    assert (game.time["ap"], game.character(id)["sheet"]["weapons"][0]["ammunition"]) == (1, 1)
    game.act(id, "strike", "1R", targetId=npc, weaponId="flintlock-pistol")
    next_round(game)
    with refused("WEAPON_NOT_READY"):
        game.act(id, "strike", targetId=npc, weaponId="sword")
    game.act(id, "ready-weapon", weaponId="sword")
    assert game.act(id, "strike", "1R", targetId=npc, weaponId="sword")["duel"]


def test_defensive_stance_costs_a_card_and_counts_down(game):
    id, npc = pair(game)
    game.act(id, "defensive-stance", ap=2)
    game.end_turn()
    assert sources(game.act(npc, "strike", "12R 13R", targetId=id)["duel"]) == {"Defensive": 1}
    assert (game.conditions(id), game.hand(id)) == ({"defensive": 1}, ["7C", "13R"])
    game.end_turn()
    assert game.conditions(id) == {}


def test_impose_and_trick(game):
    id, other, npc = game.fated(), game.fated("Scout"), game.npc()
    game.fight(cards="13T 1T")
    game.act(id, "impose", "10R", targetId=npc)
    game.act(id, "trick", "5R", targetId=npc)
    game.end_turn()
    assert sources(game.act(npc, "strike", "11R 12R 13R", targetId=other)["duel"]) == {"Imposed": 2}
    assert sources(game.act(npc, "strike", "11R 12R", targetId=id)["duel"]) == {"Tricking": 1}


def test_assist_helps_one_action(game):
    id, other = game.fated(), game.fated("Scout")
    game.fight(cards="13T 1T")
    game.act(id, "assist", targetId=other)
    game.end_turn()
    duels = [game.act(other, "evaluate", "2R 3R", tn=5)["duel"] for _ in range(2)]
    assert [sources(duel) for duel in duels] == [{"Assisted": 1}, {}]


@pytest.mark.parametrize(
    ("action", "gait", "yards"),
    [
        ("walk", "GROUND", 5),
        ("run", "GROUND", 12),
        ("walk", "CLIMB", 3),
        ("run", "SWIM", 7),
        ("run", "JUMP", 2),
    ],
)
def test_moves(game, action, gait, yards):
    id, _ = pair(game, speed=1, skills={"athletics": 2})
    assert effects(game.act(id, action, gait=gait), "MOVE")[0]["yards"] == yards


def test_a_disengaging_strike_stops_without_damage(game):
    id, npc = pair(game)
    assert not effects(game.act(id, "walk", "1R", engagedBy=[npc]), "MOVE")
    assert effects(game.act(id, "walk", "9R", engagedBy=[npc]), "MOVE") and game.wounds(id) == 4


def test_an_ordered_subordinate_flips_but_cannot_cheat(game):
    seat = game.add_seat()
    id, npc = game.fated(seat=seat), game.npc()
    minion = game.npc("Construct", skills={"pugilism": 2}, controllerId=id)
    game.fight()
    game.act(id, "order", targetId=minion, by=seat)
    game.end_turn()
    reply = game.act(minion, "strike", "3R", targetId=npc, by=seat, auto=False)
    assert (reply["duel"]["total"], reply["duel"]["canCheat"], reply["pending"]) == (5, False, None)


def test_the_end_of_dramatic_time_refills_hands(game):
    id, _ = pair(game)
    game.give(id, "hobbled")
    (waiting,) = game.do("end-combat")["opened"]
    game.decide(game.do("decide", pendingId=waiting["id"], option="2M"))
    assert (len(game.hand(id)), "2M" in game.hand(id), game.conditions(id)) == (3, False, {})


@pytest.mark.parametrize(
    ("given", "ap"),
    [
        (["fast"], 3),
        (["slow", "slow"], 1),
        (["fast", "slow"], 2),
        (["paralyzed"], 0),
        (["paralyzed", "reactivate"], 2),
    ],
)
def test_conditions_and_ap(game, given, ap):
    _, npc = pair(game)
    for condition in given:
        game.give(npc, condition)
    game.end_turn()
    assert game.time["ap"] == ap
    game.end_turn()
    assert (game.conditions(npc), game.time["round"]) == ({}, 2)


def test_reactivate_gives_a_second_turn(game):
    id, _ = pair(game)
    game.give(id, "reactivate")
    next_round(game)
    assert (game.time["round"], game.time["activeId"], game.time["ap"]) == (1, id, 2)


def test_burning_comes_before_poison_and_only_it_meets_armor(game):
    id, npc = game.fated(), game.npc(armor=1)
    game.fight()
    game.give(npc, "poisoned", value=2)
    game.give(npc, "burning", value=4)
    game.do("douse", characterId=id, targetId=npc)
    assert [effect["damage"]["damage"] for effect in effects(next_round(game), "DAMAGE")] == [2, 1]
    assert game.conditions(npc) == {"poisoned": 1}


def test_bleeding_out_kills_in_ten_rounds_unless_stopped(game):
    doomed, saved = game.fated(), game.fated("Medic", skills={"doctor": 2})
    for id in (doomed, saved):
        game.give(id, "bleeding out")
    game.do("advance-clock", seconds=54)
    game.on("13R", "heal", targetId=saved, kind="STOP_BLEEDING")
    assert not game.character(doomed)["dead"]
    game.do("advance-clock", seconds=6)
    assert [game.character(id)["dead"] for id in (doomed, saved)] == [True, False]


def test_suffocating(game):
    id, _ = pair(game)
    game.give(id, "suffocating", value=5)
    game.end_turn("2R")
    assert (game.character(id)["unconscious"], game.conditions(id)) == (True, {"suffocating": 6})
    game.end_turn()
    assert not effects(game.end_turn("6R"), "CRITICAL") and game.character(id)["dead"]


def test_conditions_that_change_duels(game):
    id = game.fated(might=2)
    for condition in ("dazed", "blind", "intoxicated"):
        game.give(id, condition)
    game.give(id, "physically-enhanced", value=2)
    game.give(id, "useless-limb", location="ARMS")
    duel = game.do(
        "duel", characterId=id, skill="melee", tn=10, tags=["sight", "Two Hands", "movement"], auto=True
    )["duel"]
    assert (duel["actingValue"], duel["tn"], sources(duel)) == (
        3,
        12,
        {"Dazed": 0, "Blind": -2, "Useless Limb": -2},
    )
    assert sources(game.do("duel", characterId=id, resist="WILLPOWER", tn=9, auto=True)["duel"]) == {
        "Intoxicated": -1
    }


def test_hobbled_and_rooted(game):
    id, npc = pair(game)
    game.give(id, "hobbled")
    game.act(id, "walk")
    with refused("ACTION_FORBIDDEN"):
        game.act(id, "walk")
    game.give(npc, "rooted")
    game.do("push", targetId=npc, yards=1)
    assert (game.wounds(npc), game.conditions(npc)) == (17, {})


def test_acting_without_wounds_risks_unconsciousness(game):
    id, _ = pair(game)
    game.do("correct", characterId=id, wounds=0)
    game.act(id, "walk")
    game.end_turn("9R")
    assert game.character(id)["unconscious"]


def test_horror_suffered(game):
    id, npc = pair(game)
    game.on("13R", "horror", characterId=id, tn=10, sourceId=npc)
    assert game.do("horror", characterId=id, tn=30, sourceId=npc)["duel"] is None
    game.on("1R", "horror", characterId=id, tn=10)
    assert (game.time["activeId"], game.conditions(id)) == (npc, {})
    game.on("1R", "horror", characterId=id, tn=10)
    assert game.conditions(id) == {"paralyzed": 1}


def test_horror_caused(game):
    id, weak, brave = game.fated(), game.npc(), game.npc("Marshal", willpower=4)
    game.on("3R", "cause-horror", characterId=id, targetIds=[weak, brave], tn=9)
    assert [game.conditions(one) for one in (weak, brave)] == [{"paralyzed": 1}, {}]
