def est_vivant(g):
    return True if g['ptsVie'] > 0 else False

def donne_un_coup(g):
    if est_vivant(g) and random.randint(1, 100) <= g['adresse']:
        return g['force']
    return 0

def prend_un_coup(g, valeur):
    absorbe = valeur * g['armure'] // 100
    g['ptsVie'] = max(g['ptsVie'] + absorbe - valeur, 0)
    return g

def attaque(att, dfs):
    for c in range(att['nbCoups']):
        dfs = prend_un_coup(dfs, donne_un_coup(att))
    for c in range(dfs['nbCoups']):
        att = prend_un_coup(att, donne_un_coup(dfs))
    return att, dfs

def moyenne_caracteristique(e, c):
    return float(sum(v[c] for k, v in e.items())) / len(e.keys())

def les_plus(e, c):
    m = max(v[c] for k, v in e.items())
    return [k for k, v in e.items() if v[c] == m]
