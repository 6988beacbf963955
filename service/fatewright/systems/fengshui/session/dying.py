"""Failed Death Tests and their deadlines, and the disabilities that some poisons leave instead."""

from fatewright.kit import Conflict
from fatewright.kit.names import match_key
from fatewright.systems.fengshui.content import Affliction
from fatewright.systems.fengshui.results import DisabilityEffect, DyingEffect
from fatewright.systems.fengshui.rules.harm import mortal_coil
from fatewright.systems.fengshui.session.actor import Actor, note_house
from fatewright.systems.fengshui.state import CEILING, MAX_DISABILITIES, Cause, Disability, Dose, Peril


def kill(actor: Actor, happening: str = "dies") -> None:
    condition = actor.edit()
    condition.dead, condition.perils, condition.doses = True, [], []
    condition.wakes_at = condition.discharged_at = condition.sobers_at = None
    actor.announce(happening)


def most_urgent(perils: list[Peril]) -> Peril | None:
    return min(perils, key=lambda peril: peril.deadline, default=None)


def start_dying(actor: Actor, peril: Peril) -> None:
    perils = actor.edit().perils
    if len(perils) >= MAX_DISABILITIES:
        raise Conflict("TOO_MANY_POISONS", f"At most {MAX_DISABILITIES} poisons can be at work on anyone.")
    perils.append(peril)
    if not peril.slow:
        actor.announce("goes down")
    _set_deadline(actor, peril)


def worsen(actor: Actor, peril: Peril) -> None:
    """`peril` comes from `actor.edit()`."""
    peril.failed_by += 1
    _set_deadline(actor, peril)


def _set_deadline(actor: Actor, peril: Peril) -> None:
    row = mortal_coil(actor.table.content, peril.failed_by)
    note_house(actor.table, row)
    peril.deadline = peril.since + 60 * row.minutes
    minutes = max(0, -((actor.table.clock - peril.deadline) // 60))
    effect = DyingEffect(
        text=f"{actor.name}'s Death Test stands at -{peril.failed_by}, with {minutes} minutes left.",
        character_id=actor.id,
        cause=peril.cause if peril.diagnosed else None,
        failed_by=peril.failed_by,
        deadline=peril.deadline,
    )
    actor.tell(effect, f"{actor.name} is fading.")
    run_course(actor)


def run_course(actor: Actor) -> None:
    """Bring about whatever the clock has reached."""
    now = actor.table.clock
    for peril in sorted(actor.edit().perils, key=lambda peril: peril.deadline):
        if actor.condition.dead:
            return
        if peril.slow and not peril.ill and 2 * now >= peril.since + peril.deadline:
            peril.ill = peril.noticed = True
            peril.diagnosed |= not peril.subtle
            actor.announce("falls violently ill")
        if now >= peril.deadline:
            actor.edit().perils.remove(peril)
            _succumb(actor, peril)


def _succumb(actor: Actor, peril: Peril) -> None:
    dose = peril.dose
    if dose and dose.disabling:
        disable(actor, dose.name if peril.diagnosed else "Unknown ailment", peril.failed_by, dose.affliction)
    elif dose and dose.affliction:
        afflict(actor, dose)
    else:
        causes = {Cause.WOUNDS: " of wounds", Cause.POISON: " of poison", Cause.ALCOHOL: " of drink"}
        kill(actor, "dies" + causes[peril.cause] * peril.diagnosed)


def afflict(actor: Actor, dose: Dose) -> None:
    if dose.affliction:
        if dose.affliction not in actor.condition.afflictions:
            actor.edit().afflictions.append(dose.affliction)
        actor.announce(f"succumbs to {dose.affliction.lower()}")


def disability_named(actor: Actor, name: str) -> Disability | None:
    key = match_key(name) or name
    return next((d for d in actor.edit().disabilities if (match_key(d.name) or d.name) == key), None)


def disable(actor: Actor, name: str, rating: int, affliction: Affliction | None) -> None:
    disability = disability_named(actor, name)
    if disability is None:
        if len(actor.condition.disabilities) >= MAX_DISABILITIES:
            detail = f"A character has at most {MAX_DISABILITIES} disabilities."
            raise Conflict("TOO_MANY_DISABILITIES", detail)
        disability = Disability(name=name, rating=0, affliction=affliction)
        actor.edit().disabilities.append(disability)
    rate_disability(actor, disability, disability.rating + rating)


def rate_disability(actor: Actor, disability: Disability, rating: int) -> None:
    name = disability.name
    rating = disability.rating = min(max(rating, 0), CEILING)
    if not rating:
        actor.edit().disabilities.remove(disability)
    text = f"{actor.name}'s Disability Rating for {name} is now {rating}."
    effect = DisabilityEffect(text=text, character_id=actor.id, name=name, rating=rating)
    actor.tell(effect, f"{actor.name} {'suffers from' if rating else 'is rid of'} {name}.")
