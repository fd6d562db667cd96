"""A match's odds as one number varies, in either game."""

from dataclasses import dataclass, field
from typing import Any, Literal

from ._arguments import given_or_drawn
from ._call import call
from ._joute import say
from ._lab import Report, report
from ._match import Match


@dataclass(frozen=True)
class Point:
    """The odds at one value. If they are simulated, `low` and `high` bound left's chance."""

    value: float
    left: float
    right: float
    draw: float
    mean_rounds: float
    method: Literal["exact", "simulated"]
    low: float | None
    high: float | None


@dataclass(frozen=True)
class Sweep(Report):
    """`even_at` is the value at which the lead changes sides, if it does.

    If the knob changes nothing in this match, `idle` says why, and `instead` names others to vary.
    """

    vary: str
    current: float
    even_at: float | None
    points: tuple[Point, ...] = field(repr=False)
    idle: str | None = field(default=None, repr=False)
    instead: tuple[str, ...] = field(default=(), repr=False)


def swept(match: Match[Any, Any], vary: str, seed: int | None, **options: Any) -> Sweep:
    if any(match._ais):
        raise ValueError(say("python-odds-need-levels"))
    asked = {**match._fields, **options, "vary": vary, "seed": given_or_drawn(seed)}
    return report(Sweep, call(f"{match._game} sweep", **asked))
