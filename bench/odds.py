"""Times the odds beside icepool, and the largest request of every odds operation: `python -m bench.odds`.

Each comparison runs once in each of several new processes, so that every cache is cold. Imports and the
building of schemas are left out. Reading the input and writing the JSON are timed.
"""

import argparse
import gc
import multiprocessing
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from typing import Any

import icepool

from bench.largest_odds import largest_requests, prepared

TARGET = 20
LOOP_MS = 50

Answer = dict[Any, Fraction]
# Prepares a run, and returns it with the reading of its result, which is not timed.
Case = Callable[[], tuple[Callable[[], Any], Callable[[Any], Answer]]]

DUEL = {"actingValue": 5, "tn": 15, "bonuses": 3}
POOL = {"proficiency": 3, "ability": 2, "difficulty": 3, "challenge": 2}
# S Success, A Advantage, F Failure, T Threat, + Triumph, - Despair.
FACES = {
    "ability": ",S,S,SS,A,A,SA,AA",
    "proficiency": ",S,S,SS,SS,A,SA,SA,SA,AA,AA,S+",
    "difficulty": ",F,FF,T,T,T,TT,FT",
    "challenge": ",F,F,FF,FF,T,T,FT,FT,TT,TT,F-",
}


def _ours(system: str, name: str, given: dict[str, Any], keys: tuple[str, ...]) -> Case:
    def read(result: Any) -> Answer:
        return {tuple(getattr(o, key) for key in keys): Fraction(o.chance.fraction) for o in result.outcomes}

    return lambda: (prepared(system, name, given), read)


def _chances(die: Any) -> Answer:
    return {tuple(outcome): die.probability(outcome) for outcome in die}


def _duel(card: int) -> tuple[bool, int]:
    beyond = DUEL["actingValue"] + card - DUEL["tn"]
    return beyond >= 0, abs(beyond) // 5


def _four_cards(black_joker: int) -> Any:
    return icepool.Deck({black_joker: 1, 14: 1} | dict.fromkeys(range(1, 14), 4)).deal(4)


def _every_hand() -> Any:
    return _four_cards(0).expand().map(lambda hand: _duel(0 if 0 in hand else max(hand)), star=False)


def _highest_card() -> Any:
    """A short cut for this one question: the Black Joker is renamed so as to be the highest card."""
    return _four_cards(15).highest(1).sum().map(lambda card: _duel(card % 15))


def _pool() -> Any:
    def symbols(face: str) -> Any:
        n = Counter(face)
        return icepool.Vector((n["S"] - n["F"], n["A"] - n["T"], n["+"], n["-"]))

    first, *rest = (n @ icepool.Die(list(map(symbols, FACES[die].split(",")))) for die, n in POOL.items())
    return sum(rest, first).map(lambda s, a, t, d: (s > 0, a, t > 0, d > 0), star=True)


CASES: dict[str, Case] = {
    "flip": _ours("ttb", "duel-odds", DUEL, ("success", "margins")),
    "flip, icepool": lambda: (_every_hand, _chances),
    "flip, icepool's short cut": lambda: (_highest_card, _chances),
    "pool": _ours("genesys", "odds", {"pool": POOL}, ("success", "advantage", "triumph", "despair")),
    "pool, icepool": lambda: (_pool, _chances),
}
# The title, our case, icepool's, and whether the target applies.
COMPARISONS = (
    ("Four-card flip, icepool judging each hand", "flip", "flip, icepool", True),
    ("The same, icepool taking the highest card", "flip", "flip, icepool's short cut", False),
    ("Ten-dice Genesys pool", "pool", "pool, icepool", True),
)


def _timed(run: Callable[[], Any]) -> tuple[float, Any]:
    began = time.perf_counter()
    result = run()
    return (time.perf_counter() - began) * 1000, result


def _once(name: str) -> tuple[float, Answer]:
    run, read = CASES[name]()
    gc.freeze()
    milliseconds, result = _timed(run)
    return milliseconds, read(result)


def _shown(times: list[float]) -> str:
    return f"{statistics.median(times):.2f} ({min(times):.2f} to {max(times):.2f})"


def compare(runs: int) -> bool:
    times: dict[str, list[float]] = {name: [] for name in CASES}
    answers: dict[str, Answer] = {}
    for _ in range(runs):
        for name in CASES:
            with multiprocessing.get_context("spawn").Pool(1) as process:
                milliseconds, answers[name] = process.apply(_once, [name])
            times[name].append(milliseconds)
    print(f"Milliseconds, cold: the median of {runs} runs, with the range. icepool {icepool.__version__}.\n")
    print("| Question | Fatewright | icepool | Ratio | Answers |\n|---|---|---|---|---|")
    good = True
    for title, ours, theirs, targeted in COMPARISONS:
        ratio = statistics.median(times[theirs]) / statistics.median(times[ours])
        agree, short = answers[ours] == answers[theirs], targeted and ratio < TARGET
        verdict = f"{ratio:.1f}{f', short of {TARGET}' * short} | {'agree' if agree else 'DIFFER'}"
        print(f"| {title} | {_shown(times[ours])} | {_shown(times[theirs])} | {verdict} |")
        good &= agree and not short
    return good


def largest(runs: int) -> bool:
    print(f"\nThe largest requests, in milliseconds: the first run, then the median of {runs} more.\n")
    print("| Operation | First | Then | Runs |\n|---|---|---|---|")
    good = True
    for title, heavy, run in largest_requests():
        gc.freeze()
        first, *times = (_timed(run)[0] for _ in range(1 + runs))
        slow = not heavy and statistics.median(times) >= LOOP_MS
        where = "in a thread" if heavy else "on the event loop" + f", over {LOOP_MS} ms" * slow
        print(f"| {title} | {first:.2f} | {_shown(times)} | {where} |", flush=True)
        good &= not slow
    return good


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7, choices=range(1, 101), metavar="1-100")
    parser.add_argument("--only", choices=["icepool", "largest"])
    asked = parser.parse_args()
    parts = {"icepool": compare, "largest": largest}
    passed = [part(asked.runs) for name, part in parts.items() if asked.only in (None, name)]
    sys.exit(0 if all(passed) else 1)
