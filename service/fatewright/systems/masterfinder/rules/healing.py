"""Rest, magic healing, second wind and regeneration."""

from enum import StrEnum
from typing import Annotated

from fatewright.kit import Model
from fatewright.systems.masterfinder.content import Content
from fatewright.systems.masterfinder.rules.d20 import CheckKind, Trial
from fatewright.systems.masterfinder.rules.modifiers import CONSTANT_LIMIT
from fatewright.systems.masterfinder.rules.profile import Profile
from fatewright.systems.masterfinder.rules.ranks import highest_total, rank_of
from fatewright.systems.masterfinder.rules.track import Track, recover
from fatewright.systems.masterfinder.terms import Save

HEALING_DC = 15


class HealingKind(StrEnum):
    """A way of recovering that takes a roll."""

    REST = "REST"
    MAGIC = "MAGIC"
    SECOND_WIND = "SECOND_WIND"


class Recovery(Model):
    """What healing did."""

    recovered: Annotated[int, "The steps and conditions removed."]
    track: Annotated[Track, "The track afterwards."]


def rest_trial(profile: Profile) -> Trial:
    constitution = min((profile.sheet.constitution - 10) // 2, CONSTANT_LIMIT)
    return Trial(kind=CheckKind.SAVE, bonus=profile.dms() + constitution, dc=2 + profile.hit_dice)


def magic_trial(dice: str) -> Trial:
    return Trial(kind=CheckKind.PLAIN, bonus=rank_of(max(0, highest_total(dice))), dc=HEALING_DC)


def second_wind_trial(profile: Profile, determination: int | None = None) -> Trial:
    bonus = profile.save(Save.FORTITUDE) if determination is None else rank_of(determination)
    return Trial(kind=CheckKind.SAVE, bonus=bonus, dc=HEALING_DC)


def mend(track: Track, kind: HealingKind, grade: int) -> Recovery:
    winded = kind is HealingKind.SECOND_WIND
    track, recovered = recover(track, grade + winded if grade > 0 else 0, steps_first=winded)
    return Recovery(recovered=recovered, track=track)


def regenerations(content: Content, rating: int, after_round: int, through_round: int) -> int:
    rounds = next((row.rounds for row in content.regeneration if row.rating == rating), [])

    def up_to(last: int) -> int:
        return last // 10 * len(rounds) + sum(round <= last % 10 for round in rounds)

    return up_to(through_round) - up_to(after_round)
