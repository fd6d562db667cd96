"""The parts of a sheet, and the answers about one."""

from dataclasses import asdict, dataclass, field
from typing import Literal

from .. import dice
from .._problems import Problem
from .._result import Record, Result

Wound = Literal[
    "none", "stunned", "wounded", "severely_wounded", "incapacitated", "mortally_wounded", "dead"
]


@dataclass(frozen=True)
class Verdict(Result):
    """Every rule that a sheet breaks, and what it spends on attributes (TPA) and skills (TPC)."""

    valid: bool
    tpa: str
    tpc: str
    problems: tuple[Problem, ...] = field(repr=False)
    warnings: tuple[Problem, ...] = field(repr=False)

    def records(self) -> list[Record]:
        """A row for each problem, then for each warning."""
        found = {"error": self.problems, "warning": self.warnings}
        return [{"severity": key} | asdict(each) for key in found for each in found[key]]


@dataclass(frozen=True)
class Bonus:
    """What a skill or a specialisation adds to its attribute."""

    name: str
    kind: Literal["skill", "specialisation"]
    bonus: str


@dataclass(frozen=True)
class Attribute:
    """An attribute's dice, and the bonuses under it."""

    name: str
    value: str
    skills: tuple[Bonus, ...]


@dataclass(frozen=True)
class Weapon:
    """Damage with a plus adds to half the wielder's Vigueur dice."""

    name: str
    skill: str
    damage: str


@dataclass(frozen=True)
class Armour:
    """Its protection adds to Vigueur against damage."""

    name: str
    protection: str


@dataclass(frozen=True)
class Entry:
    """Character points that were awarded, or, below zero, spent on a skill."""

    points: int
    reason: str | None
    skill: str | None


@dataclass(frozen=True)
class Play:
    """What play has added to a sheet. `points` are the character points left to spend."""

    points: int
    ledger: tuple[Entry, ...]
    wound: Wound
    amarax: int
    weapons: tuple[Weapon, ...]
    armours: tuple[Armour, ...]
    equipment: tuple[str, ...]
    honour: tuple[str, ...]
    notes: tuple[str, ...]
    setting: str | None = None


@dataclass(frozen=True)
class Chance:
    """The chance of reaching a named difficulty."""

    name: str
    total: int
    chance: float


@dataclass(frozen=True)
class SkillOdds(dice.Odds):
    """A pool's odds, with its chance at each named difficulty."""

    difficulties: tuple[Chance, ...] = field(default=(), repr=False)
