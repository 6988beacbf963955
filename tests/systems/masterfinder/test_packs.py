"""A result names the rows of a pack that it used."""

import pytest

from tests.systems.masterfinder.helpers import FOE, HERO, roll, table

PACK = {
    "name": "Ours",
    "system": "masterfinder",
    "damageReduction": [{"name": "DR 2", "rank": 3, "damage": [1, 1]}],
    "drags": [{"name": "Diving", "damage": 5}],
    "lifestyles": [{"name": "Modest", "dailyCopper": 0}],
}


@pytest.mark.parametrize(("hidden", "house"), [(False, ["dr-2"]), (True, [])])
def test_a_row_of_damage_reduction_is_named_unless_it_would_tell_of_a_hidden_npc(hidden, house):
    game = table(foe={"damageReduction": 2}, hidden=hidden)
    game.do("add-pack", pack=PACK)
    assert roll(game, [19], "damage", targetId=FOE, damageRank=4)["house"] == house


def test_falls_and_lifestyles():
    game = table()
    game.do("add-pack", pack=PACK)
    assert roll(game, [19], "fall", targetId=HERO, feet=1, drag="diving")["house"] == ["diving"]
    assert roll(game, [19], "fall", targetId=HERO, feet=1)["house"] == []
    assert game.do("pay-living", characterId=HERO, lifestyle="modest")["house"] == ["modest"]
