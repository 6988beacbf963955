"""The rule model, through talents that use each kind of hook."""

import pytest

from fatewright.systems.ttb import SYSTEM
from tests.support.games import refused
from tests.systems.ttb.tables import Breach, effects, sources

PISTOL = {"skill": "pistol", "track": "2/3/5"}
FAILED_SKILL = {
    "academic": "history", "criminal": "doctor", "dabbler": "sorcery", "drudge": "stealth",
    "graverobber": "necromancy", "guard": "melee", "gunfighter": "pistol", "mercenary": "archery",
    "overseer": "barter", "performer": "bewitch", "pioneer": "notice", "scrapper": "pugilism",
    "tinkerer": "enchanting", "wastrel": "gambling",
}  # fmt: skip


@pytest.fixture
def game():
    return Breach()


def for_pistol(*talents, **choice):
    return [{"talent": talent, "skill": "pistol", **choice} for talent in talents]


@pytest.mark.parametrize("pursuit", [pursuit.id for pursuit in SYSTEM.base_content.pursuits])
def test_each_pursuit_draws_on_its_own_failures(game, pursuit):
    id, sizes = game.fated(gear={"pursuit": pursuit}), []
    for skill, tn in (("farming", 30), (FAILED_SKILL[pursuit], 0), (FAILED_SKILL[pursuit], 30)):
        game.on("5R", "duel", characterId=id, skill=skill, tn=tn)
        sizes.append(len(game.hand(id)))
    assert sizes == [3, 3, 4]


def test_critical_strike_is_declared_and_counts_each_rams(game):
    id = game.fated(
        talents=for_pistol("specialized-skill", suit="RAMS") + for_pistol("critical-strike"), grace=3
    )
    attack = {"attackerId": id, "targetId": game.npc(armor=1), "weapon": PISTOL}
    waiting = game.on("11R 7T", "attack", auto=False, **attack)
    assert waiting["pending"]["kind"] == "TRIGGER"
    assert game.decide(waiting, "declare", auto=True)["damage"]["damage"] == 3 + 2 - 1
    assert (
        game.decide(game.on("11R 7T", "attack", auto=False, **attack), "skip", auto=True)["damage"]["damage"]
        == 2
    )
    assert game.on("11R BJ", "attack", **attack)["damage"]["damage"] == 0


def test_the_red_jokers_suit_is_chosen_for_a_trigger(game):
    id, npc = game.fated(talents=for_pistol("hobbling-attack")), game.npc()
    waiting = game.on("RJ 1R", "attack", attackerId=id, targetId=npc, weapon=PISTOL, auto=False)
    assert (waiting["pending"]["kind"], waiting["pending"]["default"]) == ("SUIT", "CROWS")
    game.decide(waiting, auto=True)
    assert game.conditions(npc) == {"hobbled": 1}


def test_bonuses_by_skill_and_by_tag(game):
    id = game.fated(talents=[*for_pistol("skill-mastery"), "cynic"])
    duel = {"characterId": id, "tn": 5, "auto": True}
    assert sources(game.do("duel", skill="pistol", **duel)["duel"]) == {"Skill Mastery": 1}
    assert sources(game.do("duel", skill="scrutiny", tags=["resist deception"], **duel)["duel"]) == {
        "Cynic": 1
    }
    with refused("UNKNOWN_ENTRY", "/tags/0"):
        game.do("duel", skill="scrutiny", tags=["resist-decepton"], **duel)


def test_an_aspect_is_swapped_when_better(game):
    id = game.fated(
        talents=["flick-of-the-wrist"], might=-1, grace=2, gear={"weapons": [{"weapon": "knife"}]}
    )
    assert (
        game.on("1R", "attack", attackerId=id, targetId=game.npc(), weaponId="knife")["duel"]["actingValue"]
        == 2
    )


def test_damage_taken_and_cheating_it(game):
    id = game.fated(talents=["hard-to-wound", "just-a-graze"])
    waiting = game.on("12R 13T", "damage", targetId=id, track="1/2/3", auto=False)
    assert sources(waiting["damage"]) == {"Hard to Wound": -1}
    assert game.decide(waiting, "2M")["damage"]["damage"] == 1


def test_another_takes_the_hit(game):
    id, guard, npc = game.fated(), game.fated("Guard", talents=["take-the-hit"]), game.npc(rank=8)
    nearby = [{"characterId": guard, "yards": 2}]
    waiting = game.decide(
        game.on("1R 2R 12R", "attack", attackerId=npc, targetId=id, nearby=nearby, auto=False)
    )
    done = game.decide(waiting, "2M", auto=True)
    assert (sources(done["damage"]), game.wounds(id), game.wounds(guard)) == ({"Take the Hit": -1}, 4, 3)


def test_criticals_are_lowered_and_ignored_once(game):
    id = game.fated(talents=["ornery", "hard-to-kill"])
    waiting = game.on("13T 13R", "damage", targetId=id, track="4", auto=False)
    assert effects(game.decide(waiting, "use", auto=True), "CRITICAL")[0]["critical"] is None
    reply = game.on("13T 13R", "damage", targetId=id, track="1", auto=False)
    assert (effects(reply, "CRITICAL")[0]["critical"], reply["pending"]) == ("reeling", None)


def test_special_ap_cheaper_actions_and_one_free_action(game):
    id = game.fated(talents=["nimble", "quick-work", "shrug-off"])
    game.fight()
    game.give(id, "dazed")
    game.act(id, "walk")
    game.act(id, "use-skill", "2R", skill="lockpicking", tn=5)
    game.do("use-talent", characterId=id, talent="shrug off", auto=True)
    assert (game.time["ap"], game.time["specialAp"], game.conditions(id), len(game.hand(id))) == (1, 0, {}, 2)
    with refused("ONE_FREE_ACTION"):
        game.do("use-talent", characterId=id, talent="shrug-off")


def test_a_function_adds_to_a_disengaging_strike(game):
    id, npc = game.fated(talents=["combat-reading"], skills={"scrutiny": 3}), game.npc()
    assert effects(game.act(npc, "walk", "7R", engagedBy=[id]), "DUEL")[0]["duel"]["total"] == 9


def test_reshuffles_and_horror(game):
    id = game.fated(talents=["luck-of-the-draw", "relentless"])
    game.do("reshuffle")
    assert (len(game.hand(id)), game.do("horror", characterId=id, tn=30)["duel"]) == (5, None)
