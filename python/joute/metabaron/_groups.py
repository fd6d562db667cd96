"""Several characters: drawn, imported, compared or printed."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from .. import _joute
from .._arguments import TEXT, Path, given_or_drawn
from .._joute import Source
from .._problems import Problem, warn
from .._result import Record, Result, result
from ._books import Catalogue, Compendium, native_catalogue, native_compendium
from ._sheet import Sheet, natives

Paper = Literal["a4", "letter"]
MAX_COUNT = 100_000


def random_characters(
    count: int,
    catalogue: Catalogue | None = None,
    *,
    archetype: str | None = None,
    compendium: Compendium | None = None,
    tpa: str | None = None,
    tpc: str | None = None,
    seed: int | None = None,
) -> list[Sheet]:
    """Valid characters that spend exactly these totals: 18D and 7D unless told."""
    catalogue = catalogue or Catalogue.embedded()
    style = None if archetype is None else (native_compendium(compendium), archetype)
    count = _joute.checked("count", count, 0, MAX_COUNT)
    texts = native_catalogue(catalogue).random(count, style, (tpa, tpc), given_or_drawn(seed))
    return [Sheet._read(Source(TEXT, text), catalogue) for text in texts]


def random_character(
    catalogue: Catalogue | None = None,
    *,
    archetype: str | None = None,
    compendium: Compendium | None = None,
    tpa: str | None = None,
    tpc: str | None = None,
    seed: int | None = None,
) -> Sheet:
    """The first of `random_characters`."""
    return random_characters(
        1, catalogue, archetype=archetype, compendium=compendium, tpa=tpa, tpc=tpc, seed=seed
    )[0]


@dataclass(frozen=True)
class Import(Result):
    """The sheets of the sound stat blocks. Each other block has its slip among `problems`."""

    valid: bool
    sheets: tuple[Sheet, ...] = field(repr=False)
    problems: tuple[Problem, ...] = field(repr=False)
    warnings: tuple[Problem, ...] = field(repr=False)

    def to_dict(self) -> Record:
        """The document that the same command prints with `--json`."""
        return super().to_dict() | {"characters": [sheet.to_dict() for sheet in self.sheets]}

    def records(self) -> list[Record]:
        """A row for each sheet."""
        return [{"name": each.name, "tpa": each.tpa, "tpc": each.tpc} for each in self.sheets]


def _imported(source: Source, catalogue: Catalogue | None) -> Import:
    catalogue = catalogue or Catalogue.embedded()
    texts, found = native_catalogue(catalogue).stat_blocks(source)
    return result(Import, found, sheets=[Sheet._read(Source(TEXT, it), catalogue) for it in texts])


def import_stat_blocks(
    path: Path, catalogue: Catalogue | None = None, *, encoding: str | None = None
) -> Import:
    """Reads OpenD6 stat blocks. `InputError` is raised only if none of them is sound."""
    return _imported(Source.open(path, encoding), catalogue)


def parse_stat_blocks(text: str, catalogue: Catalogue | None = None) -> Import:
    """As `import_stat_blocks`, from a text."""
    return _imported(Source(TEXT, text), catalogue)


@dataclass(frozen=True)
class Standing:
    """What each member rolls in one attribute or skill, and who rolls the most."""

    name: str
    attribute: str
    pools: tuple[str, ...]
    best: tuple[str, ...]


@dataclass(frozen=True)
class Party(Result):
    """`missing` lists the skills that nobody has."""

    members: tuple[str, ...]
    abilities: tuple[Standing, ...] = field(repr=False)
    missing: tuple[str, ...] = field(repr=False)

    def records(self) -> list[Record]:
        """A row for each member in each attribute or trained skill."""
        return [
            {"name": each.name, "member": member, "pool": pool, "best": member in each.best}
            for each in self.abilities
            for member, pool in zip(self.members, each.pools, strict=True)
        ]


def party(sheets: Iterable[Sheet]) -> Party:
    """Several characters, side by side."""
    return result(Party, _joute.sheets_party(natives(sheets)))


def pdf(sheets: Sheet | Iterable[Sheet], *, paper: Paper = "a4") -> bytes:
    """Character sheets to print, each from a new page."""
    given = natives(sheets)
    _joute.checked("len(sheets)", len(given), 1, MAX_COUNT)
    content, warning = _joute.sheets_pdf(given, paper)
    warn(("", warning))
    return content


def save_pdf(
    sheets: Sheet | Iterable[Sheet], path: Path, *, paper: Paper = "a4", force: bool = False
) -> None:
    """Writes that PDF, whole or not at all."""
    _joute.save_bytes(path, pdf(sheets, paper=paper), force)
