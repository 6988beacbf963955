"""Runs the rules on an event hook: offers each one that must be offered, takes its cost and applies it."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from fatewright.kit import Frame, Model, Next, Option, Question
from fatewright.systems.ttb.actors import Actor
from fatewright.systems.ttb.cards import Suit
from fatewright.systems.ttb.equipment import Location
from fatewright.systems.ttb.rules.flips import Modifier, value_of
from fatewright.systems.ttb.rules.hooks import EVENT_FUNCTIONS, Bound, Facts, Hook, Rule, bind
from fatewright.systems.ttb.rules.status import Near
from fatewright.systems.ttb.session import conditions, decks
from fatewright.systems.ttb.session.effects import TalentEffect
from fatewright.systems.ttb.session.state import Table, load_if_here, neighbours
from fatewright.systems.ttb.terms import modifier_of

# It may change the occasion's results, and return a frame to run before the next rule.
EventFunction = Callable[[Table, "Occasion", "Firing"], Frame | None]
F = TypeVar("F", bound=EventFunction)

_FUNCTIONS: dict[str, EventFunction] = {}


def event_function(name: str) -> Callable[[F], F]:
    """Name a function `(table, occasion, firing) -> Frame | None` for the `run` of a rule on an event."""

    def register(function: F) -> F:
        _FUNCTIONS[name] = function
        EVENT_FUNCTIONS.add(name)
        return function

    return register


class Firing(Model):
    """One rule about to act."""

    holder_id: str
    rule: Rule
    source: str
    source_id: str
    value: int
    skill: str | None
    suit: Suit | None
    link: str | None
    discarded: list[str] = []

    @classmethod
    def of(cls, holder: Actor, bound: Bound) -> "Firing":
        kept = {name: getattr(bound, name) for name in cls.model_fields if name in Bound._fields}
        return cls(holder_id=holder.id, **kept)

    def bound(self) -> Bound:
        chosen = {name: getattr(self, name) for name in ("value", "skill", "suit", "link")}
        return bind(self.rule, self.source, self.source_id, **chosen)


class Occasion(Frame):
    hook: Hook
    character_id: str
    other_id: str | None = None
    facts: list[str]
    nearby: list[Near] = []
    suits: list[Suit] = []
    firings: list[Firing]

    # What the rules made of it, for the frame that called.
    modifiers: list[Modifier] = []
    damage: list[Modifier] = []
    margins: int = 0
    acted: list[str] = []
    # BEFORE_FLIP: the duel is passed. HIT and CRITICAL: it comes to nothing. INITIATIVE: `number` is used.
    settled: bool = False
    number: int = 0
    # AFTER_FLIP: the card in use, which a rule may replace. CRITICAL: where it lands.
    card: str | None = None
    location: Location | None = None

    def start(self, table: Table) -> Next:
        while self.firings and not self.settled:
            firing = self.firings[0]
            holder, rule = load_if_here(table, firing.holder_id), firing.rule
            if holder is None or self.character_id not in table.cast or not holder.may_use(firing.bound()):
                self.firings.pop(0)
            elif self.hook is not Hook.USE and (rule.offered or rule.discard or self.hook is Hook.TRIGGER):
                return self.ask(self.offer, then=self.answered)
            elif rule.discard:
                return self.ask(self.payment, then=self.answered)
            elif child := self._act(table, holder):
                return self.call(child, then=self.went_on)
        return None

    def went_on(self, table: Table, _: Frame) -> Next:
        return self.start(table)

    def offer(self, table: Table) -> Question:
        firing, trigger = self.firings[0], self.hook is Hook.TRIGGER
        verb, rule = "declare" if trigger else "use", firing.rule
        options = [Option("skip", f"Do not {verb} {firing.source}")]
        if not rule.discard:
            options.append(Option(verb, f"{verb.title()} {firing.source}"))
        elif len(cards := decks.hand(table, firing.holder_id)) >= rule.discard:
            options += decks.card_options(cards, f"{verb.title()} {firing.source}, discarding")
        hidden = table.cast[firing.holder_id].npc if firing.holder_id in table.cast else True
        text = (
            "The GM has a choice."
            if hidden
            else f"{table.name(firing.holder_id)} may {verb} {firing.source}."
        )
        # A function may have a price that the rule does not show.
        free = not (rule.discard or rule.once or (rule.run and rule.offered))
        return Question(
            "TRIGGER" if trigger else "TALENT", firing.holder_id, text, options, verb if free else "skip"
        )

    def payment(self, table: Table) -> Question:
        firing = self.firings[0]
        cards = decks.hand(table, firing.holder_id)
        options = decks.card_options(cards, "Discard") or [Option("skip", "Nothing is left to discard")]
        text = f"{table.name(firing.holder_id)} discards for {firing.source}."
        return Question("PAY", firing.holder_id, text, options, min(cards, key=value_of, default="skip"))

    def answered(self, table: Table, option: str) -> Next:
        firing = self.firings[0]
        if option == "skip" or not (holder := load_if_here(table, firing.holder_id)):
            self.firings.pop(0)
            return self.start(table)
        if firing.rule.discard:
            decks.discard(table, firing.holder_id, [option])
            firing.discarded.append(option)
            if len(firing.discarded) < firing.rule.discard:
                return self.ask(self.payment, then=self.answered)
        child = self._act(table, holder) if self.character_id in table.cast else None
        return self.call(child, then=self.went_on) if child else self.start(table)

    def _act(self, table: Table, holder: Actor) -> Frame | None:
        firing = self.firings.pop(0)
        rule, bound, trigger = firing.rule, firing.bound(), self.hook is Hook.TRIGGER
        self.acted.append(firing.source)
        if firing.source_id in table.content.talents:
            text = f"{holder.name} {'declares' if trigger else 'uses'} {firing.source}"
            text += f" and draws {rule.draw}." if rule.draw else "."
            table.emit(
                TalentEffect(text=text, character_id=holder.id, talent=firing.source_id, trigger=trigger)
            )
        conditions.note_use(table, holder.id, bound)
        times = self.suits.count(rule.per_suit) if rule.per_suit else 1
        if modifier := modifier_of(holder, bound, frozenset(self.facts), times):
            (self.damage if self.hook is Hook.HIT else self.modifiers).append(modifier)
        if rule.damage:
            self.damage.append(Modifier(source=firing.source, value=rule.damage * times))
        self.margins += rule.margins * times
        decks.draw(table, holder.id, rule.draw * times)
        if rule.heal and (gain := conditions.gain_wounds(table, holder.id, rule.heal * times)):
            table.say(f"{holder.name} heals {gain}.")
        other_id = self.other_id if holder.id == self.character_id else self.character_id
        bearer, link = (other_id, holder.id) if rule.gives_other else (holder.id, other_id)
        if rule.gives and bearer and bearer in table.cast:
            linked = any("linked" in (*r.when, *r.unless) for r in table.content.condition(rule.gives).rules)
            conditions.give(table, bearer, rule.gives, until=rule.until, other_id=link if linked else None)
        return _FUNCTIONS[rule.run](table, self, firing) if rule.run in _FUNCTIONS else None


def occasion(
    table: Table,
    hook: Hook,
    actor: Actor,
    facts: Facts = frozenset(),
    other_id: str | None = None,
    nearby: Sequence[Near] = (),
) -> Occasion | None:
    """The frame for an event, or None if no rule cares, as is usual."""
    if not (nearby or actor.status.conditions or hook in actor.stats.rules):
        return None
    facts |= actor.facts
    firings = [Firing.of(actor, bound) for bound in actor.rules(hook, facts)]
    for other, yards in neighbours(table, nearby):
        if other.id != actor.id:
            firings += [Firing.of(other, bound) for bound in other.rules_for(actor, yards, hook, facts)]
    if not firings:
        return None
    return Occasion(
        hook=hook,
        character_id=actor.id,
        other_id=other_id,
        facts=sorted(facts),
        nearby=[*nearby],
        firings=firings,
    )


class Happen(Frame):
    """An event whose rules are looked up only when its moment comes."""

    hook: Hook
    character_id: str
    facts: list[str] = []
    other_id: str | None = None
    nearby: list[Near] = []

    def start(self, table: Table) -> Next:
        actor = load_if_here(table, self.character_id)
        if actor is None or actor.status.dead:
            return None
        found = occasion(table, self.hook, actor, frozenset(self.facts), self.other_id, self.nearby)
        return self.call(found) if found else None
