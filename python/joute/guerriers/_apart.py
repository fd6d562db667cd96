"""Reviews a pupil's work in a process of its own, in an empty folder, within limits.

A stage is one top-level statement, or one function. When one outlasts its time or ends the process,
another process goes on without it, so that it costs no other function.
"""

import contextlib
import json
import os
import queue
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import IO, Any

from .._joute import say
from .._result import Record
from ._limits import OUT_OF_MEMORY
from ._verifier.review import FUNCTIONS, Check, Review
from ._verifier.source import Cell

SECONDS = 10.0
MEGABYTES = 1024
MOST_TRIES = 10
START_SECONDS = 120
LONGEST_REPORT = 2**20


@dataclass(frozen=True)
class Settings:
    lang: str
    seed: int = 0
    strict: bool = False
    seconds: float = SECONDS
    """For each stage."""
    megabytes: int = MEGABYTES
    stop: threading.Event = field(default_factory=threading.Event)
    """Only the main thread hears Ctrl-C, and it tells the others through this."""


def unread(why: str, lang: str) -> Review:
    checks = (Check(name, False, kind="unreadable") for name in FUNCTIONS)
    return Review(tuple(checks), lang, (why,))


def review_apart(cells: Sequence[Cell], settings: Settings) -> Review:
    given_up: dict[str, str] = {}
    task = {
        "cells": [asdict(cell) for cell in cells],
        "lang": settings.lang,
        "seed": settings.seed,
        "strict": settings.strict,
        "memory": settings.megabytes * 2**20,
        "seconds": settings.seconds * 3 * len(FUNCTIONS),
        "given_up": given_up,
    }
    for _ in range(MOST_TRIES):
        with _started(task) as (process, reports):
            outcome = _followed(process, reports, settings)
        if isinstance(outcome, Review):
            return outcome
        stage, why = outcome
        if not stage or stage in given_up:
            break
        given_up[stage] = why
    return unread(say("verify-given-up", settings.lang, why=why), settings.lang)


@contextlib.contextmanager
def _started(task: Record) -> Iterator[tuple["subprocess.Popen[bytes]", "queue.Queue[bytes]"]]:
    paths = [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH")]
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join(filter(None, paths)),
        # A set of names must come in the same order at every run.
        "PYTHONHASHSEED": "0",
        "MPLBACKEND": "Agg",
        # numpy would otherwise reserve memory for each core.
        "OPENBLAS_NUM_THREADS": "1",
    }
    with (
        tempfile.TemporaryDirectory(prefix="joute-", ignore_cleanup_errors=True) as folder,
        tempfile.TemporaryFile() as given,
    ):
        given.write(json.dumps(task).encode())
        given.seek(0)
        process = subprocess.Popen(
            [sys.executable, "-m", f"{__package__}._worker"],
            stdin=given,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=folder,
            env=environment,
            start_new_session=True,
        )
        reports: queue.Queue[bytes] = queue.Queue()
        # Windows can't wait for a pipe with a time limit, so a thread reads it.
        threading.Thread(target=_forward, args=(process.stdout, reports), daemon=True).start()
        try:
            yield process, reports
        finally:
            if sys.platform != "win32":
                with contextlib.suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)
            process.kill()
            process.wait()


def _forward(pipe: IO[bytes], reports: "queue.Queue[bytes]") -> None:
    """An empty line comes last."""
    with pipe:
        while line := pipe.readline(LONGEST_REPORT):
            reports.put(line)
    reports.put(b"")


def _next(reports: "queue.Queue[bytes]", seconds: float, stop: threading.Event) -> bytes | None:
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        if stop.is_set():
            raise CancelledError
        with contextlib.suppress(queue.Empty):
            return reports.get(timeout=0.1)
    return None


def _followed(
    process: "subprocess.Popen[bytes]", reports: "queue.Queue[bytes]", settings: Settings
) -> Review | tuple[str, str]:
    """The review; or the stage at which the process had to be left, and why."""
    lang, stage, noise = settings.lang, None, b""
    while line := _next(
        reports, START_SECONDS if stage is None else settings.seconds, settings.stop
    ):
        try:
            news = json.loads(line)
            if "review" in news:
                return _review(**news["review"])
            stage = str(news["stage"])
        except (ValueError, KeyError, TypeError):
            if stage is not None:
                break
            noise = line
    if stage is None:
        # This is no fault of the pupil's, and must not become a mark.
        raise OSError(say("verify-no-process", lang, error=noise.decode(errors="replace").strip()))
    if line is None:
        return stage, say("verify-too-slow", lang, seconds=_decimal(settings.seconds, lang))
    with contextlib.suppress(subprocess.TimeoutExpired):
        if process.wait(1) == OUT_OF_MEMORY:
            return stage, say("verify-raised", lang, error="MemoryError")
    return stage, say("verify-crashed", lang)


def _decimal(number: float, lang: str) -> str:
    return f"{number:g}".replace(".", "," if lang == "fr" else ".")


def _review(checks: list[dict[str, Any]], lang: str, remarks: list[str]) -> Review:
    rebuilt = (replace(Check(**each), remarks=tuple(each["remarks"])) for each in checks)
    return Review(tuple(rebuilt), lang, tuple(remarks))
