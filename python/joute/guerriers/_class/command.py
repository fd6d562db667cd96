"""The flags of `python -m joute.guerriers`, and where its results go."""

import argparse
import json
import os
import sys
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path

from ... import _joute
from ..._joute import say
from .._apart import MEGABYTES, SECONDS, Settings
from .._standalone import standalone
from .._verifier.script import forgive_encoding
from .._verifier.text import printable
from .gather import Refused, gather
from .marks import mark_all
from .pages import INDEX, pages
from .tables import csv_table, json_document, text_table

USUAL_FOLDER = "corrections"
USUAL_CSV = "notes.csv"
MOST_IGNORED_SHOWN = 10


def main(arguments: Sequence[str]) -> int:
    """Returns the exit status: 0 once the class is marked, whatever its marks."""
    forgive_encoding()
    languages = argparse.ArgumentParser(prog="python -m joute.guerriers", add_help=False)
    languages.add_argument("--lang", choices=("fr", "en"), default=_joute.language())
    lang = languages.parse_known_args(arguments)[0].lang
    _joute.set_language(lang)
    parser = _parser(languages)
    asked = parser.parse_intermixed_args(arguments)
    if bool(asked.paths) == bool(asked.standalone):
        parser.error(say("python-class-one-job"))
    try:
        if asked.standalone:
            _check_free(asked.standalone, asked.force)
            _joute.save(asked.standalone, standalone(lang), asked.force)
            _tell(say("python-class-standalone", path=printable(str(asked.standalone))))
        else:
            _mark(asked)
    except BrokenPipeError:
        # Python would complain again as it closes the stream.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (Refused, OSError) as error:
        _tell(printable(str(error)))
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser(languages: argparse.ArgumentParser) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        languages.prog,
        description=say("python-class-about"),
        epilog=say("python-class-no-sandbox"),
        parents=[languages],
    )
    add = parser.add_argument
    add("paths", nargs="*", metavar="PATH", help=say("python-class-paths"))
    add("--out", type=Path, metavar="FOLDER", help=say("python-class-out", folder=USUAL_FOLDER))
    add("--csv", type=Path, metavar="FILE", help=say("python-class-csv", file=USUAL_CSV))
    add("--force", action="store_true", help=say("python-class-force"))
    add("--strict", action="store_true", help=say("python-class-strict"))
    add("--json", action="store_true", help=say("python-class-json"))
    add("--seed", type=_whole(0, 2**64 - 1), default=0, metavar="N", help=say("python-class-seed"))
    seconds = say("python-class-timeout", seconds=int(SECONDS))
    add("--timeout", type=_whole(1, 3_600), default=SECONDS, metavar="SECONDS", help=seconds)
    size = say("python-class-memory", size=MEGABYTES)
    add("--memory", type=_whole(256, 2**20), default=MEGABYTES, metavar="MB", help=size)
    add("--standalone", type=Path, metavar="FILE", help=say("python-class-write-standalone"))
    return parser


def _whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 30 and least <= int(text) <= most):
            words = say("python-class-not-whole", found=printable(text), min=least, max=most)
            raise argparse.ArgumentTypeError(words)
        return int(text)

    return read


def _tell(text: str) -> None:
    print(text, file=sys.stderr)


def _check_free(path: Path, force: bool) -> None:
    """Before the work, and because a teacher may have changed marks in an earlier file."""
    is_taken = any(path.iterdir()) if path.is_dir() else path.exists()
    if is_taken and not force:
        raise Refused(say("python-class-exists", path=printable(str(path))))


def _new_folder() -> Path:
    names = (USUAL_FOLDER + f"-{number}" * (number > 1) for number in count(1))
    return next(path for path in map(Path, names) if not path.exists())


def _mark(asked: argparse.Namespace) -> None:
    lang = asked.lang
    folder = asked.out or (Path(USUAL_FOLDER) if asked.force else _new_folder())
    sheet = asked.csv or folder / USUAL_CSV
    for path in (folder, sheet):
        _check_free(path, asked.force)
    submissions, ignored = gather(asked.paths, lang)
    if ignored:
        names = ignored[:MOST_IGNORED_SHOWN] + ["…"] * (len(ignored) > MOST_IGNORED_SHOWN)
        _tell(say("labelled", label=say("python-class-ignored"), text=", ".join(names)))
    if not submissions:
        raise Refused(say("python-class-nothing"))
    for path in (folder, sheet.parent):
        path.mkdir(parents=True, exist_ok=True)

    def progress(done: int) -> None:
        if sys.stderr.isatty():
            line = f"{done}/{len(submissions)}"
            print(line if done < len(submissions) else " " * len(line), end="\r", file=sys.stderr)

    settings = Settings(lang, asked.seed, asked.strict, asked.timeout, asked.memory)
    marks = mark_all(submissions, settings, progress)
    for name, page in pages(marks, ignored, lang).items():
        _joute.save(folder / name, page, asked.force)
    _joute.save_bytes(sheet, csv_table(marks), asked.force)
    if asked.json:
        print(json.dumps(json_document(marks, ignored), indent=2), flush=True)
    else:
        print(text_table(marks, lang), end="\n\n", flush=True)
    _tell(
        say("python-class-written", csv=printable(str(sheet)), page=printable(str(folder / INDEX)))
    )
