"""Functions for talents that act in a fight."""

from fatewright.kit import Option
from fatewright.systems.ttb.cards import CARDS, Suit
from fatewright.systems.ttb.rules.tables import LOCATIONS
from fatewright.systems.ttb.session.attack import (
    AttackFlow,
    fill,
    find_weapon,
    is_ready,
    known_weapons,
    take_in_hand,
)
from fatewright.systems.ttb.session.legal import prerequisite_bar
from fatewright.systems.ttb.session.occasions import Firing, Occasion, event_function
from fatewright.systems.ttb.session.state import COMBAT, Table, load

QUICK_RELOAD_AP = 2


@event_function("settle")
def settle(table: Table, occasion: Occasion, firing: Firing) -> None:
    """The duel is passed, or the hit or the critical comes to nothing."""
    occasion.settled = True


@event_function("take-the-hit")
def take_the_hit(table: Table, occasion: Occasion, firing: Firing) -> None:
    """The holder is hit instead, so the first target's rules no longer have a say."""
    occasion.character_id, occasion.firings = firing.holder_id, []


def _scapegoats(table: Table, occasion: Occasion, firing: Firing) -> list[Option]:
    friends = occasion.friends(table, load(table, firing.holder_id), firing.rule.within)
    return [Option(one.id, f"{one.name} is hit instead") for one in friends if one.id != occasion.other_id]


@event_function("pass-the-hit", _scapegoats)
def pass_the_hit(table: Table, occasion: Occasion, firing: Firing) -> None:
    occasion.character_id, occasion.firings = firing.way, []
    table.say(f"{table.name(firing.way)} is hit instead.")


@event_function("aim-critical")
def aim_critical(table: Table, occasion: Occasion, firing: Firing) -> None:
    for code in firing.discarded:
        occasion.location = LOCATIONS[Suit(CARDS[code].suit or Suit.RAMS)]


@event_function("three-strikes")
def three_strikes(table: Table, occasion: Occasion, firing: Firing) -> None:
    if blow := occasion.blow:
        stray = "into-engagement" in blow.facts
        table.then(*(AttackFlow(blow=blow, own=n == 0, into_engagement=stray) for n in range(3)))


def _holstered(table: Table, occasion: Occasion, firing: Firing) -> list[Option]:
    holder = load(table, firing.holder_id)
    return [
        Option(f"ready:{one.id}", f"Ready the {table.content.weapons[one.weapon].name}")
        for one in known_weapons(holder)
        if not is_ready(holder, one) and not holder.status.unconscious
    ]


@event_function("ready-weapon", _holstered)
def ready_weapon(table: Table, occasion: Occasion, firing: Firing) -> None:
    holder = load(table, firing.holder_id)
    take_in_hand(table, holder, carried := find_weapon(holder, firing.way.removeprefix("ready:")))
    table.say(f"{holder.name} readies the {table.content.weapons[carried.weapon].name}.")


def _quick_to_load(table: Table, occasion: Occasion, firing: Firing) -> list[Option]:
    holder, used = load(table, firing.holder_id), occasion.blow and occasion.blow.arm.carried_id
    return [
        Option(f"reload:{one.id}", "Reload")
        for one in known_weapons(holder)
        if one.id == used and table.content.weapons[one.weapon].reload_ap <= QUICK_RELOAD_AP
        if not prerequisite_bar(table, holder, "reload", one)
    ]


@event_function("free-reload", _quick_to_load)
def free_reload(table: Table, occasion: Occasion, firing: Firing) -> None:
    holder = load(table, firing.holder_id)
    fill(table, holder, find_weapon(holder, firing.way.removeprefix("reload:")))


def _flipped_initiative(table: Table, occasion: Occasion, firing: Firing) -> list[Option]:
    places = (place for place in COMBAT.read(table).order if place.character_id == firing.holder_id)
    return [Option(str(place.initiative), "Use it") for place in places]


@event_function("share-initiative", _flipped_initiative)
def share_initiative(table: Table, occasion: Occasion, firing: Firing) -> None:
    occasion.settled, occasion.number = True, int(firing.way)
    table.say(f"{table.name(occasion.character_id)} takes that initiative.")
