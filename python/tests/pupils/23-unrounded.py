import random

def est_vivant(g):
    """dit si g est vivant"""
    return g['ptsVie'] > 0

def donne_un_coup(g):
    """valeur du coup de g"""
    return g['force'] if est_vivant(g) and random.randint(1, 100) in range(1, g['adresse'] + 1) else 0

def prend_un_coup(g, coup):
    """g prend le coup"""
    g['ptsVie'] = max(0, g['ptsVie'] - coup * (1 - g['armure'] / 100))
    return g

def attaque(g1, g2):
    """g1 attaque g2"""
    for _ in range(g1['nbCoups']):
        prend_un_coup(g2, donne_un_coup(g1))
    if not est_vivant(g2):
        return
    for _ in range(g2['nbCoups']):
        prend_un_coup(g1, donne_un_coup(g2))

def moyenne_caracteristique(equipe, c):
    """moyenne de c"""
    return round(sum(g[c] for g in equipe.values()) / len(equipe), 1)

def les_plus(equipe, c):
    """les meilleurs en c"""
    haut = max(equipe[n][c] for n in equipe)
    return [n for n in equipe if equipe[n][c] == haut]
