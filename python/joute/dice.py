"""Pools of d6 with a wild die, such as `4D+2`; and other dice, such as `4d6kh3` or `6d10>=7`.

>>> from joute import dice
>>> dice.odds("4D", at_least=15, fraction=True).fraction
'929/1944'
>>> dice.odds("2d20kh1", at_least=20, fraction=True).fraction
'39/400'
"""

from dataclasses import asdict, dataclass, field
from typing import Literal

from . import _charts
from ._arguments import given_or_drawn
from ._call import answer, call
from ._joute import say
from ._result import Record, Result, result

__all__ = ["Die", "Group", "Odds", "Opposition", "Roll", "Total", "odds", "roll"]

Wild = Literal["none", "explode", "drop"]


@dataclass(frozen=True)
class Die:
    """`success` is None when its group adds its faces up."""

    face: int
    kept: bool
    success: bool | None


@dataclass(frozen=True)
class Group:
    """Dice of one kind in a roll, such as `4d6kh3`, and the `value` that they add or take away."""

    code: str
    subtracted: bool
    dice: tuple[Die, ...]
    value: int


@dataclass(frozen=True)
class Opposition:
    """The roll of an opposing pool."""

    pool: str
    total: int
    wild_die: tuple[int, ...]
    dice: tuple[int, ...]
    groups: tuple[Group, ...] = field(default=(), repr=False)


@dataclass(frozen=True)
class Roll(Result):
    """`success` is None when nothing was to be reached. A plain pool of d6 has no `groups`."""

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
    groups: tuple[Group, ...] = field(default=(), repr=False)

    def records(self) -> list[Record]:
        """A row for each die rolled."""
        if self.groups:
            dice = ((group.code, die) for group in self.groups for die in group.dice)
            return [{"wild": False, "group": code, **asdict(die)} for code, die in dice]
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

    def _repr_html_(self) -> str:
        title = say("python-chart-totals", mean=_charts.decimal(f"{self.mean:.2f}"))
        chances = {each.total: each.chance for each in self.distribution}
        chart = _charts.histogram(title, chances, self.to_dict()["difficulty"])
        return chart + super()._repr_html_()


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
