"""Damage that is not an attack's, and healing."""

from typing import Annotated

from fatewright.kit import CommandInput, Conflict, Id, Illegal, Who, command
from fatewright.systems.ttb.actors import Actor
from fatewright.systems.ttb.attacks import Nearby, Tags, tag_facts
from fatewright.systems.ttb.rules.damage import TrackText, steps_of
from fatewright.systems.ttb.rules.flips import FateCount, Modifier, given_modifiers
from fatewright.systems.ttb.rules.healing import HealingKind, wounds_bar
from fatewright.systems.ttb.rules.status import Yards
from fatewright.systems.ttb.session import conditions
from fatewright.systems.ttb.session.actions import carry_out, pay
from fatewright.systems.ttb.session.damage import DamageFlow
from fatewright.systems.ttb.session.healing import Doctoring, HealingFlip
from fatewright.systems.ttb.session.state import STATUS, Table, check_nearby, involve, living, load

HOUR, DAY = 3600, 86_400
DOCTORS_CARE = Modifier(source="A doctor's care", fate=1)
_WAITS = {HealingKind.FIRST_AID: (HOUR, "once an hour"), HealingKind.SURGERY: (7 * DAY, "once a week")}


class TargetInput(CommandInput):
    target_id: Annotated[Id, "Whom it befalls."]
    nearby: Annotated[Nearby, "Who is near the target: for blasts, soulstones and talents."] = []


class DamageCommandInput(TargetInput):
    track: Annotated[TrackText, "Such as `2/3/5`, `2/3b/5bb` with blasts, or `3` for fixed damage."]
    attacker_id: Annotated[Id | None, "Who deals it, and so chooses the card and may cheat."] = None
    bonuses: Annotated[FateCount, "Bonuses to the flip."] = 0
    penalties: Annotated[FateCount, "Penalties to the flip."] = 0
    ignore_armor: Annotated[bool, "Whether armor does nothing against it."] = False
    tags: Annotated[Tags, "What the story says of it, from the `tags` catalogue."] = []


def _victim(table: Table, given: TargetInput) -> Actor:
    target = living(table, given.target_id, "/targetId")
    check_nearby(table, given.nearby, target.id)
    involve(table, target)
    return target


def damage_flow(table: Table, given: DamageCommandInput) -> DamageFlow:
    return DamageFlow(
        target_id=given.target_id,
        track=given.track,
        attacker_id=given.attacker_id,
        modifiers=given_modifiers(given.bonuses, given.penalties),
        facts=tag_facts(table.content, given.tags),
        nearby=given.nearby,
        ignore_armor=given.ignore_armor,
        own=True,
    )


@command("damage", Who.GM_UNLESS_OPEN)
def damage(table: Table, given: DamageCommandInput) -> None:
    """Flip damage against a character, with the criticals and the duel to stay conscious that follow."""
    _victim(table, given)
    if given.attacker_id:
        table.act_for(given.attacker_id, "/attackerId")
        involve(table, attacker := load(table, given.attacker_id))
        if attacker.hidden:
            table.withhold_input()
    table.then(damage_flow(table, given))


class FallInput(TargetInput):
    yards: Annotated[Yards, "How far."]


@command("fall", Who.GM_UNLESS_OPEN)
def fall(table: Table, given: FallInput) -> None:
    """Let a character fall. The damage is a house table, which armor does not reduce."""
    target, row = _victim(table, given), table.content.falls["fall"]
    table.say(f"{target.name} falls {given.yards:g} yards{', unhurt' * (given.yards < row.least_yards)}.")
    if given.yards >= row.least_yards:
        more = int((given.yards - row.least_yards) // row.further_yards) * row.further_damage
        track = "/".join(str(min(999, amount + more)) for amount in steps_of(row.track).amounts)
        cause = f"Falling damage{' (house)' * (row.origin == 'HOUSE')}"
        table.then(
            DamageFlow(
                target_id=target.id,
                track=track,
                cause=cause,
                nearby=given.nearby,
                ignore_armor=True,
                fall=True,
                own=True,
            )
        )


@command("kill", Who.GM)
def kill(table: Table, given: TargetInput) -> None:
    """Rule that a character dies. Soulstones nearby siphon the death."""
    conditions.kill(table, _victim(table, given).id, given.nearby)


class HealInput(CommandInput):
    target_id: Annotated[Id, "The patient."]
    kind: Annotated[HealingKind, "The kind of care."]
    healer_id: Annotated[Id | None, "The doctor. By default the patient, who then rests untended."] = None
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
        day, tended = doctor.status.tended
        tended = tended if day == today else 0
        if tended >= doctor.skill("doctor"):
            detail = f"{doctor.name} can tend only as many patients a day as the Doctor skill."
            raise Conflict("TOO_MANY_PATIENTS", detail, "/healerId")
        STATUS.edit(table, doctor.id).tended = (today, tended + 1)
        modifiers = [*modifiers, DOCTORS_CARE]
    STATUS.edit(table, patient.id).cared_at[HealingKind.REST] = table.clock
    table.then(HealingFlip(target_id=patient.id, modifiers=modifiers, cause="Rest", own=True))


def _check_care(table: Table, patient: Actor, healer: Actor, given: HealInput) -> None:
    kind, status = given.kind, patient.status
    if kind is HealingKind.REVIVE and not status.unconscious:
        raise Conflict("NOT_UNCONSCIOUS", f"{patient.name} is conscious.", "/kind")
    if kind is HealingKind.STOP_BLEEDING and not status.value("bleeding-out"):
        raise Conflict("NOT_BLEEDING", f"{patient.name} is not Bleeding Out.", "/kind")
    if kind not in _WAITS:
        return
    if not (given.tools or healer.excepted("no-tools", frozenset({"skill:doctor"}))):
        raise Illegal("NO_TOOLS", "First aid and surgery need tools.", "/tools")
    if bar := wounds_bar(kind, patient.wounds):
        raise Conflict("WRONG_CARE", bar, "/kind")
    if kind is HealingKind.SURGERY and "dramatic" in patient.facts:
        raise Conflict("DRAMATIC_TIME", "Surgery takes hours, so it needs Narrative Time.", "/kind")
    wait, often = _WAITS[kind]
    if kind in status.cared_at and table.clock < status.cared_at[kind] + wait:
        raise Conflict("TOO_SOON", f"{patient.name} can have this care only {often}.", "/kind")
    STATUS.edit(table, patient.id).cared_at[kind] = table.clock


def check_healer(healer: Actor, given: HealInput) -> None:
    resting = given.kind is HealingKind.REST
    if (given.kind in _WAITS or (resting and given.healer_id)) and not healer.skill("doctor"):
        raise Illegal(
            "NOT_A_DOCTOR", f"This care needs the Doctor skill, which {healer.name} lacks.", "/healerId"
        )


def doctoring(healer: Actor, given: HealInput) -> Doctoring:
    return Doctoring(
        kind=given.kind,
        healer_id=healer.id,
        target_id=given.target_id,
        modifiers=given_modifiers(given.bonuses, given.penalties),
        facts=["action", "action:use-skill", *["tag:tools"] * (given.kind in _WAITS)],
    )


@command("heal")
def heal(table: Table, given: HealInput) -> None:
    """A day's rest, first aid, surgery, reviving or stopping a bleed. In Dramatic Time it is Use Skill."""
    patient = living(table, given.target_id, "/targetId")
    at = "/healerId" if given.healer_id else "/targetId"
    healer, resting = living(table, given.healer_id or patient.id, at), given.kind is HealingKind.REST
    if not (resting and table.sees(patient.id)) or healer.hidden:
        table.act_for(healer.id, at)
    involve(table, patient)
    check_healer(healer, given)
    if resting:
        modifiers = given_modifiers(given.bonuses, given.penalties)
        return _rest(table, patient, healer if given.healer_id else None, modifiers)
    _check_care(table, patient, healer, given)
    price = pay(table, healer, "use-skill", table.content.actions["use-skill"].ap)
    return carry_out(table, healer, price, doctoring(healer, given), target_id=patient.id)
