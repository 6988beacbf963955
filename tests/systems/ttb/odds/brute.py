"""Odds found the slow way: every flip, through the rules' own resolvers."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

from tests.support.games import calculate

DECK = [f"{value}{suit}" for suit in "RTCM" for value in range(1, 14)] + ["BJ", "RJ"]


def exact(chance):
    return Fraction(chance["fraction"])


def all_but(cards):
    return [card for card in DECK if card not in cards]


def flips(pile, discards, size):
    """Each flip with its chance, and the pile and discards once it has been discarded."""
    if size < len(pile):
        sure, pool, aside = [], pile, discards
    else:
        sure, pool, aside = pile, discards, []
    found = list(combinations(pool, size - len(sure)))
    for drawn in found:
        left = [card for card in pool if card not in drawn]
        yield [*sure, *drawn], Fraction(1, len(found)), left, [*aside, *sure, *drawn]


def best_duel(cards, hand=(), **duel):
    played = [calculate("ttb", "duel", cards=cards, **duel)]
    if played[0]["canCheat"]:
        played += [calculate("ttb", "duel", cards=cards, cheat=card, **duel) for card in hand]
    return max(played, key=lambda one: (one["success"], one["margins"] * (1 if one["success"] else -1)))


def by(outcomes, *keys):
    found = Counter()
    for one in outcomes:
        found[tuple(one[key] for key in keys) if len(keys) > 1 else one[keys[0]]] += exact(one["chance"])
    return found
