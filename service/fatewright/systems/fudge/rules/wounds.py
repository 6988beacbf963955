"""The wound track, and what it costs to heal."""

from collections.abc import Sequence

from fatewright.kit import Illegal
from fatewright.systems.fudge.content import WOUNDS, Content, Wound


def wound_for(content: Content, damage: int) -> Wound | None:
    return next((w for w in reversed(WOUNDS[1:]) if damage >= content.wound(w).least_damage), None)


def _free(content: Content, marked: Sequence[Wound], candidates: Sequence[Wound]) -> Wound | None:
    return next((w for w in candidates if marked.count(w) < content.wound(w).boxes), None)


def box_for_new(content: Content, marked: Sequence[Wound], wound: Wound) -> Wound | None:
    """The first free box at or above a category. None is death."""
    return _free(content, marked, WOUNDS[wound.level :])


def box_for_healed(content: Content, marked: Sequence[Wound], wound: Wound) -> Wound:
    """The first free box at or below a category."""
    return _free(content, marked, WOUNDS[wound.level : 0 : -1]) or Wound.HEALED


def penalty(content: Content, marked: Sequence[Wound]) -> int:
    return max((content.wound(wound).penalty for wound in marked), default=0)


def check_lower(wound: Wound, to: Wound, at: str = "") -> None:
    if wound is Wound.HEALED:
        raise Illegal("NO_WOUND", "HEALED is not a wound.", f"{at}/wound")
    if to.level >= wound.level:
        raise Illegal("NOT_LOWER", f"Healing must end below {wound.word}.", f"{at}/to")


def healing_cost(wound: Wound, to: Wound, transfer: bool) -> int:
    check_lower(wound, to)
    return max(1, sum(level - transfer for level in range(to.level + 1, wound.level + 1)))


def healed_to(wound: Wound, power: int, transfer: bool, floor: Wound = Wound.HEALED) -> Wound:
    """The lowest category that the power pays for."""
    lower = WOUNDS[floor.level : wound.level]
    return next((to for to in lower if healing_cost(wound, to, transfer) <= power), wound)
