"""What characters are made from: a catalogue and a compendium."""

from __future__ import annotations

import json

from .. import _joute
from .._arguments import TEXT, Path
from .._joute import Source
from .._problems import warn
from .._result import Record, Tabular


class Catalogue(Tabular):
    """The attributes, skills and specialisations that characters may have, with their limits."""

    def __init__(self, native: _joute.Catalogue) -> None:
        self._native = native

    @classmethod
    def embedded(cls) -> Catalogue:
        """Joute's own."""
        return cls(_joute.Catalogue(Source("metabaron.txt", _joute.CATALOGUE_TEXT)))

    @classmethod
    def load(cls, path: Path, *, encoding: str | None = None) -> Catalogue:
        """Reads a `metabaron.txt`."""
        return cls(_joute.Catalogue(Source.open(path, encoding)))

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


def native_catalogue(given: Catalogue | None) -> _joute.Catalogue:
    return (given or Catalogue.embedded())._native


class Compendium:
    """Archetypes, weapons and armour. A file's entries add to Joute's own, or replace them."""

    def __init__(self, native: _joute.Compendium) -> None:
        self._native = native

    @classmethod
    def embedded(cls) -> Compendium:
        """Joute's own."""
        return cls(_joute.Compendium(None, native_catalogue(None)))

    @classmethod
    def load(
        cls, path: Path, catalogue: Catalogue | None = None, *, encoding: str | None = None
    ) -> Compendium:
        """Reads a `compendium.txt`, and warns of the skills that the catalogue lacks."""
        native = _joute.Compendium(Source.open(path, encoding), native_catalogue(catalogue))
        warn(native.warnings())
        return cls(native)

    @classmethod
    def parse(cls, text: str, catalogue: Catalogue | None = None) -> Compendium:
        """As `load`, from a text."""
        native = _joute.Compendium(Source(TEXT, text), native_catalogue(catalogue))
        warn(native.warnings())
        return cls(native)

    @property
    def archetypes(self) -> list[str]:
        """Their names."""
        return self._native.archetypes()

    @property
    def arsenal(self) -> list[str]:
        """The names of its weapons and armour."""
        return self._native.arsenal()

    def __repr__(self) -> str:
        return f"<Compendium of {len(self.archetypes)} archetypes>"


def native_compendium(given: Compendium | None) -> _joute.Compendium:
    return (given or Compendium.embedded())._native
