import random
joueur = input("Ton pseudo ? ")
print("Bienvenue", joueur)

def est_vivant(g):
    return not g['ptsVie'] <= 0

def donne_un_coup(g):
    urne = [g['force']] * g['adresse'] + [0] * (100 - g['adresse'])
    return random.choice(urne) if est_vivant(g) else 0

def prend_un_coup(g, f):
    g['ptsVie'] = round(g['ptsVie'] - f * (100 - g['armure']) / 100)
    if g['ptsVie'] < 0: g['ptsVie'] = 0
    return g

def attaque(a, b):
    for _ in range(a['nbCoups']): b = prend_un_coup(b, donne_un_coup(a))
    if est_vivant(b):
        for _ in range(b['nbCoups']): a = prend_un_coup(a, donne_un_coup(b))

while True:
    try:
        choix = int(input("1. Combattre  2. Quitter"))
        if choix == 2:
            break
    except:
        print("Tape un nombre")

def moyenne_caracteristique(e, c):
    l = []
    for g in e.values():
        l.append(g[c])
    return sum(l) / len(l)

def les_plus(e, c):
    ordre = sorted(e, key=lambda n: e[n][c])[::-1]
    return [n for n in ordre if e[n][c] == e[ordre[0]][c]]
exit()
