"""The named functions that talents' rules `run`. Importing a module here registers its names."""

from fatewright.systems.ttb.knacks import card_tricks, combat, constructs, grit, numbers, wiles

__all__ = ["card_tricks", "combat", "constructs", "grit", "numbers", "wiles"]
