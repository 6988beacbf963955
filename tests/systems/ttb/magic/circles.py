"""A table with a mage, whose acting value is 5 in every school, and a bandit at TN 9 or 8."""

from tests.support.games import LIBRARY, SYSTEMS
from tests.systems.ttb.tables import Breach

CONTENT = LIBRARY.content(SYSTEMS["ttb"], [])
SCHOOLS = dict.fromkeys(("sorcery", "enchanting", "necromancy", "prestidigitation"), 3)
MIND = dict.fromkeys(("charm", "cunning", "intellect", "tenacity"), 2)
EVERYTHING = {
    "magia": [entry.id for entry in CONTENT.magia],
    "immuto": [entry.id for entry in CONTENT.immuto],
}
BEAR = {"rank": 6, "defense": 4, "willpower": 3, "wounds": 9, "aspects": {"might": 4, "speed": 3}, "walk": 7}


def applied(*immuto):
    """Each is an id, an id with its times, or the whole entry."""
    pairs = ((one, 1) if isinstance(one, str) else one for one in immuto)
    return [one if isinstance(one, dict) else {"immuto": one[0], "times": one[1]} for one in pairs]


def near(**yards):
    return [{"characterId": f"character-{name[1:]}", "yards": far} for name, far in yards.items()]


class Circle(Breach):
    def __init__(self, theory="balanced-five", talents=(), skills=None, gear=None, packs=None, **aspects):
        super().__init__(**({"packs": packs} if packs else {}))
        self.seat = self.add_seat()
        held = {"theory": theory} if isinstance(theory, str) else theory
        gear = {"theory": held, "grimoires": [EVERYTHING], **(gear or {})}
        self.mage = self.fated(
            "Mage", SCHOOLS | (skills or {}), talents, seat=self.seat, gear=gear, **MIND | aspects
        )
        self.bandit = self.npc()

    def cast(self, cards, magia, *immuto, on=None, caster=None, **given):
        spell = {"magia": magia, "immuto": applied(*immuto), "targetId": on}
        return self.on(cards, "cast", characterId=caster or self.mage, **spell, **given)

    def bolt(self, damage_card, *immuto, on=None, **given):
        """A total of 14 is one margin over TN 9, so the damage flip is one card."""
        return self.cast(f"9T {damage_card}", "elemental-projectile", *immuto, on=on or self.bandit, **given)

    def hurt(self, id, wounds):
        self.do("correct", characterId=id, wounds=wounds)

    def kill(self, id):
        self.do("correct", characterId=id, dead=True)

    def wait(self, cards="", **time):
        return self.on(cards, "advance-clock", **time)

    @property
    def spells(self):
        return self.view()["spells"]
