"""Pools of D6 dice, such as `4D+2`, with a wild die.

>>> from joute import dice
>>> dice.odds("4D", at_least=15, fraction=True).fraction
'929/1944'
"""

from dataclasses import asdict, dataclass, field
from typing import Literal

from ._arguments import given_or_drawn
from ._call import answer, call
from ._result import Record, Result, result

__all__ = ["Odds", "Opposition", "Roll", "Total", "odds", "roll"]

Wild = Literal["none", "explode", "drop"]


@dataclass(frozen=True)
class Opposition:
    """The roll of an opposing pool."""

    pool: str
    total: int
    wild_die: tuple[int, ...]
    dice: tuple[int, ...]


@dataclass(frozen=True)
class Roll(Result):
    """`success` is None when nothing was to be reached."""

    pool: str
    total: int
    wild_die: tuple[int, ...]
    dice: tuple[int, ...]
    success: bool | None
    pips: int = field(repr=False)
    complication: bool = field(repr=False)
    dropped: tuple[int, ...] = field(repr=False)
    against: Opposition | None = field(repr=False)
    seed: int = field(repr=False)

    def records(self) -> list[Record]:
        """A row for each die rolled."""
        faces = [(True, face) for face in self.wild_die] + [(False, face) for face in self.dice]
        return [{"wild": wild, "face": face} for wild, face in faces]


@dataclass(frozen=True)
class Total:
    """The chance of exactly this total, and of at least as much."""

    total: int
    chance: float
    at_least: float


@dataclass(frozen=True)
class Odds(Result):
    """`at_least` and `wins` answer what was asked; the fractions are theirs, and the mean's."""

    pool: str
    mean: float
    at_least: float | None
    wins: float | None
    distribution: tuple[Total, ...] = field(repr=False)
    mean_fraction: str | None = field(default=None, repr=False)
    fraction: str | None = field(default=None, repr=False)
    wins_fraction: str | None = field(default=None, repr=False)

    def records(self) -> list[Record]:
        """A row for each total."""
        return [asdict(total) for total in self.distribution]


def roll(
    pool: str,
    *,
    at_least: int | str | None = None,
    against: str | None = None,
    wild: Wild = "explode",
    seed: int | None = None,
) -> Roll:
    """Rolls a pool, as typed, to reach a total, a named difficulty or another pool's total."""
    seed = given_or_drawn(seed)
    reply = call("dice roll", pool=pool, at_least=at_least, against=against, wild=wild, seed=seed)
    return result(Roll, answer(reply))


def odds(
    pool: str,
    *,
    at_least: int | str | None = None,
    against: str | None = None,
    wild: Wild = "explode",
    fraction: bool = False,
) -> Odds:
    """A pool's exact distribution, and its chance of what `roll` would try. A tie succeeds."""
    reply = call(
        "dice odds", pool=pool, at_least=at_least, against=against, wild=wild, fraction=fraction
    )
    return result(Odds, answer(reply))
