"""Talents of the sheet, the campaign and Ongoing Challenges, and those of magic."""

from tests.systems.ttb.campaigns import offered
from tests.systems.ttb.magic.circles import Circle
from tests.systems.ttb.tables import effects
from tests.systems.ttb.talents.proofs import changes, fate, refusal, use


@changes("sturdy", (2, 4, 4, 4, 3), (2, 5, 4, 4, 3))
@changes("rush", (2, 4, 4, 4, 3), (2, 4, 4, 6, 3), takes=2)
@changes("better-part-of-valor", (2, 4, 4, 4, 3), (2, 4, 6, None, 3))
@changes("grace-under-fire", (2, 4, 4, 4, 3), (5, 4, 4, 4, 3))
@changes("great-fate", (2, 4, 4, 4, 3), (2, 4, 4, 4, 4))
def test_derived_aspects(game, talents):
    character = game.character(game.fated(talents=talents, grace=3))
    return *(character["derived"][n] for n in ("defense", "wounds", "walk", "charge")), character["handSize"]


@changes("armor-training", 1, 2)
def test_armor_training(game, talents):
    id = game.fated(talents=talents, gear={"limbs": [{"limb": "pneumatic-arm"}]})
    return game.character(id)["derived"]["defense"]


@changes("twisted-fates", {"1R"}, {"2R"}, card="1R", shift=1)
def test_twisted_fates(game, talents):
    game.fated(talents=talents)
    return set(game.table().piles["twist-0"].canonical) & {"1R", "2R"}


@changes("great-thinker", ["art"], ["art", "history"], skill="history")
@changes("classically-trained", ["art"], ["art", "bewitch"], skill="bewitch")
@changes("quick-study", ["art"], ["art", "doctor"])
def test_skills_of_the_epilogue(game, talents):
    id = game.fated(skills={"history": 5, "bewitch": 5}, talents=talents, gear={"xp": 9})
    share = {"characterId": id, "skills": ["art", "history", "bewitch"], "seenSkills": ["doctor"]}
    game.do("epilogue", characters=[share])
    return offered(game, id)[1:]


def _work(game, id, cards, **given):
    return game.on(cards, "work-challenge", challengeId="challenge-1", characterId=id, **given)


@changes("steady-pace", (0, 2, "WRONG_SKILL"), (2, 2, "WRONG_SKILL"), takes=2)
@changes("time-is-money", (0, 2, "WRONG_SKILL"), (0, 4, "WRONG_SKILL"), skill="labor")
@changes("no-time-for-this", (0, 2, "WRONG_SKILL"), (0, 2, None))
def test_ongoing_challenges(game, talents):
    id = game.fated(talents=talents)
    game.do("start-challenge", skills=["labor"], tn=10, increments=20)
    _work(game, id, "10R")
    second = _work(game, id, "10R 10T 10C")
    successes = effects(second, "CHALLENGE")[0]["challenge"]["successes"]
    return fate(second["duel"]), successes, refusal(lambda: _work(game, id, "10M", skill="pistol"))


@changes("arcane-musings", [False, False], [True, False])
@changes("morbid-thoughts", [False, False], [False, True])
def test_a_spells_suit_is_waived(_, talents):
    spells = ("divination", "subsume-corpse")
    return [Circle(talents=talents).cast("9R 1R", magia)["duel"]["success"] for magia in spells]


UNKNOWN = "NOT_IN_GRIMOIRE"


@changes("mastered-magia", [UNKNOWN, UNKNOWN], [None, UNKNOWN], magia="sleep")
@changes("mastered-immuto", [UNKNOWN, UNKNOWN], [UNKNOWN, None], immuto="pulse")
def test_mastered_magic_needs_no_grimoire(_, talents):
    game = Circle(talents=talents, gear={"grimoires": [{"magia": ["heal"]}]})
    return [
        refusal(lambda: game.cast("1R", "sleep", on=game.bandit)),
        refusal(lambda: game.cast("1R", "heal", "pulse", on=game.mage)),
    ]


@changes("spell-affinity", [0, 1], [1, 2], magia="beckon")
@changes("empowered-channeling", [0, 1], [0, 2])
def test_bonuses_to_cast(_, talents):
    game = Circle(talents=talents)
    plain = fate(game.cast("1R 2R", "beckon", on=game.bandit)["duel"])
    game.give(game.mage, "focused")
    return [plain, fate(game.cast("1R 2R 3R", "beckon", on=game.bandit)["duel"])]


@changes("counter-spell", True, False)
def test_counter_spell(_, talents):
    game = Circle(talents=[{"talent": "specialized-skill", "skill": "necromancy", "suit": "MASKS"}])
    return game.cast("13R", "beckon", on=game.npc(talents=talents))["duel"]["success"]


@changes("will-of-ages", "TOO_MANY_SHIELDED", None)
def test_will_of_ages(_, talents):
    game = Circle(skills={"counter-spelling": 3}, talents=talents)
    return refusal(lambda: game.do("shield", characterId=game.mage, targetIds=[game.mage, game.fated()]))


@changes("macabre-infusions", 2, 4)
def test_macabre_infusions(_, talents):
    game = Circle(talents=talents)
    game.hurt(game.mage, 3)
    use(game, game.mage, talents)
    game.cast("4T 1R", "elemental-strike", "decay", on=game.mage)
    return game.wounds(game.mage)


@changes("unholy-beacon", None, "character-1")
def test_unholy_beacon(game, talents):
    id, husk = game.fated(talents=talents), game.npc(characteristics=["UNDEAD"], aspects={"intellect": -5})
    use(game, id, talents, targetId=husk)
    return game.character(husk)["controllerId"]
