import random
def est_vivant(g):
    return g['ptsVie'] >= 0
def donne_un_coup(g):
    if est_vivant(g) == True:
        if random.randint(1, 100) <= g['adresse']:
            return g['force']
    return 0
def prend_un_coup(g, c):
    g['ptsVie'] = max(g['ptsVie'] - (c - round(c * g['armure'] / 100)), 0)
    return g
def attaque(g1, g2):
    for i in range(g1['nbCoups']):
        prend_un_coup(g2, donne_un_coup(g1))
    if est_vivant(g2):
        for i in range(g2['nbCoups']):
            prend_un_coup(g1, donne_un_coup(g2))
def moyenne_caracteristique(eq, car):
    return sum([eq[x][car] for x in eq]) / len(eq)
def les_plus(eq, car):
    return [x for x in eq if eq[x][car] == max([eq[y][car] for y in eq])]
