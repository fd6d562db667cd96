"""The balance lab: what is wrong with a roster, what would mend it, and what to wear."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import Literal

from .._arguments import TEXT
from .._joute import Source, say
from .._lab import Balance, Progress, Rate, Report, Study, lab, report
from ._artefacts import Inventory, under
from ._battle import Match, Team
from ._roster import Fighter, Roster


def balance(
    roster: Roster | None = None,
    *,
    against: Roster | None = None,
    ai: str = "normal",
    team_size: int | None = None,
    precision: float | None = None,
    band: tuple[float, float] | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Balance:
    """Finds a roster's faults, and ranks its fighters in random teams.

    Unless told, teams are of 3, win rates within ±0.005, and the band is (0.45, 0.55). `against`
    is an older roster, played on the same seeds.
    """
    own, old = (roster or Roster.embedded())._native, against._native if against else None
    study = Study(ai, team_size, precision, band)
    return report(Balance, lab(seed, threads, progress).fighters_balance(own, old, study))


@dataclass(frozen=True)
class Change:
    """One number of the roster. `typo` says that the old one was taken for a slip."""

    name: str
    field: str
    before: int
    after: int
    typo: bool


@dataclass(frozen=True)
class Tuned:
    """A fighter's win rates, both on a seed that the search never saw."""

    name: str
    before: Rate
    after: Rate


@dataclass(frozen=True)
class Tuning(Report):
    """`roster` is the new one, comments kept. `gap` is how far from the band the worst still is."""

    reached: bool
    gap: float
    seed: int
    outside: tuple[str, ...] = field(repr=False)
    changes: tuple[Change, ...] = field(repr=False)
    win_rates: tuple[Tuned, ...] = field(repr=False)
    roster: Roster = field(repr=False)


def tune(
    roster: Roster | None = None,
    *,
    lock: str | Iterable[str] = (),
    ai: str = "normal",
    team_size: int | None = None,
    precision: float | None = None,
    band: tuple[float, float] | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Tuning:
    """The smallest change of pv, atk and def that brings every fighter within the band.

    `lock` names what must not change: `"Sérac"`, `"def"` or `"Sérac.def"`.
    """
    roster, locks = roster or Roster.embedded(), [lock] if isinstance(lock, str) else list(lock)
    study = Study(ai, team_size, precision, band)
    made = lab(seed, threads, progress).tune(roster._native, locks, study)
    tuned = Roster._read(Source(TEXT, json.loads(made[0][0])["text"]), roster.rules)
    return report(Tuning, made, roster=tuned)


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


def sweep(
    match: Match,
    vary: str,
    start: float | None = None,
    stop: float | None = None,
    *,
    steps: int | None = None,
    battles: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Sweep:
    """A match's odds as `"Sérac.atk"`, or a rule such as `"fonte.multiplier"`, varies.

    Both ends are included; unless told, they are half of its value and half as much again.
    """
    if not isinstance(match, Match):
        raise TypeError(say("python-not-fighters"))
    if any(match._ais):
        raise ValueError(say("python-odds-need-levels"))
    options = SimpleNamespace(vary=vary, start=start, stop=stop, steps=steps, battles=battles)
    made = lab(seed, threads, progress).sweep(match.roster._native, match._native, options)
    return report(Sweep, made)


@dataclass(frozen=True)
class Build:
    """`member` is the fighter in these artefacts, as a team takes it."""

    member: str
    score: float
    wins: Rate | None
    artefacts: tuple[str, ...] = field(repr=False)


@dataclass(frozen=True)
class Outfitting(Report):
    """The best builds, the best first; and the fighter without any."""

    name: str
    aim: Literal["damage", "survival"]
    combinations: int
    builds: tuple[Build, ...] = field(repr=False)
    bare: Build = field(repr=False)


def equip(
    fighter: str | Fighter,
    artefacts: Inventory | None = None,
    *,
    roster: Roster | None = None,
    aim: Literal["damage", "survival"] = "damage",
    turns: int | None = None,
    best: int | None = None,
    enemies: Team | None = None,
    allies: Team = (),
    ai: str = "normal",
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Outfitting:
    """Exactly the `best` few builds for an aim; with `enemies`, ranked by simulated wins."""
    roster = roster or Roster.embedded()
    team: list[str | Fighter] = [
        fighter,
        *([allies] if isinstance(allies, str | Fighter) else allies),
    ]
    rivals = fighter if enemies is None else enemies
    match = Match(team, rivals, roster=roster, artefacts=artefacts, left_ai=ai, right_ai=ai)
    yardstick = roster._native if enemies is None else None
    inventory, options = (
        under(roster.rules, artefacts),
        SimpleNamespace(aim=aim, turns=turns, best=best),
    )
    made = lab(seed, threads, progress).equip(inventory, match._native, yardstick, options)
    return report(Outfitting, made)
