from random import randint

def est_vivant(joueur):
    return joueur['ptsVie'] > 0

def donne_un_coup(joueur):
    if est_vivant(joueur) and randint(1, 100) <= joueur['adresse']:
        return joueur['force']
    return 0

def prend_un_coup(joueur, degats):
    degats -= round(degats * joueur['armure'] / 100)
    joueur['ptsVie'] = max(joueur['ptsVie'] - degats, 0)
    return joueur

def attaque(j1, j2):
    while est_vivant(j1) and est_vivant(j2):
        for i in range(j1['nbCoups']):
            prend_un_coup(j2, donne_un_coup(j1))
        for i in range(j2['nbCoups']):
            prend_un_coup(j1, donne_un_coup(j2))

def moyenne_caracteristique(team, carac):
    a = 0
    for j in team.values():
        a += j[carac]
    return a / len(team)

def les_plus(team, carac):
    a = max(j[carac] for j in team.values())
    return [n for n in team.keys() if team[n][carac] == a]
