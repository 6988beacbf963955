import pytest

from tests.support.games import calculate, refused
from tests.systems.ttb.tables import codes


def duel(cards, value=5, tn=12, **given):
    return calculate("ttb", "duel", actingValue=value, tn=tn, cards=cards.split(), **given)


def test_the_texts_example_of_cheating():
    assert not duel("2T")["success"]
    cheated = duel("2T", cheat="7 of crows")
    assert (cheated["total"], cheated["success"], cheated["cheated"]) == (12, True, True)
    assert cheated["text"] == "5 + 7 of Crows (cheated) = 12 against TN 12: success"


@pytest.mark.parametrize(
    ("card", "success", "margins"), [("11R", True, 1), ("9R", True, 0), ("1R", False, 0), ("BJ", False, 1)]
)
def test_margins_as_in_the_texts_16_against_10(card, success, margins):
    result = duel(card, tn=10)
    assert (result["success"], result["margins"]) == (success, margins)


@pytest.mark.parametrize(
    ("cards", "given", "used", "can_cheat"),
    [
        ("3R 9T", {"bonuses": 1}, "9T", True),
        ("3R 9T", {"bonuses": 1, "penalties": 2}, "3R", False),
        ("RJ BJ 13R", {"bonuses": 2}, "BJ", False),
        ("2R RJ", {"penalties": 1}, "RJ", False),
        ("13R 8T", {"bonuses": 1, "suits": ["TOMES"]}, "8T", True),
        ("4R 4T", {"penalties": 1}, "4R", False),
    ],
)
def test_which_card_is_used(cards, given, used, can_cheat):
    result = duel(cards, **given)
    assert (result["card"]["code"], result["canCheat"]) == (used, can_cheat)


def test_suits():
    short = duel("13R", tn=5, suits=["TOMES"])
    assert (short["success"], short["margins"]) == (False, 0)
    assert duel("RJ", suits=["TOMES", "CROWS"], actingSuits=["TOMES"])["success"]
    assert not duel("RJ", suits=["TOMES", "TOMES"])["success"]


def test_refusals():
    with refused("CANNOT_CHEAT", "/cheat"):
        duel("BJ", cheat="7C")
    with refused("TOO_FEW_CARDS", "/cards"):
        duel("2R", bonuses=1)
    with refused("TOO_MANY_CARDS", "/cards"):
        duel("2R 3R")


def test_a_seed_flips_the_published_shuffle():
    result = calculate("ttb", "duel", actingValue=0, tn=5, bonuses=2, seed="malifaux")
    assert codes(result["flipped"]) == ["11M", "1C", "4C"]


def test_second_edition_caps_modifiers_and_worsens_the_red_joker():
    assert len(duel("1R 2R 3R 4R", bonuses=5, packs=["ttb-2e"])["flipped"]) == 4
    assert calculate("ttb", "damage", track="1/2/3", cards=["RJ"], packs=["ttb-2e"])["critical"] == "SEVERE"


@pytest.mark.parametrize(
    ("cards", "given", "expected"),
    [
        ("5R", {}, ("WEAK", 2, None)),
        ("6R", {}, ("MODERATE", 3, None)),
        ("11R", {"armor": 2}, ("SEVERE", 3, None)),
        ("1R", {"armor": 3}, ("WEAK", 1, None)),
        ("BJ RJ", {"bonuses": 1}, ("NONE", 0, None)),
        ("2R RJ", {"penalties": 1}, ("SEVERE", 5, "MODERATE")),
        ("13R 2R", {"penalties": 1}, ("WEAK", 2, None)),
        ("", {"track": "4", "armor": 1}, ("WEAK", 3, None)),
        ("1R", {"track": "0 / 0 / 1", "armor": 1}, ("WEAK", 0, None)),
    ],
)
def test_damage(cards, given, expected):
    result = calculate("ttb", "damage", cards=cards.split(), **{"track": "2/3b/5bb", **given})
    assert (result["severity"], result["damage"], result["critical"]) == expected


@pytest.mark.parametrize("track", ["2/3", "a/b/c", "1 2", "-1"])
def test_a_bad_track_is_refused(track):
    with refused("INVALID_INPUT", "/track"):
        calculate("ttb", "damage", track=track)


@pytest.mark.parametrize(
    ("kind", "cards", "given", "expected"),
    [
        ("REST", "BJ", {}, (0, 1, False)),
        ("REST", "3R 11R", {"doctor": True}, (3, 4, False)),
        ("REST", "RJ", {"wounds": -2}, (10, 8, False)),
        ("REST", "13R", {"wounds": 7}, (1, 8, False)),
        ("FIRST_AID", "12R", {"actingValue": 3}, (3, 4, False)),
        ("SURGERY", "7R", {"actingValue": 3, "wounds": -3}, (3, 0, False)),
        ("SURGERY", "6R 10R", {"actingValue": 3, "wounds": -3}, (0, -3, False)),
        ("SURGERY", "2R 3R 11R", {"actingValue": 3, "wounds": -3}, (0, -3, True)),
    ],
)
def test_healing(kind, cards, given, expected):
    result = calculate(
        "ttb", "healing", kind=kind, cards=cards.split(), **{"wounds": 1, "maxWounds": 8, **given}
    )
    assert (result["healed"], result["wounds"], result["killed"]) == expected


def test_soulstones():
    stone, dust = (calculate("ttb", "soulstone", size=size, quality=1) for size in (2, 0))
    assert (stone["lade"], stone["value"], stone["rechargeTn"], stone["siphonYards"]) == (3, 20_000, 13, 2)
    assert (dust["maxCharges"], dust["rechargeTn"]) == (1, None)
