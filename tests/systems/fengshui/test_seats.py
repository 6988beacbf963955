import json
import re

from tests.support.games import refused
from tests.systems.fengshui.tables import checks


def test_a_hidden_npcs_numbers_reach_only_the_gm(table):
    seat = table.add_seat()
    hero = table.hero({"guns": 90}, {"armor": 100}, seat=seat)
    foe = table.npc({"guns": 77}, hidden=True, body=88, perception=66)
    assert checks(table.attack(hero, foe, weapon="pistol"))[0]["difficulty"] == 77
    table.rolling(0).do("check", characterId=foe, skill="guns", difficulty=5)
    table.rolling(0).do("sneak", seat, characterId=hero, watcherIds=[foe])
    table.wound(foe, 55, 0)
    assert table.of(foe, "wounds") == 55
    assert not re.findall(r"\b(?:55|66|77|88)\b", json.dumps([table.events(seat), table.view(seat)]))


def test_a_hidden_trap_is_unknown_to_players(table):
    seat = table.add_seat()
    hero = table.hero(seat=seat)
    pit = table.do("add-trap", name="The pit", rating=77)["trapId"]
    table.rolling(0).do("search-for-traps", seat, characterId=hero)
    with refused("NO_SUCH_TRAP"):
        table.do("disarm-trap", seat, characterId=hero, trapId=pit)
    assert not re.findall(r"\b(?:pit|77)\b", json.dumps([table.events(seat), table.view(seat)]))


def test_a_player_acts_only_for_their_own(table):
    seat = table.add_seat()
    hero, foe = table.hero(seat=seat), table.npc()
    with refused("NOT_YOUR_CHARACTER", "/attackerId"):
        table.attack(foe, hero, by=seat)
    with refused("GM_ONLY"):
        table.do("stabilize", seat, targetId=hero, hospital=True)


def test_a_sheet_from_the_view_can_be_added_again(table):
    sheet = table.of(table.hero({"Fix It": 9}, {"clothing": "Long Coat"}, name="李 🐉", speed=7), "sheet")
    assert table.of(table.do("add-character", sheet=sheet)["characterId"], "sheet") == sheet
    with refused("REPEATED_SKILL", "/sheet/skills/1/skill"):
        table.hero({"fix-it": 9, "Fix It": 8})
