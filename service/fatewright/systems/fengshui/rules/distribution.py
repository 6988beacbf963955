"""The exact distribution of a roll's total."""

from bisect import bisect_left
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

from fatewright.systems.fengshui.rules.dice import SIDES

BOXCARS = Fraction(1, SIDES * SIDES)
_FACES = range(1, SIDES + 1)
# Wider than any total that the limits on numbers can ask for.
_TOTALS = range(-20_000, 20_000)


def _exploding_at_least(least: int) -> Fraction:
    """One exploding die needs a run of sixes, then a face above the remainder."""
    sixes, rest = divmod(max(least - 1, 0), SIDES)
    return Fraction(SIDES - rest, SIDES ** (sixes + 1))


@lru_cache(maxsize=1024)
def at_least(least: int, closed: bool, fortune: bool) -> Fraction:
    if fortune:
        return sum((at_least(least - face, closed, False) for face in _FACES), Fraction()) / SIDES
    plain = _FACES if closed else _FACES[:-1]
    ways = Fraction(sum(positive - negative >= least for positive in plain for negative in plain))
    if closed:
        return ways / SIDES**2
    for other in plain:
        ways += _exploding_at_least(least + other - SIDES)
        ways += 1 - _exploding_at_least(other - least - SIDES + 1)
    # Boxcars start again, so each of the other 35 pairs is equally likely to stand.
    return ways / (SIDES**2 - 1)


def chance_that(holds: Callable[[int], bool], *, closed: bool = False, fortune: bool = False) -> Fraction:
    """For a rule that, once it holds for a total, holds for all higher ones. The rule itself finds where."""
    first = bisect_left(_TOTALS, True, key=holds)
    if first in (0, len(_TOTALS)):
        return Fraction(first == 0)
    return at_least(_TOTALS[first], closed, fortune)
