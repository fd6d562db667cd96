"""What every result has in common, and how one is made from the engine's JSON."""

import dataclasses
import html
import json
import types
import typing
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar

Record = dict[str, Any]
Answer = tuple[str, str]
"""What a command would print with `--json`, and without."""

T = TypeVar("T")
SHOWN_ROWS = 60


class Tabular:
    """Has flat rows, which notebooks show as a table."""

    def records(self) -> list[Record]:
        """Flat rows, which `pandas.DataFrame` takes as they are."""
        raise NotImplementedError

    def _repr_html_(self) -> str:
        rows = self.records()
        columns = list(dict.fromkeys(key for row in rows for key in row))
        head = "".join(f"<th>{html.escape(column)}</th>" for column in columns)
        body = [[_cell(row.get(column)) for column in columns] for row in rows[:SHOWN_ROWS]]
        if len(rows) > SHOWN_ROWS:
            body.append([f'<td colspan="{len(columns)}">… {len(rows) - SHOWN_ROWS}</td>'])
        lines = "".join(f"<tr>{''.join(cells)}</tr>" for cells in body)
        # The classes keep notebooks from reading a name's dollar signs as mathematics.
        return (
            '<table class="tex2jax_ignore mathjax_ignore">'
            f"<caption>{html.escape(repr(self))}</caption>"
            f"<thead><tr>{head}</tr></thead><tbody>{lines}</tbody></table>"
        )


def _cell(value: object) -> str:
    text = f"{value:.10g}" if isinstance(value, float) else "" if value is None else str(value)
    return f"<td>{html.escape(text)}</td>"


@dataclass(frozen=True)
class Result(Tabular):
    """A result of the engine. `print` shows it as the command line does."""

    _json: str = field(repr=False)
    _text: str = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self._text

    def to_dict(self) -> Record:
        """The document that the same command prints with `--json`."""
        document: Record = json.loads(self._json)
        return document


def result(kind: type[T], answer: Answer, **more: object) -> T:
    """The `Result` for one of the engine's answers."""
    document, text = answer
    return build(kind, {**json.loads(document), "_json": document, "_text": text, **more})


def build(kind: type[T], document: Mapping[str, Any]) -> T:
    """A dataclass, with its fields taken from a JSON object as their annotations say."""
    readers = _field_readers(typing.cast(Any, kind))
    return kind(**{name: read(document[name]) for name, read in readers if name in document})


@cache
def _field_readers(kind: Any) -> list[tuple[str, Callable[[Any], Any]]]:
    hints = typing.get_type_hints(kind)
    return [(each.name, _reader(hints[each.name])) for each in dataclasses.fields(kind)]


def _reader(hint: Any) -> Callable[[Any], Any]:
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin in (types.UnionType, typing.Union):
        read = _reader(arguments[0])
        return lambda value: None if value is None else read(value)
    if origin is tuple:
        read = _reader(arguments[0])
        return lambda values: tuple(map(read, values))
    if origin is dict:
        read = _reader(arguments[1])
        return lambda values: {key: read(value) for key, value in values.items()}
    if isinstance(hint, type) and dataclasses.is_dataclass(hint):
        return lambda value: value if isinstance(value, hint) else build(hint, value)
    return lambda value: value


def flat(document: Mapping[str, Any], prefix: str = "") -> Record:
    """Nested objects' keys joined by underscores, so that each value fits a cell."""
    row: Record = {}
    for key, value in document.items():
        if isinstance(value, dict):
            row |= flat(value, f"{prefix}{key}_")
        else:
            row[prefix + key] = value
    return row
