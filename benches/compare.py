"""Runs Joute and its peers in turn, checks that they agree, and prints the tables as Markdown."""

import json
import math
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from peers import duel, fighters, pool

BINARIES = Path(sys.argv[1])
PAIRS = 11
TEAMS = ("Tisonne,Nérélie,Zigzag,Sérac", "Mascaret,Frimaire,Dynamine,Tramontane")
DUELLISTS = ("Zigzag", "Tramontane")


@dataclass
class Timing:
    seconds: float
    result: float


Side = Callable[[], Timing]


def ask(*arguments: str) -> Any:
    return json.loads(subprocess.check_output([BINARIES / "joute-bench", *arguments]))


def joute(*arguments: str) -> Side:
    return lambda: Timing(**ask(*arguments))


def peer(work: Callable[[], float], units: int = 1) -> Side:
    def run() -> Timing:
        start, runs = time.perf_counter(), 0
        while (elapsed := time.perf_counter() - start) < 0.2:
            result = work()
            runs += 1
        return Timing(elapsed / runs / units, result)

    return run


def duration(seconds: float) -> str:
    units = (("s", 1.0), ("ms", 1e-3), ("µs", 1e-6), ("ns", 1e-9))
    unit, size = next((unit for unit in units if seconds >= unit[1]), units[-1])
    return f"{seconds / size:.3g} {unit}"


def compare(work: str, ours: Side, peers: dict[str, Side], tolerance: float = 1e-9) -> float:
    """Prints a row for each peer, and returns Joute's time. Ratios are taken pair by pair."""
    runs = [(ours(), {name: run() for name, run in peers.items()}) for _ in range(PAIRS)]
    own = median(timing.seconds for timing, _ in runs)
    for name in peers:
        for timing, others in runs:
            if abs(timing.result - others[name].result) > tolerance:
                sys.exit(f"{work}: {timing.result}, but {name} gives {others[name].result}")
        theirs = median(others[name].seconds for _, others in runs)
        ratio = median(others[name].seconds / timing.seconds for timing, others in runs)
        shown = f"{ratio:,.0f}" if ratio >= 100 else f"{ratio:.3g}"
        print(f"| {work} | {duration(own)} | {name} | {duration(theirs)} | {shown}× |", flush=True)
    return own


def whole_process(arguments: str) -> None:
    """Prints a command's median time and its peak memory, which GNU time measures."""
    times, peaks = [], []
    for _ in range(PAIRS):
        start = time.perf_counter()
        command = ["/usr/bin/time", "-f", "%M", str(BINARIES / "joute"), *arguments.split()]
        ran = subprocess.run(command, capture_output=True, check=True, text=True)
        times.append(time.perf_counter() - start)
        peaks.append(int(ran.stderr.split()[-1]) / 1024)
    print(f"| `{arguments}` | {duration(median(times))} | {max(peaks):.1f} MB |", flush=True)


def simulating(teams: tuple[str, str]) -> Side:
    cards = ask("fighters", *teams)["teams"]
    return peer(lambda: fighters.simulated(cards, 2_000), 2_000)


def other_dice() -> None:
    for code, (total, _) in pool.OTHER_DICE.items():
        icepool = {"icepool": peer(partial(pool.other_with_icepool, code))}
        compare(f"`{code}`", joute("dice", code, str(total)), icepool)


def against_peers() -> None:
    print("| work | Joute | peer | its time | ratio |\n|---|---|---|---|---|")
    exact_peers = {
        "icepool": peer(lambda: duel.with_icepool(10)),
        "dyce": peer(lambda: duel.with_dyce(10)),
        "numpy recurrence": peer(lambda: duel.with_recurrence(10)),
    }
    long_duel = compare("exact duel, 10× ptsVie", joute("duel-odds", "10"), exact_peers)
    pool_peers = {
        "icepool": peer(lambda: pool.with_icepool(100)),
        "dyce": peer(lambda: pool.with_dyce(100)),
    }
    compare("distribution of 100D", joute("pool", "100"), pool_peers)
    other_dice()

    numpy = {"numpy": peer(lambda: duel.simulated(1_000_000), 1_000_000)}
    cpu = Path("/proc/cpuinfo")
    flags = cpu.read_text().split() if cpu.exists() else []
    for vectors, flag in (("portable", None), ("avx2", "avx2"), ("avx512", "avx512vl")):
        if flag is None or flag in flags:
            compare(f"a simulated duel, {vectors}", joute("duel-kernel", vectors), numpy, 0.003)

    python = {"plain Python": simulating(TEAMS)}
    one, two = (joute("fighters-simulate", *TEAMS, threads, "100000") for threads in "12")
    battle = compare("a battle of 4 against 4", one, python, 0.05)
    compare("the same, on two threads", two, {"one thread": one}, 0)
    cards = ask("fighters", *DUELLISTS)["teams"]
    enumerating = {"plain Python": peer(lambda: fighters.enumerated(cards))}
    compare("exact duel of fighters", joute("fighters-odds", *DUELLISTS), enumerating)

    classic = {"a turn of the classic game": joute("fighters-turn", "classic")}
    for game in ("party", "creatures", "gauge"):
        compare(f"a turn of `{game}`", joute("fighters-turn", game), classic, math.inf)

    turns = ask("fighters", *TEAMS)["turns"]
    print(
        f"\n4 against 4: {turns:.0f} turns a battle, {turns / battle / 1e6:.0f} million a second."
    )
    short, longer = (joute("duel-odds", scale)().seconds for scale in ("1", "100"))
    growth = ", ".join(map(duration, (short, long_duel, longer)))
    print(f"The exact duel at 1, 10 and 100 times the ptsVie: {growth}.\n")


def main() -> None:
    against_peers()
    print("| command | time | peak memory |\n|---|---|---|")
    teams = "--left {} --right {}".format(*TEAMS)
    for arguments in (
        "fighters check",
        f"fighters battle {teams}",
        "metabaron random",
        f"fighters simulate {teams} --battles 100000",
        f"fighters simulate {teams} --battles 1000000",
        "fighters odds --left {} --right {}".format(*DUELLISTS),
        f"fighters odds {teams}",
        "fighters odds --roster examples/dracaufeu.txt --left Dracaufeu --right Dracaufeu",
    ):
        whole_process(arguments)


if __name__ == "__main__":
    main()
