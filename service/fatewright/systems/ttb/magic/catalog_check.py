"""What the magic catalogues must agree on, so that no pack can break a spell."""

from collections.abc import Iterator
from typing import Any

from fatewright.kit import Catalog, Fault
from fatewright.systems.ttb.magic.immuto import Immuto, ImmutoKind, SpellChange
from fatewright.systems.ttb.magic.magia import Magia, Working
from fatewright.systems.ttb.magic.theories import Theory

_NEEDS = {
    "track": (Working.DAMAGE, Working.HEAL, Working.CONSUME),
    "condition": (Working.CONDITION,),
    "ordeal": (Working.KNOCK_OUT, Working.CRITICAL, Working.TERRIFY, Working.ILLUSION),
    "figures": (Working.PUSH,),
    "duration": (
        Working.ENCHANT_WEAPON, Working.SHAPESHIFT, Working.ANIMATE, Working.RAISE, Working.BURY,
        Working.CONDITION, Working.TERRIFY, Working.ILLUSION,
    ),
}  # fmt: skip
_FAMILIES = (
    ("element", SpellChange.ELEMENT, ImmutoKind.ELEMENTAL),
    ("genus", SpellChange.GENUS, ImmutoKind.GENUS),
)


def magia_faults(magia: Magia) -> Iterator[Fault]:
    for field, effects in _NEEDS.items():
        if magia.effect in effects and not getattr(magia, field):
            yield Fault(f"/magia/{magia.id}/{field}", f"The effect {magia.effect} needs `{field}`.")


def immuto_faults(immuto: Immuto) -> Iterator[Fault]:
    for field, change, kind in _FAMILIES:
        marks = (getattr(immuto, field) is not None, immuto.change is change, immuto.kind is kind)
        if any(marks) and not all(marks):
            yield Fault(
                f"/immuto/{immuto.id}/{field}", f"`{field}`, change {change} and kind {kind} go together."
            )


def _references(content: Any) -> Iterator[tuple[Catalog[Any], str, list[str | None]]]:
    magia: Magia
    for magia in content.magia:
        at = f"/magia/{magia.id}"
        yield content.skills, f"{at}/skill", [magia.skill]
        yield content.skills, f"{at}/ordeal/skill", [magia.ordeal.skill if magia.ordeal else None]
        yield content.durations, f"{at}/duration", [magia.duration]
    theory: Theory
    for theory in content.theories:
        at = f"/theories/{theory.id}"
        yield content.skills, f"{at}/bonusSkill", [theory.bonus_skill]
        yield content.skills, f"{at}/skillLimits", [limit.skill for limit in theory.skill_limits]


def magic_faults(content: Any) -> Iterator[Fault]:
    """A Theory's pairing is not checked: one whose skill an edition lacks just cannot be chosen."""
    for magia in content.magia:
        yield from magia_faults(magia)
    for immuto in content.immuto:
        yield from immuto_faults(immuto)
    given = [(f"/magia/{magia.id}/condition", magia.condition) for magia in content.magia if magia.condition]
    for immuto in content.immuto:
        given += [
            (f"/immuto/{immuto.id}/element", id)
            for id in (immuto.element.conditions if immuto.element else ())
        ]
    for at, condition in given:
        if condition not in content.conditions and condition not in content.marks:
            yield Fault(at, f"{condition!r} is not an id among the conditions or marks.")
    for catalog, at, ids in _references(content):
        for id in ids:
            if id is not None and id not in catalog:
                yield Fault(at, f"{id!r} is not an id among the {catalog.name}.")
