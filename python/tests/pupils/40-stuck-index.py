import random

def est_vivant(g):
    return g['ptsVie'] > 0

def donne_un_coup(g):
    if not est_vivant(g):
        return 0
    if random.randint(1, 100) <= g['adresse']:
        return g['force']

def prend_un_coup(g, coup):
    g['ptsVie'] = max(0, g['ptsVie'] - coup + round(coup * g['armure'] / 100))
    return g

def attaque(a, b):
    for i in range(a['nbCoups']):
        prend_un_coup(b, donne_un_coup(a))
    for i in range(b['nbCoups']):
        prend_un_coup(a, donne_un_coup(b))

def moyenne_caracteristique(equipe, c):
    noms = list(equipe)
    i = somme = 0
    while i < len(noms):
        somme += equipe[noms[i]][c]
    i += 1
    return somme / len(noms)

def les_plus(equipe, c):
    meilleurs = []
    for nom in equipe:
        if meilleurs and equipe[nom][c] > equipe[meilleurs[0]][c]:
            meilleurs.clear()
        if not meilleurs or equipe[nom][c] == equipe[meilleurs[0]][c]:
            meilleurs.append(nom)
    return meilleurs
