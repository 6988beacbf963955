"""The spell builder. Each expected number is worked out from the rules by hand."""

import random

import pytest

from fatewright.kit import Illegal
from tests.support.games import calculate, refused
from tests.systems.ttb.magic.circles import CONTENT, applied


def spell(magia, *immuto, **given):
    return calculate("ttb", "spell", magia=magia, immuto=applied(*immuto), **given)


def bolt(*immuto, **given):
    """TN 3 + 2 = 5 before the rest."""
    return spell("elemental-projectile", "fire", *immuto, **given)


def test_the_catalogues_are_whole():
    assert (len(CONTENT.magia), len(CONTENT.immuto), len(CONTENT.theories)) == (28, 36, 8)


MAGIA = """
elemental-engulf sorcery TENACITY 1 5 TOMES WILLPOWER
elemental-projectile sorcery INTELLECT 1 3 TOMES DEFENSE
elemental-strike sorcery INTELLECT 1 3 TOMES DEFENSE
telekinetic-movement sorcery TENACITY 1 7 MASKS WILLPOWER
telekinetic-push sorcery INTELLECT 1 7 MASKS DEFENSE
sleep sorcery TENACITY 2 10 MASKS None
wrench sorcery TENACITY 2 10 TOMES None
animate-construct enchanting CHARM 1 10 TOMES None
animate-limb enchanting CHARM 2 10 TOMES None
heal enchanting CUNNING 1 7 RAMS WILLPOWER
mend-critical enchanting CUNNING 0 10 RAMS WILLPOWER
physical-enhancement enchanting CHARM 1 7 RAMS DEFENSE
elemental-weapon enchanting CUNNING 2 8 TOMES None
shapeshift enchanting CUNNING 1 10 TOMES WILLPOWER
beckon necromancy CHARM 2 10 MASKS WILLPOWER
bury necromancy TENACITY 1 10 CROWS WILLPOWER
cadaver-mask necromancy CHARM 2 10 MASKS None
interrogate necromancy TENACITY 1 12 MASKS WILLPOWER
mind-control necromancy CHARM 1 10 MASKS WILLPOWER
raise-undead necromancy CHARM 1 5 CROWS None
subsume-corpse necromancy TENACITY 1 5 CROWS None
terrifying-aura necromancy TENACITY 1 12 MASKS WILLPOWER
divination prestidigitation CUNNING 2 10 TOMES None
teleport prestidigitation INTELLECT 1 10 TOMES WILLPOWER
conjuring prestidigitation CUNNING 2 10 TOMES None
invisibility prestidigitation CUNNING 2 7 TOMES None
parlor-tricks prestidigitation INTELLECT 1 5 MASKS None
phantasm prestidigitation INTELLECT 1 5 MASKS None
"""


@pytest.mark.parametrize("row", MAGIA.strip().splitlines())
def test_each_magia(row):
    magia, skill, aspect, ap, tn, suit, resisted = row.split()
    poison = ["poison"] if magia.startswith("elemental") else []
    built = spell(magia, *poison)
    assert (built["skill"], built["aspect"], built["ap"]) == (skill, aspect, int(ap))
    assert (built["tn"], built["suits"], str(built["resistedBy"])) == (
        int(tn) + len(poison),
        [suit],
        resisted,
    )


@pytest.mark.parametrize(
    ("element", "tn", "does"),
    [
        (("darkness", 2), 11, {"condition": "blind", "value": 1}),
        (("decay", 3), 6, {"heals": "UNDEAD", "healing": 3}),
        ("electric", 6, {"ignoresArmor": True, "unerring": True}),
        (("fire", 3), 9, {"condition": "burning", "value": 3}),
        ("ice", 6, {"condition": "slow"}),
        (("ice", 2), 9, {"condition": "paralyzed"}),
        ("natural", 5, {"condition": "rooted"}),
        (("poison", 4), 7, {"condition": "poisoned", "value": 4}),
        ("spirit", 7, {"ignoresArmor": True, "ignoresTalents": ["hard-to-wound"]}),
        (("terror", 3), 6, {"horrorTn": 8}),
    ],
)
def test_each_element(element, tn, does):
    built = spell("elemental-projectile", element)
    assert built["tn"] == tn
    assert does.items() <= built["riders"][0].items()


@pytest.mark.parametrize(
    ("immuto", "tn", "track"),
    [
        (["blast"], 7, "1/2/3b"),
        ([("blast", 2)], 9, "1/2b/3b"),
        ([("blast", 3)], 11, "1/2b/3bb"),
        ([("increased-damage", 2)], 9, "3/4/5"),
        (["reduce-damage"], 4, "0/1/2"),
        ([("reduce-damage", 2)], 3, "0/0/1"),
        ([("increased-severity", 2)], 7, "1/2/5"),
        (["increased-severity", "blast", "increased-damage"], 10, "2/3/5b"),
    ],
)
def test_damage_immuto(immuto, tn, track):
    built = bolt(*immuto)
    assert (built["tn"], built["parts"][0]["track"]) == (tn, track)


@pytest.mark.parametrize(
    ("immuto", "expected"),
    [
        ("alternate-resistance", {"tn": 7, "resistedBy": "WILLPOWER"}),
        ("ignore-caster", {"tn": 7, "sparesCaster": True}),
        ("selective-targeting", {"tn": 9, "selective": True}),
        ("pulse", {"tn": 9, "pulse": {"yards": 1, "tn": 10}}),
        ("delay", {"tn": 7, "delay": {"turns": 1, "event": None}}),
        ({"immuto": "delay", "turns": 10}, {"tn": 7}),
        ({"immuto": "delay", "event": "The door opens"}, {"tn": 10}),
        ("focus-object", {"tn": 5, "needsFocus": True}),
        ({"immuto": "focus-object", "portability": "TWO_HANDS", "rarity": "AVAILABLE"}, {"tn": 2}),
        ({"immuto": "focus-object", "portability": "IMMOBILE", "rarity": "UNIQUE"}, {"tn": 1}),
        ("additional-suit", {"tn": 3, "suits": ["TOMES", "TOMES"]}),
        ({"immuto": "additional-suit", "suit": "RAMS"}, {"suits": ["TOMES", "RAMS"]}),
        ("increase-ap", {"tn": 2, "ap": 2, "dramaticOnly": True}),
        ("reduce-ap", {"tn": 10, "ap": 0}),
        (("reduce-ap", 2), {"tn": 15, "ap": 0}),
        ({"immuto": "combined-spell", "magia": "Elemental Strike"}, {"tn": 10, "ap": 1}),
    ],
)
def test_other_immuto(immuto, expected):
    assert expected.items() <= bolt(immuto).items()


def test_pulses_and_forced_duels():
    assert bolt("pulse", ("increased-pulse", 2))["pulse"] == {"yards": 3, "tn": 12}
    harder = spell("sleep", ("increase-resistance", 2))
    assert (harder["tn"], harder["parts"][0]["ordeal"]["tn"]) == (14, 12)
    easier = spell("elemental-engulf", "reduce-resistance", "terror")
    assert (easier["tn"], easier["riders"][0]["horrorTn"]) == (4, 5)


@pytest.mark.parametrize(
    ("magia", "times", "down", "tn", "yards"),
    [
        ("beckon", 2, True, 6, 5),
        ("beckon", 5, True, 1, 5),
        ("beckon", 5, False, 20, None),
        ("heal", 1, True, 5, 1),
        ("heal", 3, False, 13, 3),
    ],
)
def test_a_house_range_forbids_no_step_that_the_ladder_has(magia, times, down, tn, yards):
    built = spell(magia, {"immuto": "alter-range", "times": times, "down": down})
    assert (built["tn"], built["parts"][0]["range"]["yards"], built["rangeInDoubt"]) == (tn, yards, True)
    with refused("OFF_THE_LADDER"):
        spell(magia, {"immuto": "alter-range", "times": 6, "down": down})


def test_hedge_magics_limit_is_named_as_house_only_when_it_costs():
    for times, tn in ((1, 3), (2, 5)):
        built = spell("elemental-strike", ("fire", times), theory="hedge-magic")
        assert (built["tn"], "hedge-magic" in built["house"]) == (tn, times > 1)


def test_the_range_ladders():
    def moved(magia, times, down=False):
        built = spell(magia, {"immuto": "alter-range", "times": times, "down": down})
        return built["tn"], built["parts"][0]["range"]["yards"]

    assert moved("teleport", 1) == (12, 50)
    assert moved("teleport", 2) == (14, None)
    assert moved("teleport", 3, down=True) == (4, 5)
    assert moved("invisibility", 2) == (11, 3)
    assert moved("divination", 1, down=True) == (8, 30)


def test_the_duration_ladder():
    def lasts(magia, times, *more, **given):
        built = spell(magia, ("increased-duration", times), *more, **given)
        return built["tn"], (built["parts"][0]["duration"] or built["riders"][0]["duration"])["name"]

    assert lasts("physical-enhancement", 3) == (13, "1 minute")
    assert lasts("raise-undead", 2) == (9, "Until sunrise or sunset")
    assert lasts("elemental-strike", 1, ("darkness", 2)) == (13, "3 turns")
    # Five weeks sit on the month.
    assert lasts("animate-limb", 1, aspects={"charm": 2}, rank=3) == (12, "6 months")


@pytest.mark.parametrize(
    ("genus", "cost"),
    [("beast", 2), ("construct", 2), ("living", 1), ("inanimate", 3), ("spirits", 2), ("undead", 2)],
)
def test_a_genus_chains_what_the_magia_already_affects(genus, cost):
    built = bolt(genus)
    assert (built["tn"], len(built["parts"][0]["targets"]), built["unleashed"]) == (5 - cost, 1, None)


def test_a_genus_unleashes_the_magia_on_the_rest():
    built = spell("heal", "undead")
    assert (built["tn"], built["parts"][0]["targets"], built["unleashed"]) == (
        9,
        ["LIVING", "UNDEAD"],
        "UNDEAD",
    )
    assert bolt("location")["tn"] == 8


def test_magia_with_rules_of_their_own():
    assert spell("shapeshift", beastAspect=4, aspects={"speed": -2})["tn"] == 16
    assert spell("shapeshift", beastAspect=-1)["tn"] == 10
    assert [spell("mend-critical", severity=s)["ap"] for s in ("WEAK", "MODERATE", "SEVERE")] == [0, 1, 2]
    assert spell("animate-limb", flesh=True)["suits"] == ["CROWS"]
    third = spell("heal", repeats=2, repeatSuits=1)
    assert (third["tn"], third["suits"]) == (10, ["RAMS", "RAMS"])


def test_theories():
    assert bolt(theory="The Oxford Method")["ap"] == 2
    assert bolt(("reduce-ap", 2), theory="oxford-method")["ap"] == 1
    assert bolt(theory="court-procedure")["tn"] == 7
    assert bolt("alternate-resistance", theory="court-procedure")["tn"] == 5
    assert spell("sleep", theory="court-procedure")["tn"] == 10
    assert spell("animate-construct", theory="darlin-theories")["tn"] == 8
    assert [bolt(theory="darlin-theories", target=t)["tn"] for t in ([], ["CONSTRUCT"])] == [5, 3]
    assert bolt("ice", theory="balanced-five")["tn"] == 8


def test_hedge_magic_pays_for_all_but_the_first_take_and_keeps_a_discount():
    assert bolt(theory="hedge-magic")["tn"] == 3
    assert bolt(("fire", 2), theory="hedge-magic")["tn"] == 7
    assert spell("heal", theory="hedge-magic", signature="undead")["tn"] == 7
    assert spell("beckon", theory="hedge-magic", signature="undead")["tn"] == 8
    with refused("IMMUTO_DOES_NOT_FIT"):
        spell("beckon", theory="hedge-magic", signature="fire")
    with refused("ILLEGAL_THEORY", "/signature"):
        spell("beckon", theory="hedge-magic")


def test_talents_take_one_suit_off_after_the_immuto():
    assert bolt("additional-suit", talents=["arcane-musings"])["suits"] == ["TOMES"]
    assert spell("bury", talents=["arcane-musings"])["suits"] == ["CROWS"]
    assert spell("bury", talents=["morbid-thoughts"])["suits"] == []


def combined(magia):
    return {"immuto": "combined-spell", "magia": magia}


@pytest.mark.parametrize(
    ("magia", "immuto", "code"),
    [
        ("elemental-strike", [], "ELEMENT_NEEDED"),
        ("elemental-strike", ["fire", "ice"], "TOO_MANY_ELEMENTS"),
        ("elemental-strike", [("ice", 3)], "TOO_MANY_TIMES"),
        ("elemental-strike", ["electric", "electric"], "TOO_MANY_TIMES"),
        ("elemental-strike", ["fire", ("blast", 4)], "TOO_MANY_TIMES"),
        ("elemental-strike", ["fire", ("additional-suit", 2)], "TOO_MANY_TIMES"),
        ("elemental-strike", ["fire", ("reduce-damage", 3)], "OFF_THE_LADDER"),
        ("elemental-strike", ["fire", ("increased-damage", 3)], "OFF_THE_LADDER"),
        ("elemental-strike", ["fire", ("alter-range", 3)], "OFF_THE_LADDER"),
        ("elemental-strike", ["fire", "reduce-severity"], "IMMUTO_DOES_NOT_FIT"),
        ("elemental-strike", ["fire", "reduce-resistance"], "IMMUTO_DOES_NOT_FIT"),
        ("elemental-strike", ["fire", "increased-pulse"], "IMMUTO_DOES_NOT_FIT"),
        ("elemental-strike", ["fire", "increased-duration"], "IMMUTO_DOES_NOT_FIT"),
        ("elemental-strike", ["fire", "beast", "undead"], "TOO_MANY_GENUS"),
        ("elemental-strike", [{"immuto": "fire", "suit": "RAMS"}], "NO_SUCH_CHOICE"),
        ("teleport", [{"immuto": "alter-range", "times": 4, "down": True}], "OFF_THE_LADDER"),
        ("mind-control", ["fire"], "IMMUTO_DOES_NOT_FIT"),
        ("sleep", ["alternate-resistance"], "IMMUTO_DOES_NOT_FIT"),
        ("sleep", ["increase-ap"], "LONGER_THAN_A_TURN"),
        ("sleep", [{"immuto": "delay", "turns": 11}], "ILLEGAL_DELAY"),
        ("heal", ["living"], "IMMUTO_DOES_NOT_FIT"),
        ("heal", [{"immuto": "undead", "chained": True}], "IMMUTO_DOES_NOT_FIT"),
        ("heal", ["combined-spell"], "ILLEGAL_COMBINATION"),
        ("heal", [combined("heal")], "ILLEGAL_COMBINATION"),
        ("heal", [combined("beckon")], "ILLEGAL_COMBINATION"),
        ("heal", [combined("telekinetic-push")], "ILLEGAL_COMBINATION"),
        ("bury", [combined("beckon"), "increased-duration"], "IMMUTO_DOES_NOT_FIT"),
        ("fireball", [], "UNKNOWN_ENTRY"),
    ],
)
def test_illegal_spells(magia, immuto, code):
    with refused(code):
        spell(magia, *immuto)


def test_the_text_shows_the_sum():
    assert bolt("increase-ap", "blast")["text"] == (
        "Elemental Projectile 3 + Fire 2 + Blast 2 - Increase AP 3 = TN 4 Tomes, 2 AP, against Defense; "
        "1/2/3b damage, range 10 yards (house), burning"
    )


def test_any_recipe_is_refused_or_adds_up_in_any_order():
    chance, built = random.Random(5), 0
    magia, immuto, theories = (
        [entry.id for entry in table] for table in (CONTENT.magia, CONTENT.immuto, CONTENT.theories)
    )
    for _ in range(1500):
        chosen = [
            (one, chance.choice([1, 1, 1, 2, 20])) for one in chance.sample(immuto, chance.randrange(4))
        ]
        heart, theory = chance.choice(magia), chance.choice([None, *theories[:6]])
        try:
            one = spell(heart, *chosen, theory=theory)
        except Illegal:
            continue
        built += 1
        other = spell(heart, *reversed(chosen), theory=theory)
        assert one["tn"] == other["tn"] == sum(term["tn"] for term in one["terms"]) >= 1
        assert one["ap"] == other["ap"] == sum(term["ap"] for term in one["terms"]) >= 0
        assert one["parts"] == other["parts"]
    assert built > 300
