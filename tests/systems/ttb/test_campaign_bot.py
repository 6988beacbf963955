"""Random commands between scenes, legal or not: each is done or refused, and every sheet stays whole."""

import random
from contextlib import suppress

import pytest

from fatewright.kit import Refusal
from fatewright.systems import SYSTEMS
from tests.support.games import Game, calculate

CONTENT = SYSTEMS["ttb"].base_content


def random_command(chance, game, packs):
    view, pending = game.view(), game.session()["pending"]
    characters = view["characters"]
    if len(characters) < 3:
        made = calculate("ttb", "chargen", seed=str(chance.random()), packs=packs)
        return "add-character", {"sheet": made["sheet"] | {"scrip": 200}}
    if pending and chance.random() < 0.6:
        decision = chance.choice(pending)
        if chance.random() < 0.1:
            return "cancel", {"pendingId": decision["id"]}
        return "decide", {"pendingId": decision["id"], "option": chance.choice(decision["options"])["id"]}

    def entry(table):
        return chance.choice(list(CONTENT.catalog(table))).id

    one, other = chance.choice(characters), chance.choice(characters)["id"]
    sheet, who = one["sheet"], {"characterId": one["id"]}
    owned = [
        item for field in ("weapons", "armor", "limbs", "toolkits", "grimoires") for item in sheet[field]
    ]
    item = chance.choice(owned or [{"id": "nothing"}])
    task = {"challengeId": chance.choice(view["challenges"] or [{"id": "nothing"}])["id"]}
    goods = chance.choice(
        [("weapon", "weapons"), ("armor", "armor"), ("limb", "limbs"), ("toolkit", "skills")]
    )
    share = who | {"skills": [entry("skills")], "destinyStep": chance.random() < 0.5}
    return chance.choice(
        [
            ("buy", who | {goods[0]: entry(goods[1])}),
            ("buy", who | {"limb": entry("limbs"), "customisations": ["integrated-gun"]}),
            ("buy", who | {"ammunitionFor": item["id"], "rounds": 7}),
            ("sell", who | {"itemId": item["id"]}),
            ("give", who | {"targetId": other, "itemId": item["id"], "rounds": chance.choice([0, 0, 3])}),
            ("customise", who | {"itemId": item["id"], "add": [entry("customisations")]}),
            ("customise", who | {"itemId": item["id"], "remove": item.get("customisations", [])}),
            ("grant", who | {"grimoire": {"magia": [entry("magia")]}}),
            ("start-evening", {}),
            ("epilogue", {"characters": [share]}),
            ("change-pursuit", who | {"pursuit": entry("pursuits")}),
            ("correct", who | {"sheet": sheet | {"xp": 0, "talents": [], "pursuit": None}}),
            (
                "start-challenge",
                {"skills": ["notice"], "tn": 9, "increments": 3, "deadline": 2, "duration": 60},
            ),
            ("assist-challenge", who | task | {"targetId": other}),
            ("work-challenge", who | task),
            ("work-challenge", who | task | {"assistantIds": [other]}),
            ("change-challenge", task | {"deadline": chance.randint(1, 3)}),
            ("remove-character", who),
            ("spread", {}),
        ]
    )


def play(seed, commands):
    chance, packs, done = random.Random(seed), ["ttb-2e"] * (seed % 2), set()
    game = Game("ttb", seed=str(seed), packs=packs)
    for _ in range(commands):
        name, given = random_command(chance, game, packs)
        with suppress(Refusal):
            game.do(name, **given)
            done.add(name)
    other = Game("ttb", packs=packs)
    for character in game.view()["characters"]:
        id = other.do("add-character", sheet=character["sheet"])["characterId"]
        assert other.character(id)["sheet"] == character["sheet"]
    return done


@pytest.mark.parametrize("seed", range(2))
def test_random_commands_are_done_or_refused(seed):
    assert play(seed, 250) >= {"buy", "sell", "give", "epilogue", "decide", "work-challenge", "correct"}
