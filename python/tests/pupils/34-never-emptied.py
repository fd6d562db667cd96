import random

def est_vivant(g):
    if g['ptsVie'] == 0:
        return False
    return True

def donne_un_coup(g):
    if est_vivant(g):
        if g['adresse'] >= random.randint(1, 100):
            return g['force']
    return 0

def prend_un_coup(g, coup):
    vie = g['ptsVie'] - (coup - round(g['armure'] / 100 * coup))
    if vie < 0:
        vie = 0
    g['ptsVie'] = vie
    return g

def attaque(g1, g2):
    for loop in range(g1['nbCoups']):
        prend_un_coup(g2, donne_un_coup(g1))
    for loop in range(g2['nbCoups']):
        prend_un_coup(g1, donne_un_coup(g2))

def moyenne_caracteristique(equipe, c):
    notes = []
    for nom in equipe:
        notes.append(equipe[nom][c])
    return sum(notes) / len(notes)

def les_plus(equipe, c):
    maxi = 0
    noms = []
    for nom in equipe:
        if equipe[nom][c] >= maxi:
            maxi = equipe[nom][c]
            noms.append(nom)
    return noms
