"""Helpers for the tests of what happens between scenes."""

from tests.support.games import GM

TWIST = {"defining": "RAMS", "ascendant": "TOMES", "center": "CROWS", "descendant": "MASKS"}


def join(game, *talents, by=GM, name="The drifter", skills=None, **sheet):
    takes = [{"talent": take} if isinstance(take, str) else take for take in talents]
    ranks = [{"skill": skill, "rank": rank} for skill, rank in (skills or {}).items()]
    sheet = {"name": name, "twist": TWIST, "talents": takes, "skills": ranks, **sheet}
    return game.do("add-character", by, sheet=sheet, auto=True)["characterId"]


def sheet_of(game, id):
    return game.character(id)["sheet"]


def ranks_of(game, id):
    return {held["skill"]: held["rank"] for held in sheet_of(game, id)["skills"]}


def waiting(game, id, by=GM):
    return next((pending for pending in game.session(by)["pending"] if pending["characterId"] == id), None)


def offered(game, id):
    return [option["id"] for option in waiting(game, id)["options"]]


def answer(game, id, *options, by=GM):
    for option in options:
        game.do("decide", by, pendingId=waiting(game, id)["id"], option=option)
