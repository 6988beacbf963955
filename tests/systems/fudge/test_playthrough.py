"""Whole games: a golden one, random ones, and the pinned calculations on a running server."""

import random
from collections import Counter
from pathlib import Path

import pytest

from fatewright.api.examples import filled, scenes_of
from fatewright.kit import Refusal
from fatewright.systems.fudge import SYSTEM
from tests.support.games import GM, Game, check_golden
from tests.systems.fudge.tables import SUPERB, levels

BEAST = {"name": "A beast", "attributes": levels("attribute", strength="GREAT")}
EFFECTS = [
    *({"guide": g} for g in ("FREEFORM", "ARMOR", "HASTE", "SLOW", "SUGGESTION", "BODY_CONTROL", "HEALING")),
    {"guide": "DAMAGE", "multiplier": 1.5},
    {"guide": "HEALING", "transfer": True},
    {"guide": "TELEPATHY", "twoWay": True},
    {"guide": "TELEPORT", "destinationMetres": 3},
    {"guide": "SIZE", "lower": True},
    {"guide": "SHAPE", "real": True, "creature": BEAST},
    {"guide": "ATTRIBUTE", "attribute": "willpower"},
    {"guide": "SKILL", "skill": "Sword", "lower": True},
    {"guide": "WEAPON", "weapon": "Sword", "accuracy": 1},
    {"guide": "ILLUSION", "senses": ["SIGHT"], "form": "concentration"},
    {"guide": "SUMMONING", "creature": BEAST},
]


def test_the_golden_playthrough():
    scene = scenes_of(SYSTEM)["duel"]
    game = Game("fudge", **scene["session"])
    for step in scene["steps"]:
        if "command" in step:
            oldest = next(iter(game.session()["pending"]), {"id": "", "default": ""})
            given = filled(step.get("input", {}), {"$pending": oldest["id"], "$default": oldest["default"]})
            game.do(step["command"], **given)
    check_golden(Path(__file__).with_name("golden.txt"), game.transcript())


def random_move(rng, session):
    view, pick = session["fudge"], rng.choice
    if session["pending"] and rng.random() < 0.5:
        pending = pick(session["pending"])
        answer = ("decide", {"pendingId": pending["id"], "option": pick(pending["options"])["id"]})
        return GM, *pick([answer] * 9 + [("cancel", {"pendingId": pending["id"]})])
    sheet = {"name": "A mage", "mage": SUPERB | {"affinities": ["the-fool"]}}
    if len(view["characters"]) < 4:
        return (
            GM,
            pick(["add-character", "add-npc"]),
            {"sheet": sheet, "seatId": pick(session["seats"])["id"]},
        )
    one, other = pick(view["characters"]), pick(view["characters"])["id"]
    who, spell = {"characterId": one["id"]}, pick(view["midCast"] or view["spells"] or [{"id": "none"}])["id"]
    hand = [card["code"] for card in one["hand"]][: rng.randint(1, 7)] or ["death"]
    shift = pick([{}, {"shift": "DURATION", "places": 2}, {"shift": "RANGE"}])
    effect = pick([*EFFECTS, {"guide": "CANCEL", "spellId": spell}])
    targets = [] if effect["guide"] in ("ILLUSION", "SUMMONING", "CANCEL") else [other]
    cards = [{"card": hand[0], **shift}, *({"card": card} for card in hand[1:])]
    declared = who | {"cards": cards, "effect": effect, "targetIds": targets, "modifier": 2}
    own = [
        *[("cast", declared), ("begin-spell", declared), ("release-spell", who)] * 4,
        ("drop-spell", who),
        ("remove-character", who),
        ("refill", who | pick([{}, {"mode": "GUIDED", "count": 2}, {"mode": "SEARCH", "card": "the-fool"}])),
        ("identify", who | {"spellId": spell}),
        *((name, who | {"spellId": spell, "cards": hand[:1]}) for name in ("join-spell", "nullify")),
        ("attack", {"attackerId": one["id"], "targetId": other, "weapon": {"skill": "Sword"}}),
    ]
    gms = [
        *[("advance-clock", {"seconds": pick([3, 6, 600])}), ("end-turn", {})] * 2,
        ("interrupt", who),
        ("damage", {"targetId": other, "points": rng.randint(1, 8)}),
        ("heal", {"targetId": other}),
        (
            "correct",
            who | pick([{"wounds": [], "dead": False}, {"sheet": sheet}, {"sheet": {"name": "Nobody"}}]),
        ),
        ("end-spell", {"spellId": spell}),
        (pick(["start-combat", "end-combat", "end-combat", "undo", "reveal"]), {}),
    ]
    return (one["seatId"], *pick(own)) if rng.random() < 0.7 else (GM, *pick(gms))


@pytest.mark.parametrize("seed", range(3))
def test_random_play_is_only_ever_refused(seed):
    rng, game, played = random.Random(seed), Game("fudge", seed=str(seed)), Counter()
    game.add_seat()
    game.add_seat()
    for _ in range(300):
        seat, name, given = random_move(rng, game.session())
        try:
            game.do(name, by=seat, **given)
        except Refusal as refusal:
            assert refusal.code != "INVALID_INPUT", refusal.detail
        else:
            played[name] += 1
    assert played["cast"] and played["decide"] and len(played) > 10


def test_minimal_calculations_over_the_wire(server):
    body = {"method": "CAST", "cardCount": 3, "skill": "GOOD", "dice": [1, 0, -1, 1]}
    expected = {"required": 0, "result": 2, "success": True, "power": 3, "shifts": 1}
    assert server.http.post("/v1/fudge/spell", json=body).json().items() >= expected.items()
    query = """{
      fudgeSpell(input: {method: CAST, cardCount: 3, skill: GOOD, dice: [1, 0, -1, 1]}) {
        required result success power shifts
      }
      fudgeHealingCost(input: {wound: INCAPACITATED, to: HURT}) { power }
    }"""
    data = server.http.post("/graphql", json={"query": query}).json()["data"]
    assert data == {"fudgeSpell": expected, "fudgeHealingCost": {"power": 7}}
