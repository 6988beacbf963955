import random
from collections import Counter
from fractions import Fraction
from math import comb

import pytest

from tests.support.games import calculate, refused
from tests.systems.ttb.odds.brute import DECK, all_but, best_duel, by, exact, flips


def signed(fate):
    return {"bonuses": max(0, fate), "penalties": max(0, -fate)}


def small_pile(pick, size):
    return pick.sample([*pick.sample(DECK[:52], 6), "BJ", "RJ"], size)


def test_a_plain_flip():
    found = calculate("ttb", "damage-odds", track="2/3/5")
    assert [(one["damage"], one["chance"]["fraction"]) for one in found["outcomes"]] == [
        (0, "1/54"),
        (2, "10/27"),
        (3, "10/27"),
        (5, "13/54"),
    ]
    assert (exact(found["critical"]), found["drop"]) == (Fraction(1, 54), None)


def test_fixed_damage_is_certain():
    found = calculate("ttb", "damage-odds", track="3", armor=1, wounds=2, penalties=2)
    assert (by(found["outcomes"], "damage"), exact(found["drop"])) == ({2: 1}, 1)


def test_a_hand_cheats_neither_a_joker_nor_a_penalty():
    found = calculate("ttb", "damage-odds", track="2/3/5", hand=["11R"])
    assert by(found["outcomes"], "damage") == {0: Fraction(1, 54), 5: Fraction(53, 54)}
    found = calculate("ttb", "damage-odds", track="2/3/5", hand=["11R"], penalties=1)
    assert by(found["outcomes"], "damage")[5] == Fraction(comb(12, 2) + 52, comb(54, 2))


@pytest.mark.parametrize("fate", range(-3, 4))
def test_every_damage_flip_agrees(fate):
    pile, given = (
        small_pile(random.Random(fate), 7),
        {"track": "0/3b/5", "armor": 1, "wounds": 3, **signed(fate)},
    )
    amounts, critical = Counter(), 0
    for cards, chance, _, _ in flips(pile, all_but(pile), 1 + abs(fate)):
        flipped = calculate("ttb", "damage", cards=cards, **given)
        amounts[flipped["damage"]] += chance
        critical += chance * bool(flipped["critical"])
    found = calculate("ttb", "damage-odds", without=all_but(pile), **given)
    assert (by(found["outcomes"], "damage"), exact(found["critical"])) == (amounts, critical)
    assert exact(found["drop"]) == amounts[4]


def accuracy(difference, defending, edition):
    if edition == 2:
        return -2 + sum(difference >= step for step in (1, 6, 11))
    return min(2, difference // 5 - 1) if defending else -2 + sum(difference >= step for step in (1, 5, 10))


# Piles of 3 and 4 run out between the flips or during the damage, which brings the duel's cards back.
@pytest.mark.parametrize(
    ("size", "fate", "defending", "edition"),
    [
        (8, 0, False, 1),
        (8, 1, False, 1),
        (8, -2, False, 1),
        (8, 1, True, 1),
        (8, -1, True, 1),
        (8, 1, False, 2),
        (8, 0, True, 2),
        (3, 0, False, 1),
        (4, 1, False, 1),
        (4, -1, True, 2),
        (2, 1, False, 1),
    ],
)
def test_every_attack_agrees(size, fate, defending, edition):
    pile = small_pile(random.Random(f"{size}{fate}{edition}"), size) if size > 2 else ["9R", "10T"]
    packs = ["ttb-2e"] * (edition == 2)
    duel = {"actingValue": 5, "tn": 16 if defending else 9, "packs": packs, **signed(fate)}
    harm = {"track": "2/4/7", "armor": 1, "wounds": 5}
    amounts, hit, critical = Counter(), 0, 0
    for cards, chance, left, discards in flips(pile, all_but(pile), 1 + abs(fate)):
        played = calculate("ttb", "duel", cards=cards, **duel)
        if played["success"] == defending:
            amounts[0] += chance
            continue
        hit += chance
        second = accuracy(abs(played["total"] - duel["tn"]), defending, edition)
        for more, then, _, _ in flips(left, discards, 1 + abs(second)):
            flipped = calculate("ttb", "damage", cards=more, packs=packs, **harm, **signed(second))
            amounts[flipped["damage"]] += chance * then
            critical += chance * then * bool(flipped["critical"])
    found = calculate("ttb", "attack-odds", without=all_but(pile), defending=defending, **duel, **harm)
    assert hit > 0
    assert (exact(found["hit"]), exact(found["critical"])) == (hit, critical)
    assert (by(found["outcomes"], "damage"), exact(found["drop"])) == (amounts, amounts[6])


def test_one_high_card_is_spent_where_it_does_most():
    """The 13 is cheated for the damage after a 10 or 11, and for the hit after a 2."""
    pile = ["2R", "10R", "11R", "3R"]
    found = calculate(
        "ttb", "attack-odds", actingValue=0, tn=5, track="1/2/9", hand=["13M"], without=all_but(pile)
    )
    # After the 2 or the 3, the damage flip is one of the other three cards.
    assert by(found["outcomes"], "damage") == {1: Fraction(1, 6), 2: Fraction(1, 6), 9: Fraction(2, 3)}


def test_the_largest_attack_adds_up():
    found = calculate(
        "ttb",
        "attack-odds",
        actingValue=5,
        tn=9,
        track="1/2/3",
        bonuses=20,
        damageBonuses=20,
        without=DECK[:24],
    )
    assert by(found["outcomes"], "damage").total() == 1


def test_rest_heals_all_on_the_red_joker():
    found = calculate("ttb", "healing-odds", kind="REST", wounds=1, maxWounds=8)
    ways = {0: 1, 1: 20, 2: 20, 3: 12, 7: 1}
    assert by(found["outcomes"], "healed") == {healed: Fraction(n, 54) for healed, n in ways.items()}


@pytest.mark.parametrize(
    "given",
    [
        {"kind": "REST", "wounds": 4, "doctor": True},
        {"kind": "FIRST_AID", "wounds": 4, "actingValue": 2},
        {"kind": "SURGERY", "wounds": -3, "actingValue": -2},
    ],
)
def test_every_healing_flip_agrees(given):
    pile, amounts, killed = ["1R", "4T", "8C", "12M", "13R", "BJ", "RJ"], Counter(), 0
    for cards, chance, left, discards in flips(pile, [], 1 + given.get("doctor", 0)):
        rest = [([], 1, None, None)]
        if given["kind"] == "SURGERY" and not (duel := best_duel(cards, actingValue=-2, tn=10))["success"]:
            rest = flips(left, discards, 1 + duel["margins"])
        for more, then, _, _ in rest:
            care = calculate("ttb", "healing", cards=cards + more, maxWounds=6, **given)
            amounts[care["healed"]] += chance * then
            killed += chance * then * care["killed"]
    found = calculate("ttb", "healing-odds", maxWounds=6, without=all_but(pile), **given)
    assert (by(found["outcomes"], "healed"), exact(found["killed"])) == (amounts, killed)


def test_the_wrong_care_is_refused():
    with refused("WRONG_CARE", "/wounds"):
        calculate("ttb", "healing-odds", kind="SURGERY", wounds=1, maxWounds=6)
