"""What the lab's results share, and a roster's balance in either game."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from . import _joute
from ._arguments import Path
from ._call import answer
from ._result import Record, Result, result


@dataclass(frozen=True)
class Report(Result):
    """A result of the lab. A notebook shows it with its charts."""

    _records: str = field(repr=False, compare=False)
    _csv: str = field(repr=False, compare=False)
    _html: str = field(repr=False, compare=False)
    _page: str = field(repr=False, compare=False)

    def records(self) -> list[Record]:
        """The rows that the command prints with `--csv`."""
        rows: list[Record] = json.loads(self._records)
        return rows

    def to_csv(self) -> str:
        """Those rows as text, in which no name can pass for a formula."""
        return self._csv

    def save_html(self, path: Path, *, force: bool = False) -> None:
        """Writes a page with charts, which needs no other file."""
        _joute.save(path, self._page, force)

    def _repr_html_(self) -> str:
        content = f'<div class="tex2jax_ignore mathjax_ignore">{self._html}</div>'
        return f"<style>{_joute.STYLE}</style>{content}"


R = TypeVar("R", bound=Report)


def several(values: object) -> list[object]:
    """One value stands for a list of one."""
    if isinstance(values, Iterable) and not isinstance(values, str):
        return list(values)
    return [] if values is None else [values]


def report(kind: type[R], reply: _joute.Reply, **more: object) -> R:
    tables = {"_records": reply.records(), "_csv": reply.csv()}
    return result(kind, answer(reply), _html=reply.html(), _page=reply.page(), **tables, **more)


@dataclass(frozen=True)
class Rate:
    """A share from 0 to 1, with its 95 % interval."""

    rate: float
    low: float
    high: float
    battles: int


@dataclass(frozen=True)
class Ranked(Rate):
    """A member's win rate in random teams, a draw counting as half a win."""

    name: str


@dataclass(frozen=True)
class Finding:
    """A fault, in English, and the members that it concerns, the worst first."""

    code: str
    gravity: Literal["grave", "warning", "note"]
    message: str
    names: tuple[str, ...] = field(repr=False)
    evidence: tuple[str, ...] = field(repr=False)
    fix: str = field(repr=False)
    proposal: str | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Setting:
    """The win rates under one AI and one team size.

    `verdict_changes` stand otherwise against the band than in the first setting.
    """

    ai: str
    team_size: int
    outside: tuple[str, ...]
    verdict_changes: tuple[str, ...]
    ranking: tuple[Ranked, ...] = field(repr=False)


@dataclass(frozen=True)
class Duels:
    """What each row's member wins against each column's, and their draws; None against itself."""

    names: tuple[str, ...]
    battles: int
    wins: tuple[tuple[float | None, ...], ...] = field(repr=False)
    draws: tuple[tuple[float | None, ...], ...] = field(repr=False)


@dataclass(frozen=True)
class Pair(Rate):
    """Two allies' win rate, and what it would be if their strengths simply added up."""

    names: tuple[str, ...]
    expected: float


@dataclass(frozen=True)
class SkillUse:
    """Its share of its owner's moves, and of the battles in which it is used, or ready."""

    fighter: str
    slot: int
    skill: str | None
    share: float
    used: float
    ready: float


@dataclass(frozen=True)
class ReactionUse:
    """Its shares of battles, of reactions and of those battles' damage; and its opener's wins."""

    id: str
    seen: float
    share: float
    damage: float
    opener_wins: float


@dataclass(frozen=True)
class Shift:
    """A win rate before an edit and after it. `before` is None for a new fighter."""

    name: str
    before: Rate | None
    after: Rate
    shift: float | None
    significant: bool | None


@dataclass(frozen=True)
class Edit:
    """A number that differs; or `effects`, without values."""

    name: str
    field: str
    before: int | None
    after: int | None


@dataclass(frozen=True)
class Comparison:
    """What changed since an older roster, and that roster's own findings."""

    edits: tuple[Edit, ...]
    win_rates: tuple[Shift, ...]
    removed: tuple[str, ...]
    findings: tuple[Finding, ...]


@dataclass(frozen=True, repr=False)
class Balance(Report):
    """A roster's faults, the gravest first, and what they were drawn from.

    `outside` names those whose win rate is outside the band, in the first of the `settings`. Unless
    one of those is `hard` or `master`, `hard` gives a `second_opinion`.
    """

    findings: tuple[Finding, ...]
    ranking: tuple[Ranked, ...]
    outside: tuple[str, ...]
    duels: Duels
    pairs: tuple[Pair, ...]
    first_side: Rate
    draws: Rate
    mean_rounds: float
    battles: int
    seed: int
    skills: tuple[SkillUse, ...] = ()
    reactions: tuple[ReactionUse, ...] = ()
    against: Comparison | None = None
    settings: tuple[Setting, ...] = ()
    second_opinion: Setting | None = None

    def __repr__(self) -> str:
        codes = list(dict.fromkeys(finding.code for finding in self.findings))
        return f"Balance(findings={codes}, outside={len(self.outside)}, seed={self.seed})"
