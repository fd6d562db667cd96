"""The distribution of a pool with an exploding die, checked by its chance of four pips a die."""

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
