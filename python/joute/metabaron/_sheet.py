"""One character."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from .. import _joute, dice
from .._arguments import TEXT, Path, given_or_drawn
from .._joute import Source
from .._problems import warn
from .._result import Record, Result, result
from ._books import Catalogue, Compendium, native_catalogue, native_compendium
from ._parts import Attribute, Play, SkillOdds, Verdict, Wound


@dataclass(frozen=True)
class Sheet(Result):
    """A character, legal or not: `check` judges it. `str` gives the text of its file.

    A sheet never changes: `edit`, `award`, `advance`, `undo` and `finish` give a new one.
    """

    name: str
    archetype: str
    sex: Literal["M", "F"]
    age: int
    tpa: str
    tpc: str
    attributes: tuple[Attribute, ...] = field(repr=False)
    play: Play = field(repr=False)
    _native: Any = field(repr=False, compare=False)

    @classmethod
    def _read(cls, source: Source, catalogue: Catalogue | None) -> Sheet:
        native = _joute.Sheet(source, native_catalogue(catalogue))
        return result(cls, native.describe(), _native=native)

    @classmethod
    def load(
        cls, path: Path, catalogue: Catalogue | None = None, *, encoding: str | None = None
    ) -> Sheet:
        """Reads a sheet. Only a line that can't be understood raises `InputError`."""
        sheet = cls._read(Source.open(path, encoding), catalogue)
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

    def save(self, path: Path, *, force: bool = False) -> None:
        """Writes the sheet, whole or not at all."""
        _joute.save(path, str(self), force)

    def _rewritten(self, text: str) -> Sheet:
        return self._read(Source(TEXT, text), Catalogue(self._native.catalogue))

    def finish(
        self,
        archetype: str,
        *,
        tpa: str | None = None,
        tpc: str | None = None,
        compendium: Compendium | None = None,
        seed: int | None = None,
    ) -> Sheet:
        """Keeps its values, and spends what is left of the totals as the archetype would."""
        style = (native_compendium(compendium), archetype)
        return self._rewritten(self._native.finish(style, (tpa, tpc), given_or_drawn(seed)))

    def pool(self, skill: str) -> str:
        """The total of an attribute or a skill, wounds aside. The start of its name is enough."""
        return self.odds(skill, wound="none").pool

    def roll(
        self,
        skill: str,
        *,
        at_least: int | str | None = None,
        against: Opponent | None = None,
        modifier: str = "0",
        wound: Wound | None = None,
        fate: bool = False,
        wild: dice.Wild = "explode",
        seed: int | None = None,
    ) -> dice.Roll:
        """Rolls to reach a total, a named difficulty, or another sheet's skill."""
        attempt = _joute.Attempt(self._native, skill, modifier, wound, fate, wild)
        return result(
            dice.Roll, attempt.roll(*_goal(at_least, against, wild), given_or_drawn(seed))
        )

    def odds(
        self,
        skill: str,
        *,
        at_least: int | str | None = None,
        against: Opponent | None = None,
        modifier: str = "0",
        wound: Wound | None = None,
        fate: bool = False,
        wild: dice.Wild = "explode",
    ) -> SkillOdds:
        """The exact odds of the same roll."""
        attempt = _joute.Attempt(self._native, skill, modifier, wound, fate, wild)
        return result(SkillOdds, attempt.odds(*_goal(at_least, against, wild)))

    def edit(
        self,
        *,
        wound: Wound | None = None,
        amarax: int | None = None,
        add: str | Sequence[str] = (),
        remove: str | Sequence[str] = (),
        note: str | Sequence[str] = (),
        compendium: Compendium | None = None,
    ) -> Sheet:
        """`add` takes the name of a weapon, an armour or an item, or a whole line of a sheet."""
        changes = [
            (name, each)
            for name, given in {"remove": remove, "add": add, "note": note}.items()
            for each in ([given] if isinstance(given, str) else given)
        ]
        counters = {"wound": wound, "amarax": amarax}
        changes += [(name, str(value)) for name, value in counters.items() if value is not None]
        return self._rewritten(
            _joute.sheet_changed(self._native, changes, native_compendium(compendium))
        )

    def award(self, points: int, reason: str = "") -> Sheet:
        """With more character points."""
        change = [("award", f"{points};{reason}")]
        return self._rewritten(_joute.sheet_changed(self._native, change, native_compendium(None)))

    def cost(self, skill: str, by: str = "+1") -> int:
        """What `advance` would take, in character points."""
        return _joute.sheet_cost(self._native, skill, by)

    def advance(self, skill: str, by: str = "+1") -> Sheet:
        """With an attribute or a skill raised. Too few points raise `ValueError`."""
        return self._rewritten(_joute.sheet_advanced(self._native, skill, by))

    def undo(self) -> Sheet:
        """Without its last award or advance."""
        return self._rewritten(_joute.sheet_undone(self._native))

    def export(self, to: Literal["markdown", "stat-block", "json"]) -> str:
        """The text of that document. For a PDF, see `pdf`."""
        return _joute.sheet_document(self._native, to)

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


Opponent = tuple[Sheet, str]
"""A sheet, and the skill that it rolls."""


def _goal(
    at_least: int | str | None, against: Opponent | None, wild: str
) -> tuple[str | None, _joute.Attempt | None]:
    total = None if at_least is None else str(at_least)
    if against is None:
        return total, None
    sheet, skill = against
    return total, _joute.Attempt(sheet._native, skill, "0", None, False, wild)


def natives(sheets: Sheet | Iterable[Sheet]) -> list[_joute.Sheet]:
    return [each._native for each in ([sheets] if isinstance(sheets, Sheet) else sheets)]


def _line(key: str, value: object) -> str:
    return " ".join(f"{key} : {value}".split()) + "\n"


def check(
    path: Path,
    catalogue: Catalogue | None = None,
    *,
    tpa: str | None = None,
    tpc: str | None = None,
    encoding: str | None = None,
) -> Verdict:
    """As `Sheet.check`, for a file: lines that can't be understood are listed too."""
    return result(Verdict, native_catalogue(catalogue).check(Source.open(path, encoding), tpa, tpc))
