import random as r
est_vivant = lambda g: bool(g['ptsVie'])
donne_un_coup = lambda g: g['force'] * est_vivant(g) * (r.randrange(100) < g['adresse'])
prend_un_coup = lambda g, c: g.update(ptsVie=max(0, g['ptsVie'] - c + c * g['armure'] // 100)) or g
attaque = lambda a, b: [prend_un_coup(y, donne_un_coup(x)) for x, y in [(a, b), (b, a)] for _ in range(x['nbCoups'])]
moyenne_caracteristique = lambda e, c: sum(map(lambda g: g[c], e.values())) / len(e) if e else None
les_plus = lambda e, c: [n for n in e if all(e[n][c] >= g[c] for g in e.values())]
