"""The numbers of a throw, with the rules' worked examples."""

import pytest

from fatewright.chance import Stream
from tests.support.games import refused
from tests.systems.fudge.tables import calc, dice, levels


def spell(cards, skill="FAIR", rolls=(0,), **given):
    return calc("spell", cardCount=cards, skill=skill, dice=dice(*rolls), **given)


@pytest.mark.parametrize(
    ("cards", "given", "required"),
    [
        (3, {"method": "CAST"}, 0),
        (3, {"method": "RITUAL"}, -2),
        (2, {}, -1),
        (2, {"silent": True}, 0),
        (2, {"still": True}, 0),
        (2, {"silent": True, "still": True}, 1),
        (3, {"contagion": 2}, -2),
        (5, {}, 2),
        (5, {"similarity": 1}, 1),
        (6, {"method": "RITUAL"}, 1),
        (6, {"method": "RITUAL", "extraTime": True}, 0),
        (7, {}, 4),
    ],
)
def test_the_required_result(cards, given, required):
    assert spell(cards, **given)["required"] == required


@pytest.mark.parametrize(
    ("roll", "expected"),
    [
        (-1, (False, 0, 0)),
        (0, (True, 2, 0)),
        (1, (True, 3, 0)),
        (2, (True, 3, 1)),
        (3, (True, 3, 1)),
        (4, (True, 3, 2)),
    ],
)
def test_the_quality_of_success(roll, expected):
    thrown = spell(3, rolls=[roll])
    assert (thrown["success"], thrown["power"], thrown["shifts"]) == expected


def test_a_result_is_not_capped():
    thrown = spell(1, "SUPERB", [4])
    assert (thrown["result"], thrown["shifts"]) == (7, 4)
    assert "Legendary+3" in thrown["text"]


@pytest.mark.parametrize(
    ("cards", "given", "seconds"),
    [
        (4, {"throwRate": "2/1"}, 6),
        (4, {"throwRate": 2, "method": "RITUAL"}, 2 * 3600),
        (6, {"throwRate": "2 / 1", "method": "RITUAL"}, 3 * 3600),
        (6, {"throwRate": "2", "method": "RITUAL", "extraTime": True}, 6 * 3600),
        (4, {"throwRate": 1.5}, 9),
        (2, {"throwRate": "1/2"}, 12),
    ],
)
def test_the_time_taken(cards, given, seconds):
    assert spell(cards, **given)["seconds"] == seconds


@pytest.mark.parametrize(("roll", "metres"), [(3, 5), (4, 20)])
def test_the_fireball_needs_legendary_for_its_second_shift_of_range(roll, metres):
    cards = [{"shift": "AREA", "places": 3}, {"shift": "RANGE"}]
    thrown = spell(5, rolls=[roll], shiftCards=cards, spend=["RANGE"])
    reach = thrown["reach"]
    assert (thrown["power"], reach["range"]["amount"], reach["area"]["cubicMetres"]) == (3, metres, 10)


@pytest.mark.parametrize(("caster", "target", "power"), [(0, 2, 2), (1, 1, 4), (2, 0, 4), (-3, 3, 0)])
def test_resistance(caster, target, power):
    wills = {"caster": "FAIR", "target": "FAIR"}
    assert spell(4, rolls=[2, caster, target], resistance=wills)["power"] == power


@pytest.mark.parametrize(("rolls", "power"), [([3, 1], 6), ([3, 0], 5), ([3, -1], 4), ([1, 4], 0)])
def test_casting_together(rolls, power):
    thrown = spell(4, rolls=rolls, helpers=[{"skill": "FAIR", "cardCount": 3}])
    assert (thrown["required"], thrown["power"]) == (2, power)


def test_helpers_are_summed_before_halving():
    assert spell(1, rolls=[0, 1, 1], helpers=[{"skill": "FAIR", "cardCount": 3}] * 2)["power"] == 4


def test_nullifying_leaves_the_roll_as_hard():
    thrown = spell(4, rolls=[2], counterCards=2)
    assert (thrown["required"], thrown["power"]) == (1, 2)


@pytest.mark.parametrize(("wound", "required"), [(None, 0), ("SCRATCHED", 1), ("HURT", 2)])
def test_interruption(wound, required):
    check = calc("interruption", willpower="GOOD", wound=wound, dice=dice(0))
    assert (check["required"], check["success"]) == (required, required <= 1)


def test_a_seed_rolls_by_fw1():
    stream = Stream("malifaux", "dice", 0)
    assert calc("roll", seed="malifaux")["dice"] == [stream.below(3) - 1 for _ in range(4)]
    first = calc("spell", cardCount=3, skill="good")
    assert calc("spell", cardCount=3, skill="GOOD", seed=first["seed"]) == first


@pytest.mark.parametrize(
    ("given", "code", "at"),
    [
        ({"dice": [1, 0, 2, 1]}, "INVALID_INPUT", "/dice/2"),
        ({"dice": [1, 0, 1]}, "TOO_FEW_DICE", "/dice"),
        ({"dice": [0] * 5}, "TOO_MANY_DICE", "/dice"),
        ({"throwRate": "1/0"}, "INVALID_INPUT", "/throwRate"),
        ({"throwRate": 0}, "MAGE_LIMIT", "/throwRate"),
        ({"shiftCards": [{"shift": "AREA"}] * 2}, "TOO_MANY_SHIFT_CARDS", "/shiftCards"),
    ],
)
def test_bad_throws_are_refused(given, code, at):
    with refused(code, at):
        calc("spell", cardCount=1, skill="FAIR", **given)


@pytest.mark.parametrize(
    ("to", "healing", "transfer"), [("VERY_HURT", 4, 3), ("HURT", 7, 5), ("HEALED", 10, 6)]
)
def test_healing_an_incapacitating_wound(to, healing, transfer):
    assert calc("healing-cost", wound="INCAPACITATED", to=to) == {"power": healing}
    assert calc("healing-cost", wound="INCAPACITATED", to=to, transfer=True) == {"power": transfer}


def test_healing_at_its_edges():
    assert calc("healing-cost", wound="SCRATCHED", to="HEALED", transfer=True) == {"power": 1}
    assert calc("healing-cost", wound="near death", to="HEALED") == {"power": 15}
    with refused("NOT_LOWER", "/to"):
        calc("healing-cost", wound="HURT", to="HURT")


BRUTE = {"name": "A brute", "attributes": levels("attribute", strength="GREAT")}


@pytest.mark.parametrize(
    ("effect", "power"),
    [
        ({"guide": "BODY_CONTROL"}, 5),
        ({"guide": "TELEPATHY", "form": "feelings"}, 1),
        ({"guide": "TELEPATHY", "form": "feelings", "twoWay": True}, 2),
        ({"guide": "TELEPATHY", "form": "words", "steal": True}, 3),
        ({"guide": "TELEPATHY", "form": "images", "steal": True}, 4),
        ({"guide": "TELEPATHY", "form": "deep memories", "steal": True}, 5),
        ({"guide": "TELEPORT", "destinationMetres": 1}, 4),
        ({"guide": "TELEPORT", "form": "small-object"}, 3),
        ({"guide": "SHAPE"}, 3),
        ({"guide": "SHAPE", "form": "same-species"}, 4),
        ({"guide": "SHAPE", "form": "humanoid", "clothing": True}, 6),
        ({"guide": "SHAPE", "form": "anything", "real": True}, 7),
        ({"guide": "ILLUSION", "senses": ["SIGHT"], "form": "repeating"}, 2),
        ({"guide": "ILLUSION", "senses": ["SIGHT"], "form": "varying"}, 3),
        ({"guide": "ILLUSION", "senses": ["SIGHT", "SMELL"], "form": "responsive"}, 5),
        ({"guide": "SUMMONING", "creature": {"name": "A sparrow"}}, 1),
        ({"guide": "SUMMONING", "creature": BRUTE}, 1),
        ({"guide": "SUMMONING", "creature": BRUTE | {"gifts": ["Wings", "Venom", "Hide"]}}, 3),
        ({"guide": "SUMMONING", "creature": BRUTE | {"gifts": ["Wings", "Venom"]}}, 3),
        ({"guide": "SUMMONING", "creature": BRUTE | {"skills": levels("skill", a="SUPERB", b="GREAT")}}, 2),
        ({"guide": "SUMMONING", "creature": BRUTE | {"skills": levels("skill", a="SUPERB", b="SUPERB")}}, 3),
        ({"guide": "CANCEL", "againstPower": 2}, 3),
    ],
)
def test_what_a_guide_costs(effect, power):
    estimate = calc("guide", effect=effect)
    assert (estimate["power"], estimate["cardCount"], estimate["works"]) == (power, power, True)
    assert not calc("guide", effect=effect, power=0)["works"]


@pytest.mark.parametrize(
    ("effect", "amounts"),
    [
        ({"guide": "DAMAGE", "multiplier": 2.5}, [3, 5, 8, 10]),
        ({"guide": "ARMOR"}, [2, 3, 5, 6]),
        ({"guide": "SLOW"}, [-1, -2, -3, -4]),
        ({"guide": "SIZE", "lower": True}, [-10, -20, -30, -40]),
        ({"guide": "ATTRIBUTE", "attribute": "strength"}, [1, 1, 2, 3]),
        ({"guide": "SKILL", "skill": "Sword"}, [0, 1, 1, 2]),
        ({"guide": "TELEPATHY", "steal": True}, [0, 1, 2, 3]),
        ({"guide": "HEALING", "wound": "HURT"}, [0, 1, 2, 2]),
    ],
)
def test_what_the_first_four_powers_buy(effect, amounts):
    assert [calc("guide", effect=effect, power=power)["amount"] for power in (1, 2, 3, 4)] == amounts


def test_a_teleport_pays_for_range_twice():
    estimate = calc("guide", effect={"guide": "TELEPORT", "destinationMetres": 11}, distanceMetres=5)
    assert (estimate["power"], estimate["rangeShifts"], estimate["cardCount"]) == (4, 3, 7)


def test_the_illusion_of_three_guards():
    effect = {"guide": "ILLUSION", "senses": ["SIGHT", "HEARING"], "form": "concentration"}
    estimate = calc("guide", effect=effect, people=3)
    assert (estimate["power"], estimate["areaShifts"], estimate["cardCount"]) == (2, 2, 4)


DAY = 24 * 1200


@pytest.mark.parametrize(
    ("field", "shifts", "column"),
    [
        ("distanceMetres", "rangeShifts", [0, 5, 20, 100, 1e3, 1e4, 1e5, 1e6, 1e7]),
        (
            "rounds",
            "durationShifts",
            [1, 10, 100, 1200, DAY, 7 * DAY, 365 * DAY // 2, 1825 * DAY, 36500 * DAY],
        ),
        ("people", "areaShifts", [1, 2, 5, 15, 50, 150, 500, 5000, 25000]),
        ("cubicMetres", "areaShifts", [1e-5, 1, 3, 10, 30, 100, 300, 1000, 3000]),
    ],
)
def test_every_cell_of_the_parameter_table(field, shifts, column):
    assert [calc("guide", effect={}, **{field: amount})[shifts] for amount in column] == list(range(9))
    assert [calc("guide", effect={}, **{field: amount + 1})[shifts] for amount in column[1:-1]] == list(
        range(2, 9)
    )
    with refused("BEYOND_THE_TABLE", f"/{field}"):
        calc("guide", effect={}, **{field: column[-1] + 1})


@pytest.mark.parametrize(
    ("effect", "code", "field"),
    [
        ({"guide": "ATTRIBUTE", "attribute": "Reasoning"}, "CANNOT_BE_RAISED", "attribute"),
        ({"guide": "SKILL", "skill": "ritual"}, "UNIQUE_SKILL", "skill"),
        ({"guide": "SKILL"}, "GUIDE_NEEDS_FIELD", "skill"),
        ({"guide": "ARMOR", "twoWay": True}, "NOT_FOR_THIS_GUIDE", "twoWay"),
        ({"guide": "SHAPE", "form": "words"}, "NOT_FOR_THIS_GUIDE", "form"),
        ({"guide": "TELEPORT", "inSight": False}, "NO_LINE_OF_SIGHT", "inSight"),
        ({"guide": "DAMAGE", "multiplier": 3}, "INVALID_INPUT", "multiplier"),
    ],
)
def test_what_the_guides_forbid(effect, code, field):
    with refused(code, f"/effect/{field}"):
        calc("guide", effect=effect)
