import random

def est_vivant(g):
    return g['ptsVie'] > 0

def donne_un_coup(g):
    return g['force'] if random.randint(1, 100) <= g['adresse'] * est_vivant(g) else 0

def prend_un_coup(coup, g):
    g['ptsVie'] = max(0, g['ptsVie'] - coup + round(coup * g['armure'] / 100))
    return g

def attaque(a, b):
    for i in range(a['nbCoups']):
        prend_un_coup(donne_un_coup(a), b)
    for i in range(b['nbCoups']):
        prend_un_coup(donne_un_coup(b), a)

def moyenne_caracteristique(e, c):
    return sum(x[c] for x in e.values()) / len(e)

def les_plus(e, c):
    seuil = max(x[c] for x in e.values())
    return list({n for n in e if e[n][c] == seuil})
