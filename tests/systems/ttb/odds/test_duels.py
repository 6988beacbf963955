import random
from collections import Counter
from fractions import Fraction
from math import comb

import icepool
import pytest

from tests.support.games import calculate
from tests.systems.ttb.odds.brute import DECK, all_but, best_duel, by, exact, flips

SUITS = ["RAMS", "TOMES", "CROWS", "MASKS"]


def odds(**given):
    return calculate("ttb", "duel-odds", **given)


@pytest.mark.parametrize(
    ("given", "chance"),
    [
        # Four values in four suits, and the Red Joker.
        ({}, Fraction(17, 54)),
        ({"suits": ["RAMS"]}, Fraction(5, 54)),
        ({"suits": ["RAMS", "RAMS"]}, 0),
        ({"suits": ["RAMS", "RAMS"], "actingSuits": ["RAMS"]}, Fraction(5, 54)),
        ({"without": ["RJ", "2 of Rams"]}, Fraction(16, 52)),
        ({"bonuses": 1}, Fraction(comb(53, 2) - comb(36, 2), comb(54, 2))),
        ({"penalties": 1}, Fraction(comb(16, 2) + 52, comb(54, 2))),
        ({"hand": ["10M"]}, Fraction(53, 54)),
        ({"cheat": "10M"}, Fraction(53, 54)),
        ({"hand": ["9M"]}, Fraction(17, 54)),
        ({"hand": ["13M"], "penalties": 1}, Fraction(comb(16, 2) + 52, comb(54, 2))),
        ({"without": DECK}, Fraction(17, 54)),
        ({"bonuses": 9, "packs": ["ttb-2e"]}, Fraction(comb(53, 4) - comb(36, 4), comb(54, 4))),
    ],
)
def test_a_ten_is_needed(given, chance):
    assert exact(odds(actingValue=5, tn=15, **given)["success"]) == chance


@pytest.mark.parametrize("seed", range(40))
def test_every_flip_through_the_duel_calculation_agrees(seed):
    pick = random.Random(seed)
    fate = pick.randint(-3, 3)
    # A pile that is too short for the flip runs into the reshuffle.
    size = pick.choice([max(0, abs(fate) - pick.randint(0, 1) * (abs(fate) < 2)), abs(fate) + 1, 8])
    pile = pick.sample([*pick.sample(DECK[:52], 7), "BJ", "RJ"], size)
    duel = {
        "actingValue": pick.randint(0, 6),
        "tn": pick.randint(5, 16),
        "suits": pick.choices(SUITS, k=pick.randint(0, 2)),
        "actingSuits": pick.choices(SUITS, k=pick.randint(0, 2)),
        "bonuses": max(0, fate),
        "penalties": max(0, -fate),
    }
    hand, expected = pick.sample(DECK[:52], pick.randint(0, 3)), Counter()
    for cards, chance, _, _ in flips(pile, all_but(pile), 1 + abs(fate)):
        played = best_duel(cards, hand, **duel)
        expected[played["success"], played["margins"]] += chance
    assert by(odds(without=all_but(pile), hand=hand, **duel)["outcomes"], "success", "margins") == expected


@pytest.mark.parametrize("fate", [-3, -1, 2, 3])
def test_icepool_agrees(fate):
    def margins(values):
        card = 0 if 0 in values else 14 if 14 in values else max(values) if fate > 0 else min(values)
        return card + 3 >= 11, abs(card + 3 - 11) // 5

    deck = icepool.Deck({0: 1, 14: 1} | dict.fromkeys(range(1, 14), 4))
    die = deck.deal(1 + abs(fate)).expand().map(margins, star=False)
    found = odds(actingValue=3, tn=11, bonuses=max(0, fate), penalties=max(0, -fate))
    assert by(found["outcomes"], "success", "margins") == {one: die.probability(one) for one in die}


def test_the_flip_alone_is_given_beside_the_hand():
    found = odds(actingValue=5, tn=15, hand=["10M"])
    assert exact(found["withoutCheating"]) == Fraction(17, 54)
    assert found["text"] == "5 against TN 15: 98.1%"
