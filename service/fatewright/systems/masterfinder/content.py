"""The catalogues, and what must hold across them."""

from collections.abc import Iterator
from functools import cached_property
from itertools import product
from typing import Annotated

from fatewright import kit
from fatewright.kit import Catalog, Fault
from fatewright.kit.names import match_key
from fatewright.systems.masterfinder import entries
from fatewright.systems.masterfinder.terms import Color

_HOUSE_RULES = [
    "hand-limit", "minion-results", "flurry", "up", "fatigued", "exhausted",
    "white-counter", "red-counter", "blue-counter", "arcane-counter",
]  # fmt: skip


class Content(kit.Content):
    feats: Annotated[Catalog[entries.Feature], "The feats that work differently here."]
    class_features: Annotated[Catalog[entries.Feature], "Class features, and which are rank modifiers."]
    skills: Annotated[Catalog[entries.Skill], "The skills that work differently here."]
    attack_options: Annotated[Catalog[entries.AttackOption], "The attack options."]
    two_weapon_methods: Annotated[Catalog[entries.TwoWeaponMethod], "Two-weapon penalties."]
    damage_reduction: Annotated[Catalog[entries.ReductionRow], "The DR and energy resistance table."]
    temporary_hit_points: Annotated[Catalog[entries.TemporaryRow], "The temporary hit point table."]
    sizes: Annotated[Catalog[entries.FallModifier], "Sizes, for falling."]
    drags: Annotated[Catalog[entries.FallModifier], "Ways of falling."]
    regeneration: Annotated[Catalog[entries.Regeneration], "Regeneration schedules."]
    chips: Annotated[Catalog[entries.Chip], "The fate chips."]
    level_ranks: Annotated[Catalog[entries.LevelRank], "Novice to Legendary."]
    npc_classes: Annotated[Catalog[entries.NpcClass], "The NPC classes."]
    lifestyles: Annotated[Catalog[entries.Lifestyle], "Standards of living."]
    house_rules: Annotated[Catalog[entries.HouseRule], "Numbers that the rules leave open."]

    @cached_property
    def skill_aliases(self) -> dict[str, str]:
        return {match_key(alias): match_key(skill.id) for skill in self.skills for alias in skill.aliases}

    def chip(self, color: str) -> entries.Chip:
        return self.chips[color.lower()]

    def faults(self) -> Iterator[Fault]:
        for table, ids in (("chips", [color.lower() for color in Color]), ("house_rules", _HOUSE_RULES)):
            for id in ids:
                if id not in self.catalog(table):
                    yield Fault(f"/{table}/{id}", "The rules need this entry.")
        methods = {(method.tier, method.light) for method in self.two_weapon_methods}
        for tier, light in product(range(4), (False, True)):
            if (tier, light) not in methods:
                yield Fault("/two_weapon_methods", f"No row has tier {tier} and light {light}.")
        if not any(band.first_level == 1 for band in self.level_ranks):
            yield Fault("/level_ranks", "One rank must begin at level 1.")
        for table in ("feats", "class_features"):
            for feature in self.catalog(table):
                for option in feature.eases:
                    if option not in self.attack_options:
                        yield Fault(f"/{table}/{feature.id}/eases", f"{option!r} is not an attack option.")
