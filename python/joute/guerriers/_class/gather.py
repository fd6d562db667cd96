"""Finds the pupils' work in files, folders and zips. A zip is read in memory, never unpacked."""

import contextlib
import glob
import io
import os
import re
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import IO

from ..._joute import say
from .._standalone import is_standalone
from .._verifier.review import FUNCTIONS
from .._verifier.source import MAX_FILE_BYTES, Cell, Unreadable, cells_of, read_bounded
from .._verifier.text import printable
from .pupils import Pupils

MAX_FILES = 2_000
MAX_ZIP_ENTRIES = 20_000
MAX_UNPACKED_MEGABYTES = 500
CODE = (".py", ".pyw", ".ipynb")
MAYBE_CODE = ("", ".txt")
"""An editor may save `tp.py` as `tp.py.txt`, or as `tp`."""
RESULTS = {"index.html", "notes.csv"}
LITTER = {"__MACOSX", "__pycache__", "site-packages", "venv", "Thumbs.db", "desktop.ini"}
_NAMES = "|".join(FUNCTIONS)
_DEFINES = re.compile(rf"^[ \t]*(def +({_NAMES})\b|({_NAMES}) *= *lambda)", re.MULTILINE)


class Refused(Exception):
    """What was given can't be marked at all."""


@dataclass(frozen=True)
class Submission:
    """One pupil's file. `problem` says why it has no cells."""

    name: str
    cells: Sequence[Cell] = ()
    problem: str | None = None
    is_python: bool = True
    """One that is not has a row, so that its pupil is not forgotten, but is not in the mean."""

    def has_a_function(self) -> bool:
        return any(_DEFINES.search(cell.text) for cell in self.cells)


@dataclass
class Gathering:
    lang: str
    submissions: list[Submission] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)
    """Files that hold no Python. One may be all that a pupil handed in."""
    _unpacked: int = 0
    _entries: int = 0

    def take(self, given: str, is_alone: bool) -> None:
        # Windows' shells leave patterns to the program.
        matches = [given] if os.path.exists(given) else sorted(glob.glob(given))
        if not matches:
            raise Refused(say("python-class-no-path", self.lang, path=printable(given)))
        for path in map(Path, matches):
            start = "" if is_alone and len(matches) == 1 else path.as_posix() + "/"
            if path.is_dir():
                self._folder(path, start)
            elif path.suffix.lower() == ".zip":
                try:
                    self._zip(path, start, depth=0)
                except Unreadable as error:
                    raise Refused(f"{printable(given)}: {error}") from None
            else:
                self._file(path, path.as_posix())

    def _folder(self, root: Path, start: str) -> None:
        def name_of(path: str | Path) -> str:
            return start + Path(path).relative_to(root).as_posix()

        def refused(error: OSError) -> None:
            self._add(Submission(name_of(error.filename), problem=error.strerror))

        for folder, folders, files in os.walk(root, onerror=refused):
            folders[:] = [name for name in folders if not _is_litter(name)]
            # Earlier results may lie among the pupils' folders.
            if RESULTS <= set(files) and Path(folder) != root:
                continue
            for path in (Path(folder, name) for name in files if not _is_litter(name)):
                if path.is_file() and path.suffix.lower() in (*CODE, ".zip"):
                    self._file(path, name_of(path))
                else:
                    self._other(name_of(path), partial(_read_regular, path))

    def _file(self, path: Path, name: str) -> None:
        try:
            if path.suffix.lower() == ".zip":
                self._zip(path, name + "/", depth=0)
            else:
                self._code(name, read_bounded(path))
        except OSError as error:
            self._add(Submission(name, problem=error.strerror))
        except Unreadable as error:
            self._add(Submission(name, problem=str(error)))

    def _zip(self, file: Path | IO[bytes], start: str, depth: int) -> None:
        """A school's platform gives a zip that may hold each pupil's own, and no deeper one."""
        try:
            archive = zipfile.ZipFile(file)
        except (zipfile.BadZipFile, NotImplementedError, ValueError):
            raise Unreadable(say("python-class-bad-zip", self.lang)) from None
        with archive:
            self._entries += len(archive.infolist())
            self._check_size(start)
            for entry in archive.infolist():
                parts = [it for it in re.split(r"[/\\]", _name(entry)) if it not in ("", ".", "..")]
                if not parts or entry.is_dir() or any(map(_is_litter, parts)):
                    continue
                name = start + "/".join(parts)
                try:
                    if name.lower().endswith(CODE):
                        self._code(name, self._unpack(archive, entry, name))
                    elif name.lower().endswith(".zip") and depth == 0:
                        self._zip(io.BytesIO(self._unpack(archive, entry, name)), name + "/", 1)
                    else:
                        self._other(name, partial(self._unpack, archive, entry, name))
                except Unreadable as error:
                    self._add(Submission(name, problem=str(error)))

    def _unpack(self, archive: zipfile.ZipFile, entry: zipfile.ZipInfo, name: str) -> bytes:
        if entry.file_size > MAX_FILE_BYTES:
            raise Unreadable(say("verify-too-large", self.lang))
        self._unpacked += entry.file_size
        self._check_size(name)
        # Other methods unpack a whole block at once, whatever size the entry claims.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Unreadable(say("python-class-bad-zip", self.lang))
        try:
            with archive.open(entry) as file:
                return file.read(MAX_FILE_BYTES)
        except Exception:  # noqa: BLE001 - zipfile and zlib have a dozen for a damaged entry
            raise Unreadable(say("python-class-bad-zip", self.lang)) from None

    def _check_size(self, name: str) -> None:
        size, files = MAX_UNPACKED_MEGABYTES, MAX_ZIP_ENTRIES
        if self._unpacked > size * 2**20 or self._entries > files:
            words = say("python-class-large-zip", self.lang, size=size, files=files)
            raise Refused(f"{printable(name)}: {words}" if name else words)

    def _code(self, name: str, content: bytes) -> None:
        # Pupils hand the standalone verifier back with their work.
        if not is_standalone(content):
            self._add(Submission(name, cells_of(name, content, self.lang)))

    def _other(self, name: str, read: Callable[[], bytes]) -> None:
        if os.path.splitext(name)[1].lower() in MAYBE_CODE:
            with contextlib.suppress(OSError, Unreadable):
                work = Submission(name, cells_of(name, read(), self.lang))
                if work.has_a_function():
                    return self._add(work)
        self.ignored.append(name)

    def sort_out(self) -> None:
        """Gives a row to each pupil who has none, and none to a `main.py` beside the real work."""
        pupils = Pupils([each.name for each in self.submissions], self.ignored)
        forgotten = pupils.without_code(sorted(self.ignored)) if self.submissions else []
        served = {pupils.owner(it.name) for it in self.submissions if it.has_a_function()} - {None}

        def is_extra(work: Submission) -> bool:
            return not (work.problem or work.has_a_function()) and pupils.owner(work.name) in served

        self.ignored += [each.name for each in self.submissions if is_extra(each)]
        self.submissions = [each for each in self.submissions if not is_extra(each)]
        why = say("python-class-not-python", self.lang)
        for name in forgotten:
            self._add(Submission(name, problem=why, is_python=False))

    def _add(self, submission: Submission) -> None:
        if len(self.submissions) == MAX_FILES:
            raise Refused(say("python-class-too-many", self.lang, limit=MAX_FILES))
        self.submissions.append(submission)


def gather(paths: Sequence[str], lang: str) -> tuple[list[Submission], list[str]]:
    """The work, in the order of its names, which all differ; and the files that were left out."""
    found = Gathering(lang)
    for path in dict.fromkeys(paths):
        found.take(path, is_alone=len(paths) == 1)
    found.sort_out()
    named = [replace(each, name=_tidy(each.name)) for each in found.submissions]
    named.sort(key=lambda each: _order(each.name))
    return list(_told_apart(named)), sorted(map(_tidy, found.ignored), key=_order)


def _told_apart(submissions: Iterable[Submission]) -> Iterable[Submission]:
    seen = Counter[str]()
    for each in submissions:
        seen[each.name] += 1
        count = seen[each.name]
        yield each if count == 1 else replace(each, name=f"{each.name} ({count})")


def _read_regular(path: Path) -> bytes:
    """Reading a named pipe would never end."""
    return read_bounded(path) if path.is_file() else b""


def _is_litter(name: str) -> bool:
    return name.startswith(".") or name in LITTER


def _name(entry: zipfile.ZipInfo) -> str:
    """A zip that names no encoding has UTF-8 from macOS, and DOS's letters from Windows."""
    if entry.flag_bits & 0x800:
        return entry.filename
    try:
        raw = entry.filename.encode("cp437")
    except UnicodeError:
        return entry.filename
    try:
        return raw.decode("utf-8")
    except UnicodeError:
        return raw.decode("cp850")


def _tidy(name: str) -> str:
    return printable(unicodedata.normalize("NFC", name))


def _order(name: str) -> list[str]:
    """As on a class list: accents and case aside, and 2 before 10."""
    signs = unicodedata.normalize("NFKD", name.casefold())
    bare = "".join(sign for sign in signs if not unicodedata.combining(sign))
    return [re.sub(r"\d+", lambda digits: digits[0].zfill(12), bare), name]
