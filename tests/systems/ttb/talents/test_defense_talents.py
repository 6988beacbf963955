"""Talents of those who are attacked, hurt or frightened. The bandit attacks at TN 5, against Defense 2."""

from tests.systems.ttb.tables import Breach, effects
from tests.systems.ttb.talents.proofs import (
    PISTOL,
    accept,
    attack,
    changes,
    duel,
    fate,
    listed,
    near,
    use,
)


@changes("stoic-defender", [3, 3], [2, 3])
def test_stoic_defender_needs_masks(game, talents):
    npc = game.npc()
    return [
        attack(game, npc, game.fated(talents=talents), f"{card} 7R 8R")["damage"]["damage"]
        for card in ("1M", "1R")
    ]


@changes("endless-pursuit", [0, 0], [1, 0])
def test_endless_pursuit(game, talents):
    id, npc = game.fated(talents=talents), game.npc()
    return [fate(attack(game, npc, id, "9R 8R", targetTags=tags)["duel"]) for tags in (["paid-to-fight"], [])]


@changes("inevitable-defense", [2, 0, 0, 0], [3, 0, 1, 0])
def test_inevitable_defense_is_free_and_covers_friends(game, talents):
    id, friend, npc = game.fated(talents=talents), game.fated("Friend"), game.npc()

    def bonus(yards):
        return fate(attack(game, npc, friend, "9R 8R", nearby=near(id, yards=yards))["duel"])

    before = bonus(2)
    game.act(id, "defensive-stance")
    return [len(game.hand(id)), before, bonus(2), bonus(3)]


@changes("take-the-hit", (2, 4), (4, 2))
def test_take_the_hit(game, talents):
    id, friend, npc = game.fated(talents=talents), game.fated("Friend"), game.npc()
    accept(game, attack(game, npc, friend, "1R 2R 3R 4R", nearby=near(id), auto=False), "2M")
    return game.wounds(friend), game.wounds(id)


@changes("delegate", [2, 2, 2], [4, 2, 2])
def test_delegate_needs_tomes_and_a_friend_within_three_yards(game, talents):
    npc, left = game.npc(), []
    for card, yards in (("1T", 3), ("1T", 4), ("1R", 3)):
        id, friend = game.fated(talents=talents), game.fated("Friend")
        accept(
            game, attack(game, npc, id, f"{card} 2R 3R", nearby=near(friend, yards=yards), auto=False), "use"
        )
        assert game.wounds(id) + game.wounds(friend) == 6
        left.append(game.wounds(id))
    return left


@changes("hard-to-wound", 1, 3, takes=2)
def test_hard_to_wound_stacks(game, talents):
    return len(
        game.on("1R 2R 3R", "damage", targetId=game.fated(talents=talents), track="1/2/3")["damage"][
            "flipped"
        ]
    )


@changes("just-a-graze", 3, 1)
def test_just_a_graze(game, talents):
    reply = game.on("13T", "damage", targetId=game.fated(talents=talents), track="1/2/3", auto=False)
    return (game.decide(reply, "2M") if reply["pending"] else reply)["damage"]["damage"]


@changes("slow-to-die", "reeling", "shaken")
@changes("ornery", "reeling", "shaken", takes=2)
@changes("hard-to-kill", "reeling", None)
def test_milder_criticals(game, talents):
    reply = game.on("10R 2R 13T", "damage", targetId=game.fated(talents=talents), track="4", auto=False)
    return effects(accept(game, reply, "use"), "CRITICAL")[0]["critical"]


@changes("tough-as-nails", {"hobbled": 1}, {})
def test_tough_as_nails_bars_an_attackers_triggers(game, talents):
    id, npc = (
        game.fated(talents=talents),
        game.npc(talents=[{"talent": "hobbling-attack", "skill": "pistol"}]),
    )
    attack(game, npc, id, "1C 2R 3R")
    return game.conditions(id)


@changes("call-out", [5, 5, 5], [5, 2, 5])
def test_call_out_hinders_one_attack_on_another(game, talents):
    id, friend, npc = game.fated(talents=talents), game.fated("Friend"), game.npc()
    use(game, id, talents, targetId=npc)
    return [attack(game, npc, target, "9R")["duel"]["tn"] for target in (id, friend, friend)]


@changes("graceful-exit", [0, 0, 0], [2, 0, 0])
def test_graceful_exit_lasts_through_the_next_turn(game, talents):
    id, npc = game.fated(talents=talents), game.npc()
    game.fight()
    use(game, id, talents)
    game.end_turn()
    weapons = (PISTOL, {"skill": "shotgun", "track": "2/3b/4b"})
    bonuses = [fate(attack(game, npc, id, "9R 8R 7R", weapon=weapon)["duel"]) for weapon in weapons]
    game.end_turn()
    game.end_turn()
    return [*bonuses, fate(attack(game, npc, id, "9R")["duel"])]


@changes("circle-the-wagons", [-1, -1, -1], [-2, -2, -1])
def test_circle_the_wagons_hardens_soft_cover(game, talents):
    id, friend, deaf = game.fated(talents=talents), game.fated("Friend"), game.fated("Far off")
    npc = game.npc()
    use(game, id, talents, nearby=near(friend, npc))
    assert game.conditions(npc) == {}
    return [
        fate(attack(game, npc, one, "1R 1T 2R 3R 4R", cover="SOFT")["damage"]) for one in (id, friend, deaf)
    ]


@changes("relentless", {"paralyzed": 1}, {})
@changes("blissful-ignorance", {"paralyzed": 1}, {"slow": 1})
def test_failed_horror(game, talents):
    game.on("1R", "horror", characterId=(id := game.fated(talents=talents)), tn=20)
    return game.conditions(id)


@changes("long-days", [True, 0], [False, 1])
def test_long_days_stays_up_and_heals_on_rams(game, talents):
    id = game.fated(talents=talents)
    accept(game, game.on("1T 2T", "damage", targetId=id, track="4", auto=False), "2M")
    duel(game, id, "5R", resist="WILLPOWER")
    duel(game, id, "5R", skill="labor")
    return [game.character(id)["unconscious"], game.wounds(id)]


@changes("recovery", 1, 3, takes=2)
def test_recovery_stacks(game, talents):
    game.do("correct", characterId=(id := game.fated(talents=talents)), wounds=1)
    return game.on("1R 2R 12R", "heal", targetId=id, kind="REST")["healing"]["healed"]


@changes("soldier-on", [1, 1, 0, 1], [3, 4, 0, 1])
def test_soldier_on_heals_friends_who_have_wounds_left(game, talents):
    ids = [game.fated(talents=talents), game.fated("Friend"), game.fated("Fallen"), game.npc()]
    for id, wounds in zip(ids, (1, 1, 0, 1), strict=True):
        game.do("correct", characterId=id, wounds=wounds)
    game.fight(cards="13T 12T 11T 1R 7R")
    return [game.wounds(id) for id in ids]


def _stunned(game, id):
    """A Moderate critical that paralyzes for the scene."""
    game.on("7R 12R 13T", "damage", targetId=id, track="4/4/4")
    assert game.conditions(id) == {"paralyzed": 1}
    game.do("correct", characterId=id, wounds=1)


@changes("cant-keep-me-down", [0, 0], [2, 0])
def test_cant_keep_me_down_lasts_to_the_end_of_the_turn(game, talents):
    _stunned(game, id := game.fated(talents=talents))
    game.fight()
    use(game, id, talents)
    ap = game.time["ap"]
    game.end_turn()
    return [ap, game.time["ap"]]


@changes("you-lazy-so-and-so", [0, 0, 0], [2, 2, 0], takes=2)
def test_you_lazy_so_and_so_lasts_a_turn_for_each_take(game, talents):
    id, friend, aps = game.fated(talents=talents), game.fated("Friend"), []
    _stunned(game, friend)
    use(game, id, talents, targetId=friend)
    game.fight(friend)
    for _ in range(3):
        aps.append(game.time["ap"])
        game.end_turn()
    return aps


@changes("shrug-off", {"poisoned": 1, "dazed": 1}, {"poisoned": 1})
def test_shrug_off_leaves_poison(game, talents):
    id = game.fated(talents=talents)
    game.give(id, "poisoned")
    game.give(id, "dazed")
    use(game, id, talents)
    assert listed(game, id) == []
    return game.conditions(id)


@changes("sure-footed", [5, 1], [3, 0])
def test_sure_footed(game, talents):
    id = game.fated(talents=talents, speed=-2)
    return [effects(game.do("push", targetId=id, yards=yards), "MOVE")[0]["yards"] for yards in (5, 1)]


def test_stoic_defender_does_not_protect_the_one_who_takes_the_hit():
    game = Breach()
    id, guard = game.fated(talents=["stoic-defender"]), game.fated("Guard", talents=["take-the-hit"])
    reply = attack(game, game.npc(), id, "1M 2R 3R 4R", nearby=near(guard), auto=False)
    assert (accept(game, reply, "2M")["duel"]["triggers"], game.wounds(guard)) == (["Stoic Defender"], 2)
