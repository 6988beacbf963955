"""Exact odds, found by putting every face through the rules that play uses."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import product
from typing import Annotated, TypeVar

from fatewright.kit import Chance, Illegal, Model
from fatewright.systems.masterfinder.content import Content
from fatewright.systems.masterfinder.entries import Chip
from fatewright.systems.masterfinder.rules.d20 import Outcome, Trial, judge, second_try
from fatewright.systems.masterfinder.rules.damage import Blow, Defender, soak, trial_against
from fatewright.systems.masterfinder.rules.swings import Volley
from fatewright.systems.masterfinder.rules.track import GONE, Condition, Track, suffer
from fatewright.systems.masterfinder.terms import Color

K = TypeVar("K")
Spread = dict[K, Fraction]
# A target between blows: its track, and the rank of its temporary hit points.
Plight = tuple[Track, int | None]


def _gathered(pairs: Iterable[tuple[K, Fraction]]) -> Spread[K]:
    spread: Spread[K] = defaultdict(Fraction)
    for key, chance in pairs:
        spread[key] += chance
    return spread


def _chance(spread: Mapping[K, Fraction], wanted: Callable[[K], bool]) -> Chance:
    return Chance.of(sum((chance for key, chance in spread.items() if wanted(key)), Fraction()))


def _ways(trial: Trial) -> Counter[Outcome]:
    return Counter(judge(trial, faces) for faces in product(range(1, 21), repeat=trial.dice))


def _grades(trial: Trial) -> Spread[int]:
    return _gathered((outcome.grade, Fraction(n, 20**trial.dice)) for outcome, n in _ways(trial).items())


class GradeChance(Model):
    """The chance of one graded result."""

    success: Annotated[bool, "Whether the degrees are of success."]
    degrees: Annotated[int, "How many."]
    chance: Annotated[Chance, "Of exactly this result."]


class CheckOdds(Model):
    """The exact odds of a check."""

    success: Annotated[Chance, "Of succeeding."]
    outcomes: Annotated[list[GradeChance], "Every possible result, worst first."]


def improving_chip(content: Content, color: Color | None) -> Chip | None:
    if color is Color.BLACK:
        raise Illegal("BLACK_CHIP", "A black chip improves nothing: the GM chooses what it does.", "/chip")
    return content.chip(color) if color else None


def check_odds(trial: Trial, chip: Chip | None = None) -> CheckOdds:
    """With a chip, which is spent only on a failed roll."""
    grades = _grades(trial)
    if chip and trial.dice:
        again = second_try(trial, chip)
        second = {judge(again, [20]).grade: Fraction(1)} if chip.natural_twenty else _grades(again)
        grades = _gathered(
            (first if first > 0 else max(first, other), p * q)
            for (first, p), (other, q) in product(grades.items(), second.items())
        )
    outcomes = [
        GradeChance(success=g > 0, degrees=abs(g), chance=Chance.of(grades[g])) for g in sorted(grades)
    ]
    return CheckOdds(success=_chance(grades, lambda grade: grade > 0), outcomes=outcomes)


def _swing(volley: Volley, trial: Trial) -> tuple[int, int, int]:
    """The ways to miss, to hit and to score a critical, counting a confirmation roll for every swing."""
    ways, rolls = _ways(trial), 20**trial.dice
    landing = sum(n for outcome, n in ways.items() if outcome.success)
    sure = sum(n for outcome, n in ways.items() if volley.is_sure_critical(outcome))
    threats = sum(n for outcome, n in ways.items() if volley.needs_confirming(outcome))
    critical = sure * rolls + threats * landing
    return (rolls - landing) * rolls, landing * rolls - critical, critical


def _tallies(volley: Volley) -> Spread[tuple[int, int]]:
    """By hits, and by the criticals among them."""
    tallies, out_of = {(0, 0): 1}, 1
    known: dict[str, tuple[int, int, int]] = {}
    for trial in volley.swings:
        if (key := trial.model_dump_json()) not in known:
            known[key] = _swing(volley, trial)
        after: dict[tuple[int, int], int] = defaultdict(int)
        for (hits, criticals), n in tallies.items():
            for kind, ways in enumerate(known[key]):
                if ways:
                    after[hits + (kind > 0), criticals + (kind > 1)] += n * ways
        tallies, out_of = after, out_of * sum(known[key])
    return {tally: Fraction(n, out_of) for tally, n in tallies.items()}


class TrackChance(Model):
    """The chance of one state of the target."""

    track: Annotated[Track, "Its track afterwards."]
    chance: Annotated[Chance, "Of exactly this."]


class ConditionChance(Model):
    """The chance of one condition."""

    condition: Annotated[Condition, "The target's condition afterwards."]
    chance: Annotated[Chance, "Of exactly this."]


class AttackOdds(Model):
    """The exact odds of a whole attack, with no chips spent."""

    hit: Annotated[Chance, "Of at least one hit."]
    critical: Annotated[Chance, "Of at least one critical."]
    harmed: Annotated[Chance, "Of at least one step on the track."]
    dropped: Annotated[Chance, "Of the target ending knocked out, dying, removed or dead."]
    conditions: Annotated[list[ConditionChance], "By the target's condition afterwards."]
    outcomes: Annotated[list[TrackChance], "By its whole track afterwards."]


class _Target:
    def __init__(self, content: Content, defender: Defender, as_save: bool) -> None:
        self.content, self.defender, self.as_save = content, defender, as_save
        self._harms: dict[tuple[object, ...], Spread[int]] = {}
        self._tracks: dict[tuple[object, ...], Spread[Track]] = {}

    def _in(self, track: Track, temporary: int | None) -> Defender:
        return self.defender.model_copy(update={"track": track, "temporary_rank": temporary})

    def _rolled(self, track: Track, damage: int | None, blow: Blow) -> Spread[Track]:
        if damage is None or track.condition in GONE:
            return {track: Fraction(1)}
        if (key := (track, damage, blow.maximized, blow.lethal)) not in self._tracks:
            trial = trial_against(damage, blow, self._in(track, None), self.as_save)
            if (roll := (trial.bonus - trial.dc, trial.ending)) not in self._harms:
                self._harms[roll] = _grades(trial)
            self._tracks[key] = _gathered(
                (suffer(track, grade * trial.harms, blow.lethal, self.defender.minion_results), p)
                for grade, p in self._harms[roll].items()
            )
        return self._tracks[key]

    def after(
        self, plights: Spread[Plight], volley: Volley, tallies: Spread[tuple[int, int]]
    ) -> Spread[Plight]:
        """Tallies are first merged by the DMG that gets through, since hundreds give the same."""
        blows = [(volley.blows(*tally), chance) for tally, chance in tallies.items()]
        by_temporary: dict[int | None, Spread[Track]] = defaultdict(dict)
        for (track, temporary), chance in plights.items():
            by_temporary[temporary][track] = chance
        ends: Spread[Plight] = defaultdict(Fraction)
        for temporary, before in by_temporary.items():
            soaked = _gathered((self._soaked(each, temporary), chance) for each, chance in blows)
            for (damages, left), chance in soaked.items():
                tracks = before
                for damage in damages:
                    tracks = _gathered(
                        (after, p * q)
                        for track, p in tracks.items()
                        for after, q in self._rolled(track, damage, volley.blow).items()
                    )
                for track, p in tracks.items():
                    ends[track, left] += p * chance
        return ends

    def _soaked(self, blows: list[Blow], temporary: int | None) -> tuple[tuple[int | None, ...], int | None]:
        damages = []
        for blow in blows:
            damage, temporary = soak(self.content, blow, self._in(self.defender.track, temporary))
            damages.append(damage)
        return tuple(damages), temporary


def attack_odds(content: Content, volleys: Sequence[Volley], defender: Defender, as_save: bool) -> AttackOdds:
    target, before = _Target(content, defender, as_save), defender.track
    plights: Spread[Plight] = {(before, defender.temporary_rank): Fraction(1)}
    no_hit = no_critical = Fraction(1)
    for volley in volleys:
        tallies = _tallies(volley)
        no_hit *= tallies.get((0, 0), 0)
        no_critical *= sum(chance for (_, criticals), chance in tallies.items() if not criticals)
        plights = target.after(plights, volley, tallies)
    tracks = _gathered((track, chance) for (track, _), chance in plights.items())
    conditions = _gathered((track.condition, chance) for track, chance in tracks.items())
    order = sorted(
        tracks, key=lambda t: (list(Condition).index(t.condition), t.steps, t.disoriented, t.results)
    )
    return AttackOdds(
        hit=Chance.of(1 - no_hit),
        critical=Chance.of(1 - no_critical),
        harmed=_chance(tracks, lambda track: track != before),
        dropped=_chance(tracks, lambda track: track.down),
        conditions=[
            ConditionChance(condition=c, chance=Chance.of(conditions[c]))
            for c in Condition
            if c in conditions
        ],
        outcomes=[TrackChance(track=track, chance=Chance.of(tracks[track])) for track in order],
    )
