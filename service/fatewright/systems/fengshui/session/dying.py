"""Failed Death Tests and their deadlines."""

from fatewright.systems.fengshui.results import DyingEffect
from fatewright.systems.fengshui.rules.harm import ILLNESS_IMPAIRMENT, mortal_coil
from fatewright.systems.fengshui.session.actor import IMPAIRING, Actor, note_house
from fatewright.systems.fengshui.session.disabilities import UNKNOWN_AILMENT, disable
from fatewright.systems.fengshui.state import Cause, Dose, Peril

_IMPAIRED = f", with {ILLNESS_IMPAIRMENT} impairment (house)"


def kill(actor: Actor, happening: str = "dies") -> None:
    condition = actor.edit()
    condition.dead, condition.perils, condition.doses = True, [], []
    condition.wakes_at = condition.discharged_at = condition.sobers_at = None
    actor.announce(happening)


def most_urgent(perils: list[Peril]) -> Peril | None:
    return min(perils, key=lambda peril: peril.deadline, default=None)


def start_dying(actor: Actor, peril: Peril) -> None:
    actor.edit().perils.append(peril)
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
            peril.diagnosed |= not (peril.dose and peril.dose.subtle)
            actor.announce(f"falls violently ill{_IMPAIRED}")
        if now >= peril.deadline:
            actor.edit().perils.remove(peril)
            _succumb(actor, peril)


def _succumb(actor: Actor, peril: Peril) -> None:
    dose = peril.dose
    if dose and dose.disabling:
        disable(actor, dose.name if peril.diagnosed else UNKNOWN_AILMENT, peril.failed_by, dose.affliction)
    elif dose and dose.affliction:
        afflict(actor, dose)
    else:
        causes = {Cause.WOUNDS: " of wounds", Cause.POISON: " of poison", Cause.ALCOHOL: " of drink"}
        kill(actor, "dies" + causes[peril.cause] * peril.diagnosed)


def afflict(actor: Actor, dose: Dose) -> None:
    if dose.affliction:
        if dose.affliction not in actor.condition.afflictions:
            actor.edit().afflictions.append(dose.affliction)
        impaired = _IMPAIRED * (dose.affliction in IMPAIRING)
        actor.announce(f"succumbs to {dose.affliction.lower()}{impaired}")
