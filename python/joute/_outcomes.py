"""The results of a match: one battle, its odds, a simulation."""

from dataclasses import dataclass, field
from typing import Literal

from . import _charts
from ._result import Record, Result, flat

Side = Literal["left", "right"]
Winner = Literal["left", "right", "draw"]
WINNERS: tuple[Winner, ...] = ("left", "right", "draw")


@dataclass(frozen=True)
class Standing:
    """A combatant's health when the battle stopped."""

    name: str
    hp: float


@dataclass(frozen=True)
class Story(Result):
    """One battle and all that happened in it. `winner` is None if it is unfinished."""

    winner: Winner | None
    rounds: int
    seed: int
    left: tuple[Standing, ...] = field(repr=False)
    right: tuple[Standing, ...] = field(repr=False)
    events: tuple[Record, ...] = field(repr=False)

    def records(self) -> list[Record]:
        """A row for each event."""
        rows = [flat(event) for event in self.events]
        return [{key: value for key, value in row.items() if value is not None} for row in rows]


@dataclass(frozen=True)
class Length:
    """The chance that a battle lasts this many rounds."""

    rounds: int
    chance: float


@dataclass(frozen=True)
class Band:
    """The chance that a side wins with its total health in this band."""

    above: int
    up_to: int
    chance: float


@dataclass(frozen=True)
class Odds(Result):
    """Chances from 0 to 1. Simulated ones come with their 95 % intervals and their seed."""

    method: Literal["exact", "simulated"]
    left: float
    right: float
    draw: float
    mean_rounds: float
    lengths: tuple[Length, ...] = field(repr=False)
    winner_hp: dict[Side, tuple[Band, ...]] = field(repr=False)
    intervals: dict[Winner, tuple[float, float]] | None = field(default=None, repr=False)
    seed: int | None = field(default=None, repr=False)

    def records(self) -> list[Record]:
        """A row for each outcome."""
        return [
            {"winner": winner, "chance": getattr(self, winner), **_bounds(self.intervals, winner)}
            for winner in WINNERS
        ]

    def _repr_html_(self) -> str:
        chances = {each.rounds: each.chance for each in self.lengths}
        wins = _charts.wins(self.left, self.right, self.draw)
        return wins + _charts.lengths(chances, self.mean_rounds) + super()._repr_html_()


@dataclass(frozen=True)
class Wins:
    """How many battles ended in each way."""

    left: int
    right: int
    draw: int


@dataclass(frozen=True)
class Count:
    """How many battles lasted this many rounds."""

    rounds: int
    battles: int


@dataclass(frozen=True)
class Figures:
    """A combatant's means for one battle. `survivals` is the share that it ends alive."""

    side: Side
    index: int
    name: str
    damage_dealt: float
    damage_taken: float
    healing: float
    reactions: float
    ultimates: float
    survivals: float


@dataclass(frozen=True)
class BattleRow:
    """How one battle ended: each side's total health, and how many of its members are alive."""

    number: int
    winner: Winner
    rounds: int
    left_hp: float
    right_hp: float
    left_alive: int
    right_alive: int


@dataclass(frozen=True)
class Simulation(Result):
    """The counts of many battles, with 95 % intervals. `detail` and `per_battle` must be asked for."""

    battles: int
    wins: Wins
    mean_rounds: float
    seed: int
    intervals: dict[Winner, tuple[float, float]] = field(repr=False)
    lengths: tuple[Count, ...] = field(repr=False)
    detail: tuple[Figures, ...] = field(default=(), repr=False)
    per_battle: tuple[BattleRow, ...] = field(default=(), repr=False)

    def share(self, winner: Winner) -> float:
        """The share of the battles that ended so, from 0 to 1."""
        count: int = getattr(self.wins, winner)
        return count / self.battles

    def records(self) -> list[Record]:
        """A row for each battle, if they were asked for; or else for each outcome."""
        if self.per_battle:
            return [dict(vars(row)) for row in self.per_battle]
        return [
            {"winner": winner, "battles": getattr(self.wins, winner), "share": self.share(winner)}
            | _bounds(self.intervals, winner)
            for winner in WINNERS
        ]

    def _repr_html_(self) -> str:
        shares = {each.rounds: each.battles / self.battles for each in self.lengths}
        wins = _charts.wins(*map(self.share, WINNERS))
        return wins + _charts.lengths(shares, self.mean_rounds) + super()._repr_html_()


def _bounds(intervals: dict[Winner, tuple[float, float]] | None, winner: Winner) -> Record:
    return dict(zip(("low", "high"), intervals[winner], strict=True)) if intervals else {}
