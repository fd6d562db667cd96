"""Holds a student's six functions to the engine's."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, dataclass
from numbers import Real
from typing import Any, Literal

from .. import _joute
from .._joute import say
from .._result import Record, Tabular
from . import _cases
from ._cases import Arguments
from ._trial import MAX_STEPS, Endless, call, undisturbed

TRIALS = 5_000
FALSE_ALARMS_ONE_IN = 1_000_000
MOST_RATES = 100
"""At least as many as the frequencies that are judged, which share the risk of a false alarm."""


@dataclass(frozen=True)
class Check:
    """One function's verdict. If it is wrong: the smallest call that shows it, and how."""

    function: str
    right: bool
    case: str | None = None
    fault: str | None = None


@dataclass(frozen=True, repr=False)
class Review(Tabular):
    """The verdict on each of the six functions. It is true if all are right."""

    checks: tuple[Check, ...]
    lang: str

    def __bool__(self) -> bool:
        return all(check.right for check in self.checks)

    def __getitem__(self, function: str) -> Check:
        return {check.function: check for check in self.checks}[function]

    def __repr__(self) -> str:
        return f"Review(wrong={[check.function for check in self.checks if not check.right]})"

    def __str__(self) -> str:
        lang, lines = self.lang, []
        for check in self.checks:
            if check.right:
                lines.append(say("verify-right", lang, name=check.function))
                continue
            lines.append(say("verify-wrong", lang, name=check.function))
            lines += ["  " + say("verify-call", lang, call=check.case)] if check.case else []
            lines.append(f"  {check.fault}")
        right, total = sum(check.right for check in self.checks), len(self.checks)
        summary = say("verify-summary", lang, right=right, total=total, odds=FALSE_ALARMS_ONE_IN)
        return "\n".join([*lines, summary])

    def records(self) -> list[Record]:
        """A row for each function."""
        return [asdict(check) for check in self.checks]

    def to_dict(self) -> Record:
        """Whether all are right, and each one's verdict."""
        return {"right": bool(self), "checks": self.records()}


def verifier(module: object, lang: Literal["fr", "en"] | None = None, *, seed: int = 0) -> Review:
    """Checks the six functions of a module, or of a namespace such as `globals()`.

    Each is tried on edge cases, the smallest first: what it returns, what it changes in place and
    what it must leave alone. Hit rates are judged on 5,000 calls each; luck alone faults a right
    solution less than once in a million reviews. An exact half may be rounded either way.

    The functions run in this process, with all its rights.
    """
    language = lang or _joute.language()
    missing, checks = say("verify-missing", language), []
    for name, trials in _TRIALS.items():
        function = module.get(name) if isinstance(module, Mapping) else getattr(module, name, None)
        if not callable(function):
            checks.append(Check(name, False, fault=missing))
            continue
        with undisturbed(seed):
            checks.append(_Examiner(name, function, language).check(trials))
    return Review(tuple(checks), language)


class _Fault(Exception):
    """Holds what is wrong, in words."""


@dataclass
class _Examiner:
    name: str
    function: Callable[..., Any]
    lang: str

    def check(self, trials: "Iterable[_Trial]") -> Check:
        for cases, judge in trials:
            for case in cases():
                try:
                    judge(self, case)
                except _Fault as fault:
                    shown = f"{self.name}({', '.join(map(repr, case))})"
                    return Check(self.name, False, shown, str(fault))
        return Check(self.name, True)

    def run(self, case: Arguments, may_raise: bool = False) -> tuple[Any, Arguments]:
        """What the function returns, or raises if it may; and its arguments afterwards."""
        arguments = _copied(case)
        try:
            return call(self.function, arguments), arguments
        except Endless:
            raise _Fault(say("verify-endless", self.lang, steps=MAX_STEPS)) from None
        except (Exception, SystemExit) as error:  # noqa: BLE001 - any is the verdict
            if may_raise and isinstance(error, Exception):
                return error, arguments
            shown = f"{type(error).__name__}: {error}"
            raise _Fault(say("verify-raised", self.lang, error=shown)) from None

    def either(self, values: Iterable[object]) -> str:
        text, *others = map(repr, values)
        for other in others:
            text = say("verify-or", self.lang, one=text, other=other)
        return text

    def expect_returned(self, found: object, *allowed: object) -> None:
        if not any(_is_same(found, each) for each in allowed):
            expected = self.either(allowed)
            raise _Fault(say("verify-returned", self.lang, found=repr(found), expected=expected))

    def expect_left(self, found: object, *allowed: object) -> None:
        if found not in allowed:
            expected = self.either(allowed)
            raise _Fault(say("verify-changed", self.lang, found=repr(found), expected=expected))

    def question(self, case: Arguments) -> None:
        """For the functions that only look."""
        try:
            expected = getattr(_joute, self.name)(*case)
        except ValueError:
            found, _ = self.run(case, may_raise=True)
            if not isinstance(found, Exception):
                raise _Fault(say("verify-no-error", self.lang, found=repr(found))) from None
            return
        found, after = self.run(case)
        self.expect_returned(found, expected)
        self.expect_left(after[0], case[0])

    def blow_taken(self, case: Arguments) -> None:
        found, (after, _) = self.run(case)
        allowed = [_joute.prend_un_coup(*_copied(case))]
        if case[1] * case[0]["armure"] % 100 == 50 and allowed[0]["ptsVie"] > 0:
            allowed.append(allowed[0] | {"ptsVie": allowed[0]["ptsVie"] - 1})
        self.expect_left(after, *allowed)
        self.expect_returned(found, after)
        if found is not after:
            raise _Fault(say("verify-not-itself", self.lang))

    def blow_given(self, case: Arguments) -> None:
        chances, seen = dict(_joute.blow_outcomes(*case)), Counter[Any]()
        for _ in range(TRIALS):
            found, after = self.run(case)
            # A rare miss or hit that should never be is told better by its rate.
            if found not in (0, case[0]["force"]):
                self.expect_returned(found, *chances)
            seen[found] += 1
            self.expect_left(after[0], case[0])
        self.expect_rates(seen, chances, repr)

    def attack(self, case: Arguments, trials: int = 1) -> None:
        chances, seen = dict(_joute.attack_outcomes(*case)), Counter[Any]()
        for _ in range(trials):
            _, after = self.run(case)
            left = tuple(each.get("ptsVie") for each in after)
            # In a single trial the whole end is shown; in many, only ptsVie may differ.
            is_counted = trials > 1 and all(isinstance(hp, Real) for hp in left)
            due = zip(case, left if is_counted else next(iter(chances)), strict=True)
            self.expect_left(after, tuple(each | {"ptsVie": hp} for each, hp in due))
            seen[left] += 1

        def describe(hp: tuple[int, int]) -> str:
            return say("verify-left", self.lang, attacker=hp[0], defender=hp[1])

        self.expect_rates(seen, chances, describe)

    def attacks(self, case: Arguments) -> None:
        self.attack(case, TRIALS)

    def expect_rates(
        self, seen: Counter[Any], chances: Mapping[Any, float], describe: Callable[[Any], str]
    ) -> None:
        trials = seen.total()
        # Outcomes that should never happen say the most, so they come first.
        for outcome in [*(each for each in seen if each not in chances), *chances]:
            share, chance = seen[outcome] / trials, chances.get(outcome, 0.0)
            if _is_too_far(share, chance, trials):
                found, expected = (self.percent(each) for each in (share, chance))
                outcome = describe(outcome)
                raise _Fault(
                    say(
                        "verify-rate",
                        self.lang,
                        outcome=outcome,
                        found=found,
                        trials=trials,
                        expected=expected,
                    )
                )

    def percent(self, share: float) -> str:
        return f"{100 * share:.3g}".replace(".", "," if self.lang == "fr" else ".")


_Trial = tuple[Callable[[], list[Arguments]], Callable[[_Examiner, Arguments], None]]
_TRIALS: dict[str, list[_Trial]] = {
    "est_vivant": [(_cases.est_vivant, _Examiner.question)],
    "donne_un_coup": [(_cases.donne_un_coup, _Examiner.blow_given)],
    "prend_un_coup": [(_cases.prend_un_coup, _Examiner.blow_taken)],
    "attaque": [(_cases.attaque, _Examiner.attack), (_cases.attaque_with_luck, _Examiner.attacks)],
    "moyenne_caracteristique": [(_cases.teams, _Examiner.question)],
    "les_plus": [(_cases.teams, _Examiner.question)],
}


def _copied(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_copied, value))
    return {key: _copied(each) for key, each in value.items()} if isinstance(value, dict) else value


def _is_same(found: object, expected: object) -> bool:
    if isinstance(found, Real) and isinstance(expected, Real):
        return math.isclose(found, expected)
    return isinstance(found, type(expected)) and found == expected


def _is_too_far(share: float, chance: float, trials: int) -> bool:
    """By Chernoff's bound, luck strays this far either way less often than 2·exp(−trials·KL)."""
    pairs = [(seen, due) for seen, due in ((share, chance), (1 - share, 1 - chance)) if seen > 0]
    if any(due <= 0 for _, due in pairs):
        return True
    divergence = sum(seen * math.log(seen / due) for seen, due in pairs)
    return trials * divergence > math.log(2 * MOST_RATES * FALSE_ALARMS_ONE_IN)
