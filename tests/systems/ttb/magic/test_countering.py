"""Counter-Spelling, and spells that a soulstone keeps up."""

from tests.support.games import refused
from tests.systems.ttb.magic.circles import Circle
from tests.systems.ttb.tables import effects

COUNTER = {"counter-spelling": 5}
STONE = {"soulstones": [{"size": 1, "quality": 1, "charges": 2}]}


def charges(game):
    return game.character(game.mage)["sheet"]["soulstones"][0]["charges"]


def test_sensing_reaches_tenacity_yards_and_finds_the_nearest():
    game = Circle(skills=COUNTER)
    around = [{"name": name, "yards": yards} for name, yards in (("Ward", 2), ("Ring", 1), ("Far", 3))]
    reply = game.on("9R", "sense-magic", characterId=game.mage, sources=around)
    assert (reply["duel"]["tn"], effects(reply, "MAGIC_SENSED")[0]["sources"]) == (16, ["Ring"])
    assert game.do("sense-magic", characterId=game.mage, sources=around[2:])["duel"] is None
    with refused("NO_COUNTER_SPELLING"):
        game.do("sense-magic", characterId=game.bandit)


def resistances(game, *ids):
    """Each one's Defense against a spell, read from its duel."""
    witch = game.npc("Witch", {"sorcery": 3})
    duels = (game.cast("13R", "telekinetic-push", caster=witch, on=id)["duel"] for id in ids)
    return [duel["actingValue"] for duel in duels]


def test_a_shield_covers_one_at_a_time():
    game = Circle(skills=COUNTER)
    friend = game.fated()
    assert resistances(game, game.mage, friend) == [7, 2]
    game.do("shield", characterId=game.mage, targetIds=[friend])
    assert resistances(game, game.mage, friend) == [2, 7]
    with refused("TOO_MANY_SHIELDED"):
        game.do("shield", characterId=game.mage, targetIds=[friend, game.mage])
    assert game.on("13R", "attack", attackerId=game.bandit, targetId=friend)["duel"]["actingValue"] == 2
    game.do("correct", characterId=game.mage, unconscious=True)
    assert resistances(game, friend) == [2]


def test_will_of_ages_shields_more():
    game = Circle(skills=COUNTER, talents=["will-of-ages"])
    friends = [game.fated(), game.fated()]
    game.fight(game.mage)
    game.do("shield", characterId=game.mage, targetIds=friends)
    assert game.time["ap"] == 1
    game.do("end-combat", auto=True)
    assert resistances(game, game.mage, *friends) == [7, 7, 7]


def test_a_shield_raises_the_tn_only_past_the_casting_tn():
    game = Circle()
    hunter = game.npc("Hunter", {"counter-spelling": 4})
    # Willpower becomes 6, and with rank 11.
    assert [game.cast("1R", magia, on=hunter)["duel"]["tn"] for magia in ("beckon", "interrogate")] == [
        11,
        12,
    ]


def test_disenchanting_goes_down_a_rung_for_each_margin():
    game = Circle(skills=COUNTER)
    game.cast("9M", "phantasm")

    def after(card):
        game.on(card, "disenchant", characterId=game.mage, spellId="spell-1")
        return [spell["duration"] for spell in game.spells]

    # The acting value is 7 against TN 5.
    assert [after("2R"), after("3R"), after("8R"), after("3R")] == [["1 minute"], ["3 turns"], ["1 turn"], []]


def test_a_soulstone_recasts_a_dispelled_spell_whole():
    game = Circle(skills=COUNTER, gear=STONE)
    game.cast("9T", "invisibility", "increased-duration", soulstoneId="soulstone")
    game.on("13R", "disenchant", characterId=game.mage, spellId="spell-1")
    assert (game.spells[0]["duration"], charges(game), game.conditions(game.mage)) == (
        "2 turns",
        1,
        {"invisible": 3},
    )


def test_a_soulstone_pays_a_charge_for_each_recasting():
    game = Circle(gear=STONE)
    game.cast("9M", "phantasm", soulstoneId="soulstone")
    game.wait(seconds=150)
    assert (game.spells[0]["endsAt"], charges(game)) == (180, 0)
    game.wait(seconds=30)
    assert game.spells == []


def test_a_stone_that_seeps_fast_enough_keeps_a_spell_for_good():
    # Lade 3 regains a charge a month, and the spell lasts six.
    game = Circle(gear={"soulstones": [{"size": 1, "quality": 2}]}, charm=3)
    game.cast("9T", "animate-limb", "increased-duration", object="An arm", soulstoneId="soulstone")
    game.wait(days=3650)
    assert [spell["duration"] for spell in game.spells] == ["6 months"]


def test_a_soulstone_holds_nothing_on_the_unwilling():
    game = Circle(gear=STONE)
    with refused("CANNOT_SUSTAIN"):
        game.cast("", "bury", on=game.bandit, soulstoneId="soulstone")
    game.cast("9C", "bury", on=game.bandit)
    with refused("CANNOT_SUSTAIN"):
        game.do("sustain-spell", spellId="spell-1", soulstoneId="soulstone")


def test_spells_end_with_those_who_leave():
    game = Circle()
    game.cast("9C", "bury", on=game.bandit)
    game.do("remove-character", characterId=game.mage)
    assert (game.spells, game.conditions(game.bandit)) == ([], {})


def test_a_pulse_ties_no_foe_to_the_soulstone():
    game = Circle(gear=STONE)
    game.fated()
    around = [{"characterId": id, "yards": 1} for id in (game.bandit, "character-3")]
    game.cast("9R", "physical-enhancement", "pulse", soulstoneId="soulstone", nearby=around)
    assert [(spell["targetId"], spell["soulstoneId"]) for spell in game.spells] == [
        (game.mage, "soulstone"),
        (game.bandit, None),
        ("character-3", "soulstone"),
    ]


def test_a_spell_that_lasts_no_time_drains_its_stone():
    game = Circle(skills={"enchanting": 0, "harness-soulstone": 2}, gear=STONE, charm=0)
    game.cast("13T", "animate-limb", object="An arm", soulstoneId="soulstone")
    game.wait(minutes=1)
    assert (game.spells, charges(game)) == ([], 0)
