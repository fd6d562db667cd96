import random
de = random.randint(1, 100)

def est_vivant(g):
    return g['ptsVie'] > 0

def donne_un_coup(g):
    if de <= g['adresse'] and est_vivant(g):
        return g['force']
    return 0

def prend_un_coup(g, x):
    g['ptsVie'] = g['ptsVie'] - x + round(x * g['armure'] / 100)
    if est_vivant(g) == False:
        g['ptsVie'] = 0
    return g

def attaque(a, b):
    n = a['nbCoups']
    while n != 0:
        prend_un_coup(b, donne_un_coup(a))
        n -= 1
    n = b['nbCoups']
    while n != 0:
        prend_un_coup(a, donne_un_coup(b))
        n -= 1

def moyenne_caracteristique(e, c):
    return sum(g[c] for g in list(e.values())) / len(list(e))

def les_plus(e, c):
    couples = sorted(((g[c], n) for n, g in e.items()), reverse=True)
    return [n for v, n in couples if v == couples[0][0]]
