"""The odds of duels, damage, attacks and healing, without a session."""

from typing import Annotated

from pydantic import Field

from fatewright.kit import CalculationInput, Number, calculation
from fatewright.systems.ttb.cards import CardCode, CardList
from fatewright.systems.ttb.content import Content
from fatewright.systems.ttb.odds.counting import Deck
from fatewright.systems.ttb.odds.damage import Harm, woundings
from fatewright.systems.ttb.odds.duels import Dueling, duel_odds
from fatewright.systems.ttb.odds.results import DamageOdds, DuelOdds, damage_odds_of
from fatewright.systems.ttb.rules.damage import DamageTerms, TrackText
from fatewright.systems.ttb.rules.duels import Terms
from fatewright.systems.ttb.rules.flips import FateCount, Suits, given_modifiers, net_fate

MAX_HAND = 13

Armor = Annotated[int, Field(ge=0, le=100), "The target's Armor."]
TargetWounds = Annotated[Number | None, "The target's Wounds remaining, for the chance of dropping it."]
Track = Annotated[TrackText, "Such as `2/3/5`, `2/3b/5bb` with blasts, or `3` for fixed damage."]


class Cards(CalculationInput):
    without: Annotated[CardList, "The cards gone from the deck. They come back if a flip runs it out."] = []
    hand: Annotated[list[CardCode], Field(max_length=MAX_HAND), "The Twist cards to cheat with."] = []
    bonuses: Annotated[FateCount, "Bonuses."] = 0
    penalties: Annotated[FateCount, "Penalties."] = 0

    @property
    def deck(self) -> Deck:
        return Deck.without(self.without)

    def fate(self, content: Content) -> int:
        return net_fate(given_modifiers(self.bonuses, self.penalties), content.numbers.modifier_cap)

    def terms(self, content: Content, acting_value: int, tn: int, label: str = "") -> Terms:
        modifiers = given_modifiers(self.bonuses, self.penalties)
        return Terms(
            label=label, acting_value=acting_value, tn=tn, fate=self.fate(content), modifiers=modifiers
        )


class DuelOddsInput(Cards):
    acting_value: Annotated[Number, "Aspect plus skill."]
    tn: Annotated[Number, "The target number."]
    suits: Annotated[Suits, "The suits that the TN needs. One that is needed twice is given twice."] = []
    acting_suits: Annotated[Suits, "The suits in the acting value."] = []
    cheat: Annotated[CardCode | None, "As in `duel`. It counts as one more card in `hand`."] = None

    def dueling(self, content: Content) -> Dueling:
        terms = self.terms(content, self.acting_value, self.tn)
        terms.suits, terms.acting_suits = self.suits, self.acting_suits
        return Dueling(terms, [*self.hand, self.cheat] if self.cheat else self.hand)


@calculation("duel-odds")
def duel(content: Content, given: DuelOddsInput) -> DuelOdds:
    """The exact chance of success and of each margin, with the best use of the flip and the hand."""
    return duel_odds(given.deck, given.dueling(content))


class DamageOddsInput(Cards):
    track: Track
    armor: Armor = 0
    wounds: TargetWounds = None


@calculation("damage-odds")
def damage(content: Content, given: DamageOddsInput) -> DamageOdds:
    """The exact chance of each amount of damage after armor. The hand is the attacker's."""
    terms = DamageTerms(track=given.track, fate=given.fate(content), armor=given.armor)
    harm = Harm(terms, content.numbers.red_joker_critical, given.wounds, given.hand)
    return damage_odds_of(woundings(given.deck, harm), given.wounds is not None, live=False)
