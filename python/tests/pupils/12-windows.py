# Créé le lundi, en salle 12
import os
import random

def est_vivant(héros):
    return héros["ptsVie"] > 0

def donne_un_coup(héros):
    dé = random.randrange(1, 101)
    réussi = dé <= héros["adresse"]
    if réussi and est_vivant(héros):
        return héros["force"]
    return 0

def prend_un_coup(héros, coup):
    dégâts = coup - round(coup / 100 * héros["armure"])
    if dégâts >= héros["ptsVie"]:
        héros["ptsVie"] = 0
    else:
        héros["ptsVie"] -= dégâts
    return héros

def attaque(héros, défenseur):
    for i in range(1, héros["nbCoups"] + 1):
        prend_un_coup(défenseur, donne_un_coup(héros))
    for i in range(1, défenseur["nbCoups"] + 1):
        prend_un_coup(héros, donne_un_coup(défenseur))
    return [héros, défenseur]

def moyenne_caracteristique(équipe, clé):
    try:
        return sum(h[clé] for h in équipe.values()) / len(équipe)
    except ZeroDivisionError:
        return "L'équipe est vide"

def les_plus(équipe, clé):
    noms = list(équipe.keys())
    résultat = [noms[0]]
    for i in range(1, len(noms)):
        if équipe[noms[i]][clé] > équipe[résultat[0]][clé]:
            résultat = [noms[i]]
        elif équipe[noms[i]][clé] == équipe[résultat[0]][clé]:
            résultat.append(noms[i])
    return résultat

input("Appuyez sur Entrée pour fermer…")
