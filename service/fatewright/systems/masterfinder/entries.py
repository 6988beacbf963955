"""The rows of the catalogues."""

from typing import Annotated

from pydantic import Field

from fatewright.kit import Entry, Key, Model, Name, Text
from fatewright.systems.masterfinder.terms import Action, Fatigue, Few, Level, Period, Save, Shift, Stat

Keys = Annotated[list[Key], Field(max_length=50)]
Cells = Annotated[list[Few], Field(max_length=9)]


class Grant(Model):
    """A bonus that a feat or class feature gives."""

    stat: Annotated[Stat, "What it raises."]
    rank_modifier: Annotated[bool, "Whether it may be added after the chart, not just to the measure."] = True
    value: Annotated[Few | None, "Its size. Null when the sheet must give it."] = None
    value_at_ten_ranks: Annotated[Few | None, "Its size for a skill with ten ranks or more."] = None
    per_level: Annotated[bool, "It equals the class level, with `value` as its least."] = False
    limit: Annotated[Few | None, "Its own ceiling as a rank modifier."] = None
    levels_per_point: Annotated[Level | None, "As a rank modifier it is at most +1 for this many levels."] = (
        None
    )
    skills: Annotated[Keys, "The only skills that it helps, if it is so limited."] = []


class Feature(Entry):
    """A feat or class feature."""

    grants: Annotated[list[Grant], Field(max_length=10), "Its bonuses."] = []
    class_name: Annotated[Name | None, "The class whose level it goes by. By default the whole level."] = None
    needs_subject: Annotated[bool, "The sheet must say which skill, weapon or DC it is for."] = False
    activated: Annotated[bool, "It counts only while switched on."] = False
    targeted: Annotated[bool, "It counts only against the foes named when it is switched on."] = False
    min_constitution: Annotated[Few, "The Constitution that it requires."] = 0
    eases: Annotated[Keys, "Attack options whose penalty it halves."] = []
    grip_bonus: Annotated[bool, "With those options, DMG is +1 in two hands and -1 with a light grip."] = (
        False
    )
    vital_strike: Annotated[Few, "The DMG that it adds to a single attack. Only the best counts."] = 0
    vital_strike_bonus: Annotated[Few, "The DMG that it adds on top of any Vital Strike."] = 0
    maximizes_vital_strike: Annotated[bool, "It can make a Vital Strike's DMG check high-ended."] = False
    maximizes_spells: Annotated[bool, "It can make a spell's DMG check high-ended."] = False
    two_weapon_tier: Annotated[int, Field(ge=0, le=3), "Its step in Two-Weapon Fighting."] = 0


class Skill(Entry):
    """A skill that Masterfinder changes. A sheet may name any other Pathfinder skill too."""

    aliases: Annotated[Keys, "Its Pathfinder names."] = []
    has_foci: Annotated[bool, "Its ranks buy foci."] = False
    foci: Annotated[list[Name], Field(max_length=50), "Example foci or uses. Others are allowed."] = []


class AttackOption(Entry):
    """A trade between hitting, AC and DMG, added after the chart."""

    attack: Annotated[Shift, "To hit."] = 0
    armor_class: Annotated[Shift, "To AC, until the attacker's next turn."] = 0
    damage: Annotated[Shift, "To DMG."] = 0


class TwoWeaponMethod(Entry):
    """The penalties for fighting with two weapons."""

    tier: Annotated[int, Field(ge=0, le=3), "0 without a feat, then 1 to 3 for the three feats."]
    light: Annotated[bool, "Whether one of the weapons is light."]
    main_hand: Annotated[Shift, "To each main-hand attack."]
    off_hand: Annotated[list[Shift], Field(min_length=1, max_length=4), "One for each off-hand attack."]


class ReductionRow(Entry):
    """What gets through damage reduction of one rank."""

    rank: Annotated[Few, "The DR rank."]
    damage: Annotated[Cells, "The new DMG at DR +0, +1 and so on. Past the end it is the full DMG."]


class TemporaryRow(Entry):
    """What is left of temporary hit points of one rank."""

    rank: Annotated[Few, "The THP rank."]
    left: Annotated[Cells, "The new rank after DMG of THP -1, -2 and so on. Past the end it is unchanged."]


class FallModifier(Entry):
    """A size or a way of falling."""

    damage: Annotated[Shift, "To a fall's DMG."]


class Regeneration(Entry):
    """When a regenerating creature recovers."""

    rating: Annotated[int, Field(ge=1, le=10), "The number on the stat block."]
    rounds: Annotated[list[Annotated[int, Field(ge=1, le=10)]], Field(max_length=10), "Which of each ten."]


class Chip(Entry):
    """What a color of fate chip can do."""

    count: Annotated[int, Field(ge=0, le=200), "How many start in the pot."]
    value: Annotated[Few, "Its level."]
    out_of_turn: Annotated[Action, "The action that it buys out of turn."] = Action.SWIFT
    scene_bonus: Annotated[Few, "The most that it adds to a check, or takes from one."] = 0
    scene_allowance: Annotated[Shift, "The modifier of a check that only its edit allows."] = 0
    stops: Annotated[bool, "It can stop a check or an action."] = False
    missing_prerequisites: Annotated[Few | None, "How many a heroic feat may lack. Null for any."] = 0
    reroll_bonus: Annotated[Few, "Added to the high-ended reroll."] = 0
    natural_twenty: Annotated[bool, "It turns a roll into a natural 20 instead."] = False
    recall_halves: Annotated[Few, "Uses regained, in halves."] = 0
    recall_least: Annotated[Few, "The fewest uses regained."] = 0
    recall_caster_level: Annotated[Few, "The highest caster level whose spells it regains."] = 0
    recover: Annotated[Action, "The action that recovering takes."] = Action.MOVE
    rerolls_charts: Annotated[bool, "It can reroll a chart, a miss chance or the like."] = False


class LevelRank(Entry):
    """A band of character levels."""

    first_level: Annotated[Level, "Its lowest level."]


class NpcClass(Entry):
    """A background class."""

    hit_die: Annotated[Few, "The sides of its hit die."]
    bab_quarters: Annotated[int, Field(ge=0, le=4), "BAB for each level, in quarters."]
    good_save: Annotated[Save | None, "Its good save."] = None
    skill_ranks: Annotated[Few, "Skill ranks for each level."]


class Lifestyle(Entry):
    """A standard of living."""

    daily_copper: Annotated[int, Field(ge=0, le=100_000), "The price of a day, in copper pieces."]
    fatigue: Annotated[Fatigue, "The best that rest leaves a character."] = Fatigue.FRESH
    disease_every: Annotated[Period | None, "How often disease is checked for."] = None
    breakage_every: Annotated[Period | None, "How often a piece of gear may break."] = None
    breakage_percent: Annotated[Few, "The chance that it does."] = 100
    destroys_gear: Annotated[bool, "Gear that breaks a second time is destroyed."] = False
    bonus: Annotated[Few, "Points to spend on skill checks."] = 0
    bonus_every: Annotated[Period, "How often the points come."] = Period.MONTH
    pets: Annotated[Text, "The pets that it keeps."] = ""


class HouseRule(Entry):
    """A number that play needs and the rules leave open."""

    value: Annotated[Few, "The number."]
