"""What the Python package costs: one call of the exercise's functions, and `simulate`."""

import resource
import subprocess
import sys
import time
import timeit
from statistics import median

from joute import fighters, guerriers

PAIRS = 7
BATTLES = 1_000_000
TEAMS = ("Tisonne,Nérélie,Zigzag,Sérac", "Mascaret,Frimaire,Dynamine,Tramontane")
SETUP = """
one = {'ptsVie': 10**7, 'force': 6, 'adresse': 75, 'nbCoups': 3, 'armure': 30}
other = {'ptsVie': 10**7, 'force': 8, 'adresse': 90, 'nbCoups': 2, 'armure': 35}
team = {'Helmut': one, 'Olga': other}
"""
CALLS = (
    "est_vivant(one)",
    "donne_un_coup(one)",
    "prend_un_coup(one, 8)",
    "attaque(one, other)",
    "moyenne_caracteristique(team, 'force')",
    "les_plus(team, 'force')",
)


def from_python() -> float:
    start = time.process_time()
    fighters.Match(*TEAMS).simulate(BATTLES, seed=1)
    return time.process_time() - start


def from_command(program: str) -> float:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    start = spent()
    teams = ("--left", TEAMS[0], "--right", TEAMS[1])
    line = [program, "fighters", "simulate", *teams, f"--battles={BATTLES}", "--seed=1"]
    subprocess.run(line, capture_output=True, check=True)
    return spent() - start


def main() -> None:
    print("| call from Python | CPU time |\n|---|---|")
    for call in CALLS:
        runs = timeit.repeat(call, SETUP, time.process_time, PAIRS, 100_000, vars(guerriers))
        print(f"| `{call}` | {median(runs) * 10:.2f} µs |")
    ratio = median(from_python() / from_command(sys.argv[1]) for _ in range(PAIRS))
    print(f"\n`simulate` from Python takes {ratio:.2f} times the command's CPU time.")


if __name__ == "__main__":
    main()
