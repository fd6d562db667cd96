"""Helmut attacks Olga until one falls: the chance that Helmut wins, four ways."""

from math import comb

import icepool
import numpy as np
from dyce import H
from numpy.typing import NDArray

# Blows, chance in %, what a blow costs after armour, and the target's ptsVie.
HELMUT = (3, 75, 4, 98)
OLGA = (2, 90, 6, 100)
NEGLIGIBLE = 1e-17


def volley(blows: int, percent: int) -> list[int]:
    """The weight of each number of blows landed."""
    return [comb(blows, n) * percent**n * (100 - percent) ** (blows - n) for n in range(blows + 1)]


def needed(striker: tuple[int, int, int, int], scale: int) -> int:
    return -(-striker[3] * scale // striker[2])


def with_icepool(scale: int) -> float:
    """The two sides' losses are independent, so each gets its own die."""
    hits = [icepool.Die(dict(enumerate(volley(*side[:2])))).simplify() for side in (HELMUT, OLGA)]
    goals = [needed(side, scale) for side in (HELMUT, OLGA)]
    landed = [icepool.Die([0]), icepool.Die([0])]
    wins, olga_fell, helmut_stands = 0.0, 0.0, 1.0
    while (1 - olga_fell) * helmut_stands > NEGLIGIBLE:
        landed = [total + more for total, more in zip(landed, hits, strict=True)]
        by_now = float(landed[0].probability(">=", goals[0]))
        wins += (by_now - olga_fell) * helmut_stands
        olga_fell, helmut_stands = by_now, float(landed[1].probability("<", goals[1]))
    return wins


def with_dyce(scale: int) -> float:
    hits = [H(dict(enumerate(volley(*side[:2])))).lowest_terms() for side in (HELMUT, OLGA)]
    goals = [needed(side, scale) for side in (HELMUT, OLGA)]
    landed = [H({0: 1}), H({0: 1})]
    wins, olga_fell, helmut_stands = 0.0, 0.0, 1.0
    while (1 - olga_fell) * helmut_stands > NEGLIGIBLE:
        landed = [total + more for total, more in zip(landed, hits, strict=True)]
        by_now = sum(n for at, n in landed[0].items() if at >= goals[0]) / landed[0].total
        wins += (by_now - olga_fell) * helmut_stands
        olga_fell = by_now
        helmut_stands = sum(n for at, n in landed[1].items() if at < goals[1]) / landed[1].total
    return wins


def with_recurrence(scale: int) -> float:
    hits = [np.array(volley(*side[:2])) / 100 ** side[0] for side in (HELMUT, OLGA)]
    on_olga, on_helmut = (needed(side, scale) for side in (HELMUT, OLGA))
    by_helmut: NDArray[np.floating] = np.ones(1)
    by_olga: NDArray[np.floating] = np.ones(1)
    wins, helmut_stands = 0.0, 1.0
    while by_helmut.sum() * helmut_stands > NEGLIGIBLE:
        by_helmut = np.convolve(by_helmut, hits[0])
        wins += float(by_helmut[on_olga:].sum()) * helmut_stands
        by_helmut = by_helmut[:on_olga]
        by_olga = np.convolve(by_olga, hits[1])[:on_helmut]
        helmut_stands = float(by_olga.sum())
    return wins


def simulated(battles: int) -> float:
    """In batches that fit the cache; comparing uniform rolls is faster than `binomial`."""
    batch = 50_000
    generator = np.random.default_rng(1)
    thresholds = [
        (np.cumsum(volley(*side[:2]))[:-1] / 100 ** side[0]).astype(np.float32)
        for side in (HELMUT, OLGA)
    ]
    wins = 0
    for _ in range(battles // batch):
        needs = [np.full(batch, needed(side, 1), np.int16) for side in (HELMUT, OLGA)]
        while len(needs[0]):
            for need, steps in zip(needs, thresholds, strict=True):
                rolls = generator.random(len(need), np.float32)
                for step in steps:
                    need -= rolls >= step
            going = (needs[0] > 0) & (needs[1] > 0)
            if not going.all():
                wins += int(np.count_nonzero(needs[0] <= 0))
                needs = [need[going] for need in needs]
    return wins / battles
