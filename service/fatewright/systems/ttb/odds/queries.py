"""Odds for a session's characters. Each query takes the input of its command."""

from fatewright.kit import Conflict, Forbidden, Illegal, query
from fatewright.systems.ttb.attacks import aim, blow_of
from fatewright.systems.ttb.odds.asker import Asker, Question
from fatewright.systems.ttb.odds.attacks import Strike, attack_odds
from fatewright.systems.ttb.odds.characters import character_duel, harm_of
from fatewright.systems.ttb.odds.damage import Harm, woundings
from fatewright.systems.ttb.odds.duels import Ending, duel_odds
from fatewright.systems.ttb.odds.healing import HealingOdds, care_odds, rest_odds
from fatewright.systems.ttb.odds.results import AttackOdds, DamageOdds, DuelOdds, damage_odds_of
from fatewright.systems.ttb.operations.actions import AttackInput
from fatewright.systems.ttb.operations.duels import DuelCommandInput, setup_of
from fatewright.systems.ttb.operations.healing import DOCTORS_CARE, HealInput, check_healer, doctoring
from fatewright.systems.ttb.operations.wounds import DamageCommandInput, damage_flow
from fatewright.systems.ttb.rules.flips import given_modifiers, net_fate
from fatewright.systems.ttb.rules.healing import HealingKind, wounds_bar
from fatewright.systems.ttb.session.attack import AttackFlow, arm_for
from fatewright.systems.ttb.session.healing import HealingFlip
from fatewright.systems.ttb.session.state import Table, check_nearby, living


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


class AttackQuestion(Question, AttackInput):
    pass


@query("attack-odds", heavy=True)
def attack(table: Table, given: AttackQuestion) -> AttackOdds:
    """The odds of an `attack`, by one of the Fated or on one, from the duel to dropping the target."""
    asker = Asker(table, given, given.attacker_id, given.target_id)
    attacker = living(table, given.attacker_id, "/attackerId")
    target = living(table, given.target_id, "/targetId")
    if attacker.id == target.id:
        raise Illegal("SAME_CHARACTER", "Strike needs another character.", "/targetId")
    check_nearby(table, given.nearby, target.id)
    blow = blow_of(attacker, target.id, arm_for(attacker, given), given, "action", "action:strike")
    if (given.yards or 0) > blow.arm.range:
        raise Illegal("OUT_OF_RANGE", f"This weapon reaches {blow.arm.range} yards.", "/yards")
    setup, defending = aim(attacker, target, blow)
    duel = character_duel(asker, setup)

    def harm(ending: Ending) -> Harm:
        flow = AttackFlow(blow=blow, defending=defending)
        flow.note_hit(table, duel.ended(ending))
        return harm_of(asker, flow.damage_flow(table))

    strike = Strike(duel.dueling, defending, harm, asker.wounds(target.id) is not None)
    return attack_odds(asker.deck, strike, asker.live)


class HealingQuestion(Question, HealInput):
    pass


@query("healing-odds")
def healing(table: Table, given: HealingQuestion) -> HealingOdds:
    """The odds of a `heal`, with the healer's talents, conditions and hand."""
    asker = Asker(table, given, given.healer_id)
    patient = living(table, given.target_id, "/targetId")
    if patient.id in asker.guessed:
        detail = f"{patient.name}'s Wounds are hidden. Use the calculation, with numbers that you assume."
        raise Forbidden("HIDDEN_NPC", detail, "/targetId")
    healer, cap = (
        living(table, given.healer_id or patient.id, "/healerId"),
        table.content.numbers.modifier_cap,
    )
    check_healer(healer, given)
    if given.kind is HealingKind.REST:
        modifiers = given_modifiers(given.bonuses, given.penalties) + [DOCTORS_CARE] * bool(given.healer_id)
        fate = net_fate(HealingFlip(target_id=patient.id, modifiers=modifiers).modifiers_for(patient), cap)
        return rest_odds(asker.deck, fate, patient.status.damage, asker.live)
    if bar := wounds_bar(given.kind, patient.wounds):
        raise Conflict("WRONG_CARE", bar, "/kind")
    return care_odds(
        asker.deck,
        character_duel(asker, doctoring(healer, given).duel_setup()).dueling,
        given.kind,
        wounds=patient.wounds,
        max_wounds=patient.max_wounds,
        cap=cap,
        live=asker.live,
    )
