"""Calling a use of the engine, which holds every default and every limit."""

import warnings
from collections.abc import Callable, Mapping

from . import _joute
from ._problems import InputWarning
from ._result import Answer

Progress = Callable[[float], object]


def call(
    use: str,
    /,
    *,
    threads: int | None = None,
    progress: Progress | None = None,
    spelt: Mapping[str, str] | None = None,
    **fields: object,
) -> _joute.Reply:
    """A `Source` stands for a file, and None for the default. `spelt` renames fields in errors.

    A file's warnings are left to whoever loads it; the others are given here.
    """
    reply = _joute.call(use, fields, dict(spelt or {}), threads, progress)
    if text := reply.warnings(False):
        warnings.warn(text, InputWarning, stacklevel=3)
    return reply


def answer(reply: _joute.Reply) -> Answer:
    return reply.json(), reply.text()
