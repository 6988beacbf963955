"""When a doctor's care may be given."""

from fatewright.kit import Conflict, Illegal, Refusal
from fatewright.systems.ttb.actors import Actor
from fatewright.systems.ttb.rules.healing import HealingKind, wounds_bar

HOUR, DAY = 3600, 86_400
# The kinds of care that need tools and the Doctor skill, and how long each makes a patient wait for the next.
WAITS = {HealingKind.FIRST_AID: (HOUR, "once an hour"), HealingKind.SURGERY: (7 * DAY, "once a week")}


def not_a_doctor(healer: Actor) -> Refusal | None:
    if healer.skill("doctor"):
        return None
    return Illegal(
        "NOT_A_DOCTOR", f"This care needs the Doctor skill, which {healer.name} lacks.", "/healerId"
    )


def care_bar(kind: HealingKind, healer: Actor, patient: Actor, clock: int) -> Refusal | None:
    """What, apart from AP and tools, keeps a patient from any care but rest."""
    status = patient.status
    if kind is HealingKind.REVIVE and not status.unconscious:
        return Conflict("NOT_UNCONSCIOUS", f"{patient.name} is conscious.", "/kind")
    if kind is HealingKind.STOP_BLEEDING and not status.value("bleeding-out"):
        return Conflict("NOT_BLEEDING", f"{patient.name} is not Bleeding Out.", "/kind")
    if kind not in WAITS:
        return None
    if untrained := not_a_doctor(healer):
        return untrained
    if bar := wounds_bar(kind, patient.wounds):
        return Conflict("WRONG_CARE", bar, "/kind")
    if kind is HealingKind.SURGERY and "dramatic" in patient.facts:
        return Conflict("DRAMATIC_TIME", "Surgery takes hours, so it needs Narrative Time.", "/kind")
    wait, often = WAITS[kind]
    if kind in status.cared_at and clock < status.cared_at[kind] + wait:
        return Conflict("TOO_SOON", f"{patient.name} can have this care only {often}.", "/kind")
    return None
