import pytest

from tests.support.games import GM, Game, refused
from tests.systems.ttb.campaigns import join

ID = "challenge-1"


@pytest.fixture
def game():
    return Game("ttb")


def locksmith(game, *talents, **sheet):
    return join(game, *talents, skills={"lockpicking": 2, "pistol": 4}, **sheet)


def start(game, **challenge):
    return game.do("start-challenge", **{"skills": ["lockpicking"], "tn": 10, "increments": 20, **challenge})


def work(game, id, *cards, by=GM, auto=True, challenge=ID, **given):
    game.next_cards("fate", *cards)
    return game.do("work-challenge", by, challengeId=challenge, characterId=id, auto=auto, **given)


def standing(reply):
    challenge = next(e["challenge"] for e in reply["effects"] if e["kind"] == "TTB_CHALLENGE")
    return challenge["state"], challenge["successes"]


def sources(reply):
    return [(modifier["source"], modifier["fate"]) for modifier in reply["duel"]["modifiers"]]


def test_margins_add_and_take_away_successes(game):
    id = locksmith(game)
    start(game, increments=4)
    # Totals of 3, 10, 15, 9, 5 and 15 against TN 10.
    assert [standing(work(game, id, card)) for card in ("1R", "8R", "13R", "7R", "3R", "13T")] == [
        *(("OPEN", successes) for successes in (0, 1, 3, 3, 2)),
        ("COMPLETE", 4),
    ]
    assert game.view()["challenges"] == []
    with refused("NO_SUCH_CHALLENGE"):
        work(game, id, "8T")


def test_the_black_joker_is_a_catastrophe_even_if_the_total_succeeds(game):
    id = locksmith(game)
    start(game, tn=1)
    assert standing(work(game, id, "BJ")) == ("CATASTROPHE", 0)


@pytest.mark.parametrize(
    ("cards", "state"),
    [
        (["1R", "1T"], "CATASTROPHE"),
        (["5R", "5T", "5C", "5M"], "CATASTROPHE"),
        (["1R", "5R"], "OPEN"),
        (["1R", "13R", "1T"], "OPEN"),
        (["1R", "11R", "1T"], "OPEN"),
    ],
)
def test_four_margins_of_failure_in_a_row_are_a_catastrophe(game, cards, state):
    id = locksmith(game)
    start(game, tn=14)
    assert [standing(work(game, id, card))[0] for card in cards][-1] == state


def test_workers_share_the_durations_the_clock_and_the_deadline(game):
    first, second, outsider = locksmith(game), locksmith(game), locksmith(game)
    start(game, duration=3600, deadline=2, workerIds=[first, second])
    work(game, first, "8R")
    work(game, first, "8T")
    assert game.table().clock == 7200
    with refused("OUT_OF_TIME"):
        work(game, first, "8C")
    with refused("NOT_A_WORKER"):
        work(game, outsider, "8C")
    assert standing(work(game, second, "8C")) == ("OPEN", 3)
    assert standing(work(game, second, "8M")) == ("OUT_OF_TIME", 4)
    assert game.table().clock == 7200


def test_a_deadline_waits_for_a_flip_that_may_still_be_cheated(game):
    first, second = locksmith(game), locksmith(game)
    start(game, increments=2, deadline=1, workerIds=[first, second])
    undecided = work(game, first, "8R", auto=False)
    assert standing(work(game, second, "8T")) == ("OPEN", 1)
    assert standing(game.decide(undecided)) == ("COMPLETE", 2)


def test_an_assistant_spends_the_duration_on_a_bonus(game):
    seats = game.add_seat(), game.add_seat()
    leader, helper = locksmith(game, by=seats[0]), locksmith(game, by=seats[1], name="The helper")
    start(game, deadline=1)
    with refused("NOT_YOUR_CHARACTER", "/assistantIds/0"):
        work(game, leader, "1R", by=seats[0], assistantIds=[helper])
    game.do("assist-challenge", seats[1], challengeId=ID, characterId=helper, targetId=leader)
    reply = work(game, leader, "1R", "8R", by=seats[0])
    assert (sources(reply), standing(reply)) == ([("Assisted by The helper", 1)], ("OUT_OF_TIME", 1))


@pytest.mark.parametrize(("leading", "helping", "flipped"), [(0, 0, 2), (1, 0, 3), (0, 2, 4), (1, 1, 4)])
def test_team_work_adds_bonuses_on_either_side(game, leading, helping, flipped):
    leader, helper = locksmith(game, *["team-work"] * leading), locksmith(game, *["team-work"] * helping)
    start(game)
    assert (
        len(work(game, leader, "8R", "8T", "8C", "8M", assistantIds=[helper])["duel"]["flipped"]) == flipped
    )
    assert len(work(game, leader, "9R")["duel"]["flipped"]) == 1


def test_steady_pace_gives_bonuses_after_a_success(game):
    id = locksmith(game, "steady-pace", "steady-pace")
    start(game)
    flips = [["8R"], ["7R", "7T", "7C"], ["8T"]]
    assert [len(work(game, id, *cards)["duel"]["flipped"]) for cards in flips] == [1, 3, 1]


@pytest.mark.parametrize(
    ("skill", "card", "successes"), [("lockpicking", "8R", 2), ("art", "8R", 1), ("lockpicking", "7R", 0)]
)
def test_time_is_money_adds_a_margin_to_a_success_with_its_skill(game, skill, card, successes):
    id = locksmith(game, {"talent": "time-is-money", "skill": skill})
    start(game)
    assert standing(work(game, id, card)) == ("OPEN", successes)


def test_no_time_for_this_shoots_once(game):
    plain, gunfighter = locksmith(game), locksmith(game, "no-time-for-this")
    start(game)
    with refused("WRONG_SKILL", "/skill"):
        work(game, plain, "6R", skill="pistol")
    assert standing(work(game, gunfighter, "6R", skill="pistol")) == ("OPEN", 1)
    with refused("WRONG_SKILL", "/skill"):
        work(game, gunfighter, "6T", skill="pistol")


def test_the_gm_moves_the_tn_or_abandons_the_challenge(game):
    id = locksmith(game)
    start(game)
    game.do("change-challenge", challengeId=ID, tn=5)
    assert standing(work(game, id, "8R")) == ("OPEN", 2)
    undecided = work(game, id, "8T", auto=False)
    assert standing(game.do("end-challenge", challengeId=ID)) == ("ABANDONED", 2)
    assert "does not count" in game.decide(undecided)["text"]


def test_in_dramatic_time_work_is_an_action(game):
    id = locksmith(game)
    start(game, duration=3600)
    game.do("start-combat", auto=True)
    work(game, id, "8R")
    with refused("NOT_ENOUGH_AP"):
        work(game, id, "8T")
    assert game.table().clock < 3600


def test_a_worker_may_leave_the_table(game):
    first, second = locksmith(game), locksmith(game)
    start(game, deadline=1, workerIds=[first, second])
    game.do("remove-character", characterId=second)
    assert standing(work(game, first, "8R")) == ("OUT_OF_TIME", 1)


@pytest.mark.parametrize(("leading", "helping", "flipped"), [(0, 0, 2), (1, 0, 3), (1, 2, 5)])
def test_team_work_adds_to_the_assist_action_too(game, leading, helping, flipped):
    leader, helper = locksmith(game, *["team-work"] * leading), locksmith(game, *["team-work"] * helping)
    game.do("act", characterId=helper, action="assist", targetId=leader)
    duels = [game.do("act", characterId=leader, action="evaluate", tn=5, auto=True)["duel"] for _ in range(2)]
    assert [len(duel["flipped"]) for duel in duels] == [flipped, 1]
