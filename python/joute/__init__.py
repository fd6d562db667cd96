"""Joute, a workbench for turn-based role-playing games.

- `guerriers`: the warriors' exercise, on plain dictionaries, and a checker for students' answers.
- `fighters` and `warriors`: rosters, battles, exact odds, simulations and the balance lab.
- `dice`: rolls and odds of D6 pools, and of any other dice.
- `metabaron`: characters' sheets.
- `rpgmaker`: the fights of an RPG Maker MV or MZ project.

Every rule is in the compiled engine, which is also that of the `joute` command.
"""

from . import dice, fighters, guerriers, metabaron, rpgmaker, warriors
from ._joute import LEVELS, VERSION, language, set_language
from ._lab import Balance, Finding, Report
from ._match import Battle, Match
from ._outcomes import Odds, Simulation, Story
from ._problems import InputError, InputWarning, Problem
from ._result import Result

__version__ = VERSION
__all__ = [
    "LEVELS",
    "Balance",
    "Battle",
    "Finding",
    "InputError",
    "InputWarning",
    "Match",
    "Odds",
    "Problem",
    "Report",
    "Result",
    "Simulation",
    "Story",
    "dice",
    "fighters",
    "guerriers",
    "language",
    "metabaron",
    "rpgmaker",
    "set_language",
    "warriors",
]
