import random

def est_vivant(guerrier):
    return guerrier['ptsVie'] > 0

def donne_un_coup(guerrier):
    if est_vivant(guerrier) and random.randint(1, 100) <= guerrier['adresse']:
        return guerrier['force']
    return 0

def prend_un_coup(guerrier, coup):
    protection = round(coup * guerrier['armure'] / 100)
    guerrier['ptsVie'] = max(0, guerrier['ptsVie'] - (coup - protection))
    return guerrier

def attaque(g1, g2):
    for i in range(g1['nbCoups']):
        prend_un_coup(g2, donne_un_coup(g1))
    if est_vivant(g2):
        for i in range(g2['nbCoups']):
            prend_un_coup(g1, donne_un_coup(g2))

def moyenne_caracteristique(equipe, carac):
    total = 0
    for nom in equipe:
        total = total + equipe[nom][carac]
    return total / len(equipe)

def les_plus(equipe, carac):
    maxi = max(g[carac] for g in equipe.values())
    return [nom for nom in equipe if equipe[nom][carac] == maxi]
