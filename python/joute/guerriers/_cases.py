"""The arguments that a student's functions are tried on, the smallest first.

What each should give is not written here: the engine is asked.
"""

from collections.abc import Iterable
from itertools import product
from typing import Any

Arguments = tuple[Any, ...]
KEYS = ("ptsVie", "force", "adresse", "nbCoups", "armure")


def warrior(
    ptsVie: int = 1, force: int = 1, adresse: int = 100, nbCoups: int = 1, armure: int = 0
) -> dict[str, int]:
    return dict(zip(KEYS, (ptsVie, force, adresse, nbCoups, armure), strict=True))


def _size(value: Any) -> int:
    """How far a case is from the plainest one."""
    if isinstance(value, tuple):
        return sum(map(_size, value))
    if isinstance(value, dict) and "ptsVie" in value:
        certain = {"adresse": (100 - value["adresse"]) // 20, "armure": value["armure"] // 10}
        return sum((value | certain).values())
    if isinstance(value, dict):
        return sum(100 + _size(member) for member in value.values())
    return value if isinstance(value, int) else 0


def _smallest_first(cases: Iterable[Arguments]) -> list[Arguments]:
    return sorted(cases, key=_size)


def est_vivant() -> list[Arguments]:
    return _smallest_first((warrior(hp, force),) for hp in (0, 1, 2, 100) for force in (1, 0))


def donne_un_coup() -> list[Arguments]:
    """Chances of 0 and 100 are what shows a comparison that is off by one."""
    plain = [warrior(), warrior(0), warrior(adresse=0), warrior(5, 7, nbCoups=3, armure=30)]
    lucky = [warrior(force=2, adresse=adresse) for adresse in (1, 25, 50, 75, 99)]
    return [(each,) for each in plain + lucky]


def prend_un_coup() -> list[Arguments]:
    armours = (0, 10, 20, 25, 30, 35, 50, 75, 90, 100)
    grid = product((0, 1, 2, 5, 10, 100), armours, (*range(11), 17, 50, 99, 1000))
    cases = _smallest_first((warrior(hp, armure=armure), coup) for hp, armure, coup in grid)
    # The exercise's own examples come first, since a pupil knows them.
    return [(warrior(100, 6, 75, 3, 30), 8), (warrior(100, armure=20), 5), *cases]


def attaque() -> list[Arguments]:
    """Without luck. No blow meets an exact half here, so either rounding passes."""
    sides = [
        warrior(hp, force, adresse, blows, armure)
        for hp, force, adresse, blows, armure in product(
            (0, 1, 3, 9), (1, 2, 3), (0, 100), (0, 1, 3), (0, 40)
        )
        if (adresse == 100 or (force, blows, armure) == (1, 1, 0)) and (force < 3 or hp == 9)
    ]
    cases = _smallest_first((dict(one), dict(other)) for one, other in product(sides, sides))
    # A fault is easier to see between warriors who are alive and strike.
    return sorted(cases, key=lambda case: not all(it["ptsVie"] and it["nbCoups"] for it in case))


def attaque_with_luck() -> list[Arguments]:
    """Several blows show whether each is drawn by itself, and a frail defender its riposte."""
    return [
        (warrior(3, adresse=0), warrior(3, adresse=0)),
        (warrior(3), warrior(3)),
        (warrior(3, adresse=50), warrior(1)),
        (warrior(3, adresse=50, nbCoups=2), warrior(3, nbCoups=0)),
        (warrior(3, nbCoups=0), warrior(3, adresse=50, nbCoups=2)),
        (warrior(100, 6, 75, 3, 30), warrior(98, 8, 90, 2, 35)),
    ]


def teams() -> list[Arguments]:
    """Names are not in alphabetical order, so that sorting them shows. The empty team is last."""
    values = [
        (),
        (0,),
        (1,),
        (1, 1),
        (0, 0),
        (1, 0),
        (0, 1),
        (1, 2),
        (2, 1, 2),
        (1, 1, 2),
        (3, 3, 1),
        # No rounding of a wrong mean can pass for these.
        (40, 10),
        (10, 21, 90),
    ]

    def team(key: str, own: tuple[int, ...], hp: int) -> dict[str, dict[str, int]]:
        members = zip(("Olga", "Boris", "Irina"), own, strict=False)
        return {name: warrior(hp) | {key: value} for name, value in members}

    cases = ((team(key, own, hp), key) for key, own, hp in product(KEYS, values, (1, 0)))
    return sorted(_smallest_first(cases), key=lambda case: not case[0])
