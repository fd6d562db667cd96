import random


class Guerrier:
    def __init__(self, fiche):
        self.fiche = fiche

    @property
    def vivant(self):
        return self.fiche["ptsVie"] > 0

    def coup(self):
        if self.vivant and random.randint(1, 100) <= self.fiche["adresse"]:
            return self.fiche["force"]
        return 0

    def encaisse(self, coup):
        perte = coup - round(self.fiche["armure"] * coup / 100)
        self.fiche["ptsVie"] = max(self.fiche["ptsVie"] - perte, 0)

    def frappe(self, autre):
        for _ in range(self.fiche["nbCoups"]):
            autre.encaisse(self.coup())


def est_vivant(g):
    return Guerrier(g).vivant


def donne_un_coup(g):
    return Guerrier(g).coup()


def prend_un_coup(g, coup):
    Guerrier(g).encaisse(coup)
    return g


def attaque(a, b):
    Guerrier(a).frappe(Guerrier(b))
    Guerrier(b).frappe(Guerrier(a))


def moyenne_caracteristique(equipe, c):
    if not equipe:
        raise ValueError("équipe vide")
    return sum(g[c] for g in equipe.values()) / len(equipe)


def les_plus(equipe, c):
    groupes = {}
    for nom, g in equipe.items():
        groupes.setdefault(g[c], []).append(nom)
    return groupes[max(groupes)]
