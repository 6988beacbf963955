"""FUDGE with tarot magic. docs/fudge.md is its manual."""

from fatewright.kit import System
from fatewright.systems.fudge.content import Content
from fatewright.systems.fudge.session import lifecycle
from fatewright.systems.fudge.session.state import Resolution
from fatewright.systems.fudge.session.view import view

SYSTEM = System(
    package=__name__,
    name="FUDGE tarot magic",
    rules_version=1,
    content=Content,
    resolution=Resolution,
    view=view,
    setup=lifecycle.setup,
    redeal=lifecycle.redeal,
    on_clock=lifecycle.on_clock,
    on_remove=lifecycle.on_remove,
)
