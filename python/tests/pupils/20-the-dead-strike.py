import random

# question 1
def est_vivant(guerrier):
    vivant = False
    if guerrier['ptsVie'] > 0:
        vivant = True
    return vivant

# question 2
def donne_un_coup(guerrier):
    if random.random() * 100 < guerrier['adresse']:
        return guerrier['force']
    return 0

# question 3
def prend_un_coup(guerrier, coup):
    for i in range(coup - round(coup * guerrier['armure'] / 100)):
        if guerrier['ptsVie'] > 0:
            guerrier['ptsVie'] -= 1
    return guerrier

# question 4
def attaque(a, b):
    for i in range(a['nbCoups']):
        prend_un_coup(b, donne_un_coup(a))
    if est_vivant(b):
        for i in range(b['nbCoups']):
            prend_un_coup(a, donne_un_coup(b))

# question 5
def moyenne_caracteristique(equipe, c):
    total, nombre = 0, 0
    for nom in equipe:
        total, nombre = total + equipe[nom][c], nombre + 1
    return total / nombre

# question 6
def les_plus(equipe, c):
    noms = []
    for nom in equipe:
        if not any(equipe[autre][c] > equipe[nom][c] for autre in equipe):
            noms.append(nom)
    return noms
