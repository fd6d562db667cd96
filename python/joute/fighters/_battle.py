"""The damage formula, and matches between fighters."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Literal

from .. import _joute, _match
from .._call import answer, call
from .._outcomes import Side
from .._result import Record, Result, build, result
from ._artefacts import Inventory
from ._roster import Fighter, Roster, Rules, Skill


@dataclass(frozen=True)
class Step:
    """The damage so far, once one more factor is counted."""

    factor: Literal[
        "power",
        "defense",
        "formula",
        "critical",
        "reaction",
        "affinity",
        "resistance",
        "statuses",
        "variance",
    ]
    subtotal: float


@dataclass(frozen=True)
class Damage(Result):
    """One hit's damage, and the id of the reaction that it sets off.

    `range` is the least and the most, where the rules have a variance.
    """

    damage: float
    critical: bool
    reaction: str | None
    steps: tuple[Step, ...] = field(repr=False)
    range: tuple[float, float] | None = field(default=None, repr=False)

    def records(self) -> list[Record]:
        """A row for each factor."""
        return [asdict(step) for step in self.steps]


def damage(
    attack: int,
    defense: int,
    power: int,
    *,
    crit: int | None = None,
    aura: str | None = None,
    element: str | None = None,
    rules: Rules | None = None,
    formula: str | None = None,
    values: Mapping[str, int] | None = None,
    resistance: int | None = None,
) -> Damage:
    """The damage of one hit. `crit` makes it critical, at that % of an ordinary one.

    `formula` is one of the rules' own, and `values` what else it reads: `{"a.mag": 30}`.
    """
    reply = call(
        "fighters damage",
        spelt={"atk": "attack", "def": "defense"},
        **{"atk": attack, "def": defense},  # type: ignore[arg-type]
        power=power,
        crit=crit,
        aura=aura or None,
        element=element or "0",
        formula=formula,
        values=[f"{name}={value}" for name, value in (values or {}).items()],
        resistance=None if resistance is None else str(resistance),
        rules=rules._source if rules else None,
    )
    return result(Damage, answer(reply))


@dataclass(frozen=True)
class Status:
    """A status that a fighter bears. `amount` is its P, and a passive has no `turns`."""

    id: str
    amount: float
    turns: int | None
    stacks: int


@dataclass(frozen=True)
class Combatant:
    """A fighter as it stands, modifiers counted. Seats number the left team, then the right."""

    seat: int = field(repr=False)
    side: Side
    name: str
    hp: float
    max_hp: int = field(repr=False)
    aura: str | None
    points: int
    attack: int = field(repr=False)
    defense: int = field(repr=False)
    speed: int = field(repr=False)
    dodge: int = field(repr=False)
    shield: float = field(repr=False)
    cooldowns: tuple[int, ...] = field(repr=False)
    frozen_turns: int = field(repr=False)
    burn: float = field(repr=False)
    burn_turns: int = field(repr=False)
    stats: dict[str, int] = field(default_factory=dict, repr=False, hash=False)
    resources: dict[str, int] = field(default_factory=dict, repr=False, hash=False)
    statuses: tuple[Status, ...] = field(default=(), repr=False)


@dataclass(frozen=True, repr=False)
class Move:
    """`slot` is 0 for the basic strike, then counts the skills from 1.

    `target` is None where the skill leaves no choice: a zone, or a boost of the caster.
    """

    actor: Combatant
    slot: int
    skill: Skill
    target: Combatant | None

    @property
    def _key(self) -> _joute._Key:
        return self.actor.seat, self.slot, self.target.seat if self.target else None

    def __repr__(self) -> str:
        skill = self.skill.name or _joute.say("basic-strike")
        return f"<{self.actor.name}: {skill}{f' → {self.target.name}' if self.target else ''}>"


Battle = _match.Battle[Combatant, Move]
Team = str | Fighter | Iterable[str | Fighter]


def picks(team: Team, roster: Roster) -> list[object]:
    return [
        {"roster": Roster.of([each], roster.rules)._source, "name": each.name}
        if isinstance(each, Fighter)
        else each
        for each in ([team] if isinstance(team, str | Fighter) else team)
    ]


class Match(_match.Match[Combatant, Move]):
    """Two teams of 1 to 8: names in `roster` (the embedded one unless told), or `Fighter`s.

    Each AI is one of `joute.LEVELS`, or a function from a `Battle` to one of its moves. A coin
    decides which side is `first`, unless it is given. The rules are the roster's.
    `"Sérac+rampart"` wears a whole set of `artefacts`, or the ones named.
    """

    def __init__(
        self,
        left: Team,
        right: Team,
        *,
        roster: Roster | None = None,
        artefacts: Inventory | None = None,
        left_ai: str | Callable[[Battle], Move] = "normal",
        right_ai: str | Callable[[Battle], Move] = "normal",
        first: Side | None = None,
    ) -> None:
        self.roster = roster or Roster.embedded()
        fields: Record = {
            "roster": self.roster._source,
            **self.roster._files,
            "artefacts": artefacts._source if artefacts else None,
            "left": picks(left, self.roster),
            "right": picks(right, self.roster),
            "first": first,
        }
        super().__init__("fighters", (left_ai, right_ai), fields)

    @cached_property
    def _skills(self) -> list[list[Skill]]:
        return [[build(Skill, each) for each in skills] for _, _, skills in self._seats]

    def _combatant(self, fields: Record) -> Combatant:
        return build(Combatant, fields)

    def _move(self, key: _joute._Key, combatants: Sequence[Combatant]) -> Move:
        actor, slot, target = key
        aim = None if target is None else combatants[target]
        return Move(combatants[actor], slot, self._skills[actor][slot], aim)
