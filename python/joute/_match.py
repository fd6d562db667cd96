"""A match of either battle game, and a battle played one move at a time."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, Executor
from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar
from uuid import uuid4

from . import _joute
from ._arguments import given_or_drawn
from ._call import answer, call
from ._joute import MAX_BATTLES, checked, say
from ._outcomes import BattleRow, Odds, Side, Simulation, Story, Winner
from ._result import Record, Tabular, result

if TYPE_CHECKING:
    from ._joute import _Counts, _Key, _Step

SIDES: tuple[Side, Side] = ("left", "right")
MAX_TASKS = 100_000
MAX_ROWS = 1_000_000


class _Seated(Protocol):
    @property
    def side(self) -> Side: ...


class _Keyed(Protocol):
    @property
    def _key(self) -> _Key: ...


C = TypeVar("C", bound=_Seated)
M = TypeVar("M", bound=_Keyed)


class Match(Generic[C, M]):
    """Two teams and who plays them. `fighters.Match` and `warriors.Match` make one."""

    _HEALTH = "hp"

    def __init__(
        self,
        game: str,
        players: Sequence[str | Callable[[Battle[C, M]], M]],
        fields: Record,
    ) -> None:
        self._ais = [player if callable(player) else None for player in players]
        left, right = (None if callable(player) else str(player) for player in players)
        self._game, self._fields = game, {**fields, "left_ai": left, "right_ai": right}
        self.__setstate__({})

    def __getstate__(self) -> Record:
        return {key: value for key, value in vars(self).items() if key != "_native"}

    def __setstate__(self, state: Record) -> None:
        self.__dict__.update(state)
        is_builtin = (self._ais[0] is None, self._ais[1] is None)
        self._native = _joute.Match(self._game, self._fields, is_builtin)
        self._seats: list[tuple[Side, str, list[Record]]] = json.loads(self._native.seats())

    def __repr__(self) -> str:
        left, right = ([name for own, name, _ in self._seats if own == side] for side in SIDES)
        return f"Match(left={left}, right={right})"

    def _combatant(self, fields: Record) -> C:
        raise NotImplementedError

    def _move(self, key: _Key, combatants: Sequence[C]) -> M:
        raise NotImplementedError

    def start(self, *, seed: int | None = None, number: int = 0) -> Battle[C, M]:
        """A battle at its first decision, to be played one move at a time."""
        number = checked("number", number, 0, MAX_BATTLES - 1)
        return Battle(self, self._native.start(given_or_drawn(seed), number))

    def battle(self, *, seed: int | None = None, number: int = 0) -> Story:
        """Plays one battle: the one of this `number` in a detailed simulation with this seed."""
        battle = self.start(seed=seed, number=number)
        battle.finish()
        return battle.story()

    def odds(
        self,
        *,
        exact: bool = False,
        budget: int | None = None,
        seed: int | None = None,
        threads: int | None = None,
    ) -> Odds:
        """Exact odds. Past `budget` transitions they are simulated, or with `exact` refused."""
        if any(self._ais):
            raise ValueError(say("python-odds-need-levels"))
        asked = {**self._fields, "exact": exact, "budget": budget, "seed": given_or_drawn(seed)}
        return result(Odds, answer(call(f"{self._game} odds", threads=threads, **asked)))

    def simulate(
        self,
        battles: int | range | None = None,
        *,
        seed: int | None = None,
        precision: float | None = None,
        detail: bool = False,
        threads: int | None = None,
        executor: Executor | None = None,
        tasks: int = 64,
        per_battle: bool = False,
    ) -> Simulation:
        """Plays so many battles, or those of a range of numbers: 100,000, or 100 with `master`.

        With `precision`, it stops once every 95 % interval is within that share of its middle.
        `detail` adds each combatant's figures. An `executor` is sent the battles as `tasks`
        ranges, each played on `threads` threads (one unless told). The counts depend on the
        seed alone, never on who played which battle.

        `per_battle` keeps a row for each battle, which `battle(seed=, number=)` tells in full.
        """
        if precision is not None and (executor is not None or any(self._ais)):
            raise ValueError(say("python-precision-alone"))
        if precision is not None and per_battle:
            raise ValueError(say("python-rows-need-count"))
        asked = {"precision": precision, **_numbered(battles)}
        numbers, seed = range(*self._native.numbers(asked)), given_or_drawn(seed)
        if per_battle and len(numbers) > MAX_ROWS:
            raise ValueError(say("python-too-many-rows", max=MAX_ROWS))
        count = partial(_count, self, seed=seed, detail=detail, per_battle=per_battle)
        if executor is None:
            parts = [count(numbers, precision=precision, threads=threads)]
        else:
            futures, threads, run = [], 1 if threads is None else threads, uuid4().hex
            try:
                for part in _split(numbers, checked("tasks", tasks, 1, MAX_TASKS)):
                    futures.append(executor.submit(partial(count, part, threads=threads, run=run)))
                parts = [future.result() for future in futures]
            except BaseException:
                _abandoned.add(run)
                for future in futures:
                    future.cancel()
                raise
        counts = _joute.add_counts([counts for counts, _ in parts])
        rows = [row for _, rows in parts for row in rows]
        made = answer(self._native.report(counts, seed, numbers.start))
        figures = [each | each["mean"] for each in json.loads(made[0]).get("detail", ())]
        return result(Simulation, made, detail=figures, per_battle=rows)


# The runs that were given up, so that an executor's threads stop too: only the main one hears Ctrl-C.
_abandoned: set[str] = set()


def _numbered(battles: int | range | None) -> Record:
    if not isinstance(battles, range):
        return {"battles": battles}
    if battles.step != 1 or not 0 <= battles.start < battles.stop <= MAX_BATTLES:
        raise ValueError(say("python-bad-range", found=repr(battles), max=MAX_BATTLES))
    return {"range": f"{battles.start}..{battles.stop}"}


def _split(numbers: range, parts: int) -> Iterator[range]:
    size = -(-len(numbers) // parts)
    return (numbers[start : start + size] for start in range(0, len(numbers), size))


def _count(
    match: Match[Any, Any],
    numbers: range,
    seed: int,
    detail: bool,
    per_battle: bool,
    threads: int | None,
    precision: float | None = None,
    run: str = "",
) -> tuple[_Counts, list[BattleRow]]:
    def listen(_done: float) -> None:
        if run in _abandoned:
            raise CancelledError

    if not (per_battle or any(match._ais)):
        asked = {**_numbered(numbers), "seed": seed, "detail": detail, "precision": precision}
        return match._native.count(asked, threads, listen), []
    counts, rows = _joute.add_counts([]), []
    for number in numbers:
        listen(0)
        battle = match.start(seed=seed, number=number)
        winner = battle.finish()
        counts = _joute.add_counts([counts, battle._native.counts(detail)])
        if per_battle:
            rows.append(_row(number, winner, battle))
    return counts, rows


def _row(number: int, winner: Winner, battle: Battle[Any, Any]) -> BattleRow:
    everyone, key = json.loads(battle._native.combatants()), battle._match._HEALTH
    left, right = ([each[key] for each in everyone if each["side"] == side] for side in SIDES)
    alive = (sum(health > 0 for health in team) for team in (left, right))
    return BattleRow(number, winner, battle.round, sum(left), sum(right), *alive)


class Battle(Tabular, Generic[C, M]):
    """A battle under way, always at a decision or at its end. `print` shows the board."""

    def __init__(self, match: Match[C, M], native: _joute.Battle) -> None:
        self._match, self._native = match, native

    @property
    def round(self) -> int:
        """The round under way, or the one in which the battle ended."""
        return self._native.round

    @property
    def turn(self) -> Side | None:
        """The side that has a move to choose; None once the battle is over."""
        side = self._native.turn
        return None if side is None else SIDES[side]

    @property
    def winner(self) -> Winner | None:
        """None until the battle is over."""
        return self._native.winner

    def combatants(self, side: Side | None = None) -> list[C]:
        """Everyone as they stand, the fallen too; or one side's team."""
        everyone = map(self._match._combatant, json.loads(self._native.combatants()))
        return [each for each in everyone if side in (None, each.side)]

    def moves(self) -> list[M]:
        """The legal moves; none once the battle is over."""
        combatants = self.combatants()
        return [self._match._move(key, combatants) for key in self._native.moves()]

    def advice(self, ai: str = "normal") -> M:
        """The move that a built-in level would play. Asking changes nothing."""
        key = self._native.advice(ai)
        if key is None:
            raise ValueError(say("python-battle-over"))
        return self._match._move(key, self.combatants())

    def play(self, move: M) -> None:
        """Plays a move, then all that needs no decision. An illegal one raises, and says why."""
        if not hasattr(move, "_key"):
            raise TypeError(say("python-not-a-move", found=repr(move)))
        self._native.play(move._key)

    def finish(self, ai: str | None = None) -> Winner:
        """Lets the match's players play what is left; or one built-in level, for both sides."""
        ais = self._match._ais if ai is None else [None, None]
        while True:
            self._native.go_on((ais[0] is None, ais[1] is None), ai)
            if self.winner is not None:
                return self.winner
            player = ais[self._native.turn or 0]
            assert player is not None
            # It gets a copy with other dice, so it can neither foresee a roll nor play twice.
            self.play(player(Battle(self._match, self._native.blind_copy())))

    def copy(self, *, seed: int | None = None) -> Battle[C, M]:
        """A battle of its own, which would roll the same dice; with a `seed`, other dice."""
        native = self._native.copy()
        if seed is not None:
            native.reseed(given_or_drawn(seed))
        return Battle(self._match, native)

    def story(self) -> Story:
        """All that has happened so far."""
        return result(Story, self._native.story())

    def records(self) -> list[Record]:
        """A row for each combatant."""
        return [asdict(each) for each in self.combatants()]  # type: ignore[call-overload]

    def __copy__(self) -> Battle[C, M]:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Battle[C, M]:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return _replayed, (self._match, *self._native.history())

    def __repr__(self) -> str:
        return f"Battle(round={self.round}, turn={self.turn!r}, winner={self.winner!r})"

    def __str__(self) -> str:
        return self._native.board()


def _replayed(match: Match[C, M], seed: int, number: int, steps: list[_Step]) -> Battle[C, M]:
    battle = match.start(seed=seed, number=number)
    battle._native.replay(steps)
    return battle
