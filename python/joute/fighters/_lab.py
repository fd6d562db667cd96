"""The balance lab: what is wrong with a roster, what would mend it, and what to wear."""

from __future__ import annotations

import json
import warnings
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from .._arguments import TEXT, given_or_drawn
from .._call import Progress, call
from .._joute import Source, say
from .._lab import Balance, Rate, Report, Setting, report, several
from .._problems import InputWarning
from .._sweep import Sweep, swept
from ._artefacts import Inventory
from ._battle import Match, Team, picks
from ._roster import Fighter, Roster, Rules


def balance(
    roster: Roster | None = None,
    *,
    against: Roster | None = None,
    ai: str | Iterable[str] = "normal",
    team_size: int | Iterable[int] | None = None,
    precision: float | None = None,
    band: tuple[float, float] | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Balance:
    """Finds a roster's faults, and ranks its fighters in random teams.

    Unless told, teams are of 3, win rates within ±0.005, and the band is (0.45, 0.55). `against`
    is an older roster, played on the same seeds. Several AIs and team sizes give several `settings`.
    """
    roster = roster or Roster.embedded()
    reply = call(
        "fighters balance",
        roster=roster._source,
        rules=roster._files["rules"],
        against=against._source if against else None,
        against_rules=against.rules._source if against else None,
        ai=several(ai),
        team_size=several(team_size),
        precision=precision,
        band=band,
        seed=given_or_drawn(seed),
        threads=threads,
        progress=progress,
    )
    return report(Balance, reply)


def mend(
    roster: Roster,
    findings: str | Iterable[str] = "all",
    *,
    ai: str = "normal",
    team_size: int | None = None,
    precision: float | None = None,
    band: tuple[float, float] | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Roster:
    """The roster, and its rules, once the fixes of the findings with these codes are applied."""
    reply = call(
        "fighters balance",
        spelt={"mend": "findings"},
        roster=roster._source,
        rules=roster._files["rules"],
        mend=several(findings) or None,
        ai=ai,
        team_size=team_size,
        precision=precision,
        band=band,
        seed=given_or_drawn(seed),
        threads=threads,
        progress=progress,
    )
    mended = json.loads(reply.json()).get("mended", {"text": roster.text, "rules": None})
    rules = Rules.parse(mended["rules"]) if mended["rules"] else roster.rules
    return Roster._read(Source(TEXT, mended["text"]), rules)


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
    """A fighter's win rates in the first setting; `after` is on a seed that chose nothing."""

    name: str
    before: Rate
    after: Rate


@dataclass(frozen=True)
class Obstacle:
    """What keeps a fighter from the band."""

    name: str
    code: Literal["locked", "settings", "max_change", "rank", "threshold", "unknown"]
    field: str | None


@dataclass(frozen=True)
class RoleChange:
    """A fighter had clearly less of a stat than the one that it `passes`, and now has more."""

    name: str
    field: str
    passes: str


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
    settings: tuple[Setting, ...] = field(repr=False)
    second_opinion: Setting | None = field(repr=False)
    obstacles: tuple[Obstacle, ...] = field(repr=False)
    role_changes: tuple[RoleChange, ...] = field(repr=False)


def tune(
    roster: Roster | None = None,
    *,
    lock: str | Iterable[str] = (),
    ai: str | Iterable[str] = "normal",
    team_size: int | Iterable[int] | None = None,
    precision: float | None = None,
    band: tuple[float, float] | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    knobs: str | Iterable[str] = (),
    keep_ranks: bool = False,
    max_change: float | None = None,
) -> Tuning:
    """The smallest change that brings every fighter within the band, for each AI and team size.

    `lock` names what must not change: `"Sérac"`, `"def"` or `"Sérac.def"`. `knobs` are what may:
    the stats unless told, or with `keep_ranks`, `"all"`. `max_change` is a share, such as 0.25.
    """
    roster = roster or Roster.embedded()
    reply = call(
        "fighters tune",
        roster=roster._source,
        rules=roster._files["rules"],
        lock=several(lock),
        knobs=several(knobs),
        keep_ranks=keep_ranks,
        max_change=max_change,
        ai=several(ai),
        team_size=several(team_size),
        precision=precision,
        band=band,
        seed=given_or_drawn(seed),
        threads=threads,
        progress=progress,
    )
    tuned = Roster._read(Source(TEXT, json.loads(reply.json())["text"]), roster.rules)
    return report(Tuning, reply, roster=tuned)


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
    aim: Literal["damage", "survival", "wins"]
    combinations: int | None
    exact: bool = field(repr=False)
    builds: tuple[Build, ...] = field(repr=False)
    bare: Build = field(repr=False)


def equip(
    fighter: str | Fighter,
    artefacts: Inventory | None = None,
    *,
    roster: Roster | None = None,
    aim: Literal["damage", "survival", "wins"] = "damage",
    turns: int | None = None,
    best: int | None = None,
    enemies: Team | None = None,
    allies: Team = (),
    ai: str = "normal",
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Outfitting:
    """The `best` few builds for an aim; with `enemies`, which `"wins"` needs, ranked by wins."""
    roster = roster or Roster.embedded()
    is_tried = enemies is not None
    if allies and not is_tried:
        warnings.warn(say("python-allies-alone"), InputWarning, stacklevel=2)
    reply = call(
        "fighters equip",
        spelt={"name": "fighter"},
        name=picks(fighter, roster),
        roster=roster._source,
        rules=roster._files["rules"],
        artefacts=artefacts._source if artefacts else None,
        aim=aim,
        turns=turns,
        best=best,
        enemies=None if enemies is None else picks(enemies, roster),
        allies=(picks(allies, roster) or None) if is_tried else None,
        ai=ai if is_tried else None,
        seed=given_or_drawn(seed),
        threads=threads,
        progress=progress,
    )
    return report(Outfitting, reply)
