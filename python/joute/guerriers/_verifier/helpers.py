"""Right helpers, to stand in for a pupil's wrong ones. They look the answer key up."""

from __future__ import annotations

import random
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from ..._joute import say
from .._key import answer_key

HELPERS = ("est_vivant", "donne_un_coup", "prend_un_coup")


@lru_cache(maxsize=None)
def _table(name: str) -> dict[tuple[int, ...], Any]:
    return {tuple(row[:-1]): row[-1] for row in answer_key()["helpers"][name]}


def right_helper(name: str, own: Callable[..., Any] | None, lang: str) -> Callable[..., Any]:
    """A call that no right attack would make goes to the pupil's `own`."""
    table = _table(name)

    def is_alive(warrior: dict[str, int]) -> Any:
        __tracebackhide__ = True
        # A pupil may ask before bringing ptsVie back to 0.
        return table[(max(warrior["ptsVie"], 0),)]

    def give_blow(warrior: dict[str, int]) -> Any:
        __tracebackhide__ = True
        blows, chances = table[warrior["ptsVie"], warrior["force"], warrior["adresse"]]
        return random.choices(blows, chances)[0]

    def take_blow(warrior: dict[str, int], blow: int) -> Any:
        __tracebackhide__ = True
        warrior["ptsVie"] = table[warrior["ptsVie"], warrior["armure"], blow]
        return warrior

    answers: list[Callable[..., Any]] = [is_alive, give_blow, take_blow]
    answer = answers[HELPERS.index(name)]

    def helper(*arguments: Any, **named: Any) -> Any:
        __tracebackhide__ = True
        try:
            return answer(*arguments, *named.values())
        except (KeyError, TypeError):
            if own is None:
                raise TypeError(say("verify-bad-arguments", lang, name=name)) from None
        return own(*arguments, **named)

    return helper
