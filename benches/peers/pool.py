"""Distributions of dice, each checked by its chance of one total or more."""

from collections.abc import Callable

import icepool
from dyce import H

# Neither library can explode without limit; this depth leaves out less than a float shows.
DEPTH = 20


def with_icepool(dice: int) -> float:
    # A fresh die, since `icepool.d6` would remember the sums of the run before.
    die = icepool.Die(range(1, 7))
    total = (dice - 1) @ die + die.explode(depth=DEPTH)
    return float(total.probability(">=", 4 * dice))


def with_dyce(dice: int) -> float:
    wild = {
        6 * sixes + last: 6 ** (DEPTH - sixes) for sixes in range(DEPTH + 1) for last in range(1, 6)
    }
    total = (dice - 1) @ H(6) + H(wild)
    return float(sum(count for at, count in total.items() if at >= 4 * dice) / total.total)


def _die(faces: int) -> icepool.Die[int]:
    return icepool.Die(range(1, faces + 1))


# Each roll, with a total to reach.
OTHER_DICE: dict[str, tuple[int, Callable[[], icepool.Die[int]]]] = {
    "4d6kh3": (15, lambda: _die(6).highest(4, 3)),
    "2d20kl1+5": (15, lambda: _die(20).lowest(2, 1) + 5),
    "6d10>=7": (3, lambda: 6 @ _die(10).map(lambda face: int(face >= 7))),
    "2d6+1d4+3": (15, lambda: 2 @ _die(6) + _die(4) + 3),
    "20d20kh10": (150, lambda: _die(20).highest(20, 10)),
    "30d10+20d8": (260, lambda: 30 @ _die(10) + 20 @ _die(8)),
}


def other_with_icepool(code: str) -> float:
    # It remembers its sums of kept dice, and a second run would only look them up.
    vars(icepool.evaluator.sum_evaluator).pop("_cache", None)
    total, roll = OTHER_DICE[code]
    return float(roll().probability(">=", total))
