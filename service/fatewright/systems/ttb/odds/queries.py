"""Odds for a session's characters. Each query takes the input of its command."""

from fatewright.kit import query
from fatewright.systems.ttb.odds.asker import Asker, Question
from fatewright.systems.ttb.odds.characters import character_duel, harm_of
from fatewright.systems.ttb.odds.damage import woundings
from fatewright.systems.ttb.odds.duels import duel_odds
from fatewright.systems.ttb.odds.results import DamageOdds, DuelOdds, damage_odds_of
from fatewright.systems.ttb.operations.duels import DuelCommandInput, setup_of
from fatewright.systems.ttb.operations.wounds import DamageCommandInput, damage_flow
from fatewright.systems.ttb.session.state import Table, living


class DuelQuestion(Question, DuelCommandInput):
    pass


@query("duel-odds")
def duel(table: Table, given: DuelQuestion) -> DuelOdds:
    """The odds of a `duel`, with the character's talents, conditions and hand."""
    asker = Asker(table, given, given.character_id, given.opponent_id)
    living(table, given.character_id, "/characterId")
    setup = setup_of(table, given)
    setup.assume_ten, setup.assumed_suit = given.assume_ten, given.assumed_suit
    return duel_odds(asker.deck, character_duel(asker, setup).dueling, asker.live)


class DamageQuestion(Question, DamageCommandInput):
    pass


@query("damage-odds")
def damage(table: Table, given: DamageQuestion) -> DamageOdds:
    """The odds of a `damage` flip, with both sides' talents and the target's armor and Wounds."""
    asker = Asker(table, given, given.target_id, given.attacker_id)
    living(table, given.target_id, "/targetId")
    if given.attacker_id:
        table.member(given.attacker_id, "/attackerId")
    harm = harm_of(asker, damage_flow(table, given))
    return damage_odds_of(woundings(asker.deck, harm), harm.wounds is not None, asker.live)
