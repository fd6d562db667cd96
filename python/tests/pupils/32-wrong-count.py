import random as rd

def est_vivant(d):
    return d['ptsVie'] > 0

def donne_un_coup(d):
    if est_vivant(d) and rd.randint(1, 100) <= d['adresse']:
        return d['force']
    return 0

def prend_un_coup(d, n):
    d['ptsVie'] = max(0, d['ptsVie'] - n + int(n * d['armure'] / 100))
    return d

def attaque(d1, d2):
    for i in range(d1['nbCoups']):
        prend_un_coup(d2, donne_un_coup(d1))
    if est_vivant(d2):
        for i in range(d1['nbCoups']):
            prend_un_coup(d1, donne_un_coup(d2))

def moyenne_caracteristique(dico, cle):
    return sum(dico[i][cle] for i in dico) / len(dico)

def les_plus(dico, cle):
    tab = [dico[i][cle] for i in dico]
    tab.sort()
    return [i for i in dico if dico[i][cle] == tab[len(tab) - 1]]
