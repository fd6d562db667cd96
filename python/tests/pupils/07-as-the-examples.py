import random

def est_vivant(perso):
    return perso.get('ptsVie') != 0

def donne_un_coup(perso):
    coup = 0
    if est_vivant(perso):
        if random.uniform(0, 100) < perso.get('adresse'):
            coup = perso.get('force')
    return coup

def prend_un_coup(perso, force):
    perso['ptsVie'] -= force - (force * perso['armure']) // 100
    if not perso['ptsVie'] > 0:
        perso['ptsVie'] = 0
    return perso

def attaque(p1, p2):
    for k in range(0, p1['nbCoups']):
        c = donne_un_coup(p1)
        if c != 0:
            prend_un_coup(p2, c)
    for k in range(0, p2['nbCoups']):
        c = donne_un_coup(p2)
        if c != 0:
            prend_un_coup(p1, c)
    print(p1, p2)

def moyenne_caracteristique(equipe, cara):
    somme = 0
    for perso in equipe.values():
        somme += perso[cara]
    return round(somme / len(equipe))  # 96 et pas 96.0

def les_plus(equipe, cara):
    meilleur = max([p[cara] for p in equipe.values()])
    noms = [n for n in equipe if equipe[n][cara] == meilleur]
    if len(noms) == 1:
        return noms[0]
    return noms
