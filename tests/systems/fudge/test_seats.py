"""Which seat makes each choice, and what players learn of an NPC."""

from tests.support.games import refused
from tests.systems.fudge.tables import HAND

FROG = {"guide": "SHAPE"}


def test_a_player_chooses_whether_to_resist_the_gms_mage(game):
    player = game.add_seat()
    witch, hero = game.mage(npc=True), game.add(seat=player)
    reply = game.cast(witch, 3, on=hero, effect=FROG)
    assert (reply["pending"]["kind"], reply["pending"]["seatId"]) == ("RESIST", player)
    reply = game.decide(reply, by=player, rolls=[0, 1])
    assert [(each["power"], each["works"]) for each in reply["casting"]["landings"]] == [(2, False)]
    assert game.cast(witch, 3, on=hero, effect=FROG, resisted=False)["casting"]["landings"][0]["works"]


def test_the_gm_judges_a_players_nullifying_cards(game):
    player = game.add_seat()
    witch, rival = game.mage(npc=True), game.mage(seat=player)
    spell = game.begin(witch, 4)
    reply = game.do("nullify", by=player, characterId=rival, spellId=spell, cards=HAND[:3], auto=True)
    assert reply["pending"]["kind"] == "OPPOSING_CARDS"
    with refused("NOT_YOUR_DECISION"):
        game.do("decide", by=player, pendingId=reply["pending"]["id"], option="3")
    game.wait(6)
    with refused("DECISION_OPEN"):
        game.do("release-spell", characterId=witch)
    game.do("decide", pendingId=reply["pending"]["id"], option="1")
    assert game.do("release-spell", characterId=witch)["casting"]["power"] == 3


def test_a_hidden_npcs_component_stays_unnamed(game):
    player, witch = game.add_seat(), game.mage(npc=True)
    game.cast(witch, 2, componentIds=[game.component(witch, "SIMILARITY")], auto=True)
    assert "uses up a component" in game.transcript(player)
    assert "a token" not in str(game.events(player))


def test_the_gm_can_open_an_npcs_numbers(game):
    player = game.add_seat()
    npc = game.do("add-npc", sheet={"name": "The guide", "armor": 2}, hidden=False)["characterId"]
    assert game.character(npc, player)["sheet"]["armor"] == 2
    assert game.do("roll", characterId=npc)["roll"]["dice"] == [0, 0, 0, 0]
    game.do("correct", characterId=npc, hidden=True)
    assert game.character(npc, player)["sheet"] is None
    assert game.do("roll", characterId=npc)["roll"]["dice"] is None
    with refused("NPC_ONLY", "/hidden"):
        game.do("correct", characterId=game.add(), hidden=True)
