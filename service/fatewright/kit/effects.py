"""What follows from a command, as typed notices."""

from typing import Annotated, Any, ClassVar

from fatewright.kit.model import Model
from fatewright.kit.names import type_name, upper_snake

EFFECTS: dict[str, type["Effect"]] = {}


class Effect(Model):
    """Something that followed from a command. Ignore the kinds that you do not know."""

    # `DrawEffect` in the `ttb` folder has the kind TTB_DRAW.
    kind: ClassVar[str]

    text: Annotated[str, "One plain line for the chat."]

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        cls.kind = upper_snake(type_name(cls).removesuffix("Effect"))
        if "kind" in cls.__annotations__:
            raise TypeError(f"{cls.__name__} may not have a field named kind")
        if not cls.__name__.endswith("Effect") or EFFECTS.setdefault(cls.kind, cls) is not cls:
            raise TypeError(f"{cls.__name__} needs a name of its own that ends in Effect")


class NoteEffect(Effect):
    """A remark with nothing but its text."""
