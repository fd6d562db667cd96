"""Jeu par tour."""
import random
from statistics import mean
from typing import Dict, List

Guerrier = Dict[str, int]


def est_vivant(guerrier: Guerrier) -> bool:
    """
    >>> est_vivant({'ptsVie': 0})
    False
    """
    assert isinstance(guerrier, dict), "un guerrier est un dictionnaire"
    return guerrier["ptsVie"] >= 1


def donne_un_coup(guerrier: Guerrier) -> int:
    touche = random.random() < guerrier["adresse"] / 100
    return guerrier["force"] if touche and est_vivant(guerrier) else 0


def prend_un_coup(guerrier: Guerrier, coup: int) -> Guerrier:
    assert coup >= 0
    degats = round(coup * (1 - guerrier["armure"] / 100))
    guerrier["ptsVie"] -= min(degats, guerrier["ptsVie"])
    return guerrier


def attaque(premier: Guerrier, second: Guerrier) -> None:
    for frappeur, cible in ((premier, second), (second, premier)):
        for _ in range(frappeur["nbCoups"]):
            prend_un_coup(cible, donne_un_coup(frappeur))


def moyenne_caracteristique(equipe: Dict[str, Guerrier], cle: str) -> float:
    return mean(g[cle] for g in equipe.values())


def les_plus(equipe: Dict[str, Guerrier], cle: str) -> List[str]:
    record = max((g[cle] for g in equipe.values()), default=None)
    return sorted(nom for nom, g in equipe.items() if g[cle] == record)


if __name__ == "__main__":
    import doctest
    doctest.testmod()
