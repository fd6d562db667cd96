import random

def est_vivant(g):
    return g['ptsVie'] > 0

def donne_un_coup(g):
    if est_vivant(g) and random.randint(1, 100) <= g['adresse']:
        return g['force']
    return 0

def prend_un_coup(g, coup):
    g['ptsVie'] -= coup - round(coup * g['armure'] / 100)
    if g['ptsVie'] < 0
        g['ptsVie'] = 0
    return g

def attaque(a, b):
    for i in range(a['nbCoups']):
        prend_un_coup(b, donne_un_coup(a))
    for i in range(b['nbCoups']):
        prend_un_coup(a, donne_un_coup(b))

"""
ancienne version :
def les_plus(e, c):
    return
"""

def moyenne_caracteristique(e, c):
    return sum(g[c] for g in e.values()) / len(e)

def les_plus(e, c):
    return [n for n in e if e[n][c] == max(g[c] for g in e.values())]
