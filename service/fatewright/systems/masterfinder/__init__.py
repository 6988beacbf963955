"""Masterfinder: Pathfinder's numbers read through a logarithmic chart, with a damage save and fate chips."""

from fatewright.kit import System
from fatewright.systems.masterfinder.content import Content
from fatewright.systems.masterfinder.play.lifecycle import on_remove, setup
from fatewright.systems.masterfinder.play.pot import deal_hands
from fatewright.systems.masterfinder.play.state import Resolution
from fatewright.systems.masterfinder.play.turns import on_clock
from fatewright.systems.masterfinder.play.view import view

SYSTEM = System(
    package=__name__,
    name="Masterfinder",
    rules_version=1,
    content=Content,
    resolution=Resolution,
    view=view,
    setup=setup,
    redeal=deal_hands,
    on_clock=on_clock,
    on_remove=on_remove,
)
