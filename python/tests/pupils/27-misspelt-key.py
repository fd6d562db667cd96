import random

def est_vivant(g):
    return g['ptsVie'] > 0

def donne_un_coup(g):
    if g['ptsVie'] > 0:
        if random.randint(1, 100) <= g['adresse']:
            return g['force']
        else:
            return 0
    else:
        return 0

def prend_un_coup(g, coup):
    perdu = coup - round(coup * g['armure'] / 100)
    g['ptsvie'] = max(0, g['ptsVie'] - perdu)
    return g

def attaque(a, b):
    for i in range(a['nbCoups']):
        coup = donne_un_coup(a)
        prend_un_coup(b, coup)
    for i in range(b['nbCoups']):
        coup = donne_un_coup(b)
        prend_un_coup(a, coup)

def moyenne_caracteristique(equipe, c):
    somme = 0
    for g in equipe:
        somme = somme + equipe[g][c]
    moyenne = somme / len(equipe)
    return moyenne

def les_plus(equipe, c):
    plus = max([equipe[g][c] for g in equipe])
    return [g for g in equipe if equipe[g][c] == plus]
