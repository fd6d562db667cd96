"""Judges the six functions in turn, so that one slip costs one mark."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from ..._joute import language, say
from .examiner import Examiner, wrong
from .faults import Fault, absent, other_name
from .helpers import HELPERS, right_helper
from .review import FUNCTIONS, Check, Review
from .source import Cell, cells_of, read_bounded
from .watch import refuse_nesting, replaced, undisturbed
from .work import Work, load


@dataclass(frozen=True)
class Judge:
    lang: str
    seed: int
    strict: bool
    begin: Callable[[str], str | None] | None = None
    """Tells a process that times this one of each stage. It answers why one must be left out."""

    def review_cells(self, cells: Sequence[Cell]) -> Review:
        return self.review(load(cells, self.lang, self.seed, self.begin or (lambda _: None)))

    def review(self, work: Work) -> Review:
        checks: list[Check] = []
        for name in FUNCTIONS:
            given_up = self.begin(name) if self.begin else None
            if given_up:
                checks.append(wrong(name, Fault("stopped", given_up)))
            elif name in work.functions():
                failed = [it.function for it in checks if not it.right and it.function in HELPERS]
                checks.append(self.check(name, work, failed))
            else:
                checks.append(wrong(name, absent(name, work, self.lang)))
        told = {check.fault for check in checks}
        remarks = [
            *work.remarks,
            *(say("verify-hides", self.lang, name=it) for it in work.hidden()),
        ]
        return Review(
            tuple(checks), self.lang, tuple(it for it in dict.fromkeys(remarks) if it not in told)
        )

    def check(self, name: str, work: Work, failed: Sequence[str]) -> Check:
        """It is right if it works with right helpers, or with the pupil's as they were meant."""
        first = None
        for helpers in self.stand_ins(work, failed):
            check = self.check_with(name, work, helpers)
            # A last line such as `max = les_plus(…)` costs nothing, in `globals()` as in a file.
            if check.kind == "raised" and work.hidden():
                check = self.check_with(name, work, {**work.hidden(), **helpers})
            if check.right:
                return check
            first = first or check
        assert first is not None
        return first

    def check_with(self, name: str, work: Work, stand_ins: dict[str, object]) -> Check:
        spaces = work.spaces(FUNCTIONS)
        with undisturbed(self.seed, spaces), replaced(spaces, stand_ins):
            return Examiner(name, work, self.lang, self.strict, bool(self.begin)).check()

    def stand_ins(self, work: Work, failed: Sequence[str]) -> Iterator[dict[str, object]]:
        """Right helpers in place of all the wrong ones, then of fewer and fewer."""
        own = work.functions()
        missing = {name: right_helper(name, None, self.lang) for name in failed if name not in own}
        spellings = {name: name if name in own else other_name(name, own) for name in failed}
        written = [
            (it, right_helper(name, own[it], self.lang)) for name, it in spellings.items() if it
        ]
        for count in range(len(written), -1, -1):
            for chosen in combinations(written, count):
                yield {**missing, **dict(chosen)}


def chosen_language(lang: str | None) -> str:
    if lang not in (None, "fr", "en"):
        raise ValueError(say("verify-bad-language", language(), found=repr(lang)))
    return lang or language()


def verify_here(
    module: object, lang: str | None = None, *, seed: int = 0, strict: bool = False
) -> Review:
    """Checks the six functions of a file, a notebook, a module, or `globals()`.

    What the exercise leaves open is accepted with a remark, unless `strict`. The code runs in this
    process, with all its rights.
    """
    refuse_nesting()
    judge = Judge(chosen_language(lang), seed, strict)
    if isinstance(module, (str, os.PathLike)):
        return judge.review_cells(cells_of(os.fspath(module), read_bounded(module), judge.lang))
    return judge.review(Work.of(module))
