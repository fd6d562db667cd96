"""What is wrong with a function, in words."""

from __future__ import annotations

import builtins
import re
from collections.abc import Mapping

from ..._joute import say
from .._key import answer_key
from .review import FUNCTIONS
from .text import error_shown, nearest, printable, shown
from .work import Place, Work, is_joutes


class Fault(Exception):
    def __init__(self, kind: str, words: str, place: Place | None = None) -> None:
        self.kind, self.words, self.place = kind, words, place


def with_suggestion(words: str, meant: str | None, lang: str) -> str:
    return say("verify-meant", lang, fault=words, name=printable(meant)) if meant else words


def nearest_key(key: object) -> str | None:
    meant = nearest(key, answer_key()["keys"]) if isinstance(key, str) else None
    return meant and repr(meant)


def placed(kind: str, words: str, place: Place | None, lang: str) -> Fault:
    if place:
        words = say("verify-at", lang, fault=words, place=place.said(lang))
    return Fault(kind, words, place)


def raised(error: BaseException, work: Work, lang: str) -> Fault:
    place = work.place_of(error)
    if isinstance(error, EOFError):
        return placed("asks", say("verify-asks", lang), place, lang)
    fault = placed("raised", say("verify-raised", lang, error=error_shown(error)), place, lang)
    unknown = re.search(r"'(\w+)' is not defined", error_shown(error))
    if isinstance(error, KeyError) and error.args:
        meant = nearest_key(error.args[0])
        return Fault("key" if meant else "raised", with_suggestion(fault.words, meant, lang), place)
    if isinstance(error, NameError) and unknown:
        if unknown[1] in ("random", "randint", "randrange", "math", "time"):
            return Fault("import", say("verify-import", lang, fault=fault.words), place)
        trace = error.__traceback__
        while trace and trace.tb_next:
            trace = trace.tb_next
        local = trace.tb_frame.f_locals if trace else {}
        meant = nearest(unknown[1], [*vars(builtins), *work.namespace, *local])
        return Fault("raised", with_suggestion(fault.words, meant, lang), place)
    return fault


def other_name(name: str, functions: Mapping[str, object]) -> str | None:
    """The name under which the pupil seems to have written this function."""
    return nearest(name, (each for each in functions if each not in FUNCTIONS))


def absent(name: str, work: Work, lang: str) -> Fault:
    """Why the pupil has no function of this name."""
    if name in work.broken:
        place, error = work.broken[name]
        return Fault(
            "syntax", say("verify-syntax", lang, place=place.said(lang), error=error), place
        )
    written = other_name(name, work.functions())
    if written:
        return Fault("misspelt", say("verify-misspelt", lang, name=printable(written)))
    if is_joutes(work.namespace.get(name)):
        return Fault("borrowed", say("verify-borrowed", lang))
    if name in work.namespace:
        return Fault("missing", say("verify-overwritten", lang, found=shown(work.namespace[name])))
    return Fault("missing", say("verify-missing", lang))
