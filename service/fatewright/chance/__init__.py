"""Seeded chance: the `fw1` streams, piles of cards and dice."""

from fatewright.chance.fw1 import ALGORITHM, Stream, commitment, cut_key, new_seed
from fatewright.chance.pile import Pile
from fatewright.chance.source import DICE, Draw, Source

__all__ = ["ALGORITHM", "DICE", "Draw", "Pile", "Source", "Stream", "commitment", "cut_key", "new_seed"]
