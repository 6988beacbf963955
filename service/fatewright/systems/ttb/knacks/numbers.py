"""Functions for talents whose numbers come from their holder's sheet. They are pure, so the odds see them."""

from fatewright.systems.ttb.actors import Actor
from fatewright.systems.ttb.aspects import Aspect
from fatewright.systems.ttb.derived import half_up
from fatewright.systems.ttb.rules.flips import Modifier
from fatewright.systems.ttb.rules.hooks import Bound, Facts
from fatewright.systems.ttb.skills import SkillCategory
from fatewright.systems.ttb.terms import number_function


def _gain(bound: Bound, value: int) -> Modifier | None:
    return Modifier(source=bound.source, value=value) if value > 0 else None


def _aspect_in(facts: Facts) -> Aspect | None:
    return next((aspect for aspect in Aspect if f"aspect:{aspect.lower()}" in facts), None)


@number_function("half-scrutiny")
def half_scrutiny(holder: Actor, bound: Bound, facts: Facts) -> Modifier | None:
    return _gain(bound, half_up(holder.skill("scrutiny")))


@number_function("half-intellect")
def half_intellect(holder: Actor, bound: Bound, facts: Facts) -> Modifier | None:
    return _gain(bound, half_up(holder.aspect(Aspect.INTELLECT)))


@number_function("half-academic")
def half_academic(holder: Actor, bound: Bound, facts: Facts) -> Modifier | None:
    """Half the best Academic skill that shares the duel's Aspect, rounded down."""
    aspect, known = _aspect_in(facts), filter(None, map(holder.content.skills.get, holder.stats.ranks))
    ranks = [
        holder.skill(s.id) for s in known if s.category is SkillCategory.ACADEMIC and aspect in s.aspects
    ]
    return _gain(bound, max(ranks, default=0) // 2)


@number_function("resist-with-reason")
def resist_with_reason(holder: Actor, bound: Bound, facts: Facts) -> Modifier | None:
    """What Cunning or Intellect gains over the usual Aspect, which in Willpower is Tenacity."""
    reason = max(holder.aspect(Aspect.CUNNING), holder.aspect(Aspect.INTELLECT))
    if "willpower" in facts:
        return _gain(bound, reason - max(holder.skill("centering"), holder.aspect(Aspect.TENACITY)))
    if aspect := _aspect_in(facts):
        return _gain(bound, (reason - holder.aspect(aspect)) * (2 if "aspect-only" in facts else 1))
    return None


@number_function("stand-in-toolkit")
def stand_in_toolkit(holder: Actor, bound: Bound, facts: Facts) -> Modifier | None:
    """A toolkit's bonus, unless a real one gives it already."""
    carried = any(kit.skill == bound.skill for kit in holder.sheet.toolkits)
    return None if carried else Modifier(source=bound.source, fate=1)


@number_function("negative-speed")
def negative_speed(holder: Actor, bound: Bound, facts: Facts) -> Modifier | None:
    speed = holder.aspect(Aspect.SPEED)
    return Modifier(source=bound.source, value=speed) if speed < 0 else None
