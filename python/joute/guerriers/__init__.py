"""The warriors' exercise: six functions on plain dictionaries, and a checker for students' own.

>>> from joute.guerriers import *
>>> helmut={'ptsVie':100,'force':6,'adresse':75,'nbCoups':3,'armure':30}
>>> olga={'ptsVie':98,'force':8,'adresse':90,'nbCoups':2,'armure':35}
>>> irina={'ptsVie':100,'force':2,'adresse':55,'nbCoups':2,'armure':20}
>>> boris={'ptsVie':100,'force':3,'adresse':30,'nbCoups':3,'armure':15}
>>> est_vivant(helmut)
True

`random.seed` governs luck.

>>> import random; random.seed(7)
>>> donne_un_coup(olga)
0
>>> donne_un_coup(olga)
8

The armour stops 30 % of 8, rounded to 2.

>>> prend_un_coup(helmut,8)
{'ptsVie': 94, 'force': 6, 'adresse': 75, 'nbCoups': 3, 'armure': 30}
>>> print(helmut)
{'ptsVie': 94, 'force': 6, 'adresse': 75, 'nbCoups': 3, 'armure': 30}
>>> winners = {'Helmut':helmut, 'Olga':olga}
>>> loosers = {'Irina':irina, 'Boris':boris}
>>> moyenne_caracteristique(winners,'ptsVie')
96
>>> moyenne_caracteristique(winners,'force')
7
>>> les_plus(winners,'ptsVie')
['Olga']
>>> les_plus(winners,'force')
['Olga']

A warrior needs its five keys, and may have others. A missing key raises `KeyError`, a value that
is no int `TypeError`, and one out of range `ValueError`; nothing is changed then.

`python -m joute.guerriers FOLDER` marks a whole class.
"""

from .._joute import (
    attaque,
    donne_un_coup,
    est_vivant,
    les_plus,
    moyenne_caracteristique,
    prend_un_coup,
)
from ._verifier import Check, Review
from ._verify import verifier

__all__ = [
    "Check",
    "Review",
    "attaque",
    "donne_un_coup",
    "est_vivant",
    "les_plus",
    "moyenne_caracteristique",
    "prend_un_coup",
    "verifier",
]
