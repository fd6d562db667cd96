import random
helmut = {'ptsVie': 100, 'force': 6, 'adresse': 75, 'nbCoups': 3, 'armure': 30}
olga = {'ptsVie': 98, 'force': 8, 'adresse': 90, 'nbCoups': 2, 'armure': 35}
winners = {'Helmut': helmut, 'Olga': olga}

def est_vivant(g):
    return g['ptsVie'] > 0

def donne_un_coup(g):
    ok = random.randint(1, 100) <= g['adresse']
    if ok and est_vivant(g):
        return g['force']
    return 0

def prend_un_coup(g, c):
    g['ptsVie'] = max(0, g['ptsVie'] - (c - round(c * g['armure'] / 100)))
    return g

def attaque(a, b):
    [prend_un_coup(b, donne_un_coup(a)) for i in range(a['nbCoups'])]
    [prend_un_coup(a, donne_un_coup(b)) for i in range(b['nbCoups'])]

def moyenne_caracteristique(equipe, c):
    return sum(g[c] for g in winners.values()) / len(winners)

def les_plus(equipe, c):
    m = max(g[c] for g in equipe.values())
    return [n for n in equipe if equipe[n][c] == m]

print(prend_un_coup(helmut, 8), moyenne_caracteristique(winners, 'ptsVie'))
