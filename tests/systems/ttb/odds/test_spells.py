from fractions import Fraction
from itertools import product
from math import comb

import pytest

from fatewright.kit import Refusal
from tests.support.games import calculate, refused
from tests.systems.ttb.magic.circles import CONTENT, Circle, applied
from tests.systems.ttb.odds.brute import exact

BOLT = {"magia": "elemental-projectile", "immuto": applied("fire")}


@pytest.mark.parametrize(
    ("given", "chance"),
    [
        # TN 5 Tomes.
        ({}, Fraction(12, 54)),
        ({"actingSuits": ["TOMES"]}, Fraction(45, 54)),
        ({"resistance": 12}, Fraction(5, 54)),
        ({"hand": ["4T"]}, Fraction(53, 54)),
        ({"theory": "oxford-method"}, Fraction(comb(53, 2) - comb(41, 2), comb(54, 2))),
        ({"actingValue": None, "aspects": {"intellect": 2}, "hand": ["4T"]}, Fraction(12, 54)),
    ],
)
def test_casting(given, chance):
    assert exact(calculate("ttb", "spell-odds", **BOLT | {"actingValue": 2} | given)["success"]) == chance


def result(spell, aim):
    part = spell["parts"][0]
    if aim == "DAMAGE":
        weak, moderate, severe = map(int, part["track"].split("/"))
        return (20 * weak + 20 * moderate + 13 * severe) / 54
    return part["range"]["yards"] if aim == "RANGE" else part["duration"]["seconds"]


SUIT = [[], [{"immuto": "additional-suit", "suit": "TOMES"}], [{"immuto": "additional-suit", "suit": "RAMS"}]]


def steps(immuto, most, **choice):
    return [[{"immuto": immuto, "times": n, **choice}] * bool(n) for n in range(most + 1)]


@pytest.mark.parametrize(
    ("spell", "aim", "gains", "trades"),
    [
        (
            BOLT,
            "DAMAGE",
            [steps("increased-damage", 2), steps("increased-severity", 20)],
            [steps("alter-range", 1, down=True), steps("increase-ap", 1)],
        ),
        (BOLT, "RANGE", [steps("alter-range", 5)], [steps("reduce-damage", 2), SUIT]),
        (
            {"magia": "physical-enhancement", "immuto": []},
            "DURATION",
            [steps("increased-duration", 11)],
            [SUIT],
        ),
    ],
)
def test_the_finder_agrees_with_trying_every_set(spell, aim, gains, trades):
    caster, best = {"actingValue": 4, "actingSuits": ["TOMES", "RAMS"]}, {}
    for parts in product(*gains, *trades):
        immuto = spell["immuto"] + [one for part in parts for one in part]
        try:
            built = calculate("ttb", "spell", **spell | {"immuto": immuto})
        except Refusal:
            continue
        chance = exact(
            calculate("ttb", "duel-odds", tn=built["tn"], suits=built["suits"], **caster)["success"]
        )
        if chance >= 0.4:
            traded = sum(one.get("times", 1) for part in parts[len(gains) :] for one in part)
            best.setdefault(result(built, aim) or 10**6, []).append((traded, -chance))
    among = [choices[1][0]["immuto"] for choices in (*gains, *trades)]
    found = calculate("ttb", "find-spells", aim=aim, minChance=0.4, among=among, limit=3, **spell, **caster)
    expected = [(pytest.approx(reached), *min(best[reached])) for reached in sorted(best, reverse=True)[:3]]
    assert found["complete"]
    assert len(expected) > 1
    assert [
        (o["reaches"] or 10**6, o["tradeOffs"], -exact(o["success"])) for o in found["spells"]
    ] == expected


def test_the_finder_adds_the_element_that_a_magia_needs():
    best = calculate("ttb", "find-spells", magia="elemental-projectile", actingValue=5, actingSuits=["TOMES"])
    assert [CONTENT.immuto[one["immuto"]].tn for one in best["spells"][0]["spell"]["riders"]] == [1]


def test_the_finder_refuses_an_aim_that_does_not_fit():
    with refused("NOTHING_TO_AIM_AT", "/aim"):
        calculate("ttb", "find-spells", magia="heal", aim="DAMAGE")


def test_what_a_character_finds_can_be_cast_at_that_chance():
    book = {
        "magia": ["elemental-projectile"],
        "immuto": ["fire", "alter-range", "increase-ap", "reduce-damage"],
    }
    game = Circle(gear={"grimoires": [book]})
    cast = {"characterId": game.mage, "targetId": game.bandit, "magia": "elemental-projectile", "yards": 20}
    found = game.ask("find-spells", aim="RANGE", minChance=0.1, **cast)["spells"]
    assert [one["reaches"] for one in found] == [None, 50, 30]
    for one in found:
        immuto = one["spell"]["immuto"]
        assert game.ask("spell-odds", immuto=immuto, **cast)["success"] == one["success"]
    assert game.on("13T", "cast", immuto=found[0]["spell"]["immuto"], **cast)["duel"]["success"]
    assert (
        game.ask("find-spells", aim="RANGE", minChance=1, **cast | {"targetId": game.npc(rank=30)})["spells"]
        == []
    )
