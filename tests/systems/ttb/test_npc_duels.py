"""Only the Fated flip, whoever starts the contest."""

import pytest

from tests.support.games import refused
from tests.systems.ttb.tables import Breach, effects, sources


@pytest.fixture
def game():
    return Breach()


@pytest.mark.parametrize(("card", "imposed"), [("7R", {}), ("6R", {"imposed": 1}), ("2R", {"imposed": 2})])
def test_one_of_the_fated_flips_against_an_npcs_impose(game, card, imposed):
    id, npc = game.fated(skills={"scrutiny": 2}, tenacity=1), game.npc(skills={"intimidate": 5})
    duel = game.act(npc, "impose", card, targetId=id)["duel"]
    assert (duel["characterId"], duel["actingValue"], duel["tn"]) == (id, 3, 10)
    assert game.conditions(id) == imposed


def test_a_cynic_resists_an_npcs_trick_with_a_bonus(game):
    id, npc = game.fated(talents=["cynic"]), game.npc()
    assert sources(game.act(npc, "trick", "1R 2R", targetId=id)["duel"]) == {"Cynic": 1}
    assert (game.conditions(id), game.conditions(npc)) == ({"tricked": 1}, {"tricking": 1})


def test_an_npcs_opposed_duel_is_turned_round(game):
    id, npc = game.fated(tenacity=2), game.npc(skills={"bewitch": 3})
    given = {"characterId": npc, "skill": "bewitch", "opponentId": id}
    duel = game.on("9R 3R", "duel", bonuses=1, **given)["duel"]
    assert (duel["characterId"], duel["total"], duel["tn"], duel["success"]) == (id, 7, 8, False)
    with refused("NPC_SETS_TN", "/tn"):
        game.do("duel", tn=3, **given)
    with refused("NOT_FATED"):
        game.do("cause-horror", characterId=npc, targetIds=[id], tn=10)


def test_a_blast_keeps_a_hidden_npcs_track_secret(game):
    id, other, npc = game.fated(), game.fated("Scout"), game.npc()
    nearby = [{"characterId": other, "yards": 1}]
    reply = game.on("6R", "damage", attackerId=npc, targetId=id, track="1/2b/3b", nearby=nearby)
    assert effects(reply, "DAMAGE")[0]["damage"]["damage"] == 1
    assert "1/2" not in str(game.events(game.add_seat()))


def test_an_npc_may_leave_during_a_disengaging_strike(game):
    id, npc = game.fated(skills={"pugilism": 3}), game.npc()
    reply = game.decide(game.act(npc, "walk", "13R", engagedBy=[id], auto=False), "strike")
    game.do("remove-character", characterId=npc)
    assert game.decide(reply)["pending"] is None
