"""The fights of an RPG Maker MV or MZ project, which is only ever read. Joute is unofficial.

Each result has `not_simulated`: the plugins, events and formulas that may make the game differ.

>>> from joute import rpgmaker
>>> game = rpgmaker.Project("MyGame", party=["Reid@12+Axe", 2], switches=[3])
>>> game.party
['Reid@12+Axe', 2]
>>> game.odds("Goblin*2", level=5, ai="hard")  # doctest: +SKIP
>>> game.curve().save_html("curve.html")  # doctest: +SKIP
"""

import os
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, asdict, dataclass, field
from typing import Any, Literal

from . import _joute
from ._arguments import Path, given_or_drawn
from ._call import Progress, answer, call
from ._lab import Report, report, several
from ._problems import Problem
from ._result import Record, Result, result

__all__ = [
    "Battle",
    "Change",
    "Check",
    "Curve",
    "Entry",
    "Levels",
    "Odds",
    "OtherTroop",
    "Project",
    "Results",
    "Troop",
    "Tuning",
]

Key = int | str
"""An entry's number in the editor, or its name."""
Player = Literal["attack", "auto", "hard", "master"]


@dataclass(frozen=True)
class Entry:
    """An entry of the project's database."""

    id: int
    name: str


@dataclass(frozen=True)
class Check(Result):
    """`warnings` are the slips that the editor never tells."""

    title: str
    engine: Literal["mv", "mz"]
    not_simulated: tuple[Any, ...] = field(repr=False)
    warnings: tuple[Problem, ...] = field(repr=False)
    actors: tuple[Entry, ...] = field(repr=False)
    troops: tuple[Entry, ...] = field(repr=False)

    def records(self) -> list[Record]:
        """A row for each slip."""
        return [asdict(warning) for warning in self.warnings]


@dataclass(frozen=True)
class Results:
    """The party is on the left. Its HP and MP are totals, and the means count lost battles too."""

    left: float
    right: float
    draw: float
    mean_rounds: float
    mean_hp: float = field(repr=False)
    mean_mp: float = field(repr=False)
    full_hp: int = field(repr=False)
    full_mp: int = field(repr=False)
    battles: int = field(repr=False)


@dataclass(frozen=True)
class Odds(Results, Result):
    """One fight, simulated."""

    not_simulated: tuple[Any, ...] = field(repr=False)
    seed: int = field(repr=False)

    def records(self) -> list[Record]:
        """One row."""
        return [
            {key: value for key, value in self.to_dict().items() if isinstance(value, int | float)}
        ]


@dataclass(frozen=True)
class Battle(Result):
    """One battle. `print` tells it turn by turn."""

    winner: Literal["left", "right", "draw"]
    rounds: int
    not_simulated: tuple[Any, ...] = field(repr=False)
    seed: int = field(repr=False)

    def records(self) -> list[Record]:
        """A row for each event."""
        events: list[Record] = self.to_dict()["events"]
        return events


@dataclass(frozen=True)
class Levels(Results):
    """The first levels at which a player wins 50 % and 90 %, if any, and its results at `level`."""

    player: Player
    level_50: int | None
    level_90: int | None
    level: int


@dataclass(frozen=True)
class Troop(Entry):
    """A troop's levels, for each player."""

    players: tuple[Levels, ...] = field(repr=False)
    not_simulated: tuple[Any, ...] = field(repr=False)


@dataclass(frozen=True)
class Curve(Report):
    """Each troop's levels. `before` has those of the older project, if one was given."""

    title: str
    not_simulated: tuple[Any, ...] = field(repr=False)
    findings: tuple[Any, ...] = field(repr=False)
    troops: tuple[Troop, ...] = field(repr=False)
    before: tuple[Troop, ...] | None = field(repr=False)
    seed: int = field(repr=False)


@dataclass(frozen=True)
class Change:
    """A value to type into the editor."""

    enemy: int
    name: str
    param: str
    old: int
    new: int


@dataclass(frozen=True)
class OtherTroop(Entry):
    """Another troop that holds a changed enemy."""

    before: Results
    after: Results


@dataclass(frozen=True)
class Tuning(Report):
    """If the goal is not `met`, the changes are those that come nearest to it."""

    met: bool
    changes: tuple[Change, ...]
    before: Results = field(repr=False)
    after: Results = field(repr=False)
    others: tuple[OtherTroop, ...] = field(repr=False)
    not_simulated: tuple[Any, ...] = field(repr=False)
    seed: int = field(repr=False)


@dataclass(frozen=True)
class Project:
    """A project's folder or its data folder, which each call reads anew, and who fights in it.

    An actor of `party` may be written `"Name@12+Axe"`. With none, the editor's test party fights.
    """

    path: Path
    _: KW_ONLY
    party: Key | Iterable[Key] = ()
    switches: Iterable[int] = ()
    variables: Mapping[int, float] | None = None
    turn_based: bool = False

    def _call(self, use: str, seed: int | None, **fields: Any) -> _joute.Reply:
        return call(
            f"rpgmaker {use}",
            spelt={"left_ai": "ai", "switch": "switches", "variable": "variables"},
            project=os.fspath(self.path),
            party=several(self.party),
            switch=several(self.switches),
            variable=[f"{number}={value}" for number, value in (self.variables or {}).items()],
            turn_based=self.turn_based,
            seed=given_or_drawn(seed),
            **fields,
        )

    def check(self) -> Check:
        """Finds the slips. A project that can't be read raises `InputError`."""
        return result(Check, answer(call("rpgmaker check", project=os.fspath(self.path))))

    def odds(
        self,
        troop: Key | None = None,
        *,
        level: int | None = None,
        ai: Player = "auto",
        battles: int | None = None,
        seed: int | None = None,
        threads: int | None = None,
        progress: Progress | None = None,
    ) -> Odds:
        """Who wins this fight, how fast and at what cost."""
        work = {"battles": battles, "threads": threads, "progress": progress}
        return result(
            Odds, answer(self._call("odds", seed, troop=troop, level=level, left_ai=ai, **work))
        )

    def battle(
        self,
        troop: Key | None = None,
        *,
        level: int | None = None,
        ai: Player = "auto",
        number: int | None = None,
        seed: int | None = None,
    ) -> Battle:
        """The battle that has this number among those of `odds` with the same seed."""
        reply = self._call("battle", seed, troop=troop, level=level, left_ai=ai, number=number)
        return result(Battle, answer(reply))

    def curve(
        self,
        troops: Key | Iterable[Key] = (),
        *,
        against: Path | None = None,
        battles: int | None = None,
        seed: int | None = None,
        threads: int | None = None,
        progress: Progress | None = None,
    ) -> Curve:
        """The level that each troop calls for. `against` is an older copy of the project."""
        old = None if against is None else os.fspath(against)
        work = {"battles": battles, "threads": threads, "progress": progress}
        return report(Curve, self._call("curve", seed, troop=several(troops), against=old, **work))

    def tune(
        self,
        troop: Key | None = None,
        *,
        level: int | None = None,
        wins: float | str | None = None,
        rounds: float | None = None,
        ai: Literal["attack", "auto", "hard"] = "auto",
        enemy: Key | Iterable[Key] = (),
        lock: str | Iterable[str] = (),
        seed: int | None = None,
        threads: int | None = None,
        progress: Progress | None = None,
    ) -> Tuning:
        """The smallest change to the troop's enemies that gives these `wins`, from 0 to 1."""
        fight = {"troop": troop, "level": level, "left_ai": ai, "wins": wins, "rounds": rounds}
        limits = {"enemy": several(enemy), "lock": several(lock)}
        reply = self._call("tune", seed, threads=threads, progress=progress, **fight, **limits)
        return report(Tuning, reply)
