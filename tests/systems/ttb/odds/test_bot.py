"""Any question that can be read gets an answer that adds up, or a refusal."""

import random

import pytest

from fatewright.kit import Refusal
from tests.support.games import calculate
from tests.systems.ttb.magic.circles import CONTENT, Circle, applied
from tests.systems.ttb.odds.brute import DECK, by

MAGIA, IMMUTO, THEORIES, TALENTS = (
    [entry.id for entry in catalog]
    for catalog in (CONTENT.magia, CONTENT.immuto, CONTENT.theories, CONTENT.talents)
)


def check(ask, name, **given):
    try:
        found = ask(name, **given)
    except Refusal:
        return False
    if "spells" in found:
        assert all(one["success"]["value"] >= given["minChance"] for one in found["spells"])
    else:
        assert by(found["duel"]["outcomes"], "success").total() == 1
        assert not found["damage"] or by(found["damage"]["outcomes"], "damage").total() == 1
    return True


@pytest.mark.parametrize("packs", [[], ["ttb-2e"]])
def test_every_magia(packs):
    pick, game, answered = random.Random(len(packs)), Circle(packs=packs), 0

    def loose(name, **given):
        return calculate("ttb", name, packs=packs, **given)

    for magia in MAGIA:
        immuto = ["fire"] * CONTENT.magia[magia].needs_element + pick.sample(IMMUTO, pick.random() < 0.2)
        spell = {"magia": magia, "immuto": applied(*immuto), "bonuses": pick.choice([0, 1, 20])}
        wish = {
            "aim": pick.choice(["DAMAGE", "RANGE", "DURATION"]),
            "minChance": pick.random() / 2,
            "limit": 2,
        }
        caster = {
            "theory": pick.choice([None, *THEORIES]),
            "talents": pick.choice([[], TALENTS[:200]]),
            "without": pick.sample(DECK, pick.randint(0, 54)),
            "rank": pick.randint(0, 5),
        }
        people = {
            "characterId": pick.choice([game.mage, game.bandit]),
            "targetId": pick.choice([game.mage, game.bandit, None]),
        }
        for ask, more in ((loose, caster), (game.ask, people)):
            answered += check(ask, "spell-odds", **spell, **more)
            answered += check(ask, "find-spells", **spell, **wish, **more)
    assert answered > len(MAGIA)
