"""How reading and creation grow with their input, and what a refusal costs, as Markdown."""

import os
import resource
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path

JOUTE = Path(sys.argv[1]).resolve() / "joute"
SIZES = (100, 1_000, 10_000)
MEMORY_CAP = 256 << 20
FULL = (16 << 20) - 100
IDENTITY = "Nom : A\nArchétype : B\nSexe : F\nAge : 9\n"


def measure(arguments: str, status: int = 0, answers: str = "") -> str:
    """The least CPU time of three whole runs under the memory cap, and the peak memory."""

    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))

    def run() -> float:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        timed: list[str | Path] = ["time", "--format=%M", "--output=peak", JOUTE]
        ran = subprocess.run(
            [*timed, *arguments.split()],
            input=answers.encode(),
            capture_output=True,
            preexec_fn=cap,
            check=False,
        )
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        if ran.returncode != status:
            sys.exit(f"{arguments}: status {ran.returncode}\n{ran.stderr[-500:].decode()}")
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    seconds = min(run() for _ in range(3))
    return f"{1000 * seconds:.0f} ms, {int(Path('peak').read_text().split()[-1]) / 1024:.0f} MB"


def written(text: str, name: str = "file") -> str:
    Path(name).write_text(text, encoding="utf-8")
    return name


def roster(size: int) -> str:
    skills = "".join(f"Skill {number};A plain blow;100;10;{number}\n" for number in range(4))
    return "".join(f"Fighter {number};900;900;50;15;20;150\n{skills}" for number in range(size))


def catalogue(size: int) -> str:
    skills = "".join(f"C;Skill {n};0D;2D\nS;Knack {n};0D;2D\n" for n in range(size))
    return written(f"A;Body;1D;20D\n{skills}", "catalogue")


def sheet(size: int) -> str:
    """Every skill has a bonus, so the editor's look-ahead runs once for each."""
    bonuses = "".join(f"  Skill {number} : 1D\n" for number in range(size))
    return f"{written(f'{IDENTITY}Body : 3D{chr(10)}{bonuses}')} --data {catalogue(size)}"


def workbook(rows: str) -> str:
    with zipfile.ZipFile("book", "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/workbook.xml", '<workbook><sheet name="A" id="a"/></workbook>')
        book.writestr("xl/_rels/workbook.xml.rels", '<Relationship Id="a" Target="a.xml"/>')
        book.writestr("xl/a.xml", f"<sheetData>{rows}</sheetData>")
    return "book"


def as_rows(text: str) -> str:
    def row(line: str) -> str:
        return "".join(f'<c t="str"><v>{cell}</v></c>' for cell in line.split(";"))

    return "".join(f"<row>{row(line)}</row>" for line in text.splitlines())


def filled(piece: str, start: str = "") -> str:
    return written(start + piece * (FULL // len(piece.encode())))


def numbered(piece: str, start: str = "") -> str:
    return written(start + "".join(piece.format(number) for number in range(100_001)))


def growth() -> None:
    rows: dict[str, Callable[[int], str]] = {
        "`fighters check`": lambda size: measure(f"fighters check {written(roster(size))}"),
        "the same, from a workbook": lambda size: measure(
            f"fighters check {workbook(as_rows(roster(size)))}"
        ),
        "`metabaron check`": lambda size: measure(f"metabaron check {sheet(size)}"),
        "`metabaron edit`, to its summary": lambda size: measure(
            f"metabaron edit {sheet(size)}", answers="q\n"
        ),
        "`metabaron random`, a die for ten skills": lambda size: measure(
            f"metabaron random --data {catalogue(size)} --tpc {size // 10}D"
        ),
        "`metabaron random --archetype guard --count N --out`": lambda size: measure(
            f"metabaron random --archetype guard --count {size} --out guards{size}"
        ),
    }
    print("| N | " + " | ".join(f"{size:,}" for size in SIZES) + " |\n|---|---|---|---|")
    for name, row in rows.items():
        print(f"| {name} | " + " | ".join(map(row, SIZES)) + " |", flush=True)


def refusals() -> None:
    warriors = "nom;ptsVie;force;adresse;nbCoups;armure\n"
    rows: dict[str, Callable[[], str]] = {
        "a file of 100 MB": lambda: f"fighters check {written('a' * (100 << 20))}",
        "a workbook that unpacks to 300 MB": lambda: (
            f"fighters check {workbook(' ' * (300 << 20))}"
        ),
        "16 million lines": lambda: f"fighters check {filled(chr(10))}",
        "one line of 8 million cells": lambda: f"fighters check {filled('a;')}",
        "100,001 fighters": lambda: f"fighters check {written(roster(100_001))}",
        "100,001 warriors": lambda: "warriors check " + numbered("W{};9;1;1;1;1\n", warriors),
        "100,001 skills": lambda: (
            "metabaron random --data " + numbered("C;S{};0D;1D\n", "A;B;1D;20D\n")
        ),
        "100,001 lines of a sheet": lambda: (
            "metabaron show " + numbered("  S{} : 1D\n", f"{IDENTITY}Savoir : 3D\n")
        ),
        "100,001 stat blocks": lambda: "metabaron import " + numbered("N{}: Agility 3D.\n"),
        "16 million open brackets": lambda: f"warriors check {filled('[', '{')}",
    }
    print("\n| refused | cost |\n|---|---|")
    for name, arguments in rows.items():
        print(f"| {name} | {measure(arguments(), status=1)} |", flush=True)


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    os.environ["JOUTE_STATE"] = folder
    growth()
    refusals()
