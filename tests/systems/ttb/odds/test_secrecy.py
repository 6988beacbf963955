"""Two tables that differ only in what a player may not see give that player the same answers."""

from fractions import Fraction

import pytest

from fatewright.kit import Refusal
from tests.support.games import refused
from tests.systems.ttb.magic.circles import Circle, applied
from tests.systems.ttb.odds.brute import exact

MAGE, BANDIT, OTHER, FOE = (f"character-{n}" for n in range(1, 5))
PISTOL = {"skill": "pistol", "track": "2/3/5"}
BOLT = {"magia": "elemental-projectile", "immuto": applied("fire")}
NEAR = [{"characterId": FOE, "yards": 1}]
QUESTIONS = [
    ("duel-odds", {"characterId": MAGE, "skill": "sorcery", "tn": 19, "nearby": NEAR}),
    ("duel-odds", {"characterId": MAGE, "skill": "sorcery", "opponentId": FOE}),
    ("duel-odds", {"characterId": MAGE, "skill": "sorcery", "opponentId": FOE, "opponentSkill": "pistol"}),
    ("duel-odds", {"characterId": OTHER, "skill": "pistol", "tn": 12}),
    ("duel-odds", {"characterId": FOE, "skill": "pistol", "tn": 9}),
    ("damage-odds", {"targetId": FOE, "attackerId": OTHER, "track": "2/3/5"}),
    ("attack-odds", {"attackerId": MAGE, "targetId": FOE, "weapon": PISTOL}),
    ("attack-odds", {"attackerId": FOE, "targetId": MAGE, "weapon": PISTOL}),
    ("attack-odds", {"attackerId": FOE, "targetId": MAGE, "weaponId": "revolver"}),
    ("attack-odds", {"attackerId": MAGE, "targetId": OTHER}),
    ("healing-odds", {"targetId": FOE, "kind": "REST"}),
    ("healing-odds", {"targetId": FOE, "healerId": MAGE, "kind": "SURGERY"}),
    ("healing-odds", {"targetId": MAGE, "healerId": FOE, "kind": "FIRST_AID"}),
    ("spell-odds", {"characterId": MAGE, "targetId": FOE, **BOLT}),
    ("spell-odds", {"characterId": MAGE, "targetId": FOE, **BOLT, "immuto": applied("decay", "living")}),
    ("spell-odds", {"characterId": FOE, "targetId": MAGE, **BOLT}),
    (
        "find-spells",
        {"characterId": MAGE, "targetId": FOE, **BOLT, "minChance": 0.1, "among": ["increased-damage"]},
    ),
]
STRONG = {
    "rank": 9,
    "defense": 7,
    "willpower": 8,
    "armor": 3,
    "characteristics": ["UNDEAD"],
    "talents": [{"talent": "hard-to-wound"}],
    "weapons": [{"weapon": "revolver"}],
}


def table(other_way):
    game = Circle(skills={"doctor": 1})
    hand = ("1R", "2M", "3C") if other_way else ("13R", "12T", "11C")
    game.fated("Other", {"pistol": 2}, hand=hand, seat=game.add_seat("Another"))
    skills = {"pistol": 5, "doctor": 2, "counter-spelling": 5} if other_way else {}
    game.npc("Foe", skills, **(STRONG if other_way else {}))
    game.do("correct", characterId=FOE, wounds=-1 if other_way else 20)
    game.on("RJ 13R 12R" if other_way else "BJ 1R 2R", "flip", count=3)
    return game


@pytest.fixture(scope="module")
def twins():
    return table(False), table(True)


def answer(game, name, **given):
    try:
        return game.ask(name, **{"by": game.seat, **given})
    except Refusal as refusal:
        return refusal.code, refusal.detail, refusal.faults


@pytest.mark.parametrize("assumed", [None, {"rank": 4, "defense": 3, "armor": 1, "wounds": 3}])
@pytest.mark.parametrize(("name", "given"), QUESTIONS)
def test_a_players_answer_is_the_same(twins, name, given, assumed):
    one, other = (answer(game, name, assumed=assumed, **given) for game in twins)
    assert one == other


@pytest.mark.parametrize(("name", "given"), QUESTIONS)
def test_the_gm_can_tell_them_apart(twins, name, given):
    one, other = (answer(game, name, by="seat-1", **given) for game in twins)
    assert one != other


def test_a_hidden_npc_needs_assumed_numbers(twins):
    game, attack = twins[1], {"attackerId": MAGE, "targetId": FOE, "weapon": PISTOL}
    with refused("ASSUMED_NUMBERS_NEEDED", "/assumed"):
        game.ask("attack-odds", game.seat, **attack)
    found = game.ask("attack-odds", game.seat, assumed={"rank": 6, "defense": 4}, **attack)
    assert (exact(found["hit"]), found["drop"], found["live"]) == (Fraction(17, 54), None, False)


def test_live_odds_are_the_gms_until_the_table_shares_them():
    game, duel = table(True), {"characterId": MAGE, "aspect": "MIGHT", "tn": 13}
    assert exact(game.ask("duel-odds", game.seat, **duel)["success"]) == Fraction(5, 54)
    assert exact(game.ask("duel-odds", **duel)["success"]) == Fraction(3, 51)
    game.do("change-settings", liveOdds=True)
    shared = game.ask("duel-odds", game.seat, **duel)
    assert (exact(shared["success"]), shared["live"]) == (Fraction(3, 51), True)


@pytest.mark.parametrize(("name", "given"), QUESTIONS[::3])
def test_the_order_of_the_piles_tells_even_the_gm_nothing(name, given):
    game = table(False)
    before = answer(game, name, by="seat-1", **given)
    with game.rigging() as rigged:
        for pile in rigged.piles.all():
            pile.draw_pile.reverse()
            pile.discards.reverse()
    assert answer(game, name, by="seat-1", **given) == before


def test_advice_keeps_a_hidden_targets_armor():
    advice = []
    for armor in (0, 3):
        game = Circle()
        damage = {"targetId": game.npc(armor=armor), "attackerId": MAGE, "track": "2/3/5"}
        reply = game.on("2T", "damage", auto=False, **damage)
        advice.append(game.ask("cheat-advice", game.seat, pendingId=reply["pending"]["id"]))
    assert advice[0] == advice[1]
