"""The answer key: each case with what the engine gives for it, as plain data.

The verifier knows the rules through this alone, in the package and in the standalone file.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import Any

from .. import _joute
from .._result import Record
from . import _cases
from ._cases import Arguments, warrior

BLOW_TRIALS = 5_000
ATTACK_TRIALS = 2_000
MOST_LOST = 24
"""Helpers answer for blows and losses up to this, which is more than any attack of the cases."""


@cache
def answer_key() -> dict[str, Any]:
    return {
        "keys": _cases.KEYS,
        "est_vivant": [_question("est_vivant", case) for case in _cases.est_vivant()],
        "donne_un_coup": [
            {"arguments": case, "chances": _joute.blow_outcomes(*case), "trials": BLOW_TRIALS}
            for case in _cases.donne_un_coup()
        ],
        "prend_un_coup": [_blow_taken(*case) for case in _cases.prend_un_coup()],
        "attaque": [
            *map(_attack, _cases.attaque()),
            *(_attack(case) | {"trials": ATTACK_TRIALS} for case in _cases.attaque_with_luck()),
        ],
        **{
            name: [_question(name, case) for case in _cases.teams()]
            for name in ("moyenne_caracteristique", "les_plus")
        },
        "helpers": _helpers(),
    }


def _question(name: str, case: Arguments) -> Record:
    try:
        return {"arguments": case, "returns": getattr(_joute, name)(*case)}
    except ValueError:
        return {"arguments": case}


def _left(target: dict[str, int], blow: int) -> int:
    return _joute.prend_un_coup(dict(target), blow)["ptsVie"]


def _hundredths(target: dict[str, int], blow: int) -> int:
    """The decimals of what the armour stops, on which roundings may disagree."""
    return blow * target["armure"] % 100


def _blow_taken(target: dict[str, int], blow: int) -> Record:
    """An exact half goes either way. The exercise's examples fit an armour rounded down, too."""
    left, decimals = _left(target, blow), _hundredths(target, blow)
    lower = [left - 1] if left > 0 else []
    return {
        "arguments": (target, blow),
        "leaves": [left, *lower * (decimals == 50)],
        "truncated": lower * (decimals > 50),
    }


def _attack(case: Arguments) -> Record:
    one, other = case
    decimals = max(_hundredths(one, other["force"]), _hundredths(other, one["force"]))
    return {"arguments": case, "chances": _joute.attack_outcomes(*case), "is_strict": decimals > 50}


def _healths(full: int) -> Iterator[int]:
    return iter(range(max(0, full - MOST_LOST), full + 1))


def _helpers() -> dict[str, list[list[Any]]]:
    """Rows of the values that a helper reads, then its answer, for all that an attack can meet."""
    cases = _cases.attaque() + _cases.attaque_with_luck()
    kinds = {tuple(each.values()) for case in cases for each in case}
    met = [warrior(hp, *rest) for full, *rest in kinds for hp in _healths(full)]
    strikers = sorted({(each["ptsVie"], each["force"], each["adresse"]) for each in met})
    targets = sorted({(each["ptsVie"], each["armure"]) for each in met})
    return {
        "est_vivant": [[hp, _joute.est_vivant(warrior(hp))] for hp in range(101)],
        "donne_un_coup": [
            [*own, list(zip(*_joute.blow_outcomes(warrior(*own)), strict=True))] for own in strikers
        ],
        "prend_un_coup": [
            [hp, armour, blow, _left(warrior(hp, armure=armour), blow)]
            for (hp, armour), blow in product(targets, range(MOST_LOST + 1))
        ],
    }
