"""What characters are made from: a catalogue and a compendium."""

from __future__ import annotations

import json
from typing import Any

from .. import _joute
from .._arguments import TEXT, Path
from .._call import call
from .._joute import Source
from .._problems import warn
from .._result import Record, Tabular
from ._settings import GivenSetting, setting_fields


class Catalogue(Tabular):
    """The attributes, skills and specialisations that characters may have, with their limits."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._json = call("metabaron catalogue", data=source).json()

    @classmethod
    def embedded(cls) -> Catalogue:
        """Joute's own."""
        return cls(_joute.embedded("catalogue"))

    @classmethod
    def load(cls, path: Path, *, encoding: str | None = None) -> Catalogue:
        """Reads a `metabaron.txt`."""
        return cls(Source.open(path, encoding))

    @classmethod
    def parse(cls, text: str) -> Catalogue:
        """As `load`, from a text."""
        return cls(Source(TEXT, text))

    def records(self) -> list[Record]:
        """A row for each entry."""
        rows: list[Record] = json.loads(self._json)["entries"]
        return rows

    def to_dict(self) -> Record:
        """Its entries."""
        return {"entries": self.records()}

    def __repr__(self) -> str:
        return f"<Catalogue of {len(self.records())} entries>"


def book_fields(
    catalogue: Catalogue | None, setting: GivenSetting, sheet: Source | None = None
) -> dict[str, Any]:
    """The fields by which a request finds a catalogue and a setting."""
    data = None if catalogue is None else catalogue._source
    return {"data": data} | setting_fields(setting, sheet)


class Compendium:
    """Archetypes, weapons and armour. A file's entries add to Joute's own, or replace them."""

    def __init__(self, source: Source | None, catalogue: Catalogue | None, setting: GivenSetting = None) -> None:
        reply = call("metabaron compendium", compendium=source, **book_fields(catalogue, setting))
        self._source, self._warnings = source, reply.warnings(True)
        self._names: dict[str, list[str]] = json.loads(reply.json())

    @classmethod
    def embedded(cls, *, setting: GivenSetting = None) -> Compendium:
        """Joute's own, or that of a setting."""
        return cls(None, None, setting)

    @classmethod
    def load(
        cls, path: Path, catalogue: Catalogue | None = None, *, encoding: str | None = None, setting: GivenSetting = None
    ) -> Compendium:
        """Reads a `compendium.txt`, and warns of the skills that the catalogue lacks."""
        compendium = cls(Source.open(path, encoding), catalogue, setting)
        warn(("", compendium._warnings))
        return compendium

    @classmethod
    def parse(cls, text: str, catalogue: Catalogue | None = None, *, setting: GivenSetting = None) -> Compendium:
        """As `load`, from a text."""
        compendium = cls(Source(TEXT, text), catalogue, setting)
        warn(("", compendium._warnings))
        return compendium

    @property
    def archetypes(self) -> list[str]:
        """Their names."""
        return list(self._names["archetypes"])

    @property
    def arsenal(self) -> list[str]:
        """The names of its weapons and armour."""
        return list(self._names["arsenal"])

    def __repr__(self) -> str:
        return f"<Compendium of {len(self.archetypes)} archetypes>"


def compendium_file(given: Compendium | None) -> Source | None:
    return None if given is None else given._source
