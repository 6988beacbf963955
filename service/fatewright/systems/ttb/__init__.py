"""Through the Breach."""

from fatewright import kit
from fatewright.systems.ttb import knacks
from fatewright.systems.ttb.cards import FATE_DECK
from fatewright.systems.ttb.content import Content
from fatewright.systems.ttb.magic.session import influences, spell_talents
from fatewright.systems.ttb.session import afflictions
from fatewright.systems.ttb.session.decks import FATE
from fatewright.systems.ttb.session.lifecycle import on_remove, redeal, setup
from fatewright.systems.ttb.session.state import Resolution
from fatewright.systems.ttb.session.turns import on_clock
from fatewright.systems.ttb.view import view

# The content is checked against the functions that these register.
__all__ = ["SYSTEM", "afflictions", "influences", "knacks", "spell_talents"]

SYSTEM = kit.System(
    package=__name__,
    name="Through the Breach",
    rules_version=1,
    content=Content,
    resolution=Resolution,
    view=view,
    setup=setup,
    redeal=redeal,
    on_clock=on_clock,
    on_remove=on_remove,
    fixed_decks={FATE: FATE_DECK},
)
