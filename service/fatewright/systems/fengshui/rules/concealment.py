"""Which gear can be hidden, and from whom."""

from collections.abc import Sequence
from enum import StrEnum

from fatewright.systems.fengshui.content import Clothing, ConcealmentRating, Content, Search


class Exposure(StrEnum):
    """What a search makes of a piece of gear. `CHECK` means that the searcher must roll to find it."""

    HIDDEN = "HIDDEN"
    CHECK = "CHECK"
    FOUND = "FOUND"


def exposure(content: Content, rating: ConcealmentRating, clothing: Clothing, search: Search) -> Exposure:
    if rating.bulk > content.concealment[clothing.hides].bulk or search in rating.found_by:
        return Exposure.FOUND
    return Exposure.HIDDEN if search is Search.GLANCE else Exposure.CHECK


def rating_for(content: Content, centimeters: Sequence[float], protrusions: bool) -> ConcealmentRating:
    """The smallest rating that gear of this size fits, turned whichever way suits."""

    def fits(rating: ConcealmentRating) -> bool:
        measures = zip(sorted(centimeters), sorted(rating.centimeters), strict=False)
        return all(size <= most for size, most in measures) and not (protrusions and rating.smooth_only)

    return min(filter(fits, content.concealment), key=lambda rating: rating.bulk)
