"""Rules that may stop for a choice, written as frames of plain data.

A frame's methods are its stages, beginning with `start`. A stage returns what comes next: `self.ask(…)`,
`self.call(…)`, another stage's answer, or None when the frame is done. A waiting frame is stored as its
class name, its fields and its stage names, so changing any of those needs a migration.
"""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, NamedTuple, TypeVar

from fatewright.kit.model import Card, Model
from fatewright.kit.names import type_name

FRAMES: dict[str, type["Frame"]] = {}


class Option(NamedTuple):
    id: str
    text: str
    card: Card | None = None


class Question(NamedTuple):
    """A choice for a character's seat. With one option there is no real choice, and play goes on."""

    kind: str
    character_id: str | None
    # Shown to every seat, unlike the options.
    text: str
    options: Sequence[Option]
    default: str
    # The GM chooses, though it concerns this character.
    for_gm: bool = False
    # The options show a draw pile, so even the GM may not see them and can only take the default.
    private: bool = False


class Step(NamedTuple):
    stage: str | None
    question: str | None = None
    child: "Frame | None" = None


Next = Step | None
F = TypeVar("F", bound="Frame")


class Frame(Model):
    frame_name: ClassVar[str]
    # Opened aside, it is too weighty for a later command's `auto` to settle in passing.
    weighty: ClassVar[bool] = False

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        cls.frame_name = type_name(cls)
        if FRAMES.setdefault(cls.frame_name, cls) is not cls:
            raise TypeError(f"two frames are named {cls.frame_name}")

    def start(self, table: Any) -> Next:
        raise NotImplementedError

    def cancelled(self, table: Any) -> None:
        """Tidy up when the GM cancels. Cards held by `table.resolution_id` are discarded already."""

    def ask(self, question: Callable[[Any], Question], then: Callable[[Any, str], Next]) -> Step:
        """Go on at the stage `then` with the chosen option's id.

        `question` is a method that changes nothing. It is asked again whenever a part that it read
        changes, so a waiting decision's options are always those of the present.
        """
        return Step(then.__name__, question.__name__)

    def call(self, child: F, then: Callable[[Any, F], Next] | None = None) -> Step:
        """Run another frame, then go on at the stage `then`, which gets that frame as it finished."""
        return Step(then.__name__ if then else None, child=child)
