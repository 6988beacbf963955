"""Rest, and a doctor's care."""

from typing import Annotated

from fatewright.kit import CommandInput, Conflict, Id, Illegal, command
from fatewright.systems.ttb.actors import Actor
from fatewright.systems.ttb.rules.flips import FateCount, Modifier, given_modifiers
from fatewright.systems.ttb.rules.healing import HealingKind
from fatewright.systems.ttb.session.actions import carry_out, pay
from fatewright.systems.ttb.session.care import DAY, WAITS, care_bar, not_a_doctor
from fatewright.systems.ttb.session.healing import Doctoring, HealingFlip
from fatewright.systems.ttb.session.state import STATUS, Table, involve, living

DOCTORS_CARE = Modifier(source="A doctor's care", fate=1)


class HealInput(CommandInput):
    target_id: Annotated[Id, "The patient."]
    kind: Annotated[HealingKind, "The kind of care."]
    healer_id: Annotated[
        Id | None, "The doctor, whose seat sends this. By default the patient, who then rests untended."
    ] = None
    tools: Annotated[bool, "Whether the tools that first aid and surgery need are at hand."] = True
    bonuses: Annotated[FateCount, "Bonuses to the flip."] = 0
    penalties: Annotated[FateCount, "Penalties to the flip."] = 0


def _rest(table: Table, patient: Actor, doctor: Actor | None, modifiers: list[Modifier]) -> None:
    today, last = table.clock // DAY, patient.status.cared_at.get(HealingKind.REST)
    if "dramatic" in patient.facts:
        raise Conflict("DRAMATIC_TIME", "Nobody sleeps six hours in Dramatic Time.", "/kind")
    if last is not None and last // DAY == today:
        raise Conflict("TOO_SOON", f"{patient.name} has rested today. Rest heals once a day.", "/kind")
    if doctor:
        if doctor.status.unconscious:
            raise Conflict("UNCONSCIOUS", f"{doctor.name} is unconscious, and can tend nobody.", "/healerId")
        day, tended = doctor.status.tended
        tended = tended if day == today else 0
        if tended >= doctor.skill("doctor"):
            detail = f"{doctor.name} can tend only as many patients a day as the Doctor skill."
            raise Conflict("TOO_MANY_PATIENTS", detail, "/healerId")
        STATUS.edit(table, doctor.id).tended = (today, tended + 1)
        modifiers = [*modifiers, DOCTORS_CARE]
    STATUS.edit(table, patient.id).cared_at[HealingKind.REST] = table.clock
    table.then(HealingFlip(target_id=patient.id, modifiers=modifiers, cause="Rest", own=True))


def check_healer(healer: Actor, given: HealInput) -> None:
    tending = given.kind is HealingKind.REST and given.healer_id
    if (tending or given.kind in WAITS) and (untrained := not_a_doctor(healer)):
        raise untrained


def doctoring(healer: Actor, given: HealInput) -> Doctoring:
    return Doctoring(
        kind=given.kind,
        healer_id=healer.id,
        target_id=given.target_id,
        modifiers=given_modifiers(given.bonuses, given.penalties),
        facts=["action", "action:use-skill", *["tag:tools"] * (given.kind in WAITS)],
    )


@command("heal")
def heal(table: Table, given: HealInput) -> None:
    """A day's rest, first aid, surgery, reviving or stopping a bleed. In Dramatic Time it is Use Skill."""
    patient = living(table, given.target_id, "/targetId")
    at = "/healerId" if given.healer_id else "/targetId"
    healer, resting = living(table, given.healer_id or patient.id, at), given.kind is HealingKind.REST
    table.act_for(healer.id, at)
    involve(table, patient)
    check_healer(healer, given)
    if resting:
        modifiers = given_modifiers(given.bonuses, given.penalties)
        return _rest(table, patient, healer if given.healer_id else None, modifiers)
    if bar := care_bar(given.kind, healer, patient, table.clock):
        raise bar
    if given.kind in WAITS:
        if not (given.tools or healer.excepted("no-tools", frozenset({"skill:doctor"}))):
            raise Illegal("NO_TOOLS", "First aid and surgery need tools.", "/tools")
        STATUS.edit(table, patient.id).cared_at[given.kind] = table.clock
    price = pay(table, healer, "use-skill", table.content.actions["use-skill"].ap)
    return carry_out(table, healer, price, doctoring(healer, given), target_id=patient.id)
