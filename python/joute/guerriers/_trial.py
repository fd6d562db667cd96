"""Calling a student's function, which may print, ask, raise, exit or never end."""

import contextlib
import io
import random
import sys
from collections.abc import Callable, Iterator
from types import FrameType
from typing import Any

MAX_STEPS = 1_000_000


class Endless(BaseException):
    """Not an `Exception`, so that the function's own handlers let it through."""


class _Discard(io.StringIO):
    def write(self, text: str) -> int:
        return len(text)


@contextlib.contextmanager
def undisturbed(seed: int) -> Iterator[None]:
    """Seeds `random`, silences `print` and empties `input`, then puts all three back."""
    state, stdin = random.getstate(), sys.stdin
    random.seed(seed)
    sys.stdin = io.StringIO()
    try:
        with contextlib.redirect_stdout(_Discard()):
            yield
    finally:
        sys.stdin = stdin
        random.setstate(state)


def call(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    """Instructions are counted, not seconds, so that a slow machine gives the same verdict."""
    steps = 0

    def count(frame: FrameType, event: str, _: object) -> Any:
        nonlocal steps
        steps += 1
        # A loop that holds on one line gives no line event.
        frame.f_trace_opcodes = True
        if steps > MAX_STEPS:
            raise Endless
        return None if frame.f_globals is vars(random) else count

    debugger = sys.gettrace()
    sys.settrace(count)
    try:
        return function(*arguments)
    finally:
        sys.settrace(debugger)
