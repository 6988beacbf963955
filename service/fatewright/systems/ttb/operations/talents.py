"""Using a talent at will."""

from typing import Annotated

from fatewright.kit import CommandInput, Conflict, Id, Illegal, Key, command
from fatewright.systems.ttb.actors import Actor
from fatewright.systems.ttb.attacks import Arm, AttackOptions, Nearby, blow_of
from fatewright.systems.ttb.rules.hooks import Bound, Hook
from fatewright.systems.ttb.session import at_will
from fatewright.systems.ttb.session.actions import carry_out, pay
from fatewright.systems.ttb.session.attack import arm_for
from fatewright.systems.ttb.session.state import Table, check_nearby, involve, living
from fatewright.systems.ttb.talents import Talent


class UseTalentInput(AttackOptions, CommandInput):
    character_id: Annotated[Id, "Who uses it."]
    talent: Annotated[Key, "A talent that is used at will."]
    target_id: Annotated[Id | None, "Whom it is used on."] = None
    nearby: Annotated[Nearby, "Who can see or hear the character. For attacks, who is near the target."] = []


def _unusable(actor: Actor, talent: Talent, why: str) -> Conflict:
    return Conflict("TALENT_NOT_USABLE", f"{actor.name} cannot use {talent.name}: {why}.", "/talent")


def _rule_for(
    actor: Actor, talent: Talent, held: list[Bound], target: Actor | None, arm: Arm | None
) -> Bound:
    if bound := next((bound for bound in held if at_will.fits(bound, actor, target, arm)), None):
        if not actor.may_use(bound):
            raise _unusable(actor, talent, f"it acts once a {str(bound.rule.once).lower()}")
        return bound
    aimed = [bound for bound in held if at_will.needs_target(bound)]
    if arm and aimed and target and target.id != actor.id:
        raise Illegal(
            "WRONG_WEAPON", f"{talent.name} needs a weapon of the skill chosen for it.", "/weaponId"
        )
    if aimed:
        detail = f"{talent.name} needs a targetId that it can work on. {talent.description}"
        raise Illegal("ILLEGAL_TARGET", detail.strip(), "/targetId")
    raise _unusable(actor, talent, "this is not its moment")


@command("use-talent")
def use_talent(table: Table, given: UseTalentInput) -> None:
    """Use a talent that waits for no flip. Those that do are offered as decisions when their time comes.

    The view lists them in `freeActions` and `dramaticTime.actions`. The fields of an attack are for talents
    that attack, such as Flurry.
    """
    table.act_for(given.character_id)
    actor = living(table, given.character_id, "/characterId")
    talent = table.content.talents.find(given.talent, "/talent")
    if not (held := [bound for bound in actor.held(Hook.USE) if bound.source_id == talent.id]):
        at_will_talent = any(rule.hook is Hook.USE for rule in talent.rules)
        raise _unusable(
            actor, talent, "it is not on the sheet" if at_will_talent else "it is not used at will"
        )
    if actor.status.unconscious:
        raise _unusable(actor, talent, "nobody can while unconscious")
    target = living(table, given.target_id, "/targetId") if given.target_id else None
    arm = arm_for(actor, given) if any(map(at_will.needs_weapon, held)) else None
    bound = _rule_for(actor, talent, held, target, arm)
    check_nearby(table, given.nearby, target.id if arm and target else actor.id)
    use = at_will.use_of(actor, bound, given.target_id if at_will.needs_target(bound) else None, given.nearby)
    if arm and target:
        if given.yards is not None and given.yards > arm.range:
            raise Illegal("OUT_OF_RANGE", f"This weapon reaches {arm.range} yards.", "/yards")
        if target.flips and not actor.flips:
            involve(table, target)
        stray = ["into-engagement"] * given.into_engagement
        use.blow = blow_of(actor, target.id, arm, given, "action", f"action:{talent.id}", *stray)
    if actor.hidden:
        table.withhold_input()
    if (cost := at_will.action_cost(bound)) is None:
        involve(table, actor)
        table.then(use)
    else:
        price = pay(table, actor, talent.id, cost, at_will.weapon_facts(actor, arm))
        carry_out(table, actor, price, use, target_id=use.other_id)

    if not at_will.can_pay(table, actor, bound):
        cards = bound.rule.discard
        raise Conflict("EMPTY_HAND", f"{talent.name} costs {cards} card{'s' * (cards > 1)}.", "/talent")
    if at_will.needs_friends(bound) and not use.friends(table, actor, bound.rule.within):
        raise Illegal("NO_FRIENDS_NEARBY", f"{talent.name} needs a friend among those nearby.", "/nearby")
    if not use.ways(table):
        raise _unusable(actor, talent, "it has nothing to work on now")
