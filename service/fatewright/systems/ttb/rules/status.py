"""What play has done to a character."""

from typing import Annotated

from pydantic import Field

from fatewright.kit import Id, Model
from fatewright.systems.ttb.equipment import Location
from fatewright.systems.ttb.rules.damage import Severity
from fatewright.systems.ttb.rules.hooks import Until

FAR = 10_000

Yards = Annotated[float, Field(ge=0, le=FAR)]


class Near(Model):
    """A character near the target, as the tabletop measures it."""

    character_id: Annotated[Id, "Who."]
    yards: Annotated[Yards, "How far from the target."] = 0


class HeldCondition(Model):
    """A condition or a mark on a character."""

    condition: Annotated[Id, "Its id among the `conditions` or the `marks`."]
    value: Annotated[int, "Its value, or 1 if it has none."] = 1
    until: Annotated[Until, "When it ends."]
    turns: Annotated[int, "For `END_OF_TURN`, how many of the bearer's turns must end."] = 1
    ends_at: Annotated[int | None, "For `CLOCK`, the time in seconds."] = None
    rounds: Annotated[int, "For Bleeding Out, the rounds that have passed."] = 0
    other_id: Annotated[Id | None, "The other character that it concerns."] = None
    location: Annotated[Location | None, "Where it is."] = None
    critical: Annotated[Severity | None, "The Critical Effect's severity, if one caused it."] = None
    magical: Annotated[bool, "Whether magic caused it."] = False


class Status(Model):
    damage: int = 0
    unconscious: bool = False
    dead: bool = False
    conditions: list[HeldCondition] = []
    # What may happen once a turn or scene, and has: `TURN:talent-id`, `SCENE:armor:id`.
    used: list[str] = []
    # The sources of Horror that cannot frighten it again this round.
    braved: list[str] = []
    # The clock at the last rest, first aid and surgery.
    cared_at: dict[str, int] = {}
    surgeon_rank: int = 0
    # The day on which a doctor last tended the resting, and how many.
    tended: tuple[int, int] = (0, 0)
    # None until a weapon is used: the first one is taken to be in hand.
    ready: list[str] | None = None
    reloading: dict[str, int] = {}
    # Seconds of seep towards each soulstone's next charge, times its yearly rate.
    seep: dict[str, int] = {}

    def value(self, condition: str) -> int:
        return sum(held.value for held in self.conditions if held.condition == condition)
