"""Functions for talents that act in a fight."""

from fatewright.kit import Frame, Next, Option, Question
from fatewright.systems.ttb.actors import Actor
from fatewright.systems.ttb.derived import half_up
from fatewright.systems.ttb.rules.flips import Modifier
from fatewright.systems.ttb.rules.hooks import Bound, Facts
from fatewright.systems.ttb.session import conditions
from fatewright.systems.ttb.session.occasions import Firing, Occasion, event_function
from fatewright.systems.ttb.session.state import STATUS, Table
from fatewright.systems.ttb.terms import number_function


@event_function("settle")
def settle(table: Table, occasion: Occasion, firing: Firing) -> None:
    """The duel is passed, or the hit or the critical comes to nothing."""
    occasion.settled = True


@event_function("take-the-hit")
def take_the_hit(table: Table, occasion: Occasion, firing: Firing) -> None:
    """The holder is hit instead, so the first target's rules no longer have a say."""
    occasion.character_id, occasion.firings = firing.holder_id, []


@number_function("half-scrutiny")
def half_scrutiny(holder: Actor, bound: Bound, facts: Facts) -> Modifier | None:
    half = half_up(holder.skill("scrutiny"))
    return Modifier(source=bound.source, value=half) if half else None


class ShedCondition(Frame):
    character_id: str

    def start(self, table: Table) -> Next:
        return self.ask(self.which, then=self.chosen)

    def which(self, table: Table) -> Question:
        held = dict.fromkeys(one.condition for one in STATUS.read(table, self.character_id).conditions)
        entries = [table.content.condition(id) for id in held]
        options = [Option(entry.id, f"Remove {entry.name}") for entry in entries if entry.removable]
        options = options or [Option("none", "Nothing can be removed")]
        text = f"{table.name(self.character_id)} chooses a condition to be rid of."
        return Question("CONDITION", self.character_id, text, options, options[0].id)

    def chosen(self, table: Table, option: str) -> Next:
        conditions.remove(table, self.character_id, option)
        return None


@event_function("shed-condition")
def shed_condition(table: Table, occasion: Occasion, firing: Firing) -> Frame:
    return ShedCondition(character_id=firing.holder_id)
