"""The odds against brute force through the resolvers, against icepool and against the published 4dF."""

from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from tests.support.games import refused
from tests.systems.fudge.tables import calc, dice, levels

# The Fudge SRD's counts out of 81, from -4 to +4.
PUBLISHED = dict(zip(range(-4, 5), [1, 4, 10, 16, 19, 16, 10, 4, 1], strict=True))
WILLS = {"caster": "FAIR", "target": "GOOD"}


def exact(chance):
    return Fraction(chance["fraction"])


def outcomes(odds):
    return {(end["power"], end["shifts"]): exact(end["chance"]) for end in odds["outcomes"]}


@pytest.mark.parametrize("cards", range(1, 10))
def test_success_is_the_published_4df(cards):
    ways = sum(count for total, count in PUBLISHED.items() if total - 2 >= cards - 5)
    assert exact(calc("spell-odds", method="RITUAL", cardCount=cards, skill="POOR")["success"]) == Fraction(
        ways, 81
    )


@pytest.mark.parametrize(
    "plan",
    [
        {"cardCount": 1, "skill": "TERRIBLE"},
        {
            "cardCount": 5,
            "skill": "GREAT",
            "silent": True,
            "similarity": 2,
            "shiftCards": [{"shift": "AREA"}],
        },
        {
            "cardCount": 6,
            "skill": "FAIR",
            "method": "RITUAL",
            "extraTime": True,
            "counterCards": 2,
            "modifier": -1,
        },
    ],
)
def test_against_all_81_throws(plan):
    ends = Counter()
    for faces in product((-1, 0, 1), repeat=4):
        if (thrown := calc("spell", dice=list(faces), **plan))["success"]:
            ends[thrown["power"], thrown["shifts"]] += Fraction(1, 81)
    assert outcomes(calc("spell-odds", **plan)) == ends


@pytest.mark.parametrize(
    "more",
    [{"resistance": WILLS}, {"helpers": [{"skill": "FAIR", "cardCount": n, "still": True} for n in (1, 3)]}],
)
def test_against_every_sum_of_three_rolls(more):
    plan, ends = {"cardCount": 3, "skill": "GOOD", **more}, Counter()
    for a, b, c in product(PUBLISHED, repeat=3):
        if (thrown := calc("spell", dice=dice(a, b, c), **plan))["success"]:
            ends[thrown["power"], thrown["shifts"]] += Fraction(
                PUBLISHED[a] * PUBLISHED[b] * PUBLISHED[c], 81**3
            )
    assert outcomes(calc("spell-odds", **plan)) == ends


def test_against_icepool():
    fudge = 4 @ icepool.Die([-1, 0, 1])
    lent = 2 @ fudge.map(lambda roll: 3 if roll > 0 else 2 if roll == 0 else 0)

    def end(margin, lent, resisted):
        power = 4 - (margin == 0) + (lent + 1) // 2 - 1 - max(0, resisted)
        return (max(0, power), margin // 2) if margin >= 0 else (-1, -1)

    die = icepool.map(end, fudge + 3 - 2, lent, fudge + 1 - fudge)
    expected = {end: Fraction(count, die.denominator()) for end, count in die.items() if end[0] >= 0}
    helpers = [{"skill": "FAIR", "cardCount": 3}] * 2
    odds = calc("spell-odds", cardCount=4, skill="SUPERB", helpers=helpers, counterCards=1, resistance=WILLS)
    assert outcomes(odds) == expected
    for index, (table, key) in enumerate((("byPower", "power"), ("byShifts", "shifts"))):
        values = sorted({end[index] for end in expected} - {0})
        at_least = [(n, sum(p for end, p in expected.items() if end[index] >= n)) for n in values]
        assert [(row[key], exact(row["atLeast"])) for row in odds[table]] == at_least


def test_a_characters_odds_are_those_of_playing_it(game):
    mage = game.mage(cast="GOOD")
    game.do("damage", targetId=mage, points=3)
    pebble = [game.component(mage, "SIMILARITY", ease=2)]
    odds = game.ask("spell-odds", characterId=mage, cardCount=4, still=True, componentIds=pebble)
    ends = Counter()
    for total, count in PUBLISHED.items():
        casting = game.cast(mage, 4, rolls=[total], still=True, componentIds=pebble, auto=True)["casting"]
        game.do("undo")
        if casting["success"]:
            ends[casting["power"], casting["shifts"]] += Fraction(count, 81)
    assert outcomes(odds) == ends


def test_a_hidden_npc_needs_an_assumed_willpower(game):
    player = game.add_seat()
    mage, npc = game.mage(seat=player), game.add(npc=True, attributes=levels("attribute", willpower="GOOD"))
    asked = {"characterId": mage, "cardCount": 4, "targetId": npc}
    expected = calc("spell-odds", cardCount=4, skill="SUPERB", resistance=WILLS)
    assert game.ask("spell-odds", **asked) == expected
    assert game.ask("spell-odds", by=player, targetWillpower="GOOD", **asked) == expected
    with refused("HIDDEN_NPC", "/targetId"):
        game.ask("spell-odds", by=player, **asked)
    with refused("HIDDEN_NPC", "/characterId"):
        game.ask("spell-odds", by=player, characterId=npc, cardCount=1)
