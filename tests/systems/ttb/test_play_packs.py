import pytest

from fatewright.kit import Refusal
from tests.systems.ttb.tables import Breach, effects, sources


@pytest.fixture
def game():
    return Breach()


def add_pack(game, **tables):
    game.do("add-pack", pack={"name": "Ours", "system": "ttb", **tables})


def test_a_packs_talent_npc_and_critical_are_played(game):
    # An NPC's Trigger goes by the suit in the defender's total.
    rend = {"hook": "TRIGGER", "when": ["attack", "success", "vs:suit:crows"], "damage": 2}
    numbers = {"rank": 8, "defense": 3, "willpower": 3, "wounds": 9, "talents": [{"talent": "rend"}]}
    add_pack(
        game,
        talents=[{"name": "Rend", "rules": [rend]}],
        npcs=[{"name": "Swamp Thing", "statistics": numbers}],
        criticals=[{"name": "Bitten", "severity": "MODERATE", "low": 1, "high": 13, "gives": ["poisoned"]}],
    )
    id, npc = game.fated(), game.do("add-npc", profile="swamp thing")["characterId"]
    reply = game.on("1C 7R 2T 13R", "attack", attackerId=npc, targetId=id)
    assert (reply["damage"]["damage"], effects(reply, "CRITICAL")[0]["critical"]) == (4, "bitten")
    assert game.conditions(id) == {"poisoned": 1}


@pytest.mark.parametrize(
    ("tables", "says"),
    [
        (
            {"talents": [{"name": "Odd", "rules": [{"hook": "DUEL", "when": ["atack"]}]}]},
            "'atack' is not a fact",
        ),
        (
            {"talents": [{"name": "Odd", "rules": [{"hook": "DUEL", "run": "burn"}]}]},
            "'burn' is not a function",
        ),
        ({"remove": {"criticals": ["stunned"]}}, "no row for 13"),
        ({"remove": {"lades": ["lade-4"]}}, "lade-4"),
    ],
)
def test_a_pack_that_would_break_play_is_refused(game, tables, says):
    with pytest.raises(Refusal, match=says):
        add_pack(game, **tables)


def test_a_fight_outlives_the_entries_that_a_pack_takes_away(game):
    id = game.fated(gear={"weapons": [{"weapon": "whip"}]})
    game.fight()
    game.give(id, "intoxicated")
    add_pack(game, remove={"weapons": ["whip"], "conditions": ["intoxicated"]})
    assert not [action for action in game.time["actions"] if action["weaponId"]]
    assert game.do("duel", characterId=id, resist="WILLPOWER", tn=5, auto=True)["duel"]["modifiers"] == []


def test_second_editions_accuracy_and_unconsciousness():
    game = Breach(packs=["ttb-2e"])
    id, npc = game.fated(resilience=2, grace=2), game.npc()
    weapon = {"skill": "pistol", "track": "1/2/3"}
    reply = game.on("12R 1T 2T", "attack", attackerId=id, targetId=npc, weapon=weapon)
    assert sources(reply["damage"]) == {"Accuracy": -1}
    assert effects(game.on("RJ 8R", "damage", targetId=id, track="5"), "DUEL")[0]["duel"]["total"] == 10


def test_a_pack_replaces_the_measures(game):
    id, npc, other = game.fated(), game.npc(), game.npc("Lookout")
    hands = {"id": "unarmed", "name": "Fists", "origin": "RULES", "track": "7", "yards": 2}
    add_pack(game, measures=[hands, {"name": "Blast", "yards": 3}, {"name": "Climb", "yards": 4}])
    reply = game.on("13R", "attack", attackerId=id, targetId=npc, yards=2)
    assert (reply["damage"]["damage"], effects(reply, "ATTACK")[0]["house"]) == (7, [])
    game.on("6R", "damage", targetId=npc, track="1/2b/3b", nearby=[{"characterId": other, "yards": 3}])
    assert game.wounds(other) == 19
    assert effects(game.act(id, "walk", "10R", gait="CLIMB", tn=5), "MOVE")[0]["yards"] == 2 + 4
    with pytest.raises(Refusal, match="needs a track"):
        add_pack(game, measures=[hands | {"track": None}])
