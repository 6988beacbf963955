"""Plays a scene twice, without a talent and with it, and keeps count of the talents that have such a test."""

import pytest

from fatewright.kit import Refusal
from tests.systems.ttb.tables import Breach

PISTOL = {"skill": "pistol", "track": "2/3/5"}
CLUB = {"skill": "melee", "track": "2/3/5"}
LIMB = {"limbs": [{"limb": "pneumatic-arm"}]}


def changes(talent, without, with_it, takes=1, **choice):
    """`scene(game, talents)` gives `without`, and `with_it` once the talent is held. Marks may be stacked."""
    assert without != with_it

    def mark(scene):
        cases = [
            *getattr(scene, "cases", []),
            (talent, without, with_it, [{"talent": talent, **choice}] * takes),
        ]
        played = getattr(scene, "played", scene)

        @pytest.mark.parametrize("case", cases, ids=[case[0] for case in cases])
        def test(case):
            _, plain, talented, held = case
            found = (played(Breach(), []), played(Breach(), held))
            assert found == (plain, talented), found

        test.cases, test.played = cases, played
        return test

    return mark


def near(*ids, yards=1):
    return [{"characterId": id, "yards": yards} for id in ids]


def carrying(*weapons, **fields):
    return {"weapons": [{"weapon": weapon, **fields} for weapon in weapons]}


def fate(result):
    """Bonuses less penalties."""
    return sum(modifier["fate"] for modifier in result["modifiers"])


def duel(game, id, cards="5R", **given):
    return game.on(cards, "duel", characterId=id, **{"tn": 10, **given})["duel"]


def attack(game, id, target, cards="", **given):
    weapon = {} if "weaponId" in given else {"weapon": PISTOL}
    return game.on(cards, "attack", attackerId=id, targetId=target, **weapon | given)


def accept(game, reply, *wanted):
    """Take each wanted option when it comes up, and the default everywhere else."""
    wanted, effects = list(wanted), list(reply["effects"])
    while pending := reply["pending"]:
        ids = [option["id"] for option in pending["options"]]
        asked = wanted and wanted[0] in ids and pending["kind"] not in ("CHEAT", "CARD")
        reply = game.decide(reply, wanted.pop(0) if asked else None)
        effects += reply["effects"]
    return reply | {"effects": effects}


def listed(game, id):
    """The talents that the view offers to a character."""
    time = game.time
    in_turn = time["actions"] if time and time["activeId"] == id else []
    return [action for action in game.character(id)["freeActions"] + in_turn if action["talent"]]


def use(game, id, talents, cards="", **given):
    """Use the first talent if it is held. The view must have listed it."""
    if not talents:
        return None
    assert talents[0]["talent"] in [action["talent"] for action in listed(game, id)]
    return game.on(cards, "use-talent", characterId=id, talent=talents[0]["talent"], **given)


def refusal(move):
    """The code that a move is refused with, or None."""
    try:
        move()
    except Refusal as refused:
        return refused.code
    return None
