"""Fighters, the elemental battle game.

>>> from joute import fighters
>>> fighters.damage(attack=20, defense=25, power=150)
Damage(damage=13.33, critical=False, reaction=None)
>>> fighters.Match("Tisonne", "Sérac").odds().method
'exact'
"""

from .._sweep import Sweep
from ._artefacts import Inventory
from ._battle import Battle, Combatant, Damage, Match, Move, Status, Step, damage
from ._lab import Outfitting, Tuning, balance, equip, mend, sweep, tune
from ._roster import Burn, Fighter, Modifier, Roster, Rules, Skill

__all__ = [
    "Battle",
    "Burn",
    "Combatant",
    "Damage",
    "Fighter",
    "Inventory",
    "Match",
    "Modifier",
    "Move",
    "Outfitting",
    "Roster",
    "Rules",
    "Skill",
    "Status",
    "Step",
    "Sweep",
    "Tuning",
    "balance",
    "damage",
    "equip",
    "mend",
    "sweep",
    "tune",
]
