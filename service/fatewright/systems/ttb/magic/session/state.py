"""What a session stores of magic."""

from fatewright.kit import Model, NotFound, Part
from fatewright.systems.ttb.actors import Actor
from fatewright.systems.ttb.magic.casting import COUNTER_SPELLING, Casting
from fatewright.systems.ttb.magic.magia import Ordeal, TurnsOf, Working
from fatewright.systems.ttb.magic.spells import SpellDuration, SpellFigure
from fatewright.systems.ttb.session.state import Table, load_if_here

MAX_ACTIVE_SPELLS = 500


class ActiveSpell(Model):
    """One Magia or element that lasts on one target, or a whole spell that waits."""

    id: str
    name: str
    magia: str
    # None while it waits.
    effect: Working | None
    caster_id: str
    bearer_id: str | None = None
    thing: str | None = None
    tn: int
    # As cast, and as disenchanting has left it. None for one that lasts while its caster keeps it up.
    duration: SpellDuration | None
    lasts: SpellDuration | None = None
    turns_of: TurnsOf = TurnsOf.TARGET
    turns_left: int | None = None
    ends_at: int | None = None
    figures: list[SpellFigure] = []
    ordeal: Ordeal | None = None
    # The condition that it holds up, and its share of the value.
    condition: str | None = None
    value: int = 0
    soulstone_id: str | None = None
    may_sustain: bool = False
    event: str | None = None

    @property
    def counter_id(self) -> str | None:
        """Whose turns it counts."""
        return self.bearer_id if self.turns_of is TurnsOf.TARGET else self.caster_id


class ActiveSpells(Model):
    by_id: dict[str, ActiveSpell] = {}


class Repeated(Model):
    """The recent castings of one Magia on a character."""

    until: list[int] = []
    barred_until: int = 0


class Lore(Model):
    """What magic has left on one character."""

    repeated: dict[str, Repeated] = {}
    prepared: list[str] = []
    # Its corpse has been raised or consumed.
    spent: bool = False


class Shields(Model):
    # Whom each character shields. One who is not listed shields itself.
    by_shielder: dict[str, list[str]] = {}


SPELLS = Part("spells", ActiveSpells)
# By active spell, for those that need it later. Apart, since it is large and seldom read.
CASTING = Part("casting", Casting)
LORE = Part("lore", Lore)
SHIELDS = Part("shields", Shields)


def active(table: Table) -> list[ActiveSpell]:
    return list(SPELLS.read(table).by_id.values())


def borne(table: Table, character_id: str, effect: Working) -> list[ActiveSpell]:
    return [one for one in active(table) if one.bearer_id == character_id and one.effect is effect]


def find_spell(table: Table, spell_id: str, at: str = "/spellId") -> ActiveSpell:
    if found := SPELLS.read(table).by_id.get(spell_id):
        return found
    raise NotFound("NO_SUCH_SPELL", f"No spell {spell_id!r} is active.", at)


def shield_rank(table: Table, target: Actor) -> int:
    """The best Counter-Spelling among those who shield a character. Another must be awake to do it."""
    shields = SHIELDS.read(table).by_shielder
    others = (load_if_here(table, id) for id, shielded in shields.items() if target.id in shielded)
    awake = [one for one in others if one and not (one.status.dead or one.status.unconscious)]
    return max(
        (one.skill(COUNTER_SPELLING) for one in awake + [target] * (target.id not in shields)), default=0
    )
