"""A character's sheet, and putting a typed one into its canonical form."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from fatewright.kit import Illegal, Key, Model, Name
from fatewright.kit.names import match_key
from fatewright.systems.fudge.content import MAX_DECK, Content
from fatewright.systems.fudge.rules.ladder import Level
from fatewright.systems.fudge.rules.mages import Build, Training, gift_level, point_cost
from fatewright.systems.fudge.rules.rates import Method


class AttributeLevel(Model):
    """An attribute's level."""

    attribute: Annotated[Key, "An entry of `attributes`."]
    level: Annotated[Level, "Its level."]


class SkillLevel(Model):
    """A skill's level."""

    skill: Annotated[Name, "Any name."]
    level: Annotated[Level, "Its level."]
    unique: Annotated[bool, "No spell can adjust it."] = False


class Mage(Training):
    """A character's magery. What is left out is what the gift level starts with."""

    deck: Annotated[list[Key], Field(max_length=MAX_DECK), "Its cards. By default the first arcana."] = []
    affinities: Annotated[list[Key], Field(max_length=2), "Cards of the deck with Affinity."] = []
    mastery: Annotated[Key | None, "One of those, mastered."] = None

    def build(self) -> Build:
        training = {name: getattr(self, name) for name in Training.model_fields}
        return Build(
            **training, deck_size=len(self.deck), affinities=len(self.affinities), mastery=bool(self.mastery)
        )

    def skill(self, method: Method) -> Level | None:
        return self.cast if method is Method.CAST else self.ritual

    @property
    def quickest(self) -> Method:
        return Method.RITUAL if self.ritual and not self.cast else Method.CAST


class Traits(Model):
    attributes: Annotated[list[AttributeLevel], Field(max_length=30), "Those that are not the default."] = []
    skills: Annotated[list[SkillLevel], Field(max_length=100), "Those that are not Poor."] = []
    gifts: Annotated[list[Name], Field(max_length=30), "Gifts other than magery, which the GM judges."] = []


class Sheet(Traits):
    """A character. An attribute that is left out is Fair."""

    name: Annotated[Name, "The character's name."]
    armor: Annotated[int, Field(ge=0, le=100), "Protection that is not magical."] = 0
    mass_kg: Annotated[float, Field(gt=0, le=1e7), "Mass in kilograms."] = 70
    mage: Annotated[Mage | None, "Null for one who is no mage."] = None


def refuse_repeats(keys: Sequence[str], at: str) -> None:
    for index, key in enumerate(keys):
        if key in keys[:index]:
            raise Illegal("LISTED_TWICE", f"{key!r} is listed twice.", f"{at}/{index}")


def card_ids(content: Content, typed: Sequence[str], at: str) -> list[str]:
    ids = [content.cards.find(card, f"{at}/{index}").id for index, card in enumerate(typed)]
    refuse_repeats(ids, at)
    return ids


def trait_key(name: str) -> str:
    """Equal for the same skill or weapon however it is typed. A name of symbols alone stands for itself."""
    return match_key(name) or name.strip()


def settle_traits(content: Content, traits: Traits, at: str) -> None:
    for index, held in enumerate(traits.attributes):
        held.attribute = content.attributes.find(held.attribute, f"{at}/attributes/{index}/attribute").id
    refuse_repeats([held.attribute for held in traits.attributes], f"{at}/attributes")
    refuse_repeats([trait_key(held.skill) for held in traits.skills], f"{at}/skills")
    for index, skill in enumerate(traits.skills):
        if trait_key(skill.skill) in ("cast", "ritual"):
            detail = "Cast and Ritual are bought with magery: give them in `mage`."
            raise Illegal("MAGE_SKILL", detail, f"{at}/skills/{index}/skill")


def settled_mage(content: Content, typed: Mage, at: str) -> Mage:
    """With every default filled in, and its deck in the catalogue's order."""
    mage, start = typed.model_copy(), gift_level(content, typed.gifts, at).start
    for name in ("hand_size", "throw_rate", "subconscious", "guided", "search"):
        setattr(mage, name, getattr(mage, name) or getattr(start, name))
    tarot = [card.id for card in content.cards]
    chosen = card_ids(content, mage.deck, f"{at}/deck") or tarot[: start.deck_size]
    if not chosen:
        raise Illegal("MAGE_LIMIT", "There are no cards to make a deck from.", f"{at}/deck")
    mage.deck = [card for card in tarot if card in chosen]
    mage.affinities = card_ids(content, mage.affinities, f"{at}/affinities")
    for index, card in enumerate(mage.affinities):
        if card not in mage.deck:
            raise Illegal("NOT_IN_DECK", "Affinity needs a card of the deck.", f"{at}/affinities/{index}")
    if mage.mastery:
        mage.mastery = content.cards.find(mage.mastery, f"{at}/mastery").id
        if mage.mastery not in mage.affinities:
            raise Illegal("MASTERY_NEEDS_AFFINITY", "Mastery needs Affinity with that card.", f"{at}/mastery")
    point_cost(content, mage.build(), at, "deck")
    return mage


def settled_sheet(content: Content, typed: Sheet, at: str = "/sheet") -> Sheet:
    sheet = typed.model_copy(deep=True)
    settle_traits(content, sheet, at)
    if sheet.mage:
        sheet.mage = settled_mage(content, sheet.mage, f"{at}/mage")
    return sheet
