"""Healing, stabilizing and finishing off."""

from typing import Annotated

from pydantic import Field

from fatewright.kit import CommandInput, Conflict, Count, Id, Illegal, Key, Who, command
from fatewright.systems.fengshui.attributes import Attribute
from fatewright.systems.fengshui.content import MEDICINE
from fatewright.systems.fengshui.results import Table, WoundsEffect
from fatewright.systems.fengshui.rules.harm import as_good_as_new
from fatewright.systems.fengshui.session.actor import Actor, find_trait
from fatewright.systems.fengshui.session.dying import kill, most_urgent, worsen
from fatewright.systems.fengshui.session.rolling import make_check
from fatewright.systems.fengshui.session.shots import (
    ActionInput,
    RollTerms,
    TimedInput,
    apply_terms,
    begin,
    subject,
)
from fatewright.systems.fengshui.state import Cause, Peril

DAY = 86_400


class StabilizeTerms(RollTerms):
    target_id: Annotated[Id, "Who is dying."]
    healer_id: Annotated[Id | None, "Who helps. With nobody, the patient rolls Constitution."] = None
    skill: Annotated[Key, "The healer's skill."] = MEDICINE


class StabilizeInput(StabilizeTerms, TimedInput):
    hospital: Annotated[bool, "A well-equipped hospital, which needs no roll. For the GM to say."] = False
    care_days: Annotated[
        Annotated[int, Field(ge=1, le=3660)] | None, "Days of care after a plain success: 14, or the GM's."
    ] = None


def peril_of(patient: Actor) -> Peril:
    """The most urgent failed Death Test that the table knows of."""
    if peril := most_urgent([peril for peril in patient.edit().perils if peril.noticed]):
        return peril
    raise Conflict("NOT_DYING", f"{patient.name} is not seen to be dying.", "/targetId")


def stabilizing_value(patient: Actor, healer: Actor | None, given: StabilizeTerms) -> int:
    if healer is None:
        return patient.score(Attribute.CONSTITUTION) + given.modifier
    return healer.value(find_trait(healer.table, given.skill)) + given.modifier


def _save(patient: Actor, peril: Peril, care_days: int | None) -> None:
    condition = patient.edit()
    condition.perils.remove(peril)
    if care_days is not None:
        condition.discharged_at = patient.table.clock + care_days * DAY
        patient.announce(f"is stabilized, and needs {care_days} days of care")
        return
    if not peril.slow and peril.cause is not Cause.ALCOHOL:
        condition.wounds = 0
    condition.wakes_at = None
    patient.announce("comes round as good as new")


@command("stabilize")
def stabilize(table: Table, given: StabilizeInput) -> None:
    """Try to save a dying character. Twice the Difficulty leaves only bruises; a failure makes it worse."""
    patient = subject(table, given.target_id)
    if given.care_days is not None:
        table.require_gm("set the days of care", "/careDays")
    care_days = 14 if given.care_days is None else given.care_days
    if given.hospital:
        table.require_gm("rule that a hospital is reached in time", "/hospital", unless_open=True)
        if given.healer_id or given.fortune:
            raise Illegal("HOSPITAL_NEEDS_NO_ROLL", "A hospital needs no healer or Fortune die.", "/hospital")
        _save(patient, peril_of(patient), care_days)
        return
    healer = begin(table, given.healer_id, given, "/healerId") if given.healer_id else None
    if healer is None:
        table.act_for(patient.id, "/targetId")
        apply_terms(patient, given)
    peril = peril_of(patient)
    verdict = make_check(
        healer or patient,
        f"stabilizing {patient.name}" if healer else "holding on",
        stabilizing_value(patient, healer, given),
        peril.failed_by,
        fortune=given.fortune,
        veiled=patient.hidden,
    )
    if verdict.success:
        _save(patient, peril, None if as_good_as_new(verdict, peril.failed_by) else care_days)
    else:
        worsen(patient, peril)


class PatientInput(TimedInput):
    healer_id: Annotated[Id, "Who does it."]
    target_id: Annotated[Id, "The patient."]


class ExaminationInput(PatientInput, ActionInput):
    pass


class TargetInput(CommandInput):
    target_id: Annotated[Id, "The character."]


class HealInput(TargetInput):
    wounds: Annotated[Count, "Wound Points to take away."]


@command("heal", Who.GM_UNLESS_OPEN)
def heal(table: Table, given: HealInput) -> None:
    """Take Wound Points away. A dying character still needs stabilizing."""
    patient = subject(table, given.target_id)
    condition = patient.edit()
    if patient.hidden:
        table.withhold_input()
    healed = min(given.wounds, condition.wounds)
    condition.wounds -= healed
    text = f"{patient.name} heals {healed}, and has {condition.wounds} wounds."
    effect = WoundsEffect(text=text, character_id=patient.id, change=-healed, wounds=condition.wounds)
    patient.tell(effect, f"{patient.name} is tended.")


@command("finish-off", Who.GM)
def finish_off(table: Table, given: TargetInput) -> None:
    """Rule that a helpless or unconscious character is killed without a roll."""
    target = subject(table, given.target_id)
    if target.able and not target.pinned:
        raise Conflict("NOT_HELPLESS", f"{target.name} is neither helpless nor unconscious.", "/targetId")
    kill(target, "is finished off")
