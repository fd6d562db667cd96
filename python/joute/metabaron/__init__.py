"""Characters for the D6 game Méta-Baron and others, from their creation to the table.

>>> from joute import metabaron
>>> guard = metabaron.random_character(archetype="garde", seed=1)
>>> guard.check(tpa="18D", tpc="7D")
Verdict(valid=True, tpa='18D', tpc='7D')
>>> metabaron.Fight(guard, [guard] * 2).odds().right > 0.5
True
"""

from ._books import Catalogue, Compendium
from ._fight import Count, Even, Fate, Fight, FightOdds
from ._groups import (
    Block,
    Combat,
    Import,
    Party,
    Standing,
    import_stat_blocks,
    parse_stat_blocks,
    party,
    pdf,
    random_character,
    random_characters,
    save_pdf,
)
from ._parts import Armour, Attribute, Bonus, Chance, Entry, Play, SkillOdds, Verdict, Weapon
from ._settings import Setting, settings
from ._sheet import Sheet, check

__all__ = [
    "Armour",
    "Attribute",
    "Block",
    "Bonus",
    "Catalogue",
    "Chance",
    "Combat",
    "Compendium",
    "Count",
    "Entry",
    "Even",
    "Fate",
    "Fight",
    "FightOdds",
    "Import",
    "Party",
    "Play",
    "Setting",
    "Sheet",
    "SkillOdds",
    "Standing",
    "Verdict",
    "Weapon",
    "check",
    "import_stat_blocks",
    "parse_stat_blocks",
    "party",
    "pdf",
    "random_character",
    "random_characters",
    "save_pdf",
    "settings",
]
