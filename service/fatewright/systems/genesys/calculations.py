"""Dice, spells and odds without a session."""

from typing import Annotated

from pydantic import Field

from fatewright.kit import CalculationInput, Illegal, Model, Seed, calculation, given_or_seeded
from fatewright.systems.genesys.builder import BuiltSpell, Recipe, design
from fatewright.systems.genesys.content import Content
from fatewright.systems.genesys.dice import Net, read_face
from fatewright.systems.genesys.pools import MAX_DICE, Draft, Modifiers, Pool, Roll, described, roll_of
from fatewright.systems.genesys.probability import Goal, Odds, odds_of
from fatewright.systems.genesys.sheet import Rating

Face = Annotated[str, Field(max_length=40)]


class Skilled(Model):
    characteristic: Annotated[Rating, "The characteristic, which makes dice together with `rank`."] = 0
    rank: Annotated[Rating, "Ranks in the skill."] = 0

    def draft(self) -> Draft:
        draft = Draft()
        draft.add_skill(self.characteristic, self.rank)
        return draft


class PoolRecipe(Skilled):
    pool: Annotated[Pool | None, "Dice by kind, on top of those from `characteristic` and `rank`."] = None
    modifiers: Annotated[Modifiers | None, "Upgrades, downgrades and added symbols."] = None

    def gathered(self) -> tuple[Pool, Net]:
        draft = self.draft()
        if self.pool:
            draft.dice.update(self.pool.counts())
        return draft.finish(self.modifiers)


class Hoping(Model):
    goal: Annotated[Goal | None, "A joint result whose chance you want too."] = None


class RollInput(CalculationInput, PoolRecipe):
    dice: Annotated[
        Annotated[list[Face], Field(max_length=MAX_DICE)] | None,
        "Faces rolled at the table, in the pool's order: a number, letters such as `SA`, or words.",
    ] = None
    seed: Annotated[Seed | None, "Roll from this seed instead."] = None


class OddsInput(CalculationInput, Hoping, PoolRecipe):
    pass


class SpellInput(CalculationInput, Skilled, Recipe):
    pass


class SpellOddsInput(Hoping, SpellInput):
    pass


class SeededRoll(Roll):
    """A pool's result, and how to repeat it."""

    seed: Annotated[str | None, "The seed that was used, or null for given dice."]
    text: Annotated[str, "The roll in one line."]


class SpellOdds(Odds):
    """The exact odds of a built spell."""

    spell: Annotated[BuiltSpell, "The spell and its difficulty."]


@calculation("roll")
def roll(content: Content, given: RollInput) -> SeededRoll:
    """Roll a pool, or read one that was rolled at the table, and cancel its symbols."""
    pool, added = given.gathered()
    dice, read = pool.dice(), None
    if given.dice is not None:
        if len(given.dice) != len(dice):
            code = "TOO_FEW_DICE" if len(given.dice) < len(dice) else "TOO_MANY_DICE"
            raise Illegal(code, f"This roll needs {len(dice)} dice ({pool}), not {len(given.dice)}.", "/dice")
        read = [read_face(dice[index], typed, f"/dice/{index}") for index, typed in enumerate(given.dice)]
    with given_or_seeded(read, given.seed) as cup:
        result, net = roll_of(pool, cup.roll(pool.sides()), added)
    return SeededRoll(**dict(result), seed=cup.seed, text=f"Rolled {described(pool, added)}: {net}.")


@calculation("odds", heavy=True)
def odds(content: Content, given: OddsInput) -> Odds:
    """The exact odds of any pool: success, net Advantage, Triumph and Despair, singly and jointly."""
    return odds_of(*given.gathered(), given.goal)


def _build(content: Content, given: SpellInput) -> tuple[BuiltSpell, Net]:
    designed, draft = design(content, given), given.draft()
    designed.add_to(draft)
    pool, added = draft.finish(given.modifiers)
    return designed.built(pool, draft.house), added


@calculation("spell")
def spell(content: Content, given: SpellInput) -> BuiltSpell:
    """Build a spell: its itemised difficulty, its range and its pool."""
    return _build(content, given)[0]


@calculation("spell-odds", heavy=True)
def spell_odds(content: Content, given: SpellOddsInput) -> SpellOdds:
    """The exact odds of casting a built spell with a given characteristic and rank."""
    built, added = _build(content, given)
    return SpellOdds(**dict(odds_of(built.pool, added, given.goal)), spell=built)
