"""Giving and treating a disability."""

from typing import Annotated

from fatewright.kit import CommandInput, Conflict, Count, Id, Illegal, Name, Who, command
from fatewright.systems.fengshui.content import MEDICINE, Affliction
from fatewright.systems.fengshui.results import Table
from fatewright.systems.fengshui.session.actor import find_trait
from fatewright.systems.fengshui.session.care import DAY, ExaminationInput
from fatewright.systems.fengshui.session.disabilities import disability_named, disable, rate_disability
from fatewright.systems.fengshui.session.rolling import make_check
from fatewright.systems.fengshui.session.shots import begin, subject
from fatewright.systems.fengshui.state import MAX_DISABILITIES


class DisableInput(CommandInput):
    target_id: Annotated[Id, "Who suffers."]
    name: Annotated[Name, "The disability. Ratings under one name add up."]
    rating: Annotated[Count, "The Disability Rating to add."]
    affliction: Annotated[Affliction | None, "Its symptom, shown in the view."] = None


@command("add-disability", Who.GM_UNLESS_OPEN)
def add_disability(table: Table, given: DisableInput) -> None:
    """Inflict a Disability Rating, as from a disease. Every full five points impair by one."""
    victim = subject(table, given.target_id)
    # A poison's disability is never refused, since that would stop the clock.
    if len(victim.condition.disabilities) >= MAX_DISABILITIES and not disability_named(victim, given.name):
        detail = f"A character has at most {MAX_DISABILITIES} disabilities."
        raise Conflict("TOO_MANY_DISABILITIES", detail, "/name")
    if victim.hidden:
        table.withhold_input()
    disable(victim, given.name, given.rating, given.affliction)


class TreatDisabilityInput(ExaminationInput):
    name: Annotated[Name, "The disability."]


@command("treat-disability")
def treat_disability(table: Table, given: TreatDisabilityInput) -> None:
    """Roll Medicine against a Disability Rating and lower it by the Outcome, once a day for each."""
    doctor, patient = begin(table, given.healer_id, given, "/healerId"), subject(table, given.target_id)
    if doctor.training(MEDICINE) is None:
        raise Illegal("NOT_A_DOCTOR", "Treating a disability takes the Medicine skill.", "/healerId")
    disability = disability_named(patient, given.name)
    if disability is None:
        raise Conflict("NO_SUCH_DISABILITY", f"{patient.name} does not suffer from {given.name}.", "/name")
    if table.clock < disability.treatable_at:
        raise Conflict("TREATED_TODAY", "A disability can be treated only once a day.", "/name")
    disability.treatable_at = table.clock + DAY
    value = doctor.value(find_trait(table, MEDICINE)) + given.modifier
    verdict = make_check(
        doctor, MEDICINE.title(), value, disability.rating, fortune=given.fortune, veiled=patient.hidden
    )
    if verdict.success:
        rate_disability(patient, disability, disability.rating - verdict.outcome)
