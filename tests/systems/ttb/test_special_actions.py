import random

import pytest

from tests.support.games import GM, refused
from tests.systems.ttb import bot
from tests.systems.ttb.tables import Breach


@pytest.fixture
def game():
    return Breach()


def listed(game, by=GM):
    return {one["text"]: one for one in game.view(by)["dramaticTime"]["actions"] if one["command"]}


def emergency(game, seat=None):
    stones = [{"size": 1, "quality": 0, "charges": 0}, {"size": 1, "quality": 1}]
    id = game.fated(skills={"doctor": 1}, seat=seat, gear={"soulstones": stones})
    friend, npc = game.fated("Scout"), game.npc()
    game.do("start-challenge", name="The lock", skills=["lockpicking"], tn=8, increments=3)
    game.do("start-challenge", name="The map", skills=["navigation"], tn=8, increments=3, workerIds=[friend])
    game.fight(id, npc)
    assert list(listed(game)) == ["(2) Recharge a soulstone of Lade 1", "(2) Work: The lock"]
    for hurt in (friend, npc):
        game.do("correct", characterId=hurt, wounds=1, unconscious=hurt == friend)
    game.give(npc, "burning")
    game.give(friend, "bleeding-out")
    return id, friend, npc


def test_special_actions_are_listed_when_they_can_be_taken(game):
    id, friend, npc = emergency(game, seat := game.add_seat())
    assert {text: one["targetIds"] for text, one in listed(game, seat).items() if one["targetIds"]} == {
        "(1) Douse flames": [npc],
        "(2) First aid": [friend],
        "(2) Revive": [friend],
        "(2) Stop bleeding": [friend],
    }
    assert listed(game)["(2) First aid"]["targetIds"] == [friend, npc]
    game.act(id, "focus")
    assert list(listed(game)) == ["(1) Douse flames"]


@pytest.mark.parametrize("index", range(6))
def test_a_listed_special_action_costs_what_it_says(game, index):
    id, _, _ = emergency(game)
    action = list(listed(game).values())[index]
    bot.special(game, random.Random(0), GM, id, action)
    assert game.time["ap"] == 2 - action["ap"]


def test_an_unconscious_doctor_tends_nobody(game):
    id, doctor = game.fated(), game.fated("Doctor", {"doctor": 2})
    game.do("correct", characterId=doctor, unconscious=True)
    with refused("UNCONSCIOUS", "/healerId"):
        game.do("heal", targetId=id, healerId=doctor, kind="REST")
