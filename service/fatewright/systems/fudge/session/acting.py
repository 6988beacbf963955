"""Who is free to act, and what acting uses up in a combat."""

from fatewright.kit import Conflict
from fatewright.systems.fudge.content import Guide
from fatewright.systems.fudge.session import traits
from fatewright.systems.fudge.session.state import (
    CONDITION,
    FIGHT,
    Enchantment,
    Table,
    concentration_of,
    spells_on,
    working_of,
)


def controller_of(table: Table, id: str) -> Enchantment | None:
    return next(reversed(spells_on(table, id, Guide.BODY_CONTROL)), None)


def hindrance(table: Table, id: str, *, casting: bool = False, puppet: bool = False) -> Conflict | None:
    """Why a character cannot act. `casting` excuses their own spell, and `puppet` a controller's hold."""
    name, control = table.name(id), controller_of(table, id)
    if traits.is_down(table, id):
        return Conflict("CANNOT_ACT", f"{name} is {'dead' if CONDITION.read(table, id).dead else 'down'}.")
    if control and not (puppet and control.grip):
        return Conflict("CONTROLLED", f"{name}'s body {'is controlled' if control.grip else 'stands rigid'}.")
    if held := concentration_of(table, id):
        return Conflict("CONCENTRATING", f"{name} can do nothing else while keeping up {held.spell_id}.")
    if not casting and (working := working_of(table, id)):
        return Conflict("MID_CAST", f"{name} is in the middle of {working.id}.")
    return None


def take_up(table: Table, id: str, *, casting: bool = False) -> None:
    """Refuse unless the caller may have this character act now."""
    table.act_for(id)
    table.involve(id)
    if refusal := hindrance(table, id, casting=casting):
        raise refusal


def move_body(table: Table, id: str, at: str) -> None:
    """The same for a bodily action, which is the controller's to take if there is one."""
    table.member(id, at)
    control = controller_of(table, id)
    table.act_for(control.caster_id if control else id, at)
    table.involve(id)
    if refusal := hindrance(table, id, puppet=True):
        raise refusal


def is_fighting(table: Table, id: str) -> bool:
    return id in FIGHT.read(table).fighters


def has_action(table: Table, id: str, *, avoid: bool) -> bool:
    """Of two or more actions, at least one is an attack and one an avoidance."""
    fight, actions = FIGHT.read(table), traits.actions(table, id)
    if not (fighter := fight.fighters.get(id)):
        return True
    if actions <= 1:
        return fighter.last_round is None or fight.round - fighter.last_round >= 1 / actions
    used = fighter.avoids if avoid else fighter.attacks
    return used < actions - 1 and fighter.attacks + fighter.avoids < actions


def spend_action(table: Table, id: str, *, avoid: bool = False) -> None:
    if not is_fighting(table, id):
        return
    if not avoid and FIGHT.read(table).current != id:
        raise Conflict("NOT_YOUR_TURN", f"It is not {table.name(id)}'s turn.")
    if not has_action(table, id, avoid=avoid):
        raise Conflict("NO_ACTION_LEFT", f"{table.name(id)} has no such action left this round.")
    fight = FIGHT.edit(table)
    fighter = fight.fighters[id]
    fighter.last_round = fight.round
    fighter.avoids += avoid
    fighter.attacks += not avoid


def require_free_hands(table: Table, id: str) -> None:
    if is_fighting(table, id) and (left := CONDITION.read(table, id).busy_until - table.clock) > 0:
        raise Conflict("BUSY", f"{table.name(id)} is busy with cards for another {left} seconds.")


def occupy(table: Table, id: str, seconds: int) -> None:
    """In a combat, a mage handles no other cards until these are done. Outside one, the GM keeps time."""
    require_free_hands(table, id)
    table.result.seconds = seconds
    if is_fighting(table, id):
        CONDITION.edit(table, id).busy_until = table.clock + seconds
