"""Feng Shui: first-edition dice and fights, with a set of house rules."""

from fatewright.kit import System
from fatewright.kit.dice import stacked_faces
from fatewright.systems.fengshui.content import Content
from fatewright.systems.fengshui.results import Resolution
from fatewright.systems.fengshui.session.characters import on_remove
from fatewright.systems.fengshui.session.clock import on_clock
from fatewright.systems.fengshui.view import view

SYSTEM = System(
    package=__name__,
    name="Feng Shui",
    rules_version=1,
    content=Content,
    resolution=Resolution,
    view=view,
    setup=lambda table, stack: table.stack_dice(stacked_faces(stack, sides=6)),
    on_clock=on_clock,
    on_remove=on_remove,
)
