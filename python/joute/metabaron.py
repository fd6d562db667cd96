"""Characters for the D6 role-playing game Méta-Baron.

>>> from joute import metabaron
>>> metabaron.random_character(seed=1).check(tpa="18D", tpc="7D")
Verdict(valid=True, tpa='18D', tpc='7D')
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from . import _joute
from ._arguments import TEXT, Path, given_or_drawn
from ._joute import Source
from ._problems import Problem, warn
from ._result import Record, Result, Tabular, result

__all__ = ["Attribute", "Bonus", "Catalogue", "Sheet", "Verdict", "check", "random_character"]


class Catalogue(Tabular):
    """The attributes, skills and specialisations that characters may have, with their limits."""

    def __init__(self, native: _joute.Catalogue) -> None:
        self._native = native

    @classmethod
    def embedded(cls) -> Catalogue:
        """Joute's own."""
        return cls(_joute.Catalogue(Source("metabaron.txt", _joute.CATALOGUE_TEXT)))

    @classmethod
    def load(cls, path: Path) -> Catalogue:
        """Reads a `metabaron.txt`."""
        return cls(_joute.Catalogue(Source.open(path)))

    @classmethod
    def parse(cls, text: str) -> Catalogue:
        """As `load`, from a text."""
        return cls(_joute.Catalogue(Source(TEXT, text)))

    def records(self) -> list[Record]:
        """A row for each entry."""
        rows: list[Record] = json.loads(self._native.entries())
        return rows

    def to_dict(self) -> Record:
        """Its entries."""
        return {"entries": self.records()}

    def __repr__(self) -> str:
        return f"<Catalogue of {len(self.records())} entries>"


def _catalogue(given: Catalogue | None) -> _joute.Catalogue:
    return (given or Catalogue.embedded())._native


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
class Sheet(Result):
    """A character, legal or not: `check` judges it. `str` gives the text of its file."""

    name: str
    archetype: str
    sex: Literal["M", "F"]
    age: int
    tpa: str
    tpc: str
    attributes: tuple[Attribute, ...] = field(repr=False)
    _native: Any = field(repr=False, compare=False)

    @classmethod
    def _read(cls, source: Source, catalogue: Catalogue | None) -> Sheet:
        native = _joute.Sheet(source, _catalogue(catalogue))
        return result(cls, native.describe(), _native=native)

    @classmethod
    def load(cls, path: Path, catalogue: Catalogue | None = None) -> Sheet:
        """Reads a sheet. Only a line that can't be understood raises `InputError`."""
        sheet = cls._read(Source.open(path), catalogue)
        warn(sheet._native.warnings())
        return sheet

    @classmethod
    def parse(cls, text: str, catalogue: Catalogue | None = None) -> Sheet:
        """As `load`, from a text."""
        sheet = cls._read(Source(TEXT, text), catalogue)
        warn(sheet._native.warnings())
        return sheet

    @classmethod
    def of(
        cls,
        name: str,
        archetype: str,
        sex: Literal["M", "F"],
        age: int,
        attributes: Mapping[str, str | tuple[str, Mapping[str, str]]],
        catalogue: Catalogue | None = None,
    ) -> Sheet:
        """Each attribute is a dice code, or that and its bonuses: `("3D", {"Langues": "1D"})`."""
        lines = [_line(*each) for each in {"Nom": name, "Archétype": archetype}.items()]
        lines += [_line("Sexe", sex), _line("Age", age)]
        for attribute, value in attributes.items():
            code, bonuses = value if isinstance(value, tuple) else (value, {})
            lines += [_line(attribute, code), *(f"  {_line(*each)}" for each in bonuses.items())]
        sheet = cls._read(Source(TEXT, "".join(lines)), catalogue)
        warn(sheet._native.warnings())
        return sheet

    def check(self, *, tpa: str | None = None, tpc: str | None = None) -> Verdict:
        """Lists every broken rule. A sheet records no totals, so only those given are judged."""
        return result(Verdict, self._native.catalogue.check(self._native.source, tpa, tpc))

    def save(self, path: Path, *, overwrite: bool = False) -> None:
        """Writes the sheet, whole or not at all."""
        _joute.save(path, str(self), overwrite)

    def records(self) -> list[Record]:
        """A row for each attribute and each bonus."""
        return [
            {"attribute": attribute.name, "name": name, "kind": kind, "value": value}
            for attribute in self.attributes
            for name, kind, value in [
                (attribute.name, "attribute", attribute.value),
                *((each.name, each.kind, each.bonus) for each in attribute.skills),
            ]
        ]


def _line(key: str, value: object) -> str:
    return " ".join(f"{key} : {value}".split()) + "\n"


def check(
    path: Path,
    catalogue: Catalogue | None = None,
    *,
    tpa: str | None = None,
    tpc: str | None = None,
) -> Verdict:
    """As `Sheet.check`, for a file: lines that can't be understood are listed too."""
    return result(Verdict, _catalogue(catalogue).check(Source.open(path), tpa, tpc))


def random_character(
    catalogue: Catalogue | None = None,
    *,
    tpa: str | None = None,
    tpc: str | None = None,
    seed: int | None = None,
) -> Sheet:
    """A valid character that spends exactly these totals: 18D and 7D unless told."""
    text = _catalogue(catalogue).random(tpa, tpc, given_or_drawn(seed))
    return Sheet._read(Source(TEXT, text), catalogue)
