"""A character in a session, and its Action Values as its condition leaves them."""

from dataclasses import dataclass
from typing import NamedTuple

from fatewright.kit import Conflict, Effect, Entry, NoteEffect, Origin
from fatewright.systems.fengshui.attributes import Attribute
from fatewright.systems.fengshui.content import MARTIAL_ARTS, Affliction, Skill
from fatewright.systems.fengshui.results import StatusEffect, Table
from fatewright.systems.fengshui.rules.fighting import BLIND_AIM_PENALTY, BLIND_IMPAIRMENT
from fatewright.systems.fengshui.rules.harm import ILLNESS_IMPAIRMENT, disability_impairment, wound_impairment
from fatewright.systems.fengshui.sheet import Billing, Sheet
from fatewright.systems.fengshui.state import CONDITION, PROFILE, Condition, Status

_HELPLESS = (Affliction.PARALYSIS, Affliction.SLEEP, Affliction.COMA)
IMPAIRING = (Affliction.SICKNESS, Affliction.DELUSIONS)


class Trait(NamedTuple):
    """A skill, or an attribute rolled by itself."""

    id: str
    name: str
    attribute: Attribute
    combat: bool = False
    ranged: bool = False

    @classmethod
    def of(cls, source: Skill | Attribute) -> "Trait":
        if isinstance(source, Attribute):
            return cls(source.lower(), source.title(), source)
        return cls(source.id, source.name, source.attribute, source.combat, source.ranged)

    def aimed(self, ranged: bool | None) -> bool:
        return self.ranged if ranged is None else ranged


PERCEPTION = Trait.of(Attribute.PERCEPTION)


def note_house(table: Table, entry: Entry) -> None:
    if entry.origin is Origin.HOUSE and entry.id not in table.result.house:
        table.result.house.append(entry.id)
        table.say(f"(House entry: {entry.name}.)")


def find_trait(table: Table, typed: str, at: str | None = "/skill") -> Trait:
    if attribute := Attribute.__members__.get(typed.strip().upper()):
        return Trait.of(attribute)
    skill = table.content.skills.find(typed, at)
    note_house(table, skill)
    return Trait.of(skill)


@dataclass(frozen=True, slots=True)
class Actor:
    table: Table
    id: str

    @classmethod
    def at(cls, table: Table, id: str, pointer: str) -> "Actor":
        table.member(id, pointer)
        return cls(table, id)

    @property
    def name(self) -> str:
        return self.table.name(self.id)

    @property
    def sheet(self) -> Sheet:
        return PROFILE.read(self.table, self.id).sheet

    @property
    def hidden(self) -> bool:
        return PROFILE.read(self.table, self.id).hidden

    @property
    def known(self) -> bool:
        """Whether the calling seat may know its numbers."""
        return not self.hidden or self.table.sees(self.id)

    @property
    def unnamed(self) -> bool:
        return self.sheet.billing is not Billing.NAMED

    @property
    def condition(self) -> Condition:
        return CONDITION.read(self.table, self.id)

    def edit(self) -> Condition:
        return CONDITION.edit(self.table, self.id)

    @property
    def status(self) -> Status:
        condition = self.condition
        if condition.dead:
            return Status.DEAD
        if any(not peril.slow for peril in condition.perils):
            return Status.DYING
        if condition.out:
            return Status.OUT
        if any(affliction in _HELPLESS for affliction in condition.afflictions):
            return Status.HELPLESS
        if condition.wakes_at is not None:
            return Status.UNCONSCIOUS
        return Status.ACTIVE if condition.discharged_at is None else Status.CONVALESCING

    @property
    def able(self) -> bool:
        return self.status is Status.ACTIVE

    @property
    def grappler_id(self) -> str | None:
        id = self.condition.grappler_id
        return id if id and self.id in Actor(self.table, id).condition.holding else None

    @property
    def pinned(self) -> bool:
        return self.condition.pinned and self.grappler_id is not None

    def require_alive(self, at: str) -> None:
        if self.condition.dead:
            raise Conflict("DEAD", f"{self.name} is dead.", at)

    def score(self, attribute: Attribute) -> int:
        return self.sheet.attributes.of(attribute)

    def points(self, pool: Attribute) -> int:
        """The Fortune, Fu or Magic points left to spend."""
        return 0 if self.unnamed else max(0, self.score(pool) - self.condition.spent.get(pool, 0))

    def training(self, skill_id: str) -> int | None:
        return next((known.action_value for known in self.sheet.skills if known.skill == skill_id), None)

    def impairment(self, skill_id: str = "", *, by_sight: bool = False) -> int:
        condition, sheet = self.condition, self.sheet
        total = wound_impairment(condition.wounds)
        total += sum(disability_impairment(disability.rating) for disability in condition.disabilities)
        if any(peril.ill for peril in condition.perils) or any(a in IMPAIRING for a in condition.afflictions):
            total += ILLNESS_IMPAIRMENT
        if not (sheet.empty_bottle and skill_id == MARTIAL_ARTS):
            total += condition.drunkenness
        if condition.blind:
            total += max(0, BLIND_IMPAIRMENT + BLIND_AIM_PENALTY * by_sight - sheet.blind_fighting)
        return total

    def value(self, trait: Trait, ranged: bool = False) -> int:
        trained = self.training(trait.id)
        base = self.score(trait.attribute) if trained is None else trained
        perceiving = trained is None and trait.attribute is Attribute.PERCEPTION
        return base - self.impairment(trait.id, by_sight=ranged or perceiving)

    def best(self, *traits: Trait) -> Trait:
        return max(traits, key=self.value)

    @property
    def dodge(self) -> int:
        if not self.able:
            return 0
        if self.sheet.dodge is not None:
            return max(0, self.sheet.dodge - self.impairment())
        skills = (self.table.content.skills.get(known.skill) for known in self.sheet.skills)
        values = (self.value(Trait.of(skill)) for skill in skills if skill and skill.combat)
        return max(0, self.value(Trait.of(Attribute.AGILITY)), *values)

    @property
    def move(self) -> int:
        return self.score(Attribute.MOVE) // (2 if self.condition.blind else 1)

    def soak(self, ignores_armor: bool = False) -> int:
        return self.score(Attribute.TOUGHNESS) + (0 if ignores_armor else self.sheet.armor)

    def tell(self, effect: Effect, vaguely: str) -> None:
        """Show an effect that holds this character's numbers. For a hidden NPC, players get `vaguely`."""
        table = self.table
        if table.secret:
            table.confide(None, effect)
            table.say(effect.text)
        elif self.hidden:
            table.confide(self.id, effect, NoteEffect(text=vaguely))
            table.say(vaguely)
        else:
            table.emit(effect)

    def announce(self, happening: str) -> None:
        """Tell of a change of status. One who can no longer act also loses its grip."""
        if self.condition.holding and not self.able:
            self.edit().holding = []
        text = f"{self.name} {happening}."
        self.table.emit(StatusEffect(text=text, character_id=self.id, status=self.status))
