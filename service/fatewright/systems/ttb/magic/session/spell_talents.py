"""The functions of talents that touch spells and the undead."""

from fatewright.kit import Conflict, Frame, Illegal, Next, Option, Question
from fatewright.systems.ttb.actors import Actor
from fatewright.systems.ttb.aspects import Aspect
from fatewright.systems.ttb.magic.magia import Working
from fatewright.systems.ttb.magic.session import lasting, subordinates
from fatewright.systems.ttb.magic.session.state import borne
from fatewright.systems.ttb.magic.undead import MINDLESS
from fatewright.systems.ttb.rules.flips import Modifier, value_of
from fatewright.systems.ttb.rules.hooks import Bound, Facts
from fatewright.systems.ttb.session import conditions, decks
from fatewright.systems.ttb.session.duel import DuelFlow
from fatewright.systems.ttb.session.occasions import Firing, Occasion, event_function
from fatewright.systems.ttb.session.state import Table, living, load_if_here
from fatewright.systems.ttb.terms import DuelSetup, number_function


@number_function("channel-focus")
def channel_focus(holder: Actor, bound: Bound, facts: Facts) -> Modifier | None:
    """One more point of Focused, within its cap."""
    focused, entry = holder.status.value("focused"), holder.content.conditions.get("focused")
    return Modifier(source=bound.source, fate=1) if entry and 0 < focused < entry.max_value else None


@event_function("drop-mark")
def drop_mark(table: Table, occasion: Occasion, firing: Firing) -> None:
    """The mark that has the talent's own id ends."""
    conditions.remove(table, firing.holder_id, firing.source_id)


class Dominate(Frame):
    character_id: str
    target_id: str

    def start(self, table: Table) -> Next:
        return self._paid(table) if table.cast[self.character_id].npc else self.ask(self.which, self.chosen)

    def which(self, table: Table) -> Question:
        cards = decks.hand(table, self.character_id)
        options = decks.card_options(cards, "Discard") or [Option("none", "Nothing is left to discard")]
        text = f"{table.name(self.character_id)} discards to command the undead."
        return Question("PAY", self.character_id, text, options, min(cards, key=value_of, default="none"))

    def chosen(self, table: Table, option: str) -> Next:
        if option == "none":
            return None
        decks.discard(table, self.character_id, [option])
        return self._paid(table)

    def _paid(self, table: Table) -> Next:
        target = load_if_here(table, self.target_id)
        if target is None or target.aspect(Aspect.INTELLECT) <= MINDLESS:
            return self._seize(table)
        tn = target.aspect(Aspect.TENACITY) + target.aspect(Aspect.RESILIENCE) + target.rank
        setup = DuelSetup(character_id=self.character_id, skill="necromancy", aspect=Aspect.CHARM, tn=tn)
        return self.call(DuelFlow(setup=setup, own=True), then=self.dueled)

    def dueled(self, table: Table, duel: DuelFlow) -> Next:
        return self._seize(table) if duel.success else None

    def _seize(self, table: Table) -> Next:
        if self.target_id in table.cast and self.character_id in table.cast:
            for spell in borne(table, self.target_id, Working.RAISE):
                lasting.end(table, spell.id, "is overridden")
            subordinates.control(table, self.target_id, self.character_id)
        return None


@event_function("dominate-undead")
def dominate_undead(table: Table, occasion: Occasion, firing: Firing) -> Frame:
    """It takes its own discard, so that no card is spent on a target that it cannot have."""
    target = living(table, occasion.other_id, "/targetId") if occasion.other_id else None
    if not (target and target.figure.npc and "is:undead" in target.facts) or target.id == firing.holder_id:
        raise Illegal("ILLEGAL_TARGET", f"{firing.source} needs an undead NPC as `targetId`.", "/targetId")
    if not (table.cast[firing.holder_id].npc or decks.hand(table, firing.holder_id)):
        raise Conflict("EMPTY_HAND", f"{firing.source} costs a card.")
    return Dominate(character_id=firing.holder_id, target_id=target.id)
