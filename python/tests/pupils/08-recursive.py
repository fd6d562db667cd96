def est_vivant(g):
    return g['ptsVie'] > 0

def donne_un_coup(g):
    from random import choices
    if g['ptsVie'] == 0:
        return 0
    return choices([g['force'], 0], weights=[g['adresse'], 100 - g['adresse']])[0]

def prend_un_coup(g, coup):
    import math
    g['ptsVie'] = max(0, g['ptsVie'] - coup + math.floor(coup * g['armure'] / 100))
    return g

def frappe(a, b, n):
    if n > 0:
        frappe(a, prend_un_coup(b, donne_un_coup(a)), n - 1)

def attaque(a, b, riposte=True):
    frappe(a, b, a['nbCoups'])
    if riposte and est_vivant(b):
        attaque(b, a, False)

def somme(liste):
    return 0 if liste == [] else liste[0] + somme(liste[1:])

def moyenne_caracteristique(equipe, c):
    return somme([equipe[n][c] for n in equipe]) / len(equipe)

def les_plus(equipe, c):
    reste = dict(equipe)
    if len(reste) <= 1:
        return list(reste)
    nom, g = reste.popitem()
    autres = les_plus(reste, c)
    if g[c] > equipe[autres[0]][c]:
        return [nom]
    return [nom] + autres if g[c] == equipe[autres[0]][c] else autres
