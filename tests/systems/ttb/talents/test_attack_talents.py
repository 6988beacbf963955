"""Talents of those who attack. The bandit's Defense makes TN 9."""

from tests.systems.ttb.tables import effects
from tests.systems.ttb.talents.proofs import (
    CLUB,
    accept,
    attack,
    carrying,
    changes,
    fate,
    near,
    refusal,
    use,
)


def _with_skill(skill, *more):
    return [{"talent": "specialized-skill", "skill": skill, "suit": "RAMS"}, *more]


@changes("critical-strike", 3, 5, skill="pistol")
def test_critical_strike_counts_each_rams(game, talents):
    id = game.fated(talents=_with_skill("pistol", *talents), grace=3)
    return attack(game, id, game.npc(), "11R 7T")["damage"]["damage"]


@changes("hobbling-attack", {}, {"hobbled": 1}, skill="pistol")
def test_hobbling_attack(game, talents):
    id, npc = game.fated(talents=_with_skill("pistol", *talents)), game.npc()
    attack(game, id, npc, "12C 1R 2R")
    return game.conditions(npc)


@changes("surprise-assault", [0, -1, 0], [2, 1, 0], takes=2)
def test_surprise_assault_lasts_until_another_acts(game, talents):
    id, npc = game.fated(talents=talents), game.npc()
    game.fight()
    first = attack(game, id, npc, "12R 1R 2R 3R 4R")
    game.end_turn()
    game.act(npc, "walk")
    game.end_turn()
    return [fate(first["duel"]), fate(first["damage"]), fate(attack(game, id, npc, "1R")["duel"])]


@changes("coin-for-kills", [-1, -1], [0, -1])
def test_coin_for_kills(game, talents):
    id, npc = game.fated(talents=talents), game.npc()
    return [fate(attack(game, id, npc, "12R 1R 2R", tags=tags)["damage"]) for tags in (["paid-to-fight"], [])]


@changes("tricky-shot", [-2, 0, -1], [-1, 0, -1], skill="pistol")
def test_tricky_shot_ignores_one_penalty(game, talents):
    id, npc = game.fated(talents=talents), game.npc()
    shots = ({"cover": "SOFT", "unstable": True}, {}, {"cover": "SOFT", "weapon": CLUB})
    return [fate(attack(game, id, npc, "1R 2R 3R", **given)["duel"]) for given in shots]


@changes("gruesome-attack", 1, 3, takes=2, skill="pistol")
def test_gruesome_attack_stacks(game, talents):
    reply = attack(game, game.fated(talents=talents), game.npc(wounds=1), "12R 1R 2R 3R 4R 5R")
    return len(effects(reply, "CRITICAL")[0]["flipped"])


@changes("call-shot", "BODY", "LEGS", skill="pistol")
def test_call_shot_moves_a_critical_to_the_discards_suit(game, talents):
    reply = attack(game, game.fated(talents=talents), game.npc(wounds=1), "12R 1R 2R 3R", auto=False)
    return effects(accept(game, reply, "2M"), "CRITICAL")[0]["location"]


@changes("flick-of-the-wrist", [-1, -1], [2, -1])
def test_flick_of_the_wrist_needs_one_hand(game, talents):
    id, npc = game.fated(talents=talents, gear=carrying("knife", "staff"), might=-1, grace=2), game.npc()
    return [attack(game, id, npc, "1R", weaponId=one)["duel"]["actingValue"] for one in ("knife", "staff")]


@changes("paired-weapons", [0, 0], [0, 1], skill="melee")
def test_paired_weapons_must_both_be_in_hand(game, talents):
    id, npc = game.fated(skills={"melee": 3}, talents=talents, gear=carrying("knife", "knife")), game.npc()
    ids = [weapon["id"] for weapon in game.character(id)["sheet"]["weapons"]]
    bonuses = []
    for one in ids:
        game.act(id, "ready-weapon", weaponId=one)
        bonuses.append(fate(attack(game, id, npc, "1R 2R", weaponId=one)["duel"]))
    return bonuses


@changes("unequaled-accuracy", "character-3", "character-2", skill="pistol")
def test_unequaled_accuracy_keeps_its_target(game, talents):
    id, npc, other = game.fated(skills={"pistol": 2}, talents=talents), game.npc(), game.npc()
    reply = attack(game, id, npc, "1R 13R 2R", intoEngagement=True, nearby=near(other))
    return effects(reply, "ATTACK")[0]["targetId"]


FAR = "OUT_OF_RANGE"


@changes("shot-studies", [FAR] * 5, [FAR, None, FAR, None, FAR])
def test_shot_studies_reaches_tenfold_with_focus(game, talents):
    id, npc = game.fated(talents=talents, gear=carrying("carbine", "slug-gun", "scattergun")), game.npc()

    def shot(weapon, yards, focused=True):
        if focused:
            game.give(id, "focused")
        return refusal(lambda: attack(game, id, npc, "1R 2R 3R 4R", weaponId=weapon, yards=yards))

    unfocused = shot("carbine", 17, focused=False)
    return [
        unfocused,
        shot("carbine", 160),
        shot("carbine", 161),
        shot("slug-gun", 120),
        shot("scattergun", 11),
    ]


@changes("wall-of-muscle", [FAR, FAR, 2], [None, FAR, 3])
def test_wall_of_muscle_reaches_a_yard_further_up_to_three(game, talents):
    id, npc = game.fated(talents=talents, gear=carrying("knife", "whip")), game.npc()
    blows = (("knife", 2), ("whip", 4))
    tried = [refusal(lambda w=w, y=y: attack(game, id, npc, "1R", weaponId=w, yards=y)) for w, y in blows]
    return [*tried, game.character(id)["derived"]["height"]]


@changes("gunfighter", ["NOT_MELEE"] * 3, [None, FAR, None], skill="pistol")
def test_gunfighter_uses_a_gun_in_melee(game, talents):
    id, npc = game.fated(talents=talents, gear=carrying("revolver")), game.npc()
    gun = {"weaponId": "revolver", "targetId": npc}
    tries = (
        ("strike", {"inMelee": True, "yards": 2}),
        ("strike", {"inMelee": True, "yards": 3}),
        ("charge", {}),
    )
    return [refusal(lambda a=a, g=g: game.act(id, a, "1R 2R", **gun, **g)) for a, g in tries]


@changes("speed-loading", [5, 4, 5], [5, 6, 5], skill="pistol")
def test_speed_loading_needs_rams_and_a_quick_weapon(game, talents):
    slow = "collier-single-action-army"
    id, npc, loaded = (
        game.fated(talents=talents, gear=carrying("revolver", slow, ammunition=9)),
        game.npc(),
        [],
    )
    for index, weapon, card in ((0, "revolver", "1T"), (0, "revolver", "1R"), (1, slow, "1R")):
        attack(game, id, npc, card, weaponId=weapon)
        loaded.append(game.character(id)["sheet"]["weapons"][index]["loaded"])
    return loaded


def _three_attacks(game, talents, weapon, other):
    id, npc = game.fated(talents=talents, gear=carrying(weapon, other)), game.npc()
    game.fight()
    wrong = refusal(lambda: use(game, id, talents, targetId=npc, weaponId=other))
    reply = use(game, id, talents, "1R 2R 3R", targetId=npc, weaponId=weapon)
    return wrong, len(effects(reply, "ATTACK")) if reply else 0, game.time["ap"], len(game.hand(id))


@changes("flurry", (None, 0, 2, 3), ("WRONG_WEAPON", 3, 0, 2), skill="melee")
def test_flurry(game, talents):
    return _three_attacks(game, talents, "sword", "revolver")


@changes("rapid-fire", (None, 0, 2, 3), ("WRONG_WEAPON", 3, 0, 2), skill="pistol")
def test_rapid_fire(game, talents):
    return _three_attacks(game, talents, "revolver", "bow")


def _disengaging(game, talents, weapon, option="strike"):
    id, npc = game.fated(skills={"scrutiny": 3}, talents=talents, gear=carrying(weapon)), game.npc()
    reply = game.act(npc, "walk", "12R 1R 2R 3R", engagedBy=[id], auto=False)
    reply = accept(game, reply, option)
    return effects(reply, "DUEL")[0]["duel"], 20 - game.wounds(npc)


@changes("combat-reading", (12, 1), (14, 1))
@changes("imposing-mass", (12, 1), (12, 2))
def test_better_disengaging_strikes(game, talents):
    result, _ = _disengaging(game, talents, "sword")
    return result["total"], len(result["flipped"])


@changes("wicked", [0, 0, 0], [2, 2, 2])
@changes("open-hand-fighting", [0, 0, 0], [2, 0, 0])
def test_disengaging_strikes_that_wound(game, talents):
    strikes = (("sword", "strike"), ("sword", "stop"), ("sledgehammer", "strike"))
    return [_disengaging(game, talents, *strike)[1] for strike in strikes]


@changes("master-of-misdirection", [0, -1, 1, 1, 0], [1, 0, 1, 2, 0])
def test_master_of_misdirection_shares_a_trick(game, talents):
    id, friend, npc = game.fated(talents=talents), game.fated("Friend"), game.npc()
    game.fight(cards="13T 12T")
    game.act(id, "trick", "13R", targetId=npc)
    own = fate(attack(game, id, npc, "1R 2R")["duel"])
    game.end_turn()
    shared = attack(game, friend, npc, "12R 1R 2R")
    game.end_turn()
    defense = fate(attack(game, npc, id, "13R 12R 11R")["duel"])
    game.end_turn()
    game.end_turn()
    later = fate(attack(game, friend, npc, "1R 2R")["duel"])
    return [fate(shared["duel"]), fate(shared["damage"]), own, defense, later]


@changes("over-pressure", 0, 1)
def test_over_pressure_gives_one_more_attack_without_triggers(game, talents):
    id, npc = game.fated(talents=talents, gear=carrying("piston-fist")), game.npc()
    game.fight()
    for card in ("1T", "2T"):
        attack(game, id, npc, card, weaponId="piston-fist")
    reply = game.end_turn("3T")
    assert game.conditions(id) == {} and not [e for e in effects(reply, "TALENT") if e["trigger"]]
    return len(effects(reply, "ATTACK"))
