"""Talents that change a plain duel."""

from fatewright.systems.ttb import SYSTEM
from tests.systems.ttb.tables import Breach, effects, sources
from tests.systems.ttb.talents.proofs import (
    accept,
    changes,
    duel,
    fate,
    near,
)

SKILL_OF = {
    "avid-student": "history", "opportunist": "doctor", "epiphany": "sorcery", "hard-days-night": "stealth",
    "black-soul": "necromancy", "now-you-are-pissing-me-off": "melee", "finger-on-the-trigger": "pistol",
    "deadset": "archery", "oversight": "barter", "flare-for-the-dramatic": "bewitch",
    "rugged-individual": "notice", "bloody-minded": "pugilism",
    "gear-head": "enchanting", "educated": "gambling",
}  # fmt: skip


def _draws_on_failure(talent, skill):
    def scene(game, talents):
        id = game.fated(gear={"pursuit": PURSUIT_OF[talent]} if talents else {})
        for tried, tn in (("farming", 30), (skill, 0), (skill, 30)):
            duel(game, id, skill=tried, tn=tn)
        return len(game.hand(id))

    return changes(talent, 3, 4)(scene)


def _draws_on_suit(talent, skill, card):
    def scene(game, talents):
        id = game.fated(talents=talents)
        for tried, flipped in (("farming", card), (skill, "5C"), (skill, card)):
            duel(game, id, flipped, skill=tried)
        return len(game.hand(id))

    return changes(talent, 3, 4)(scene)


def _bonus(talent, helped, unhelped, **choice):
    """One more card in the first duel, and none in the second."""

    def scene(game, talents):
        id = game.fated(talents=talents)
        return [len(duel(game, id, **given)["flipped"]) for given in (helped, unhelped)]

    return changes(talent, [1, 1], [2, 1], **choice)(scene)


def _tagged(skill, tag):
    return {"skill": skill, "tags": [tag]}


PURSUIT_OF = {pursuit.talent: pursuit.id for pursuit in SYSTEM.base_content.pursuits}
PLAIN = {"skill": "barter"}
_TABLED = [
    *(_draws_on_failure(talent, skill) for talent, skill in SKILL_OF.items()),
    _draws_on_suit("student-of-knowledge", "history", "5T"),
    _draws_on_suit("competitive-edge", "forgery", "5M"),
    _draws_on_suit("powerful-impression", "barter", "5M"),
    _bonus("deathly-pallor", {"skill": "intimidate"}, PLAIN),
    _bonus("watch-them-all", _tagged("centering", "resist-intimidation"), {"skill": "centering"}),
    _bonus("cynic", _tagged("scrutiny", "resist-deception"), {"skill": "scrutiny"}),
    _bonus("governors-gift", _tagged("bewitch", "chosen-sex"), _tagged("barter", "chosen-sex"), sex="men"),
    _bonus("honest", _tagged("convince", "friendly"), {"skill": "convince"}),
    _bonus("simple-logic", {"resist": "WILLPOWER", "tags": ["resist-persuasion"]}, {"resist": "WILLPOWER"}),
    _bonus("unassuming", _tagged("stealth", "avoid-notice"), {"skill": "stealth"}),
    _bonus("skill-mastery", {"skill": "art"}, PLAIN, skill="art"),
    _bonus("improvise", {"skill": "lockpicking"}, {"skill": "forgery"}, skill="lockpicking"),
    _bonus("helluva-entrance", PLAIN, PLAIN),
]
globals().update({f"test_{test.cases[0][0].replace('-', '_')}": test for test in _TABLED})


@changes("eureka-moment", [0, 0, 1], [2, 0, 1])
def test_eureka_moment_adds_margins_to_a_success_with_tomes(game, talents):
    id = game.fated(talents=talents)
    return [duel(game, id, card, skill="history")["margins"] for card in ("10T", "10R", "4T")]


@changes("percussive-maintenance", [0, 0], [1, 0])
def test_percussive_maintenance_needs_a_repair(game, talents):
    id = game.fated(talents=talents)
    return [duel(game, id, "10T", skill="artefacting", tags=tags)["margins"] for tags in (["repair"], [])]


@changes("play-for-blood", [0, 0], [0, 2], takes=2)
def test_play_for_blood_stacks_while_under_a_critical(game, talents):
    id = game.fated(talents=talents)
    whole = duel(game, id, "10C", skill="art")["margins"]
    game.on("1R 13T", "damage", targetId=id, track="4")
    return [whole, duel(game, id, "10C", skill="art")["margins"]]


@changes("rational-mind", [3, 3, 1, 9], [5, 3, 3, 11])
def test_rational_mind_stands_in_for_tenacity(game, talents):
    id, bully = game.fated(talents=talents, tenacity=1, intellect=3), game.fated("Bully")
    return [
        game.on("13R", "horror", characterId=id, tn=5)["duel"]["actingValue"],
        duel(game, id, resist="WILLPOWER")["actingValue"],
        duel(game, id, skill="centering", tags=["resist-manipulation"])["actingValue"],
        game.act(bully, "impose", "1R", targetId=id)["duel"]["tn"] - 3,
    ]


@changes("applied-learning", [3, 1], [6, 1], skill="mathematics", secondSkill="gambling")
def test_applied_learning_puts_a_rank_in_the_aspects_place(game, talents):
    id = game.fated(skills={"mathematics": 4, "gambling": 2}, talents=talents, cunning=1)
    return [duel(game, id, skill=skill)["actingValue"] for skill in ("gambling", "track")]


@changes("sum-of-all-knowledge", [0, 0, 0], [2, 1, 0])
def test_sum_of_all_knowledge_goes_by_the_aspect(game, talents):
    id = game.fated(skills={"history": 5, "art": 3, "convince": 5}, talents=talents)
    return [duel(game, id, skill=skill)["actingValue"] for skill in ("doctor", "track", "pistol")]


@changes("long-suffering", [-1, 2], [2, 2])
def test_long_suffering_takes_the_better_aspect(game, talents):
    id = game.fated(talents=talents, tenacity=-1, resilience=2)
    return [duel(game, id, skill=skill)["actingValue"] for skill in ("barter", "labor")]


@changes("thats-showbiz", [0, 0], [3, 0])
def test_thats_showbiz_uses_charm_for_social_duels(game, talents):
    id = game.fated(talents=talents, charm=3)
    return [duel(game, id, skill=skill)["actingValue"] for skill in ("deceive", "doctor")]


@changes("ingenious", [0, 0, 0], [2, 2, 0])
def test_ingenious_adds_half_of_intellect_to_work_with_tools(game, talents):
    id = game.fated(talents=talents, intellect=3)
    duels = ({"skill": "stitching"}, _tagged("lockpicking", "tools"), PLAIN)
    return [duel(game, id, **given)["actingValue"] for given in duels]


@changes("born-under-a-wandering-star", [-1, -1], [1, -1])
def test_a_wandering_star_drops_penalties_and_keeps_bonuses(game, talents):
    id = game.fated(talents=talents)
    return [fate(duel(game, id, skill=skill, bonuses=1, penalties=2)) for skill in ("navigation", "track")]


@changes("specialized-skill", False, True, skill="art", suit="TOMES")
def test_specialized_skill_meets_a_suit(game, talents):
    return duel(game, game.fated(talents=talents), "12R", skill="art", suits=["TOMES"])["success"]


@changes("plain-spoken", [0, 0], [0, 1])
@changes("undermine-confidence", [0, 0], [1, 0])
def test_talents_of_narrative_and_dramatic_time(game, talents):
    id = game.fated(talents=talents)
    before = fate(duel(game, id, skill="intimidate"))
    game.fight()
    return [before, fate(duel(game, id, skill="intimidate"))]


@changes("gruff", [0, 0], [-1, 0])
def test_gruff_hinders_scrutiny_of_its_holder(game, talents):
    id, other = game.fated(talents=talents), game.fated("Judge")
    return [fate(duel(game, other, skill=skill, opponentId=id)) for skill in ("scrutiny", "barter")]


@changes("all-in", [0, 0], [0, 1])
def test_all_in_needs_an_empty_hand(game, talents):
    id = game.fated(talents=talents)
    held = fate(duel(game, id, resist="DEFENSE"))
    game.do("discard", characterId=id, cards=game.hand(id))
    return [held, fate(duel(game, id, resist="DEFENSE"))]


@changes("work-smarter", [False, False, 3], [True, True, 1])
def test_work_smarter_lends_a_discards_suit(game, talents):
    id, friend = game.fated(talents=talents), game.fated("Friend")

    def succeeds(who, suit, card, **given):
        reply = game.on("12T", "duel", characterId=who, skill="art", tn=5, suits=[suit], auto=False, **given)
        return accept(game, reply, card)["duel"]["success"]

    return [succeeds(id, "CROWS", "7C"), succeeds(friend, "MASKS", "2M", nearby=near(id)), len(game.hand(id))]


def test_work_smarter_is_not_offered_where_no_suit_matters():
    game = Breach()
    id = game.fated(talents=["work-smarter"])
    assert game.on("5R", "duel", characterId=id, skill="art", tn=5, auto=False)["pending"] is None


@changes("scoundrel", [], [(2, 7), (2, 15)])
def test_scoundrel_picks_a_pocket_with_a_bonus(game, talents):
    id, mark = game.fated(talents=talents), game.npc(skills={"notice": 2})
    picks = []
    for given in ({"opponentId": mark}, {"tn": 5}):
        reply = game.on("9M 1R 2R", "duel", characterId=id, skill="barter", auto=False, **given)
        picks += [effect["duel"] for effect in effects(accept(game, reply, "declare", "15"), "DUEL")]
    return [(len(pick["flipped"]), pick["tn"]) for pick in picks]


@changes("team-work", [1, 0, 1], [3, 0, 3], takes=2)
def test_team_work_adds_to_assistance_either_way(game, talents):
    id, friend = game.fated(talents=talents), game.fated("Friend")
    game.act(id, "assist", targetId=friend)
    helped = [fate(duel(game, friend, skill="art")) for _ in range(2)]
    game.act(friend, "assist", targetId=id)
    return [*helped, fate(duel(game, id, skill="art"))]


@changes("calm-and-collected", [1, 2, 3], [2, 3, 3])
def test_calm_and_collected_raises_focus_up_to_three(game, talents):
    id = game.fated(talents=talents)
    return [game.give(id, "focused") and game.conditions(id)["focused"] for _ in range(3)]


def test_helluva_entrance_comes_back_with_each_scene():
    game = Breach()
    id = game.fated(talents=["helluva-entrance"])
    duel(game, id, skill="art")
    assert sources(effects(game.fight(), "DUEL")[0]["duel"]) == {"Helluva Entrance": 1}
    assert fate(duel(game, id, skill="art")) == 0


def test_improvise_is_no_second_toolkit_and_serves_a_doctor():
    game, talents = Breach(), [{"talent": "improvise", "skill": "doctor"}]
    id = game.fated(skills={"doctor": 1}, talents=talents)
    owner = game.fated(skills={"doctor": 1}, talents=talents, gear={"toolkits": [{"skill": "doctor"}]})
    game.do("correct", characterId=id, wounds=1)
    assert sources(duel(game, owner, skill="doctor")) == {"Toolkit": 1}
    assert game.on("5R 1R", "heal", targetId=id, kind="FIRST_AID", tools=False)["healing"]["healed"] == 1


def test_a_new_evening_is_a_new_scene():
    game = Breach()
    id = game.fated(talents=["helluva-entrance"])
    duel(game, id, skill="art")
    game.do("start-evening")
    assert fate(duel(game, id, skill="art")) == 1
