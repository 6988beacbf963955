"""A Fated character's sheet. It is frozen: change one with `model_copy(update=…)`."""

from enum import StrEnum
from typing import Annotated

from pydantic import ConfigDict, Field

from fatewright.kit import Count, Id, Key, Model, Name, Text
from fatewright.systems.ttb.aspects import Aspect
from fatewright.systems.ttb.cards import CardCode, Suit
from fatewright.systems.ttb.magic.recipes import AppliedList

MAX_SCORE = 10
MAX_RANK = 6
MAX_SKILLS = 200
MAX_TALENTS = 200
MAX_ITEMS = 50
MAX_POWERS = 20
MAX_CUSTOMISATIONS = 10
MAX_SCRIP = 100_000_000
MAX_ROUNDS = 100_000
MAX_XP = 10_000
DESTINY_STEPS = 5

Score = Annotated[int, Field(ge=-MAX_SCORE, le=MAX_SCORE)]
Rank = Annotated[int, Field(ge=0, le=MAX_RANK)]
Customisations = Annotated[list[Key], Field(max_length=MAX_CUSTOMISATIONS)]


class Frozen(Model):
    model_config = ConfigDict(frozen=True)


class Characteristic(StrEnum):
    """What kind of being a character is."""

    LIVING = "LIVING"
    FATED = "FATED"
    UNDEAD = "UNDEAD"
    CONSTRUCT = "CONSTRUCT"
    BEAST = "BEAST"
    SPIRIT = "SPIRIT"


class Aspects(Frozen):
    """The eight Aspects, in which 0 is a human's average."""

    might: Annotated[Score, "Strength."] = 0
    grace: Annotated[Score, "Precision of movement."] = 0
    speed: Annotated[Score, "Quickness."] = 0
    resilience: Annotated[Score, "Hardiness."] = 0
    charm: Annotated[Score, "Winning ways."] = 0
    cunning: Annotated[Score, "Sharp wits."] = 0
    intellect: Annotated[Score, "Reason and learning."] = 0
    tenacity: Annotated[Score, "Force of will."] = 0

    def of(self, aspect: Aspect) -> int:
        score: int = getattr(self, aspect.lower())
        return score

    def raised(self, aspect: Aspect, by: int = 1) -> "Aspects":
        return self.model_copy(update={aspect.lower(): self.of(aspect) + by})


class SkillRank(Frozen):
    """A rank in a skill."""

    skill: Annotated[Key, "The skill."]
    rank: Annotated[Rank, "From 0, unskilled, to 5; a few talents allow 6."]


class Twist(Frozen):
    """The four suits of a Twist deck, each used once."""

    defining: Annotated[Suit, "Gives the 1, 5, 9 and 13."]
    ascendant: Annotated[Suit, "Gives the 4, 8 and 12."]
    center: Annotated[Suit, "Gives the 3, 7 and 11."]
    descendant: Annotated[Suit, "Gives the 2, 6 and 10."]


class TakenTalent(Frozen):
    """One take of a talent, with the choices that its catalogue entry's `chooses` asks for."""

    talent: Annotated[Key, "The talent."]
    skill: Annotated[Key | None, "The chosen skill."] = None
    suit: Annotated[Suit | None, "The chosen suit."] = None
    second_skill: Annotated[Key | None, "The skill that the chosen one helps."] = None
    aspect: Annotated[Aspect | None, "The chosen physical Aspect."] = None
    sex: Annotated[Name | None, "The chosen sex."] = None
    card: Annotated[CardCode | None, "The Twist card to change, as earlier takes have left it."] = None
    shift: Annotated[Annotated[int, Field(ge=-1, le=1)] | None, "1 to raise that card, -1 to lower it."] = (
        None
    )
    magia: Annotated[Key | None, "The chosen Magia."] = None
    immuto: Annotated[Key | None, "The chosen Immuto."] = None


class PursuitProgress(Frozen):
    """How far a character has come along one Pursuit."""

    pursuit: Annotated[Key, "The Pursuit."]
    steps: Annotated[int, Field(ge=0, le=20), "The steps gained in it."]


class CarriedWeapon(Frozen):
    """A weapon that a character carries."""

    id: Annotated[Id | None, "Its `weaponId`. By default the catalogue id, numbered if that is taken."] = None
    weapon: Annotated[Key, "The weapon in the catalogue."]
    customisations: Annotated[Customisations, "What has been done to it."] = []
    loaded: Annotated[Count | None, "The rounds in it. By default it is full."] = None
    ammunition: Annotated[int, Field(ge=0, le=MAX_ROUNDS), "Spare rounds for it."] = 0


class WornArmor(Frozen):
    """A piece of armor that a character wears."""

    id: Annotated[Id | None, "Its id on this sheet. By default the catalogue id, numbered if taken."] = None
    armor: Annotated[Key, "The armor in the catalogue, which says what it covers."]
    customisations: Annotated[Customisations, "What has been done to it."] = []


class FittedLimb(Frozen):
    """A character's pneumatic limb."""

    id: Annotated[Id | None, "Its id on this sheet. By default the catalogue id, numbered if taken."] = None
    limb: Annotated[Key, "The limb in the catalogue."]
    customisations: Annotated[Customisations, "Its augments."] = []


class CarriedToolkit(Frozen):
    """Tools for a skill's whole family, with a bonus to that skill."""

    id: Annotated[Id | None, "Its id on this sheet. By default the skill's id and `-toolkit`."] = None
    skill: Annotated[Key, "The skill that gets the bonus."]


class CarriedSoulstone(Frozen):
    """A soulstone that a character carries."""

    id: Annotated[Id | None, "Its id on this sheet. By default `soulstone`, numbered if taken."] = None
    size: Annotated[int, Field(ge=0, le=5), "From 0, dust, to 5."]
    quality: Annotated[int, Field(ge=0, le=5), "From 0, like rock, to 5, clear."]
    charges: Annotated[Count | None, "The charges in it. By default it is full."] = None


class HeldTheory(Frozen):
    """A character's Magical Theory, with the choice that it asks for."""

    theory: Annotated[Key, "The Theory."]
    skill: Annotated[Key | None, "The favoured skill, for a Theory that pairs skills."] = None
    immuto: Annotated[Key | None, "The Immuto that every spell carries, for a Theory that has one."] = None
    device: Annotated[Count, "The scrip that the pneumatic device is worth, for a Theory that needs one."] = 0
    scrap: Annotated[Count, "The scrip's worth of scrap in hand for the next device."] = 0


class Grimoire(Frozen):
    """A record of magic."""

    id: Annotated[Id | None, "Its id on this sheet. By default `grimoire`, numbered if taken."] = None
    name: Annotated[Name, "What it is called."] = "Grimoire"
    magia: Annotated[list[Key], Field(max_length=100), "The Magia in it."] = []
    immuto: Annotated[list[Key], Field(max_length=100), "The Immuto in it."] = []


class ManifestedPower(Frozen):
    """An innate spell, which never changes and needs neither Theory nor Grimoire."""

    id: Annotated[Id | None, "Its id on this sheet. By default its name in kebab-case."] = None
    name: Annotated[Name, "What it is called."]
    magia: Annotated[Key, "Its Magia."]
    immuto: Annotated[AppliedList, "Its Immuto."] = []
    skill: Annotated[Key | None, "The skill that casts it, in place of the Magia's."] = None
    aspect: Annotated[Aspect | None, "The Aspect that casts it, in place of the Magia's."] = None
    suit: Annotated[Suit | None, "The suit that it needs, in place of the Magia's."] = None


class Sheet(Frozen):
    """A Fated character. Only `name` and `twist` are needed."""

    name: Annotated[Name, "The character's name."]
    aspects: Annotated[Aspects, "The Aspects, without what pneumatic limbs add."] = Aspects()
    skills: Annotated[list[SkillRank], Field(max_length=MAX_SKILLS), "The skills with a rank."] = []
    twist: Annotated[Twist, "The suits of the Twist deck."]
    talents: Annotated[
        list[TakenTalent],
        Field(max_length=MAX_TALENTS),
        "Each take of a talent, in order. The current Pursuit's own talent need not be listed.",
    ] = []
    characteristics: Annotated[list[Characteristic], Field(max_length=6), "What kind of being it is."] = [
        Characteristic.LIVING,
        Characteristic.FATED,
    ]
    station: Annotated[Name | None, "The Station that the character was born to."] = None
    fate: Annotated[list[Text], Field(max_length=10), "The lines of the character's Fate."] = []
    destiny_steps: Annotated[int, Field(ge=0, le=DESTINY_STEPS), "The steps of it resolved or denied."] = 0
    pursuit: Annotated[Key | None, "The current Pursuit."] = None
    pursuits: Annotated[list[PursuitProgress], Field(max_length=100), "The steps gained in each."] = []
    xp: Annotated[int, Field(ge=0, le=MAX_XP), "Experience not yet spent."] = 0
    scrip: Annotated[int, Field(ge=0, le=MAX_SCRIP), "Guild scrip in hand."] = 0
    weapons: Annotated[list[CarriedWeapon], Field(max_length=MAX_ITEMS), "The weapons carried."] = []
    armor: Annotated[list[WornArmor], Field(max_length=MAX_ITEMS), "The armor worn."] = []
    limbs: Annotated[list[FittedLimb], Field(max_length=MAX_ITEMS), "The pneumatic limbs."] = []
    toolkits: Annotated[list[CarriedToolkit], Field(max_length=MAX_ITEMS), "The toolkits carried."] = []
    soulstones: Annotated[list[CarriedSoulstone], Field(max_length=MAX_ITEMS), "The soulstones carried."] = []
    theory: Annotated[HeldTheory | None, "The Magical Theory."] = None
    grimoires: Annotated[list[Grimoire], Field(max_length=MAX_ITEMS), "The Grimoires owned."] = []
    active_grimoire: Annotated[Id | None, "The id of the one being studied. By default the first."] = None
    manifested_powers: Annotated[
        list[ManifestedPower], Field(max_length=MAX_POWERS), "The innate spells."
    ] = []

    def rank(self, skill: str) -> int:
        return next((held.rank for held in self.skills if held.skill == skill), 0)

    def steps_in(self, pursuit: str) -> int:
        return next((held.steps for held in self.pursuits if held.pursuit == pursuit), 0)

    def with_rank(self, skill: str, rank: int) -> "Sheet":
        ranks = {held.skill: held for held in self.skills} | {skill: SkillRank(skill=skill, rank=rank)}
        return self.model_copy(update={"skills": list(ranks.values())})
