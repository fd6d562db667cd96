import copy
import random

def est_vivant(guerrier):
    return guerrier["ptsVie"] > 0

def donne_un_coup(guerrier):
    reussite = random.randrange(0, 100) < guerrier["adresse"]
    return guerrier["force"] if (reussite and est_vivant(guerrier)) else 0

def prend_un_coup(guerrier, coup):
    nouveau = copy.copy(guerrier)
    nouveau["ptsVie"] = max(0, guerrier["ptsVie"] - coup + round(coup * guerrier["armure"] / 100))
    return nouveau

def attaque(a, b):
    for _ in range(a["nbCoups"]):
        b.update(prend_un_coup(b, donne_un_coup(a)))
    for _ in range(b["nbCoups"]):
        a.update(prend_un_coup(a, donne_un_coup(b)))

def moyenne_caracteristique(equipe, caracteristique):
    valeurs = [guerrier[caracteristique] for guerrier in equipe.values()]
    return sum(valeurs) / len(valeurs)

def les_plus(equipe, caracteristique):
    valeurs = [guerrier[caracteristique] for guerrier in equipe.values()]
    return [nom for nom, v in zip(equipe, valeurs) if v == max(valeurs)]
