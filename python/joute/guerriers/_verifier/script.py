"""The standalone file, run by itself."""

from __future__ import annotations

import io
import sys
from collections.abc import Sequence

from ..._joute import language, say
from .source import Unreadable
from .text import printable
from .verify import verify_here


def forgive_encoding() -> None:
    """An old Windows console lacks some signs."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def _why_unread(path: str, error: Exception) -> str:
    if isinstance(error, FileNotFoundError):
        return say("python-class-no-path", language(), path=path)
    return getattr(error, "strerror", None) or str(error)


def run_as_script(paths: Sequence[str]) -> bool:
    """Reviews each file, and tells whether all are right. An editor's Run button gives none."""
    forgive_encoding()
    if not paths:
        print(say("python-standalone-about", language()))
    are_right = []
    for path in paths:
        print(printable(path))
        try:
            review = verify_here(path)
        except (OSError, Unreadable) as error:
            print(printable(_why_unread(path, error)), file=sys.stderr)
            are_right.append(False)
        else:
            print(review, end="\n\n")
            are_right.append(bool(review))
    return all(are_right)
