"""A table with rigged dice. `rolling(3, -1)` makes the next two rolls come to +3 and -1."""

from tests.support.games import GM, Game


def sheet(name, skills=None, extra=None, **attributes):
    known = [{"skill": skill, "actionValue": value} for skill, value in (skills or {}).items()]
    return {"name": name, "attributes": attributes, "skills": known, **(extra or {})}


class Table(Game):
    def __init__(self, **session):
        super().__init__("fengshui", **session)

    def hero(self, skills=None, extra=None, seat=None, name="The hero", **attributes):
        given = sheet(name, skills, extra, **attributes)
        return self.do("add-character", sheet=given, seatId=seat)["characterId"]

    def npc(self, skills=None, extra=None, hidden=False, name="The foe", **attributes):
        given = sheet(name, skills, extra, **attributes)
        return self.do("add-npc", sheet=given, hidden=hidden)["characterId"]

    def mook(self, skills=None, extra=None, **attributes):
        return self.npc(skills, {"billing": "UNNAMED", **(extra or {})}, name="The goon", **attributes)

    def rolling(self, *totals):
        assert all(abs(total) <= 4 for total in totals)
        self.next_dice(*(face for total in totals for face in (1 + max(total, 0), 1 - min(total, 0))))
        return self

    def fight(self, *initiative_dice):
        self.next_dice(*initiative_dice)
        return self.do("start-combat")

    def attack(self, attacker, target, total=0, *then, by=GM, **given):
        return self.rolling(total, *then).do("attack", by, attackerId=attacker, targetId=target, **given)

    def stunt(self, actor, target, total=0, **given):
        return self.rolling(total).do("stunt", characterId=actor, targetId=target, auto=True, **given)

    def wound(self, target, wounds, *totals, **given):
        return self.rolling(*totals).do(
            "damage", targetId=target, damage=wounds, ignoreToughness=True, **given
        )

    def value(self, id, skill, **given):
        return self.do("check", characterId=id, skill=skill, difficulty=0, **given)["check"]["actionValue"]

    def of(self, id, field, by=GM):
        return self.character(id, by)[field]

    def minutes_left(self, id):
        return (self.of(id, "dying")[0]["deadline"] - self.session()["clock"]) / 60


def checks(reply):
    return [effect["check"] for effect in reply["effects"] if effect["kind"] == "FENGSHUI_CHECK"]
