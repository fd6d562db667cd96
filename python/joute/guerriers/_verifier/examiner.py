"""Tries one function on the cases of the answer key."""

from __future__ import annotations

import math
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from numbers import Real
from typing import Any

from ..._joute import say
from .._key import answer_key
from .faults import Fault, nearest_key, placed, raised, with_suggestion
from .review import FALSE_ALARMS_ONE_IN, Check
from .text import shown
from .watch import MAX_STEPS, Endless, Watch
from .work import Work, is_joutes

MOST_RATES = 100
"""At least as many as the frequencies that are judged, which share the risk of a false alarm."""
BATCH = 100
# A counter-example keeps only these keys, if the function then goes wrong in the same way.
_TELLING_KEYS = {
    "est_vivant": ("ptsVie",),
    "donne_un_coup": ("ptsVie", "force", "adresse"),
    "prend_un_coup": ("ptsVie", "armure"),
}


def wrong(name: str, fault: Fault, case: str | None = None) -> Check:
    line, cell = (fault.place.line, fault.place.cell) if fault.place else (None, None)
    return Check(name, False, case, fault.words, fault.kind, line, cell)


@dataclass
class Examiner:
    name: str
    work: Work
    lang: str
    strict: bool
    is_timed: bool
    """Whether another process would stop this one. Only a case's first calls are then watched."""
    watch: Watch = field(default_factory=Watch)
    remarks: list[str] = field(default_factory=list)

    def check(self) -> Check:
        cases = [it for it in answer_key()[self.name] if self.strict or not it.get("is_strict")]
        if self.borrows(cases[0]["arguments"]):
            return wrong(self.name, Fault("borrowed", say("verify-borrowed", self.lang)))
        for case in cases:
            fault = self.fault_in(case)
            if fault:
                return self.shortest(case, fault)
        return Check(self.name, True, remarks=tuple(dict.fromkeys(self.remarks)))

    def borrows(self, arguments: Sequence[Any]) -> bool:
        """Whether it hands its work over to Joute's function of the same name."""
        found = []

        def listen(_frame: object, event: str, called: Any) -> None:
            if event == "c_call" and called.__name__ == self.name and is_joutes(called):
                found.append(called)

        def listened(*given: Any) -> None:
            __tracebackhide__ = True
            sys.setprofile(listen)
            self.work.namespace[self.name](*given)

        profiler = sys.getprofile()
        try:
            self.watch.run(listened, [_copied(arguments)])
        except (Exception, SystemExit, Endless):  # noqa: BLE001 - the cases will tell of it
            return False
        finally:
            sys.setprofile(profiler)
        return bool(found)

    def fault_in(self, case: Mapping[str, Any]) -> Fault | None:
        judges = {
            "est_vivant": self.alive,
            "donne_un_coup": self.blow_given,
            "prend_un_coup": self.blow_taken,
            "attaque": self.attack,
        }
        try:
            judges.get(self.name, self.team)(case)
        except Fault as fault:
            return fault
        return None

    def shortest(self, case: Mapping[str, Any], fault: Fault) -> Check:
        arguments = case["arguments"]
        if self.name != "attaque":
            keys = _TELLING_KEYS.get(self.name) or (arguments[1],)
            short = [_with_only(keys, each) for each in arguments]
            again = self.fault_in({**case, "arguments": short})
            is_alike = again and again.kind == fault.kind and again.kind in ("rate", "endless")
            if again and (is_alike or again.words == fault.words):
                arguments, fault = short, again
        return wrong(self.name, fault, f"{self.name}({', '.join(map(repr, arguments))})")

    def calls(self, case: Mapping[str, Any]) -> Iterator[tuple[Any, tuple[Any, ...]]]:
        """What the function returns at each of the case's trials, and its arguments afterwards."""
        function, trials = self.work.namespace[self.name], case.get("trials", 1)
        for done in range(0, trials, BATCH):
            batch = [_copied(case["arguments"]) for _ in range(min(BATCH, trials - done))]
            run = _unwatched if done and self.is_timed else self.watch.run
            try:
                results = run(function, batch)
            except Endless:
                place = self.watch.stopped_at and self.work.place(*self.watch.stopped_at)
                words = say("verify-endless", self.lang, steps=MAX_STEPS)
                raise placed("endless", words, place, self.lang) from None
            except KeyboardInterrupt:
                raise
            except BaseException as error:  # noqa: BLE001 - any is the verdict
                raise raised(error, self.work, self.lang) from None
            yield from zip(results, batch)

    def accept(self, remark: str, fault: Fault) -> None:
        """For what the exercise leaves open."""
        if self.strict:
            raise fault
        self.remarks.append(remark)

    def returned(self, found: object, *allowed: object, kind: str = "returned") -> Fault:
        expected = self.either(allowed)
        if found is None:
            return Fault("no_return", say("verify-no-return", self.lang, expected=expected))
        return Fault(kind, say("verify-returned", self.lang, found=shown(found), expected=expected))

    def either(self, values: Sequence[object]) -> str:
        text, *others = map(repr, values)
        for other in others:
            text = say("verify-or", self.lang, one=text, other=other)
        return text

    def expect_kept(
        self, before: Mapping[str, Any], after: Mapping[Any, Any], but: str = ""
    ) -> None:
        for key in after:
            if key not in before:
                words = say("verify-new-key", self.lang, key=shown(key))
                raise Fault("key", with_suggestion(words, nearest_key(key), self.lang))
        for key, value in before.items():
            if key not in after or (key != but and not _is_same(after[key], value)):
                raise Fault("changed", say("verify-changed", self.lang, key=repr(key)))

    def alive(self, case: Mapping[str, Any]) -> None:
        found, (after,) = next(self.calls(case))
        if not _is_same(found, case["returns"]):
            raise self.returned(found, case["returns"])
        self.expect_kept(case["arguments"][0], after)

    def blow_given(self, case: Mapping[str, Any]) -> None:
        (warrior,), chances = case["arguments"], dict(case["chances"])
        seen: Counter[Any] = Counter()
        for found, (after,) in self.calls(case):
            blow = _number(found)
            # A rare miss or hit that should never be is told better by its rate.
            if blow not in (0, warrior["force"]):
                raise self.returned(found, *chances)
            if after != warrior:
                self.expect_kept(warrior, after)
            seen[blow] += 1
        if len(seen) == len(chances) == 1 and seen.keys() != chances.keys():
            kind = "returned" if warrior["ptsVie"] else "dead_strike"
            raise self.returned(found, *chances, kind=kind)
        self.expect_rates(seen, chances, lambda blow: f"{blow:g}")

    def blow_taken(self, case: Mapping[str, Any]) -> None:
        found, (after, _) = next(self.calls(case))
        before, due = case["arguments"][0], case["leaves"]
        self.expect_kept(before, after, but="ptsVie")
        left, is_copy = _number(after["ptsVie"]), isinstance(found, dict) and found is not after
        if is_copy and after == before != found:
            raise Fault("copy", say("verify-not-itself", self.lang))
        if left not in due:
            words = say(
                "verify-leaves", self.lang, found=shown(after["ptsVie"]), expected=self.either(due)
            )
            kind = "negative" if left and left < 0 else "unrounded" if left and left % 1 else "left"
            if left not in case["truncated"]:
                raise Fault(kind, words)
            self.accept(say("verify-truncates", self.lang), Fault(kind, words))
        if is_copy:
            raise Fault("copy", say("verify-not-itself", self.lang))
        if found is not after:
            words = say("verify-not-warrior", self.lang, found=shown(found))
            raise Fault("no_return" if found is None else "returned", words)

    def attack(self, case: Mapping[str, Any]) -> None:
        chances = {tuple(left): chance for left, chance in case["chances"]}
        seen: Counter[Any] = Counter()
        for _, after in self.calls(case):
            for before, warrior in zip(case["arguments"], after):
                if "ptsVie" not in warrior or {**warrior, "ptsVie": before["ptsVie"]} != before:
                    self.expect_kept(before, warrior, but="ptsVie")
            left = tuple(_number(warrior["ptsVie"]) for warrior in after)
            if None in left or (left not in chances and "trials" not in case):
                found = self.healths([warrior["ptsVie"] for warrior in after])
                one, other = next(iter(chances))
                raise Fault(
                    "left",
                    say("verify-attack", self.lang, found=found, attacker=one, defender=other),
                )
            seen[left] += 1
        self.expect_rates(seen, chances, self.healths)

    def healths(self, both: Sequence[object]) -> str:
        return say("verify-left", self.lang, attacker=shown(both[0]), defender=shown(both[1]))

    def team(self, case: Mapping[str, Any]) -> None:
        team = case["arguments"][0]
        if not team:
            return self.empty_team(case)
        found, (after, _) = next(self.calls(case))
        (self.best if self.name == "les_plus" else self.mean)(found, case["returns"])
        if after != team:
            raise Fault("changed", say("verify-team-changed", self.lang))

    def empty_team(self, case: Mapping[str, Any]) -> None:
        """A case that has no `returns` is an error for the engine."""
        try:
            found, _ = next(self.calls(case))
        except Fault as fault:
            if fault.kind == "endless":
                raise
            if "returns" in case:
                self.accept(say("verify-empty-raises", self.lang), fault)
            return
        remark = say("verify-empty-returns", self.lang, found=shown(found))
        if "returns" not in case:
            self.accept(
                remark, Fault("returned", say("verify-no-error", self.lang, found=shown(found)))
            )
        elif not _is_same(found, case["returns"]):
            self.accept(remark, self.returned(found, case["returns"]))

    def mean(self, found: object, expected: float) -> None:
        if _is_same(found, expected):
            return
        nearest = [round(expected + push, digits) for digits in range(9) for push in (-1e-9, 1e-9)]
        if not any(_is_same(found, each) for each in (math.floor(expected), *nearest)):
            raise self.returned(found, expected)
        self.accept(say("verify-rounds-mean", self.lang), self.returned(found, expected))

    def best(self, found: object, expected: list[str]) -> None:
        if _is_same(found, expected):
            return
        names = [found] if isinstance(found, str) else found
        if not (isinstance(names, list) and all(isinstance(name, str) for name in names)):
            raise self.returned(found, expected)
        if sorted(names) != sorted(expected):
            is_part = bool(names) and set(names) < set(expected)
            raise self.returned(found, expected, kind="ties" if is_part else "returned")
        if isinstance(found, str):
            self.accept(say("verify-bare-name", self.lang), self.returned(found, expected))
        else:
            self.accept(say("verify-other-order", self.lang), self.returned(found, expected))

    def expect_rates(
        self, seen: Counter[Any], chances: Mapping[Any, float], describe: Callable[[Any], str]
    ) -> None:
        trials = sum(seen.values())
        # Outcomes that should never happen say the most, so they come first.
        for outcome in [*(each for each in seen if each not in chances), *chances]:
            share, chance = seen[outcome] / trials, chances.get(outcome, 0.0)
            if _is_too_far(share, chance, trials):
                raise Fault("rate", self.rate(describe(outcome), share, chance, trials))

    def rate(self, outcome: str, share: float, chance: float, trials: int) -> str:
        found, due, lang = self.percent(share), self.percent(chance), self.lang
        if self.name == "attaque":
            return say(
                "verify-rate-left", lang, outcome=outcome, found=found, trials=trials, expected=due
            )
        return say("verify-rate", lang, outcome=outcome, found=found, trials=trials, expected=due)

    def percent(self, share: float) -> str:
        return f"{100 * share:.3g}".replace(".", "," if self.lang == "fr" else ".")


def _unwatched(function: Callable[..., Any], calls: Sequence[tuple[Any, ...]]) -> list[Any]:
    return [function(*arguments) for arguments in calls]


def _copied(arguments: Sequence[Any]) -> tuple[Any, ...]:
    def copy(value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        return dict(value) if "armure" in value else {key: copy(it) for key, it in value.items()}

    return tuple(map(copy, arguments))


def _with_only(keys: Sequence[str], value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    if "ptsVie" in value:
        return {key: value[key] for key in keys}
    return {name: _with_only(keys, warrior) for name, warrior in value.items()}


def _number(value: Any) -> float | None:
    """None for what is no number. numpy's numbers are, and so is its truth."""
    if type(value) is int:
        return value if abs(value) < 2**63 else None
    is_number = isinstance(value, (Real, Decimal)) or type(value).__name__ in ("bool", "bool_")
    return float(value) if is_number else None


def _is_same(found: object, expected: object) -> bool:
    if isinstance(expected, (int, float)):
        number = _number(found)
        return number is not None and math.isclose(number, expected)
    return isinstance(found, type(expected)) and found == expected


def _is_too_far(share: float, chance: float, trials: int) -> bool:
    """By Chernoff's bound, luck strays this far either way less often than 2·exp(−trials·KL)."""
    pairs = [(seen, due) for seen, due in ((share, chance), (1 - share, 1 - chance)) if seen > 0]
    if any(due <= 0 for _, due in pairs):
        return True
    divergence = sum(seen * math.log(seen / due) for seen, due in pairs)
    return trials * divergence > math.log(2 * MOST_RATES * FALSE_ALARMS_ONE_IN)
