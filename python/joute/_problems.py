"""What reading a file or a text can find."""

import json
import warnings
from dataclasses import dataclass

from ._result import Answer, build


@dataclass(frozen=True)
class Problem:
    """An error or a warning, with its place. Its words are English, as in the JSON."""

    code: str
    file: str | None
    line: int | None
    field: str | None
    message: str
    fix: str | None


class InputError(ValueError):
    """A file or a text that can't be read. Its message lists every error, each with its line."""

    def __str__(self) -> str:
        return str(self.args[0])

    @property
    def problems(self) -> tuple[Problem, ...]:
        """The same errors, as data."""
        return problems(self.args[1])


class InputWarning(UserWarning):
    """Something in a file is legal, but unlikely to be meant."""


def problems(document: str) -> tuple[Problem, ...]:
    return tuple(build(Problem, each) for each in json.loads(document))


def warn(found: Answer) -> None:
    """Blames the caller of the function that calls this."""
    if found[1]:
        warnings.warn(found[1], InputWarning, stacklevel=3)


# Tracebacks show the name under which it can be caught.
InputError.__module__ = InputWarning.__module__ = "joute"
