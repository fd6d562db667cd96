"""What the rosters of both battle games share."""

import json
import warnings
from collections.abc import Iterator
from functools import cached_property, partial
from typing import Any, ClassVar, Generic, TypeVar

from . import _joute
from ._arguments import Path
from ._call import call
from ._problems import InputWarning, Problem
from ._result import Record, Tabular, build

T = TypeVar("T")


class Roster(Tabular, Generic[T]):
    _KIND: ClassVar[type[Any]]
    _KEY: ClassVar[str]

    def __init__(self, source: _joute.Source, **files: Any) -> None:
        reply = call(f"{self._KEY} check", file=source, **files)
        self._source, self._files, self._reply = source, files, reply

    @cached_property
    def _document(self) -> str:
        return self._reply.json()

    def _warn(self) -> None:
        """Blames the caller of the method that calls this."""
        if text := self._reply.warnings(True):
            warnings.warn(text, InputWarning, stacklevel=3)

    @cached_property
    def _members(self) -> tuple[T, ...]:
        return tuple(build(self._KIND, each) for each in self.to_dict()[self._KEY])

    @property
    def names(self) -> list[str]:
        """In the order of the file."""
        return [each["name"] for each in self.to_dict()[self._KEY]]

    @property
    def warnings(self) -> tuple[Problem, ...]:
        """What is legal in its text, but unlikely to be meant."""
        return tuple(build(Problem, each) for each in json.loads(self._document)["warnings"])

    @property
    def text(self) -> str:
        """What it was read from, comments included."""
        return self._source.text

    def save(self, path: Path, *, force: bool = False) -> None:
        """Writes its text, whole or not at all."""
        _joute.save(path, self.text, force)

    def to_dict(self) -> Record:
        """Its members, as `check --json` lists them."""
        return {self._KEY: json.loads(self._document)[self._KEY]}

    def __iter__(self) -> Iterator[T]:
        return iter(self._members)

    def __len__(self) -> int:
        return len(self._members)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Roster) and self._members == other._members

    def __hash__(self) -> int:
        return hash(self._members)

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), **self._files), (self._source,)

    def __repr__(self) -> str:
        names = self.names
        return f"<Roster of {len(names)}: {', '.join(names[:6])}{', …' * (len(names) > 6)}>"

    def __str__(self) -> str:
        return self._reply.text()
