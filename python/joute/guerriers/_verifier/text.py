"""What a pupil wrote, made safe to show; and the name that was probably meant."""

from __future__ import annotations

import difflib
import unicodedata
from collections.abc import Iterable

LONGEST_VALUE = 120


def printable(text: str) -> str:
    """On one line, with nothing that could steer a terminal or reverse the writing."""
    spaced = (" " if unicodedata.category(sign) == "Zs" else sign for sign in text)
    return "".join(sign if sign.isprintable() else "\ufffd" for sign in spaced)


def shortened(text: str) -> str:
    return printable(text[:LONGEST_VALUE]) + "…" * (len(text) > LONGEST_VALUE)


def shown(value: object) -> str:
    try:
        return shortened(repr(value))
    except Exception:  # noqa: BLE001 - the value is the pupil's, and so is its repr
        return shortened(f"<{type(value).__name__}>")


def error_shown(error: BaseException) -> str:
    try:
        words = " ".join(str(error).split())
    except Exception:  # noqa: BLE001 - as above
        words = ""
    return shortened(type(error).__name__ + (f": {words}" if words else ""))


def _bare(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name))).casefold()


def nearest(name: str, known: Iterable[str]) -> str | None:
    """Case, accents and underscores aside. A name that was cut short is near, too."""
    bare, by_bare = _bare(name), {_bare(each): each for each in known if each != name}
    close = difflib.get_close_matches(bare, by_bare, 1, 0.75)
    starts = [
        each
        for each in by_bare
        if min(len(each), len(bare)) >= 3 and (each.startswith(bare) or bare.startswith(each))
    ]
    return next((by_bare[each] for each in close + starts), None)
