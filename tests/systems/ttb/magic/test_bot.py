"""Seeded bots: one casts only what the view lists, and one tries anything."""

import random
from collections import Counter

import pytest

from fatewright.kit import Refusal
from tests.systems.ttb.bot import SPECIAL
from tests.systems.ttb.magic.circles import BEAR, CONTENT, Circle

GEAR = {"soulstones": [{"size": 1, "quality": 1}], "weapons": [{"weapon": "sword"}]}
SURE = [
    {"talent": "specialized-skill", "skill": "sorcery", "suit": "TOMES"},
    "arcane-musings",
    "morbid-thoughts",
]


def coven():
    game = Circle(skills={"counter-spelling": 3, "toughness": 5}, talents=SURE, gear=GEAR)
    game.fated(skills={"toughness": 5})
    game.npc("Witch", {"sorcery": 4, "necromancy": 4, "enchanting": 4, "prestidigitation": 4}, rank=9)
    game.npc("Golem", characteristics=["CONSTRUCT"])
    game.kill(game.npc("Miner"))
    return game


def answer(game, dice, session):
    waiting = dice.choice(session["pending"])
    game.do(
        "decide", waiting["seatId"], pendingId=waiting["id"], option=dice.choice(waiting["options"])["id"]
    )


@pytest.mark.parametrize("seed", range(2))
def test_listed_magic_is_never_refused(seed):
    game, dice, done = coven(), random.Random(seed), Counter()
    game.fight(game.mage, "character-4")
    for _ in range(90):
        session = game.session()
        time = session["ttb"]["dramaticTime"]
        if session["pending"]:
            answer(game, dice, session)
        elif listed := [
            one
            for one in time["actions"] or ()
            if one["command"] not in (None, *SPECIAL) and not one["needs"]
        ]:
            action = dice.choice(listed)
            given = {name: action[name] for name in ("magia", "immuto", "powerId", "spellId") if action[name]}
            given |= {"targetId": dice.choice(action["targetIds"])} if action["targetIds"] else {}
            given |= {"characterId": time["activeId"]} if action["command"] != "direct-spell" else {}
            game.do(action["command"], **given)
            done[action["command"]] += 1
        elif time["activeId"]:
            game.do("end-turn")
    assert done["cast"] > 10


def anything(game, dice, ids):
    spell, who = f"spell-{dice.randint(1, 12)}", dice.choice(ids)
    aim = {
        "targetId": dice.choice([None, *ids, *ids]),
        "nearby": [{"characterId": id, "yards": 1} for id in dice.sample(ids, dice.choice([0, 0, 2]))],
    }
    if dice.random() < 0.75:
        magia = dice.choice([*CONTENT.magia])
        immuto = [{"immuto": entry.id} for entry in dice.sample([*CONTENT.immuto], dice.choice([0, 0, 1]))]
        immuto += [{"immuto": dice.choice(["fire", "terror", "darkness", "decay"])}] * magia.needs_element
        second = {"immuto": "combined-spell", "magia": dice.choice([*CONTENT.magia]).id}
        twists = [{"immuto": "pulse"}, {"immuto": "delay"}, {"immuto": "delay", "event": "Dawn"}, second]
        extra = dice.sample(twists, dice.choice([0, 1, 1]))
        more = dice.choice(
            [{}, {}, {"body": BEAR}, {"object": "A key"}, {"soulstoneId": "soulstone"}, {"condition": "slow"}]
        )
        caster = dice.choice(["character-1", "character-4"])
        return "cast", {"characterId": caster, "magia": magia.id, "immuto": immuto + extra, **aim, **more}
    return dice.choice(
        [
            ("trigger-spell", {"spellId": spell, **aim}),
            ("disenchant", {"spellId": spell, "characterId": "character-1"}),
            ("face-spell", {"spellId": spell, "characterId": who}),
            ("end-spell", {"spellId": spell}),
            ("shield", {"characterId": "character-1", "targetIds": [who]}),
            ("attack", {"attackerId": who, "targetId": dice.choice(ids)}),
            ("advance-clock", {"seconds": dice.choice([6, 60, 90_000])}),
            ("remove-character", {"characterId": dice.choice(ids[2:])} if dice.random() < 0.3 else {}),
            (dice.choice(["start-combat", "end-combat", "end-combat", "end-turn"]), {}),
        ]
    )


def fuzz(seed, steps):
    game, dice, done = coven(), random.Random(seed), 0
    ids = [f"character-{number}" for number in range(1, 8)]
    for _ in range(steps):
        session = game.session(game.seat)
        try:
            if session["pending"] and dice.random() < 0.8:
                waiting = game.session()
                if dice.random() < 0.9:
                    answer(game, dice, waiting)
                else:
                    game.do("cancel", pendingId=waiting["pending"][0]["id"])
            else:
                name, given = anything(game, dice, ids)
                game.do(name, auto=dice.random() < 0.6, **given)
                done += name == "cast"
        except Refusal:
            pass
    return done


@pytest.mark.parametrize("seed", range(2))
def test_any_request_is_carried_out_or_refused(seed):
    assert fuzz(seed, 150) > 5
