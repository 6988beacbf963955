"""Assembles an attack: the weapon, the circumstances, whose duel it is, and the damage flip that follows."""

from enum import StrEnum
from typing import Annotated, NamedTuple

from pydantic import Field

from fatewright.kit import Id, Key, Model
from fatewright.kit.content import house_ids
from fatewright.systems.ttb.actors import Actor
from fatewright.systems.ttb.aspects import Aspect
from fatewright.systems.ttb.content import Content
from fatewright.systems.ttb.gear import wielded
from fatewright.systems.ttb.rules.damage import TrackText
from fatewright.systems.ttb.rules.duels import Resist
from fatewright.systems.ttb.rules.flips import FateCount, Modifier, given_modifiers
from fatewright.systems.ttb.rules.hooks import Hook
from fatewright.systems.ttb.rules.status import FAR, Near, Yards
from fatewright.systems.ttb.rules.tables import accuracy
from fatewright.systems.ttb.sheet import CarriedWeapon
from fatewright.systems.ttb.skills import SkillCategory
from fatewright.systems.ttb.terms import DuelSetup, resisted, reversed_modifiers, skill_value

CALLED_SHOT_TN = 4

Tags = Annotated[list[Key], Field(max_length=20)]
Nearby = Annotated[list[Near], Field(max_length=30)]


class Cover(StrEnum):
    """What the target is behind. Soft cover hinders the attack, and hard cover its damage too."""

    NONE = "NONE"
    SOFT = "SOFT"
    HARD = "HARD"


class LooseWeapon(Model):
    """A weapon that is not on the sheet, and so needs no readying or ammunition."""

    skill: Annotated[Key, "The skill that attacks with it."]
    track: Annotated[TrackText, "Its damage, such as `2/3/5`, `2/3b/5bb` or `3`."]
    aspect: Annotated[Aspect | None, "The Aspect, if not the skill's own."] = None
    resist: Annotated[Resist, "What resists it."] = Resist.DEFENSE
    ignores_armor: Annotated[bool, "Whether armor does nothing against it."] = False


class AttackOptions(Model):
    weapon: Annotated[LooseWeapon | None, "The weapon, if it is not a carried one."] = None
    weapon_id: Annotated[Id | None, "A carried weapon's id. With neither, the attack is unarmed."] = None
    bonuses: Annotated[FateCount, "The attacker's bonuses. An NPC's are the defender's penalties."] = 0
    penalties: Annotated[FateCount, "The attacker's penalties. An NPC's are the defender's bonuses."] = 0
    yards: Annotated[Yards | None, "The distance, to be checked against the range or the move."] = None
    cover: Annotated[Cover, "The target's cover."] = Cover.NONE
    blind: Annotated[bool, "The attacker cannot see the target: two penalties."] = False
    called_shot: Annotated[bool, "It is aimed at a small mark: TN +4."] = False
    superior_position: Annotated[bool, "The attacker has high ground or the like: a bonus."] = False
    unstable: Annotated[bool, "The attacker's footing is unsteady: a penalty."] = False
    thrown: Annotated[bool, "A melee weapon that is balanced for it is thrown."] = False
    in_melee: Annotated[bool, "A ranged weapon is used as a melee one, by a talent that allows it."] = False
    into_engagement: Annotated[bool, "The target is in melee: a shot may hit anyone within a yard."] = False
    nearby: Annotated[Nearby, "Who is near the target: for blasts, stray shots, soulstones and talents."] = []
    tags: Annotated[Tags, "What the story says of it, from the `tags` catalogue."] = []
    target_tags: Annotated[Tags, "The same, from the target's side."] = []


class Arm(Model):
    """A weapon as an attack uses it."""

    name: str = ""
    skill: str
    track: str
    aspect: Aspect | None = None
    resist: Resist = Resist.DEFENSE
    ignores_armor: bool = False
    melee: bool
    range: int = FAR
    facts: list[str] = []
    modifiers: list[Modifier] = []
    may_trigger: bool = True
    carried_id: str | None = None
    house: list[str] = []


class Blow(Model):
    """An attack, checked and with its ids in canonical form."""

    attacker_id: str
    target_id: str
    arm: Arm
    facts: list[str] = []
    target_facts: list[str] = []
    modifiers: list[Modifier] = []
    damage_modifiers: list[Modifier] = []
    nearby: list[Near] = []


class Aimed(NamedTuple):
    setup: DuelSetup
    # Whether the duel is the target's.
    defending: bool


def loose_arm(content: Content, weapon: LooseWeapon) -> Arm:
    skill = content.skills.find(weapon.skill, "/weapon/skill")
    return Arm(
        skill=skill.id,
        track=weapon.track,
        aspect=weapon.aspect,
        resist=weapon.resist,
        ignores_armor=weapon.ignores_armor,
        melee=skill.category is SkillCategory.CLOSE_COMBAT,
    )


def unarmed(actor: Actor) -> Arm:
    skills = [id for id in ("pugilism", "martial-arts") if id in actor.content.skills]
    skill = max(skills, key=lambda id: skill_value(actor, id, None, actor.facts)[1])
    hands = actor.content.measures["unarmed"]
    return Arm(
        name=hands.name.lower(),
        skill=skill,
        track=hands.track or "0",
        melee=True,
        range=hands.yards,
        facts=["unarmed"],
        house=house_ids([hands]),
    )


def carried_arm(actor: Actor, carried: CarriedWeapon, thrown: bool = False) -> Arm:
    weapon, changes, house = wielded(actor.content, carried)
    melee = actor.content.skills[weapon.skill].category is SkillCategory.CLOSE_COMBAT and not thrown
    reach = weapon.range + weapon.range_per_focus * actor.status.value("focused")
    in_hand = [c for c in actor.sheet.weapons if c.id in (actor.status.ready or ())]
    paired = sum(other.weapon == carried.weapon for other in in_hand) > 1
    hands = "two-handed" if weapon.hands == 2 else "one-handed"
    arm = Arm(
        name=weapon.name,
        skill="thrown-weapons" if thrown else weapon.skill,
        track=weapon.track,
        melee=melee,
        range=max((change.thrown_range for change in changes), default=0) if thrown else reach,
        facts=[
            hands,
            f"weapon:{weapon.kind.lower().replace('_', '-')}",
            *["paired"] * paired,
            *["slugs"] * weapon.slugs,
        ],
        modifiers=[Modifier(source=c.name, fate=c.attack_bonuses) for c in changes if c.attack_bonuses],
        may_trigger=not any(change.no_triggers for change in changes),
        carried_id=carried.id,
        house=house,
    )
    return _with_range(actor, arm)


def _with_range(actor: Actor, arm: Arm) -> Arm:
    facts = actor.facts.union(arm.facts, ["melee" if arm.melee else "ranged", f"skill:{arm.skill}"])
    for bound in actor.rules(Hook.RANGE, facts):
        rule = bound.rule
        longer = max(0, min(FAR, arm.range * rule.times + rule.value))
        arm.range = longer if rule.at_most is None else max(arm.range, min(rule.at_most, longer))
    return arm


def for_melee(actor: Actor, arm: Arm) -> Arm | None:
    """The weapon as a melee one, if it is one or a talent makes it serve as one."""
    if arm.melee:
        return arm
    allowing = actor.exceptions("in-melee", frozenset([f"skill:{arm.skill}", *arm.facts]))
    if not allowing:
        return None
    return _with_range(actor, arm.model_copy(update={"melee": True, "range": max(1, allowing[0].rule.value)}))


def tag_facts(content: Content, tags: list[str], at: str = "/tags") -> list[str]:
    return [f"tag:{content.tags.find(tag, f'{at}/{index}').id}" for index, tag in enumerate(tags)]


def blow_of(attacker: Actor, target_id: str, arm: Arm, given: AttackOptions, *facts: str) -> Blow:
    circumstances = (
        # One who has the Blind condition is not blinded twice.
        (given.blind and not attacker.status.value("blind"), Modifier(source="Attacking blind", fate=-2)),
        (given.called_shot, Modifier(source="Called shot", tn=CALLED_SHOT_TN)),
        (given.superior_position, Modifier(source="Superior position", fate=1)),
        (given.unstable, Modifier(source="Unstable footing", fate=-1)),
        (given.cover is not Cover.NONE, Modifier(source=f"{given.cover.title()} cover", fate=-1)),
    )
    covered = [] if given.cover is Cover.NONE else [f"{given.cover.lower()}-cover"]
    return Blow(
        attacker_id=attacker.id,
        target_id=target_id,
        arm=arm,
        facts=[*facts, *tag_facts(attacker.content, given.tags)],
        target_facts=[*covered, *tag_facts(attacker.content, given.target_tags, "/targetTags")],
        modifiers=given_modifiers(given.bonuses, given.penalties)
        + [m for holds, m in circumstances if holds],
        damage_modifiers=[Modifier(source="Hard cover", fate=-1)] * (given.cover is Cover.HARD),
        nearby=given.nearby,
    )


def attack_facts(blow: Blow) -> list[str]:
    area = ["area"] * ("b" in blow.arm.track)
    return ["attack", "melee" if blow.arm.melee else "ranged", *area, *blow.arm.facts, *blow.facts]


def aim(attacker: Actor, target: Actor, blow: Blow) -> Aimed:
    """The attacker's duel, unless an NPC attacks one who flips."""
    arm, facts, modifiers = blow.arm, attack_facts(blow), blow.arm.modifiers + blow.modifiers
    defended = ["defend", *blow.target_facts]
    if attacker.flips or not target.flips:
        setup = DuelSetup(
            character_id=attacker.id,
            skill=arm.skill,
            aspect=arm.aspect,
            tn=None,
            facts=facts,
            modifiers=modifiers,
            opposed=defended,
            # Their distances are from the target, so only rules without a range reach the attacker.
            nearby=[Near(character_id=near.character_id, yards=FAR) for near in blow.nearby],
            may_trigger=arm.may_trigger,
        )
        return Aimed(resisted(setup, target, arm.resist), defending=False)
    _, value, opposed = skill_value(attacker, arm.skill, arm.aspect, attacker.facts.union(facts))
    setup = DuelSetup(
        character_id=target.id,
        resist=arm.resist,
        tn=value + attacker.rank,
        facts=defended,
        modifiers=reversed_modifiers(modifiers),
        opponent_id=attacker.id,
        opposed=sorted(opposed),
        nearby=blow.nearby,
    )
    return Aimed(setup, defending=True)


def accuracy_modifiers(content: Content, difference: int, *, defending: bool = False) -> list[Modifier]:
    """What a hit by so many points does to its damage flip."""
    numbers = content.numbers
    fate = accuracy(numbers.defense_accuracy if defending else numbers.attack_accuracy, difference)
    return [Modifier(source="Accuracy", fate=fate)] if fate else []
