import random

def est_vivant(g):
    return g['ptsVie'] > 0

def donne_un_coup(g):
    chance = random.randint(1, 100)
    if chance <= g['adresse'] and g['ptsVie'] != 0:
        return g['force']
    return 0

def prend_un_coup(g, coup):
    g['ptsVie'] = max(0, g['ptsVie'] - round(coup * (100 - g['armure']) / 100))
    return g

def attaque(a, b):
    coup = donne_un_coup(a)
    for i in range(a['nbCoups']):
        prend_un_coup(b, coup)
    if est_vivant(b):
        coup = donne_un_coup(b)
        for i in range(b['nbCoups']):
            prend_un_coup(a, coup)

def moyenne_caracteristique(e, c):
    return sum([g[c] for g in e.values()]) / len(e)

def les_plus(e, c):
    r, m = [], None
    for n, g in e.items():
        if m is None or g[c] > m:
            r, m = [n], g[c]
        elif g[c] == m:
            r.append(n)
    return r
