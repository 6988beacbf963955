"""Genesys: the narrative dice and magic."""

from fatewright.kit import System
from fatewright.kit.dice import stacked_faces
from fatewright.systems.genesys.content import Content
from fatewright.systems.genesys.session.characters import on_remove
from fatewright.systems.genesys.session.state import Resolution
from fatewright.systems.genesys.session.turns import on_clock
from fatewright.systems.genesys.session.view import view

SYSTEM = System(
    package=__name__,
    name="Genesys",
    rules_version=1,
    content=Content,
    resolution=Resolution,
    view=view,
    setup=lambda table, stack: table.stack_dice(stacked_faces(stack, sides=100)),
    on_clock=on_clock,
    on_remove=on_remove,
)
