"""Seats characters at a table whose next cards a test chooses."""

from tests.support.games import Game

# Rams 1, 5, 9, 13; Tomes 4, 8, 12; Crows 3, 7, 11; Masks 2, 6, 10.
TWIST = {"defining": "RAMS", "ascendant": "TOMES", "center": "CROWS", "descendant": "MASKS"}


class Breach(Game):
    def __init__(self, **session):
        super().__init__("ttb", **{"stack": ["1R"], **session})

    def fated(
        self,
        name="Ranger",
        skills=None,
        talents=(),
        hand=("7C", "13R", "2M"),
        seat=None,
        gear=None,
        **aspects,
    ):
        sheet = {
            "name": name,
            "aspects": aspects,
            "skills": ranks(skills),
            "twist": TWIST,
            "talents": [{"talent": one} if isinstance(one, str) else one for one in talents],
            **(gear or {}),
        }
        return self.do("add-character", sheet=sheet, twistStack=list(hand), seatId=seat)["characterId"]

    def npc(self, name="Bandit", skills=None, **given):
        numbers = {"rank": 5, "defense": 4, "willpower": 3, "wounds": 20, "skills": ranks(skills)}
        return self.do("add-npc", name=name, **numbers | given)["characterId"]

    def on(self, cards, name, /, **given):
        """A command with these cards on top of the Fate Deck, taking defaults unless `auto` says not."""
        self.next_cards("fate", *cards.split())
        return self.do(name, **{"auto": True, **given})

    def hand(self, id):
        return [card["code"] for card in self.character(id)["hand"]]

    def wounds(self, id):
        return self.character(id)["wounds"]

    def conditions(self, id):
        return {held["condition"]: held["value"] for held in self.character(id)["conditions"]}

    def give(self, id, condition, **given):
        return self.do("add-condition", characterId=id, condition=condition, **given)

    def act(self, id, action, cards="", **given):
        return self.on(cards, "act", characterId=id, action=action, **given)

    def fight(self, *ids, cards="13T"):
        """Dramatic Time, in which the first of the Fated flips high."""
        return self.on(cards, "start-combat", characterIds=list(ids) or None)

    def end_turn(self, cards=""):
        return self.on(cards, "end-turn")

    @property
    def time(self):
        return self.view()["dramaticTime"]


def ranks(skills):
    return [{"skill": skill, "rank": rank} for skill, rank in (skills or {}).items()]


def codes(cards):
    return [card["code"] for card in cards]


def options(reply):
    return [option["id"] for option in reply["pending"]["options"]]


def effects(reply, kind):
    return [effect for effect in reply["effects"] if effect["kind"] == f"TTB_{kind}"]


def sources(result):
    return {modifier["source"]: modifier["fate"] for modifier in result["modifiers"]}
