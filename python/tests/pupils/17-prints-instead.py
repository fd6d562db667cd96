import random

def est_vivant(g):
    print(g['ptsVie'] > 0)

def donne_un_coup(g):
    n = random.randint(1, 100)
    if est_vivant(g) and n <= g['adresse']:
        return g['force']
    else:
        return 0

def prend_un_coup(g, n):
    v = g['ptsVie'] - round(n - n * g['armure'] / 100)
    g['ptsVie'] = v if v > 0 else 0
    return g

def attaque(g, h):
    for i in range(g['nbCoups']):
        prend_un_coup(h, donne_un_coup(g))
    if est_vivant(h):
        for i in range(h['nbCoups']):
            prend_un_coup(g, donne_un_coup(h))

def moyenne_caracteristique(e, c):
    s = 0
    for g in e.values():
        s += g[c]
    print(s / len(e))

def les_plus(e, c):
    t = sorted([g[c] for g in e.values()])
    return [n for n in e if e[n][c] == t[-1]]
