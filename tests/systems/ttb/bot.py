"""Plays fights from the view alone: the listed actions, and the options of open decisions."""

import random

from tests.systems.ttb.tables import Breach

SPECIAL = ("douse", "heal", "recharge-soulstone", "work-challenge")
TALENTS = [
    "nimble", "shrug-off", "take-the-hit", "hard-to-kill", "just-a-graze", "luck-of-the-draw", "quick-work",
    {"talent": "critical-strike", "skill": "pistol"}, {"talent": "hobbling-attack", "skill": "melee"},
]  # fmt: skip


def skirmish(seed):
    game, dice = Breach(seed=str(seed)), random.Random(seed)
    seats = [game.add_seat() for _ in range(2)]
    for name, seat, pursuit in zip(("Gunfighter", "Guard"), seats, ("gunfighter", "guard"), strict=True):
        gear = {
            "pursuit": pursuit,
            "weapons": [
                {"weapon": "derringer", "ammunition": 9},
                {"weapon": "sword"},
                {"weapon": "scattergun"},
            ],
            "armor": [{"armor": "bracers"}],
            "soulstones": [{"size": 1, "quality": 1}],
        }
        skills = {"pistol": 3, "melee": 2, "notice": 1, "toughness": 2, "doctor": 1}
        id = game.fated(name, skills, dice.sample(TALENTS, 4), seat=seat, gear=gear, grace=2, charm=2)
    game.do("add-npc", profile="shambling-corpse", controllerId=id)
    for profile in ("street-tough", "hired-gun"):
        game.do("add-npc", profile=profile)
    return game, dice, seats


def step(game, dice):
    """Each move is made by the seat that it belongs to."""
    session = game.session()
    if session["pending"]:
        waiting = dice.choice(session["pending"])
        if not waiting["options"]:
            # They show the deck, so only their own seat sees them.
            waiting = next(
                one for one in game.session(waiting["seatId"])["pending"] if one["id"] == waiting["id"]
            )
        option = dice.choice(waiting["options"])["id"]
        return game.do("decide", waiting["seatId"], pendingId=waiting["id"], option=option)
    time, everyone = session["ttb"]["dramaticTime"], session["ttb"]["characters"]
    id = time["activeId"]
    seat = next(character["seatId"] for character in everyone if character["id"] == id)
    if not time["actions"] or dice.random() < 0.05:
        return game.do("end-turn", seat)
    weights = [5 if action["action"] == "strike" else 1 for action in time["actions"]]
    (action,) = dice.choices(time["actions"], weights)
    return take(game, dice, everyone, id, action)


def special(game, dice, seat, id, action):
    given = {name: action[name] for name in ("kind", "soulstoneId", "challengeId") if action[name]}
    given |= {"targetId": dice.choice(action["targetIds"])} if action["targetIds"] else {}
    return game.do(action["command"], seat, **{"healerId" if action["kind"] else "characterId": id}, **given)


def take(game, dice, everyone, id, action):
    seat = next(character["seatId"] for character in everyone if character["id"] == id)
    if action["command"] in SPECIAL:
        return special(game, dice, seat, id, action)
    side = {one["id"]: one["npc"] and not one["controllerId"] for one in everyone}
    foes = [
        other
        for other in action["targetIds"] or ()
        if (side[other] == side[id]) == (action["action"] == "assist")
    ]
    target = action["targetIds"] and dice.choice(foes or action["targetIds"])
    others = [
        character["id"]
        for character in everyone
        if character["id"] not in (id, target) and not character["dead"]
    ]
    given = {"nearby": [{"characterId": other, "yards": dice.randint(1, 3)} for other in others]}
    if action["talent"]:
        chosen = {"talent": action["talent"], "weaponId": action["weaponId"], "targetId": target}
        return game.do("use-talent", seat, characterId=id, **chosen, **given)
    given |= {"skill": "athletics", "tn": 10} if action["needsTn"] else {}
    given |= {"engagedBy": others[:1]} if action["action"] == "walk" else {}
    return game.do(
        "act", seat, characterId=id, action=action["action"], weaponId=action["weaponId"], targetId=target,
        intoEngagement=dice.random() < 0.2, **given,
    )  # fmt: skip


def play(seed, rounds):
    game, dice, _ = skirmish(seed)
    game.do("start-combat")
    while game.session()["pending"] or (game.time["round"] <= rounds and game.time["activeId"]):
        step(game, dice)
    game.do("end-combat", auto=True)
    return game
