"""The lab's commands as whole processes, on the embedded roster and on made-up large files.

A second program, such as an earlier release, has its `tune` timed in turn with the first's.
"""

import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

PROGRAM = Path(sys.argv[1]).resolve()
RUNS = 3
SLOTS = ("arme", "armure", "anneau", "amulette")
SETS = ("Braise", "Marée", "Orage", "Frimas", "Zéphyr", "Rempart", "Duelliste", "Comète")
STATS = ("atk+#%", "atk+#", "tc+#", "dc+#", "charge+#%", "feu+#%", "pv+#%", "def+#%", "esq+#")


def roster(size: int, luck: random.Random, program: Path = PROGRAM) -> str:
    """The embedded fighters over and over, each with its pv and atk up to 25 % off."""
    embedded = subprocess.check_output([program, "template", "roster"], encoding="utf-8")
    models = [block for block in embedded.split("\n\n") if not block.startswith("//")]
    fighters = []
    for number in range(size):
        name, health, _, attack, rest = models[number % len(models)].split(";", 4)
        hp, atk = (round(int(value) * luck.uniform(0.75, 1.25)) for value in (health, attack))
        fighters.append(f"{name} {number};{hp};{hp};{atk};{rest}")
    return "\n\n".join(fighters)


def inventory(size: int, luck: random.Random) -> str:
    def line(number: int) -> str:
        stats = ";".join(luck.sample(STATS, 5))
        bonuses = re.sub("#", lambda _: str(luck.randint(3, 20)), stats)
        return f"n{number};{SLOTS[number % 4]};{luck.choice(SETS)};{bonuses}"

    return "\n".join(map(line, range(size)))


def run(program: Path, folder: Path, arguments: str, seed: int, check: bool = True) -> list[float]:
    """Gives the time, the CPU time, the peak memory in MB, and the exit status."""
    command = [
        "/usr/bin/time",
        "-f",
        "%e %U %S %M",
        str(program),
        *arguments.split(),
        f"--seed={seed}",
    ]
    ran = subprocess.run(command, capture_output=True, check=check, cwd=folder, text=True)
    elapsed, user, system, kilobytes = map(float, ran.stderr.split()[-4:])
    return [elapsed, user + system, kilobytes / 1024, ran.returncode]


def measure(folder: Path, arguments: str) -> None:
    runs = [run(PROGRAM, folder, arguments, seed) for seed in range(1, RUNS + 1)]
    elapsed, seconds, peak, _ = map(median, zip(*runs, strict=True))
    print(f"| `{arguments}` | {elapsed:.2f} s | {seconds:.2f} s | {peak:.0f} MB |", flush=True)


def against(peer: Path, folder: Path) -> None:
    """The roster is made from the peer's own, which both programs can read."""
    (folder / "peer.txt").write_text(roster(15, random.Random(1), peer), encoding="utf-8")
    tune = "fighters tune --roster peer.txt --force"
    theirs, ours = [], []
    for seed in range(1, 6):
        theirs.append(run(peer, folder, tune, seed, check=False))
        ours.append(run(PROGRAM, folder, tune, seed, check=False))
    ratio = median(their[1] / our[1] for their, our in zip(theirs, ours, strict=True))
    reached = [sum(each[3] == 0 for each in runs) for runs in (ours, theirs)]
    print(f"\n`tune` is {ratio:.2f} times as fast.")
    print("It reaches the band on {} seeds of 5, and its peer on {}.".format(*reached))


def main() -> None:
    luck = random.Random(1)
    print("| command | time | CPU time | peak memory |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        files = {"15.txt": roster(15, luck), "150.txt": roster(150, luck)}
        for file, text in (files | {"200.txt": inventory(200, luck)}).items():
            (folder / file).write_text(text, encoding="utf-8")
        for arguments in (
            "fighters balance --roster 15.txt",
            "fighters balance --roster 150.txt",
            "fighters balance --roster 15.txt --ai normal,hard --team-size 3,4",
            "fighters balance --roster 15.txt --precision 3%",
            "fighters tune --roster 15.txt --force",
            "fighters tune --roster 15.txt --force --ai hard --keep-ranks",
            "fighters equip Tisonne --aim wins --enemies Mascaret,Sérac,Zigzag --allies Nérélie",
            "fighters equip Tisonne --artefacts 200.txt",
        ):
            measure(folder, arguments)
        for peer in sys.argv[2:]:
            against(Path(peer).resolve(), folder)


if __name__ == "__main__":
    main()
