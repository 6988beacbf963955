"""What an attack is made with."""

from typing import Annotated, NamedTuple

from fatewright.kit import Conflict, Count, Illegal, Key, Model
from fatewright.systems.fengshui.attributes import Attribute
from fatewright.systems.fengshui.content import MARTIAL_ARTS, MEDICINE
from fatewright.systems.fengshui.results import Table
from fatewright.systems.fengshui.session.actor import Actor, Trait, find_trait, note_house
from fatewright.systems.fengshui.session.shots import RollTerms
from fatewright.systems.fengshui.state import Dose


class PoisonDose(Model):
    """A poison and its strength."""

    type: Annotated[Key, "An entry of `poisons`."] = "deadly"
    potency: Annotated[Count | None, "By default the poisoner's Action Value in `skill`."] = None
    skill: Annotated[Key, "The skill that it was made with."] = MEDICINE
    subtle: Annotated[bool, "Players learn of it only by `diagnose`, against the poisoner's Medicine."] = (
        False
    )


class WeaponTerms(RollTerms):
    weapon: Annotated[Key | None, "An entry of `weapons`. With no `damage` either, a punch."] = None
    damage: Annotated[Count | None, "The whole damage value, in place of a weapon's."] = None
    skill: Annotated[Key | None, "By default the weapon's, or Martial Arts."] = None
    ranged: Annotated[bool | None, "Whether it is aimed over a distance. By default as the skill is."] = None


class Blow(NamedTuple):
    trait: Trait
    value: int
    damage: int
    ignores_armor: bool


def dose_of(table: Table, given: PoisonDose, poisoner: Actor | None) -> Dose:
    poison = table.content.poisons.find(given.type, "/poison/type")
    note_house(table, poison)
    trait, potency = find_trait(table, given.skill, "/poison/skill"), given.potency
    if potency is None:
        if poisoner is None:
            raise Illegal("NO_POTENCY", "A poison with no poisoner needs a potency.", "/poison/potency")
        potency = poisoner.training(trait.id) or poisoner.score(trait.attribute)
    dose = Dose(name=poison.name, potency=potency, affliction=poison.affliction, disabling=poison.disabling)
    if given.subtle:
        table.withhold_input()
        dose.subtle, dose.known = True, False
        dose.subtlety = poisoner.value(find_trait(table, MEDICINE)) if poisoner else potency
    return dose


def _needs_weapon(table: Table, trait: Trait) -> bool:
    """True of Guns, which has no unarmed move, but not of Sorcery, which has no weapons at all."""
    weapons = [w for w in table.content.weapons if table.content.skills[w.skill].id == trait.id]
    return bool(weapons) and not any(weapon.unarmed for weapon in weapons)


def blow_of(attacker: Actor, given: WeaponTerms, target: Actor | None) -> Blow:
    table = attacker.table
    skill, damage, ignores_armor, weapon = MARTIAL_ARTS, 0, False, None
    bare = not given.weapon and given.damage is None
    if bare and given.skill and find_trait(table, given.skill).id != MARTIAL_ARTS:
        raise Illegal("NO_DAMAGE", "An attack with this skill needs a weapon or its damage.", "/damage")
    if given.weapon or given.damage is None:
        weapon = table.content.weapons.find(given.weapon or "punch", "/weapon")
        note_house(table, weapon)
        if weapon.needs_grapple and not (target and target.grappler_id == attacker.id):
            raise Conflict("NOT_GRAPPLING", f"{weapon.name} needs the target in a grapple.", "/weapon")
        skill, ignores_armor = weapon.skill, weapon.ignores_armor
        damage = weapon.damage + attacker.score(Attribute.STRENGTH) * weapon.adds_strength
    trait = find_trait(table, given.skill or skill)
    if attacker.condition.disarmed and (not weapon.unarmed if weapon else _needs_weapon(table, trait)):
        raise Conflict("DISARMED", f"{attacker.name} is disarmed, and must rearm first.", "/weapon")
    value = attacker.value(trait, trait.aimed(given.ranged)) + given.modifier
    return Blow(trait, value, damage if given.damage is None else given.damage, ignores_armor)
