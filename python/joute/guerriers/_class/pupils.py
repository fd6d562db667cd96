"""Whose each file is, as far as its path tells."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import takewhile

DOCUMENTS = ("", ".txt", ".doc", ".docx", ".odt", ".rtf", ".pages", ".pdf", ".rar", ".7z")
MOST_FILES_OF_A_PUPIL = 3
"""A folder with more code than this is a group's."""
_MOODLE = re.compile(r"(?P<pupil>[^/]+)_\d+_assignsubmission_[a-z]+_?/?")


def title_of(name: str) -> str:
    """Without the numbers and the words that Moodle adds to a pupil's name."""
    found = _MOODLE.search(name)
    return f"{found['pupil']} – {posixpath.basename(name[found.end() :])}" if found else name


class Pupils:
    """A pupil has a Moodle name, or a folder of their own. Files that lie loose have no owner."""

    def __init__(self, code: Sequence[str], others: Sequence[str]) -> None:
        levels = zip(*(name.split("/")[:-1] for name in (*code, *others)), strict=False)
        shared = takewhile(lambda folders: len(set(folders)) == 1, levels)
        self._root = "".join(f"{folders[0]}/" for folders in shared)
        self._code = code
        self._sizes = Counter(map(self._folder, code))

    def _folder(self, name: str) -> str | None:
        folder, slash, _ = name.removeprefix(self._root).partition("/")
        return folder if slash else None

    def owner(self, name: str) -> str | None:
        if found := _MOODLE.search(name):
            return found[0].rpartition("_assignsubmission_")[0]
        folder = self._folder(name)
        return folder if self._sizes[folder] <= MOST_FILES_OF_A_PUPIL else None

    def without_code(self, others: Iterable[str]) -> list[str]:
        """One of these files for each pupil who handed in no code."""
        owners = set(map(self.owner, self._code))
        stems = tuple(posixpath.splitext(name)[0].casefold() for name in self._code)
        found: dict[str, str] = {}
        for name in others:
            if owner := self.owner(name):
                if owner not in owners:
                    found.setdefault(owner, name)
            elif _is_document(name) and not name.casefold().startswith(stems):
                found[name] = name
        return list(found.values())


def _is_document(name: str) -> bool:
    return posixpath.splitext(name)[1].lower() in DOCUMENTS
