"""A fight between characters."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from .._arguments import given_or_drawn
from .._call import answer, call
from .._outcomes import Side, Story
from .._result import Answer, Record, Result, result
from ._sheet import Sheet, files


@dataclass(frozen=True)
class Fate:
    """A character's chances of ending the fight out of it, and dead."""

    side: Side
    name: str
    weapon: str
    out: float
    dead: float


@dataclass(frozen=True)
class FightOdds(Result):
    """Chances from 0 to 1."""

    method: Literal["exact", "simulated"]
    left: float
    right: float
    draw: float
    mean_rounds: float
    characters: tuple[Fate, ...] = field(repr=False)

    def records(self) -> list[Record]:
        """A row for each character."""
        return [asdict(each) for each in self.characters]


@dataclass(frozen=True)
class Count:
    """The odds with so many copies of the right side's last character."""

    count: int
    left: float
    right: float
    draw: float


@dataclass(frozen=True)
class Even(Result):
    """`even` is the count that comes nearest to an even fight."""

    even: int
    counts: tuple[Count, ...] = field(repr=False)

    def records(self) -> list[Record]:
        """A row for each count that was tried."""
        return [asdict(each) for each in self.counts]


class Fight:
    """One to eight characters a side, left to themselves. The sides in `dodge` always dodge."""

    def __init__(
        self,
        left: Sheet | Iterable[Sheet],
        right: Sheet | Iterable[Sheet],
        *,
        dodge: Side | Iterable[Side] = (),
    ) -> None:
        sides = [dodge] if isinstance(dodge, str) else list(dodge)
        self._request: dict[str, Any] = files(left=left, right=right) | {"dodge": sides}
        # One fight is played, so that sides that can't fight are refused at once.
        self._answer(0, narrate=True)

    def _answer(self, seed: int | None, **fields: Any) -> Answer:
        return answer(call("metabaron fight", seed=given_or_drawn(seed), **self._request, **fields))

    def odds(self, *, battles: int | None = None, seed: int | None = None) -> FightOdds:
        """Exact where that is affordable; else, or if `battles` is given, simulated."""
        return result(FightOdds, self._answer(seed, battles=battles))

    def battle(self, *, seed: int | None = None) -> Story:
        """One fight, blow by blow."""
        return result(Story, self._answer(seed, narrate=True))

    def even(self, *, seed: int | None = None) -> Even:
        """How many of the right side's last character make the fight even."""
        return result(Even, self._answer(seed, even=True))
