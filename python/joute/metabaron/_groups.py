"""Several characters: drawn, imported, compared or printed."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from .. import _joute
from .._arguments import TEXT, Path, given_or_drawn
from .._call import answer, call
from .._joute import Source
from .._problems import Problem
from .._result import Record, Result, result
from ._books import Catalogue, Compendium, book_fields, compendium_file
from ._settings import GivenSetting
from ._sheet import Sheet, files

Paper = Literal["a4", "letter"]


def random_characters(
    count: int,
    catalogue: Catalogue | None = None,
    *,
    archetype: str | None = None,
    compendium: Compendium | None = None,
    tpa: str | None = None,
    tpc: str | None = None,
    seed: int | None = None,
    setting: GivenSetting = None,
) -> list[Sheet]:
    """Valid characters that spend exactly these totals: the setting's usual ones unless told."""
    books = book_fields(catalogue, setting)
    reply = call(
        "metabaron random",
        count=count,
        archetype=archetype,
        compendium=compendium_file(compendium),
        tpa=tpa,
        tpc=tpc,
        seed=given_or_drawn(seed),
        **books,
    )
    return [Sheet._of(each, books) for each in json.loads(reply.json())["characters"]]


def random_character(
    catalogue: Catalogue | None = None,
    *,
    archetype: str | None = None,
    compendium: Compendium | None = None,
    tpa: str | None = None,
    tpc: str | None = None,
    seed: int | None = None,
    setting: GivenSetting = None,
) -> Sheet:
    """The first of `random_characters`."""
    return random_characters(
        1, catalogue, archetype=archetype, compendium=compendium, tpa=tpa, tpc=tpc, seed=seed, setting=setting
    )[0]


@dataclass(frozen=True)
class Combat:
    """What a character rolls in a fight, with the weapon that deals the most."""

    weapon: str
    attack: str
    damage: str
    resistance: str


@dataclass(frozen=True)
class Block:
    """What became of one stat block. One that has `errors` gave no sheet."""

    name: str
    line: int
    setting: str
    combat: Combat | None
    summary: str = field(repr=False)
    doubts: tuple[str, ...] = field(repr=False)
    errors: tuple[str, ...] = field(repr=False)


@dataclass(frozen=True)
class Import(Result):
    """The sheets of the sound stat blocks. Each other block has its slip among `problems`."""

    valid: bool
    sheets: tuple[Sheet, ...] = field(repr=False)
    problems: tuple[Problem, ...] = field(repr=False)
    warnings: tuple[Problem, ...] = field(repr=False)
    blocks: tuple[Block, ...] = field(default=(), repr=False)

    def records(self) -> list[Record]:
        """A row for each sheet."""
        return [{"name": each.name, "tpa": each.tpa, "tpc": each.tpc} for each in self.sheets]


def _imported(source: Source, catalogue: Catalogue | None, setting: GivenSetting) -> Import:
    books = book_fields(catalogue, setting)
    reply = call("metabaron import", file=source, **books)
    document = reply.json()
    sheets = [Sheet._of(each, books) for each in json.loads(document)["characters"]]
    return result(Import, (document, reply.report()), sheets=sheets)


def import_stat_blocks(
    path: Path, catalogue: Catalogue | None = None, *, encoding: str | None = None, setting: GivenSetting = None
) -> Import:
    """Reads stat blocks, each in the setting that it looks like unless one is given.

    `InputError` is raised only if none of them is sound.
    """
    return _imported(Source.open(path, encoding), catalogue, setting)


def parse_stat_blocks(text: str, catalogue: Catalogue | None = None, *, setting: GivenSetting = None) -> Import:
    """As `import_stat_blocks`, from a text."""
    return _imported(Source(TEXT, text), catalogue, setting)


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
    return result(Party, answer(call("metabaron party", **files(sheets=sheets))))


def pdf(sheets: Sheet | Iterable[Sheet], *, paper: Paper = "a4") -> bytes:
    """Character sheets to print, each from a new page."""
    return (
        call("metabaron export", to="pdf", paper=paper, **files(sheets=sheets)).attachment() or b""
    )


def save_pdf(
    sheets: Sheet | Iterable[Sheet], path: Path, *, paper: Paper = "a4", force: bool = False
) -> None:
    """Writes that PDF, whole or not at all."""
    _joute.save_bytes(path, pdf(sheets, paper=paper), force)
