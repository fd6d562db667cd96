import random

def est_vivant(g):
    return g['ptsVie'] > 0

def donne_un_coup(g):
    if not est_vivant(g):
        return 0
    return g['force'] if random.randint(1, 100) <= g['adresse'] else 0

def prend_un_coup(g, coup):
    g['ptsVie'] -= min(g['ptsVie'], coup - round(coup * g['armure'] / 100))
    return g

def attaque(a, b):
    for x, y in (a, b), (b, a):
        for i in range(x['nbCoups']):
            prend_un_coup(y, donne_un_coup(x))

def moyenne_caracteristique(equipe, c):
    s = 0
    for nom in equipe:
        s += equipe[nom][c]
    return s / 2

def les_plus(equipe, c):
    return max(equipe, key=lambda nom: equipe[nom][c])
