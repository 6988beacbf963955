"""Attacks with a weapon, which barriers, masks and summons all have a bearing on."""

from typing import Annotated

from fatewright.kit import CommandInput, Conflict, Id, Illegal, command
from fatewright.systems.genesys.content import Content
from fatewright.systems.genesys.entries import Quality, QualityRule
from fatewright.systems.genesys.pools import Modifiers
from fatewright.systems.genesys.session.actions import take_action
from fatewright.systems.genesys.session.checks import Check
from fatewright.systems.genesys.session.drafts import aim, skill_draft
from fatewright.systems.genesys.session.lookups import act_for, check_members, find_spell, is_dead, is_hidden
from fatewright.systems.genesys.session.ranges import range_between, state_range
from fatewright.systems.genesys.session.state import Blow, Ids, Table
from fatewright.systems.genesys.session.strikes import AVERAGE, Attack
from fatewright.systems.genesys.sheet import Range, Weapon


class AttackInput(CommandInput):
    attacker_id: Annotated[Id, "Who attacks."]
    target_id: Annotated[Id, "Who is attacked."]
    weapon: Annotated[Weapon | None, "The weapon."] = None
    spell_id: Annotated[Id | None, "In place of `weapon`: the spell that conjured one."] = None
    range: Annotated[Range | None, "The range to the target, which is remembered."] = None
    auto_fire: Annotated[bool, "Use the weapon's Auto-Fire, for one more Difficulty die."] = False
    bystander_ids: Annotated[Ids, "Those whom Blast would catch, where no range is known."] = []
    modifiers: Annotated[Modifiers | None, "Other changes to the pool."] = None


def qualities_of(content: Content, weapon: Weapon, at: str) -> list[tuple[Quality, int]]:
    found: dict[str, tuple[Quality, int]] = {}
    for index, rated in enumerate(weapon.qualities):
        pointer = f"{at}/qualities/{index}/quality"
        quality = content.qualities.find(rated.quality, pointer)
        if quality.id in found:
            raise Illegal("REPEATED_QUALITY", f"The quality {quality.id!r} is listed twice.", pointer)
        found[quality.id] = (quality, rated.rating)
    return list(found.values())


def _weapon(table: Table, given: AttackInput) -> Weapon:
    if given.weapon and not given.spell_id:
        return given.weapon
    if given.weapon or not given.spell_id:
        raise Illegal("ONE_WEAPON", "Give either a weapon or the spell that conjured one.", "/weapon")
    summon = find_spell(table, given.spell_id).summon
    if summon is None or summon.weapon is None:
        raise Conflict("NOT_A_WEAPON", "That spell conjured no weapon with statistics.", "/spellId")
    return summon.weapon


@command("attack")
def attack(table: Table, given: AttackInput) -> None:
    """Attack with a weapon: Average at engaged range, else one Difficulty die for each band."""
    id, target_id = given.attacker_id, given.target_id
    act_for(table, id, "/attackerId")
    target, weapon = table.member(target_id, "/targetId").name, _weapon(table, given)
    skill = table.content.skills.find(weapon.skill, "/weapon/skill")
    if is_dead(table, target_id):
        raise Conflict("TARGET_DEAD", f"{target} is dead.", "/targetId")
    blow = Blow(
        attacker_id=id,
        target_id=target_id,
        damage=weapon.damage,
        critical=weapon.critical,
        qualities=qualities_of(table.content, weapon, "/weapon"),
        auto_fire=given.auto_fire,
        melee=weapon.range is Range.ENGAGED,
        bystander_ids=check_members(table, given.bystander_ids, "/bystanderIds"),
    )
    if given.auto_fire and not blow.rating(QualityRule.AUTO_FIRE):
        raise Illegal("NO_AUTO_FIRE", "This weapon has no Auto-Fire.", "/autoFire")
    state_range(table, id, target_id, given.range)
    apart = range_between(table, id, target_id) or (Range.ENGAGED if blow.melee else Range.SHORT)
    if apart.band > weapon.range.band:
        detail = f"The weapon reaches {weapon.range.lower()} range, and {target} is at {apart.lower()}."
        raise (Illegal if given.range else Conflict)("OUT_OF_RANGE", detail, "/range")
    take_action(table, id)
    if is_hidden(table, id):
        table.withhold_input()
    draft = skill_draft(table, id, skill, (apart.band or AVERAGE) + given.auto_fire)
    aim(table, draft, target_id, melee=blow.melee)
    table.say(f"{table.name(id)} attacks {target}.")
    table.then(Attack(blow=blow, check=Check.of(id, skill.name, draft, given.modifiers, own=True)))
