"""A pupil's file or notebook, as the statements that can be run and the errors of syntax."""

from __future__ import annotations
import __future__

import ast
import codecs
import copy
import io
import json
import os
import re
import tokenize
from collections.abc import Iterator
from dataclasses import dataclass
from types import CodeType

from ..._joute import say

MAX_FILE_BYTES = 20 * 2**20
"""A notebook holds its pictures."""
MAX_CODE_LENGTH = 500_000
_MOST_PIECES = 60
_STARTS_A_STATEMENT = re.compile(r"(?!(else|elif|except|finally)\b)[^\s#)\]}]")
_DEFINITION = re.compile(r"def\s+(\w+)", re.IGNORECASE)
_MAGIC = re.compile(r"(\s*)(%%?[A-Za-z]|![\w.])")


class Unreadable(ValueError):
    """The file holds no code that could be tried."""


@dataclass(frozen=True)
class Cell:
    """A whole file has no `number`. A notebook's cells are counted from its top, text included."""

    number: int | None
    text: str

    @property
    def filename(self) -> str:
        return f"<pupil {self.number}>"


@dataclass(frozen=True)
class Broken:
    """A statement that is not Python, and the function that it was to define."""

    line: int
    message: str
    function: str | None


def read_bounded(path: str | os.PathLike[str]) -> bytes:
    with open(path, "rb") as file:
        return file.read(MAX_FILE_BYTES + 1)


def cells_of(name: str, content: bytes, lang: str) -> list[Cell]:
    if len(content) > MAX_FILE_BYTES:
        raise Unreadable(say("verify-too-large", lang))
    text = _decoded(content)
    if "\0" in text:
        raise Unreadable(say("verify-not-text", lang))
    is_notebook = name.lower().endswith(".ipynb")
    cells = _notebook(text, lang) if is_notebook else [Cell(None, _with_plain_ends(text))]
    if sum(len(cell.text) for cell in cells) > MAX_CODE_LENGTH:
        raise Unreadable(say("verify-too-large", lang))
    return cells


def _decoded(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", "replace")
    try:
        return content.decode(tokenize.detect_encoding(io.BytesIO(content).readline)[0])
    except (SyntaxError, UnicodeError, LookupError):
        return content.decode("cp1252", "replace")


def _with_plain_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _notebook(text: str, lang: str) -> list[Cell]:
    try:
        cells = enumerate(json.loads(text)["cells"], 1)
        code = ((number, cell) for number, cell in cells if cell["cell_type"] == "code")
        return [Cell(number, _with_plain_ends("".join(cell["source"]))) for number, cell in code]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise Unreadable(say("verify-not-notebook", lang)) from None


def statements(cell: Cell) -> Iterator[tuple[int, CodeType] | Broken]:
    """Each with its line. An error of syntax only costs the statement that holds it."""
    lines = cell.text.split("\n")
    starts = sorted({0, *(at for at, line in enumerate(lines) if _STARTS_A_STATEMENT.match(line))})
    ends = [*starts[1:], len(lines)]
    piece = 0
    while piece < len(starts):
        start = starts[piece]
        # A text or a bracket may go on at the margin, so a statement may take several pieces.
        for last in [*range(piece, len(starts))[:_MOST_PIECES], len(starts) - 1]:
            compiled = _compiled(cell, lines, start, ends[last])
            if isinstance(compiled, list):
                yield from compiled
                break
        else:
            last = piece
            defined = _DEFINITION.match(lines[start])
            # What is left of a broken function goes with it.
            while defined and last + 1 < len(starts) and lines[ends[last]].startswith("return"):
                last += 1
            error = _compiled(cell, lines, start, ends[last])
            assert not isinstance(error, list)
            line = min(getattr(error, "lineno", None) or start + 1, ends[last])
            yield Broken(line, getattr(error, "msg", str(error)), defined[1] if defined else None)
        piece = last + 1


def _compiled(
    cell: Cell, lines: list[str], start: int, end: int
) -> list[tuple[int, CodeType]] | Exception:
    """Annotations are never worked out, as in the newest Pythons, so all give one verdict."""
    flags, own = __future__.annotations.compiler_flag, lines[start:end]
    try:
        try:
            tree = ast.parse("\n" * start + "\n".join(own))
        except SyntaxError:
            if cell.number is None:
                raise
            tree = ast.parse("\n" * start + "\n".join(map(_without_magic, own)))
        return [
            (each.lineno, compile(ast.Module([each], []), cell.filename, "exec", flags, True))
            for statement in tree.body
            for each in _one_by_one(statement)
        ]
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return error


def _one_by_one(statement: ast.stmt) -> Iterator[ast.stmt]:
    """A module that is not installed must not cost the others that its line imports."""
    if not isinstance(statement, (ast.Import, ast.ImportFrom)):
        yield statement
        return
    for name in statement.names:
        alone = copy.copy(statement)
        alone.names = [name]
        yield alone


def _without_magic(line: str) -> str:
    magic = _MAGIC.match(line)
    return f"{magic[1]}pass" if magic else line
