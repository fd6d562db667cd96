"""What a pupil has defined: a namespace as it stands, or a file's once it has run."""

from __future__ import annotations

import builtins
import inspect
import re
import sys
import traceback
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from types import CodeType, ModuleType
from typing import Any

from ..._joute import say
from .review import FUNCTIONS
from .source import Broken, Cell, statements
from .text import error_shown, shortened
from .watch import Endless, Watch, is_pupils, undisturbed

MOST_REMARKS = 5
USUAL_MODULES = ("random", "math", "time")


@dataclass(frozen=True)
class Place:
    line: int
    cell: int | None = None

    def said(self, lang: str) -> str:
        if self.cell is None:
            return say("verify-line", lang, line=self.line)
        return say("verify-cell-line", lang, cell=self.cell, line=self.line)


def is_joutes(value: object) -> bool:
    """A `partial` of one is Joute's too."""
    module = getattr(getattr(value, "func", value), "__module__", None)
    return isinstance(module, str) and module.split(".")[0] in ("joute", "_joute")


def _is_tool(value: object) -> bool:
    return callable(value) or isinstance(value, ModuleType)


def _pythons(name: str) -> object:
    """What Python means by this name, if it is a function or a usual module."""
    value = sys.modules.get(name) if name in USUAL_MODULES else getattr(builtins, name, None)
    return value if _is_tool(value) else None


def _names_in(code: CodeType) -> set[str]:
    inner = (_names_in(each) for each in code.co_consts if isinstance(each, CodeType))
    return set(code.co_names).union(*inner)


@dataclass
class Work:
    namespace: dict[str, Any]
    cells: Sequence[Cell] = ()
    remarks: list[str] = field(default_factory=list)
    broken: dict[str, tuple[Place, str]] = field(default_factory=dict)
    """The error of syntax in each function that has one."""

    @classmethod
    def of(cls, module: object) -> Work:
        if isinstance(module, Mapping):
            return cls({name: value for name, value in module.items() if isinstance(name, str)})
        return cls({name: getattr(module, name, None) for name in dir(module)})

    def functions(self) -> dict[str, Callable[..., Any]]:
        """Joute's own, which `from joute.guerriers import *` brings, are not the pupil's."""
        everything = self.namespace.items()
        return {name: it for name, it in everything if callable(it) and not is_joutes(it)}

    def spaces(self, names: Sequence[str]) -> list[dict[str, Any]]:
        """Where these functions look their helpers up."""
        found = [self.namespace[name] for name in names if name in self.functions()]
        spaces = [getattr(it, "__globals__", None) for it in (*found, *map(inspect.unwrap, found))]
        return list({id(space): space for space in spaces if space is not None}.values())

    def hidden(self) -> dict[str, object]:
        """Python's own functions and modules that the functions name, and that a variable hides."""
        codes = (getattr(each, "__code__", None) for each in self.functions().values())
        named = {name for code in codes if code and is_pupils(code) for name in _names_in(code)}
        own = {name: _pythons(name) for name in sorted(named & self.namespace.keys())}
        return {name: it for name, it in own.items() if it and not _is_tool(self.namespace[name])}

    def place(self, filename: str, line: int) -> Place:
        numbers = {cell.filename: cell.number for cell in self.cells}
        return Place(line, numbers.get(filename))

    def place_of(self, error: BaseException) -> Place | None:
        """The last line of the pupil's that ran. The first frame is the verifier's, which caught it."""
        steps = list(traceback.walk_tb(error.__traceback__))[1:]
        own = [(frame.f_code.co_filename, line) for frame, line in steps if is_pupils(frame.f_code)]
        return self.place(*own[-1]) if own else None


def load(cells: Sequence[Cell], lang: str, seed: int, begin: Callable[[str], str | None]) -> Work:
    """Runs each statement by itself, so that one that fails, asks or loops spoils no other.

    `begin` is told of each, and may answer why it must be left out.
    """
    work, watch = Work({"__name__": "__main__", "__file__": "guerriers.py"}, cells), Watch()
    text = "\n".join(cell.text for cell in cells)
    called, dotted = (set(re.findall(rf"(?<![\w.])(\w+) *\{sign}", text)) for sign in "(.")
    # Names that are used as functions or modules, each with the last such value that it had.
    tools = {name: value for name, value in vars(builtins).items() if name in called}
    has_failed = False
    with undisturbed(seed):
        for cell in cells:
            for statement in statements(cell):
                if isinstance(statement, Broken):
                    _note_broken(work, statement, cell, lang)
                    continue
                line, code = statement
                place = Place(line, cell.number).said(lang)
                why = begin(place) or _run(code, work.namespace, watch, lang, has_failed)
                if why:
                    has_failed = True
                    work.remarks.append(say("verify-skipped", lang, place=place, why=why))
                for name, value in list(work.namespace.items()):
                    if _is_tool(value) and not (is_joutes(value) and name in tools):
                        tools[name] = value
    work.remarks += [say("verify-hides", lang, name=name) for name in work.hidden()]
    # A test such as `attaque = attaque(a, b)` or `max = 0` must not cost the functions.
    for name, tool in tools.items():
        if name in work.namespace and (name in called or name in dotted or name in FUNCTIONS):
            work.namespace[name] = tool
    del work.remarks[MOST_REMARKS:]
    return work


def _note_broken(work: Work, broken: Broken, cell: Cell, lang: str) -> None:
    place, message = Place(broken.line, cell.number), shortened(broken.message)
    if broken.function:
        work.broken[broken.function] = place, message
    work.remarks.append(say("verify-syntax", lang, place=place.said(lang), error=message))


def _run(
    code: CodeType, namespace: dict[str, Any], watch: Watch, lang: str, has_failed: bool
) -> str | None:
    """What went wrong, if it is worth telling."""
    try:
        watch.run(exec, [(code, namespace)])
    except SystemExit:
        return None
    except Endless:
        return say("verify-goes-on", lang)
    except EOFError:
        return say("verify-asks", lang)
    except Exception as error:  # noqa: BLE001 - the rest of the file must still run
        # A name is often missing only because an earlier statement was left out.
        is_sequel = has_failed and isinstance(error, NameError)
        # The standalone file, which a pupil's last lines import and call, is not in this folder.
        is_self_check = "verifier" in code.co_names
        return (
            None
            if is_sequel or is_self_check
            else say("verify-raised", lang, error=error_shown(error))
        )
    return None
