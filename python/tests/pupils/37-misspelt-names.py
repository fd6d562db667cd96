import random

def estVivant(g):
    return g['ptsVie'] > 0

def donne_un_coup(g):
    if estVivant(g) and random.randint(1, 100) <= g['adresse']:
        return g['force']
    return 0

def prend_un_coup(g, coup):
    g['ptsVie'] = max(0, g['ptsVie'] - coup + round(coup * g['armure'] / 100))
    return g

def attaque(a, b):
    for i in range(a['nbCoups']):
        prend_un_coup(b, donne_un_coup(a))
    if estVivant(b):
        for i in range(b['nbCoups']):
            prend_un_coup(a, donne_un_coup(b))

def moyenne_caractéristique(e, c):
    return sum(g[c] for g in e.values()) / len(e)

def les_plus(e, c):
    haut = max(g[c] for g in e.values())
    return [n for n in e if e[n][c] == haut]
