"""Running a pupil's code, which may print, ask, sleep, raise, exit or never end.

A function of the verifier that a pupil's code may call sets `__tracebackhide__`, as pytest's
helpers do. It is then neither counted nor blamed.
"""

from __future__ import annotations

import builtins
import contextlib
import dis
import io
import os
import random
import sys
import time
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from types import CodeType, FrameType
from typing import Any

MAX_STEPS = 200_000
_LIBRARIES = (os.path.dirname(random.__file__), "<frozen")
_MISSING = object()


def is_pupils(code: CodeType) -> bool:
    file = code.co_filename
    is_library = file.startswith(_LIBRARIES) or "site-packages" in file or "dist-packages" in file
    return not is_library and "__tracebackhide__" not in code.co_varnames


class Endless(BaseException):
    """Not an `Exception`, so that most handlers let it through."""

    def __init__(self, watch: Watch) -> None:
        self.watch = watch

    def __del__(self) -> None:
        """A bare `except` has just swallowed it, and the code is outside its `try` for a moment."""
        __tracebackhide__ = True
        self.watch.resume()


class Watch:
    """Counts lines, not seconds, so that a slow machine gives the same verdict."""

    def __init__(self) -> None:
        self.steps = 0
        self.is_on = False
        self.stopped_at: tuple[str, int] | None = None
        # By each code's id: the code itself, whether it is the pupil's, and whether it can spin.
        self.known: dict[int, tuple[CodeType, bool, bool]] = {}

    def run(self, function: Callable[..., Any], calls: Iterable[tuple[Any, ...]]) -> list[Any]:
        """What each call returns. One that goes on too long raises `Endless`."""
        __tracebackhide__ = True
        results, debugger, profiler = [], sys.gettrace(), sys.getprofile()
        self.is_on, self.stopped_at = True, None
        sys.settrace(self.enter)
        try:
            for arguments in calls:
                self.steps = 0
                results.append(function(*arguments))
                if self.stopped_at:
                    break
        finally:
            self.is_on = False
            sys.settrace(debugger)
            if self.stopped_at:
                sys.setprofile(profiler)
                raise Endless(self)
        return results

    def enter(self, frame: FrameType, event: str, _: object) -> Any:
        code = frame.f_code
        if id(code) not in self.known:
            is_own = is_pupils(code)
            self.known[id(code)] = code, is_own, is_own and _can_spin(code)
        _, is_own, can_spin = self.known[id(code)]
        if can_spin:
            frame.f_trace_opcodes = True
        return self.step if is_own else None

    def step(self, frame: FrameType, event: str, _: object) -> Any:
        self.steps += 1
        if self.steps > MAX_STEPS and self.is_on:
            self.stopped_at = self.stopped_at or (frame.f_code.co_filename, frame.f_lineno)
            # Python stops tracing when a tracer raises. A handler's first call starts it again.
            sys.setprofile(self.resume)
            raise Endless(self)
        return self.step

    def resume(self, *_: object) -> None:
        __tracebackhide__ = True
        if not (self.is_on and self.stopped_at):
            return
        frame: FrameType | None = sys._getframe()
        while frame:
            if self.known.get(id(frame.f_code), (None, False))[1]:
                frame.f_trace = self.step
            frame = frame.f_back
        sys.settrace(self.enter)


def _can_spin(code: CodeType) -> bool:
    """`while True: pass` jumps to itself, and so starts no line."""
    jumps = (each for each in dis.get_instructions(code) if "JUMP" in each.opname)
    return any(each.argval == each.offset for each in jumps)


@contextlib.contextmanager
def replaced(spaces: Iterable[dict[str, Any]], values: Mapping[str, object]) -> Iterator[None]:
    """Gives some names other values in each namespace, then puts them back."""
    before = [(space, name, space.get(name, _MISSING)) for space in spaces for name in values]
    try:
        for space, name, _ in before:
            space[name] = values[name]
        yield
    finally:
        for space, name, value in before:
            space[name] = value
            if value is _MISSING:
                del space[name]


def _no_answer(*_: object) -> str:
    __tracebackhide__ = True
    raise EOFError


def _no_wait(*_: object) -> None:
    __tracebackhide__ = True


def refuse_nesting() -> None:
    """A file may call the verifier on itself. That statement then ends, as if it had exited."""
    if getattr(sys.stdout, "is_watched", False):
        raise SystemExit


@contextlib.contextmanager
def undisturbed(seed: int, spaces: Iterable[dict[str, Any]] = ()) -> Iterator[None]:
    """Seeds `random`, and disarms `print`, `input` and `sleep`, even as `spaces` imported it."""
    with contextlib.ExitStack() as stack:
        silence = stack.enter_context(open(os.devnull, "w", encoding="utf-8", errors="ignore"))
        vars(silence)["is_watched"] = True
        streams = {"stdin": io.StringIO(), "stdout": silence, "stderr": silence}
        for space in spaces:
            sleeps = {name: _no_wait for name, value in space.items() if value is time.sleep}
            stack.enter_context(replaced([space], sleeps))
        stack.enter_context(replaced([vars(time)], {"sleep": _no_wait}))
        stack.enter_context(replaced([vars(builtins)], {"input": _no_answer}))
        stack.enter_context(replaced([vars(sys)], streams))
        stack.enter_context(warnings.catch_warnings())
        warnings.simplefilter("ignore")
        stack.callback(random.setstate, random.getstate())
        random.seed(seed)
        yield
