"""What must hold across the tables of play, so that no pack can stop a rule half way."""

from collections.abc import Collection, Iterable, Iterator

from fatewright.kit import Catalog, Fault
from fatewright.systems.ttb.equipment import Location
from fatewright.systems.ttb.rules.damage import STEPS, Severity
from fatewright.systems.ttb.rules.hooks import (
    EVENT_FUNCTIONS,
    EVENTS,
    NUMBER_FUNCTIONS,
    Rule,
    Until,
    unknown_facts,
)
from fatewright.systems.ttb.rules.tables import WORST, Critical

# The rules of play call for these by themselves.
NEEDED_SKILLS = ("toughness", "notice", "doctor", "pugilism", "athletics", "scrutiny")


def rule_faults(
    at: str, rules: Iterable[Rule], conditions: Collection[str], tags: Collection[str]
) -> Iterator[Fault]:
    for index, rule in enumerate(rules):
        here = f"{at}/rules/{index}"
        for fact in unknown_facts(rule):
            yield Fault(here, f"{fact!r} is not a fact that play knows.")
        for fact in (*rule.when, *rule.any_of, *rule.unless):
            if "tag:" in fact and fact.partition("tag:")[2] not in tags:
                yield Fault(here, f"{fact!r} does not name an id among the tags.")
        if rule.gives and rule.gives not in conditions:
            yield Fault(f"{here}/gives", f"{rule.gives!r} is not an id among the conditions or marks.")
        if rule.gives_friends and rule.gives_friends not in conditions:
            yield Fault(
                f"{here}/givesFriends", f"{rule.gives_friends!r} is not among the conditions or marks."
            )
        if rule.until is Until.CLOCK:
            yield Fault(f"{here}/until", "A rule has no time to give for CLOCK.")
        if rule.run and rule.run not in (EVENT_FUNCTIONS if rule.hook in EVENTS else NUMBER_FUNCTIONS):
            yield Fault(f"{here}/run", f"{rule.run!r} is not a function for the hook {rule.hook}.")


def chart_faults(criticals: Catalog[Critical], conditions: Collection[str]) -> Iterator[Fault]:
    for row in criticals:
        at = f"/criticals/{row.id}"
        if row.severity is Severity.NONE or Severity.NONE in row.again:
            yield Fault(at, "A critical is WEAK, MODERATE or SEVERE.")
        for id in row.gives:
            if id not in conditions:
                yield Fault(f"{at}/gives", f"{id!r} is not an id among the conditions or marks.")
    for severity in STEPS:
        rows = [row for row in criticals if row.severity is severity]
        for value in range(1, WORST + 1):
            if bare := [at for at in Location if not any(row.covers(severity, value, at) for row in rows)]:
                yield Fault(
                    "/criticals", f"The {severity} chart has no row for {value} on: {', '.join(bare)}."
                )
