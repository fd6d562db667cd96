"""A class's reviews, and the faults that it has most often."""

import os
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from ..._joute import say
from .._apart import Settings, review_apart, unread
from .._verifier.review import FUNCTIONS, Check, Review
from .gather import Submission

SHORT_TITLES = ("vivant", "donne", "prend", "attaque", "moyenne", "les_plus")
MOST_COMMON = 8
MOST_PROCESSES = 8


@dataclass(frozen=True)
class Mark:
    work: Submission
    review: Review

    def remarks(self) -> list[str]:
        """The faults first, since they explain the mark.

        Nearly every work has a remark on the empty team, so only the pupil's page tells of it.
        """
        checks, lang = self.review.checks, self.review.lang
        empty_team = (
            say("verify-empty-raises", lang),
            say("verify-empty-returns", lang, found="…").partition("…")[0],
        )

        def labelled(check: Check, text: str) -> str:
            if check.case:
                text += " [" + say("verify-call", lang, call=check.case) + "]"
            return say("labelled", lang, label=check.function, text=text)

        faults = [labelled(check, check.fault) for check in checks if check.fault]
        accepted = [
            labelled(check, it)
            for check in checks
            for it in check.remarks
            if not it.startswith(empty_team)
        ]
        return [*faults, *self.review.remarks, *accepted]


@dataclass(frozen=True)
class CommonFault:
    function: str
    kind: str
    files: int

    def said(self, lang: str) -> str:
        kind = say("python-class-fault", lang, kind=self.kind)
        return say("labelled", lang, label=self.function, text=kind)


def mark_all(
    submissions: Sequence[Submission], settings: Settings, progress: Callable[[int], None]
) -> list[Mark]:
    def mark(work: Submission) -> Mark:
        if work.problem is not None:
            return Mark(work, unread(work.problem, settings.lang))
        return Mark(work, review_apart(work.cells, settings))

    marks = []
    with ThreadPoolExecutor(_processes()) as pool:
        try:
            for each in pool.map(mark, submissions):
                marks.append(each)
                progress(len(marks))
        except BaseException:
            settings.stop.set()
            pool.shutdown(cancel_futures=True)
            raise
    return marks


def _processes() -> int:
    """No more than there are cores, or a process would be timed while it waits for one."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MOST_PROCESSES)


def commonest(marks: Sequence[Mark]) -> list[CommonFault]:
    checks = (check for mark in marks for check in mark.review.checks if check.fault)
    counts = Counter((check.function, str(check.kind)) for check in checks)
    return [CommonFault(*fault, files) for fault, files in counts.most_common(MOST_COMMON)]


def right_counts(marks: Sequence[Mark]) -> list[int]:
    return [sum(mark.review[name].right for mark in marks) for name in FUNCTIONS]


def mean_said(marks: Sequence[Mark], lang: str) -> str:
    marks = [mark for mark in marks if mark.work.is_python]
    mean = f"{sum(mark.review.total for mark in marks) / len(marks):.1f}"
    mean = mean.replace(".", ",") if lang == "fr" else mean
    full = sum(bool(mark.review) for mark in marks)
    return say("python-class-mean", lang, files=len(marks), mean=mean, full=full)
