import random
def est_vivant(g) : return g['ptsVie'] > 0
def donne_un_coup(g) :
    r = random.randint(1,100)
    if r > g['adresse'] or not est_vivant(g) : return 0
    return g['force']
def prend_un_coup(g,c) :
    g['ptsVie'] = max(0, g['ptsVie'] - int(c*(100-g['armure'])/100))
    return g
def attaque(a,b) :
    for i in range(a['nbCoups']) : prend_un_coup(b,donne_un_coup(a))
    for i in range(b['nbCoups']) : prend_un_coup(a,donne_un_coup(b))
def moyenne_caracteristique(e,c) : return sum(e[i][c] for i in e)/len(e)
def les_plus(e,c) : return [i for i in e if e[i][c] == max(e[j][c] for j in e)]
