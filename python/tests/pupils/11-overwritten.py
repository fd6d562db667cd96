import random

def est_vivant(g):
    return g['ptsVie'] > 0

def donne_un_coup(g):
    return g['force'] if est_vivant(g) and 100 * random.random() < g['adresse'] else 0

def prend_un_coup(g, coup):
    g['ptsVie'] = max(0, g['ptsVie'] - coup + round(coup * g['armure'] * 0.01))
    return g

def attaque(a, b):
    for coup in [donne_un_coup(a) for i in range(a['nbCoups'])]:
        prend_un_coup(b, coup)
    for coup in [donne_un_coup(b) for i in range(b['nbCoups'])]:
        prend_un_coup(a, coup)

def moyenne_caracteristique(e, c):
    return sum(e[n][c] for n in e) / len(e)

def les_plus(e, c):
    return [n for n in e if e[n][c] == max(g[c] for g in e.values())]

helmut = {'ptsVie': 100, 'force': 6, 'adresse': 75, 'nbCoups': 3, 'armure': 30}
olga = {'ptsVie': 98, 'force': 8, 'adresse': 90, 'nbCoups': 2, 'armure': 35}
winners = {'Helmut': helmut, 'Olga': olga}
attaque = attaque(helmut, olga)
assert les_plus(winners, 'force') == 'Helmut'
max = les_plus(winners, 'ptsVie')
sum = helmut['force'] + olga['force']
print(attaque, max, sum)
