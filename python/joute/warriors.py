"""Warriors' battles. The exercise's six functions are in `joute.guerriers`.

>>> from joute import warriors
>>> odds = warriors.Match("Helmut", "Olga", duel=True).odds()
>>> odds.method, round(odds.left, 4)
('exact', 0.1726)
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from itertools import count
from typing import Any, Protocol, runtime_checkable

from . import _joute, _match, _roster
from ._arguments import TEXT, Path, given_or_drawn
from ._call import Progress, call
from ._joute import Source, say
from ._lab import Balance, report, several
from ._outcomes import Side
from ._result import Record, build
from ._sweep import Sweep, swept

__all__ = ["Battle", "Combatant", "Match", "Move", "Roster", "Warrior", "balance", "sweep"]


@dataclass(frozen=True)
class Warrior:
    """A member of a roster, with the names that files give its values."""

    name: str
    team: str | None
    ptsVie: int
    force: int
    adresse: int
    nbCoups: int
    armure: int


@runtime_checkable
class _Frame(Protocol):
    """A `pandas.DataFrame`, without the need for pandas."""

    index: Any
    columns: Any

    def to_csv(self, *arguments: Any, **options: Any) -> Any: ...
    def transpose(self) -> Any: ...


class Roster(_roster.Roster[Warrior]):
    """Checked warriors, with their teams. Bad input raises `InputError`."""

    _KIND, _KEY = Warrior, "warriors"

    @classmethod
    def embedded(cls) -> Roster:
        """The exercise's four warriors, in the teams `winners` and `loosers`."""
        return cls(_joute.embedded("warriors"))

    @classmethod
    def load(cls, path: Path, *, encoding: str | None = None) -> Roster:
        """Reads a table, JSON or Python's literals, which are never run."""
        roster = cls(Source.open(path, encoding))
        roster._warn()
        return roster

    @classmethod
    def parse(cls, text: str) -> Roster:
        """As `load`, from a text."""
        roster = cls(Source(TEXT, text))
        roster._warn()
        return roster

    @classmethod
    def of(
        cls, warriors: Mapping[str, Mapping[str, Any]] | Iterable[Mapping[str, Any]] | _Frame
    ) -> Roster:
        """Checks a team of the exercise, such teams by name, records with a `name` key, or a table.

        A `DataFrame` has a row for each warrior, named by a column or by the index; or a column
        for each, as `pandas.DataFrame(team)` makes. An error's line 2 is the first warrior.
        """
        if isinstance(warriors, _Frame):
            return cls(Source(TEXT, _table(warriors)))
        data = dict(warriors) if isinstance(warriors, Mapping) else list(warriors)
        text = json.dumps(data, ensure_ascii=False, indent=1, default=_plain)
        return cls(Source(TEXT, text))

    def team(self, name: str) -> dict[str, dict[str, int]]:
        """A team, or one warrior, as fresh dictionaries for `joute.guerriers`."""
        members = json.loads(_joute.warriors_named(self._source, name))
        labels = ("name", "team")
        return {
            each["name"]: {key: value for key, value in each.items() if key not in labels}
            for each in members
        }

    def records(self) -> list[Record]:
        """A row for each warrior."""
        rows: list[Record] = self.to_dict()[self._KEY]
        return rows


def _table(frame: _Frame) -> str:
    """As a file would hold it, so that its headers and values are read as a file's are."""
    if "ptsVie" in list(frame.index):
        frame = frame.transpose()
    has_names = any(str(title).casefold() in ("name", "nom") for title in frame.columns)
    is_named_by_index = not has_names and all(isinstance(name, str) for name in frame.index)
    # A missing value makes floats of its whole column.
    return str(
        frame.to_csv(sep=";", index=is_named_by_index, index_label="name", float_format="%.15g")
    )


def _plain(value: object) -> object:
    """numpy's integers become Python's; anything else a text, which the reader will judge."""
    return value.__index__() if hasattr(value, "__index__") else str(value)


@dataclass(frozen=True)
class Combatant:
    """A warrior as it stands. Seats number the left team, then the right."""

    seat: int = field(repr=False)
    side: Side
    name: str
    ptsVie: int
    force: int
    adresse: int
    nbCoups: int
    armure: int


@dataclass(frozen=True, repr=False)
class Move:
    """One round's attack."""

    actor: Combatant
    target: Combatant

    @property
    def _key(self) -> _joute._Key:
        return self.actor.seat, 0, self.target.seat

    def __repr__(self) -> str:
        return f"<{self.actor.name} → {self.target.name}>"


Battle = _match.Battle[Combatant, Move]
_Member = str | Warrior | Mapping[str, Any]
_Team = _Member | Iterable[_Member] | _Frame


class Match(_match.Match[Combatant, Move]):
    """Two teams of 1 to 8: names of warriors or teams in `roster`, or the exercise's dictionaries.

    A side may be one warrior, a team, a list of either, or a `DataFrame`. A warrior without a name
    gets a number.

    Each AI is one of `joute.LEVELS`, or a function from a `Battle` to one of its moves. Left is
    `first` unless told, and the sides alternate; in a `duel`, the first keeps the attack.
    """

    _HEALTH = "ptsVie"

    def __init__(
        self,
        left: _Team,
        right: _Team,
        *,
        roster: Roster | None = None,
        left_ai: str | Callable[[Battle], Move] = "normal",
        right_ai: str | Callable[[Battle], Move] = "normal",
        first: Side | None = None,
        duel: bool = False,
    ) -> None:
        numbers = count(1)
        fields: Record = {
            "left": _picks(left, numbers),
            "right": _picks(right, numbers),
            "first": first,
            "duel": duel,
        }
        fields["roster"] = roster._source if roster else None
        super().__init__("warriors", (left_ai, right_ai), fields)

    def _combatant(self, fields: Record) -> Combatant:
        return build(Combatant, fields)

    def _move(self, key: _joute._Key, combatants: Sequence[Combatant]) -> Move:
        actor, _, target = key
        return Move(combatants[actor], combatants[target or 0])


def _picks(team: _Team, numbers: Iterator[int]) -> list[object]:
    if isinstance(team, Warrior):
        team = asdict(team) | {"team": None}
    if (
        isinstance(team, Mapping)
        and team
        and not any(isinstance(it, Mapping) for it in team.values())
    ):
        is_named = "name" in team or "nom" in team
        own = Roster.of(
            [team] if is_named else {say("python-unnamed-warrior", number=next(numbers)): team}
        )
    elif isinstance(team, Mapping | _Frame):
        own = Roster.of(team)
    elif isinstance(team, Iterable) and not isinstance(team, str):
        return [pick for member in team for pick in _picks(member, numbers)]
    else:
        return [team]
    return [{"roster": own._source, "name": name} for name in own.names]


def balance(
    roster: Roster | None = None,
    *,
    ai: str | Iterable[str] = "normal",
    team_size: int | Iterable[int] | None = None,
    precision: float | None = None,
    band: tuple[float, float] | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Balance:
    """Ranks warriors in random teams and in duels, as `fighters.balance` does fighters."""
    reply = call(
        "warriors balance",
        roster=roster._source if roster else None,
        ai=several(ai),
        team_size=several(team_size),
        precision=precision,
        band=band,
        seed=given_or_drawn(seed),
        threads=threads,
        progress=progress,
    )
    return report(Balance, reply)


def sweep(
    match: Match,
    vary: str,
    start: int | None = None,
    stop: int | None = None,
    *,
    steps: int | None = None,
    battles: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Sweep:
    """A match's odds as `"Helmut.force"`, or another characteristic, goes from `start` to `stop`."""
    if not isinstance(match, Match):
        raise TypeError(say("python-not-warriors"))
    return swept(
        match,
        vary,
        seed,
        start=start,
        stop=stop,
        steps=steps,
        battles=battles,
        threads=threads,
        progress=progress,
    )
