"""Taking and losing wounds, and keeping hold of a spell through them."""

from fatewright.kit import Conflict
from fatewright.systems.fudge.content import Wound
from fatewright.systems.fudge.rules import wounds
from fatewright.systems.fudge.rules.ladder import word
from fatewright.systems.fudge.rules.spells import composure_needed
from fatewright.systems.fudge.session import traits
from fatewright.systems.fudge.session.effects import ComposureEffect, HealedEffect, WoundEffect
from fatewright.systems.fudge.session.lasting import end_spells
from fatewright.systems.fudge.session.state import (
    CONDITION,
    WORKINGS,
    Injury,
    Table,
    house,
    is_hidden,
    noted,
    working_of,
)


def leave_working(table: Table, id: str, *, lost: bool = False) -> None:
    """A helper takes their power out. A master's spell is dropped, or is `lost` and waits for the GM."""
    if not (found := working_of(table, id)):
        return
    workings = WORKINGS.edit(table).by_id
    working = workings[found.id]
    if working.caster_id != id:
        working.helpers = [helper for helper in working.helpers if helper.character_id != id]
    elif lost:
        working.lost = True
    else:
        del workings[working.id]


def break_concentration(table: Table, id: str) -> None:
    end_spells(table, lambda spell: spell.concentration and spell.caster_id == id)


def keep_composure(table: Table, id: str, wound: Wound | None, willpower: int) -> ComposureEffect:
    roll, required = traits.roll_for(table, id, willpower), composure_needed(wound)
    kept = roll.result >= required
    verdict = "keeps hold" if kept else "loses control"
    text = f"{table.name(id)} {verdict} of the spell: Willpower {roll.text} against {word(required)}."
    table.emit(effect := ComposureEffect(text=text, character_id=id, roll=roll, required=required, kept=kept))
    if not kept:
        leave_working(table, id, lost=True)
    return effect


def take_wound(table: Table, id: str, wound: Wound) -> None:
    # The new wound's own penalty does not count against the roll that it causes.
    willpower, name = traits.willpower(table, id), table.name(id)
    box = wounds.box_for_new(table.content, traits.marked(table, id), wound)
    condition = CONDITION.edit(table, id)
    if box:
        condition.injuries.append(Injury(wound=box))
    else:
        condition.dead = True
    now = box.word + noted(table, table.content.wound(box)) if box else "dead"
    table.emit(WoundEffect(text=f"{name} is {now}.", character_id=id, wound=box))
    if traits.is_down(table, id):
        leave_working(table, id, lost=True)
        break_concentration(table, id)
    elif working_of(table, id):
        keep_composure(table, id, box, willpower)


def take_damage(table: Table, id: str, damage: int, *, ignore_armor: bool = False) -> None:
    if CONDITION.read(table, id).dead:
        table.say(f"{table.name(id)} is dead already.")
        return
    stopped = 0 if ignore_armor else traits.protection(table, id)
    if stopped and not is_hidden(table, id):
        mark = house(table, "scale") if traits.scale(table, id) else ""
        table.say(f"Protection {stopped}{mark} leaves {max(0, damage - stopped)}.")
    if damage > 0 and (wound := wounds.wound_for(table.content, damage - stopped)):
        take_wound(table, id, wound)
    else:
        table.say(f"{table.name(id)} is unharmed.")


def injury_to_heal(table: Table, id: str, wound: Wound | None, at: str, *, by_spell: bool) -> Injury:
    """The named wound, or the worst. A spell can only take one that no spell has touched."""
    condition, name = CONDITION.edit(table, id), table.name(id)
    if condition.dead:
        raise Conflict("DEAD", f"{name} is dead, and past healing.")
    named = [injury for injury in condition.injuries if wound in (None, injury.wound)]
    if not named:
        raise Conflict("NO_SUCH_WOUND", f"{name} has no {f'{wound.word} ' if wound else ''}wound.", at)
    if not (allowed := [injury for injury in named if not (by_spell and injury.treated)]):
        raise Conflict("ALREADY_TREATED", "A wound can have only one healing spell.", at)
    return max(allowed, key=lambda injury: injury.wound.level)


def reduce_wound(table: Table, id: str, injury: Injury, to: Wound) -> None:
    injuries, was = CONDITION.edit(table, id).injuries, injury.wound
    injuries.remove(injury)
    box = wounds.box_for_healed(table.content, traits.marked(table, id), to)
    if box is not Wound.HEALED:
        injuries.append(Injury(wound=box, treated=injury.treated))
    text = f"{table.name(id)}'s {was.word} wound is now {box.word}."
    table.emit(HealedEffect(text=text, character_id=id, wound=was, to=box))
