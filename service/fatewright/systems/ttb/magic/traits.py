"""What magic makes of a character in every duel: its Theory's rules, and a Beast's body."""

from collections.abc import Iterator

from fatewright.systems.ttb.aspects import PHYSICAL
from fatewright.systems.ttb.content import Content
from fatewright.systems.ttb.derived import Derived
from fatewright.systems.ttb.rules.hooks import Bound, Hook, Rule, bind
from fatewright.systems.ttb.rules.npcs import NpcStatistics
from fatewright.systems.ttb.sheet import Characteristic, Sheet


def theory_rules(content: Content, sheet: Sheet) -> Iterator[Bound]:
    if not (sheet.theory and (theory := content.theories.get(sheet.theory.theory))):
        return
    for skill in filter(None, (theory.bonus_skill, sheet.theory.skill)):
        yield bind(Rule(hook=Hook.DUEL, when=[f"skill:{skill}"], fate=1), theory.name, theory.id)
    if aspect := theory.penalty_aspect:
        yield bind(Rule(hook=Hook.DUEL, when=[f"aspect:{aspect.lower()}"], fate=-1), theory.name, theory.id)


def shifted(sheet: Sheet, beast: NpcStatistics) -> Sheet:
    body = {aspect.lower(): beast.aspects.of(aspect) for aspect in PHYSICAL}
    kinds = list(dict.fromkeys([*sheet.characteristics, Characteristic.BEAST]))
    return sheet.model_copy(
        update={"aspects": sheet.aspects.model_copy(update=body), "characteristics": kinds}
    )


def shifted_numbers(derived: Derived, beast: NpcStatistics) -> Derived:
    numbers: dict[str, int | None] = {"height": beast.height, "armor": beast.armor}
    if beast.walk is not None:
        numbers["walk"] = beast.walk
    if beast.charge is not None:
        numbers["charge"] = beast.charge or None
    return derived.model_copy(update=numbers)
