VIE, FORCE, ADRESSE, COUPS, ARMURE = "ptsVie force adresse nbCoups armure".split()
journal = []

def trace(fonction):
    def tracee(*args):
        resultat = fonction(*args)
        journal.append(fonction.__name__)
        return resultat
    return tracee

def est_vivant(g):
    return 0 < g[VIE]

@trace
def donne_un_coup(g):
    if not est_vivant(g) or hasard.randint(1, 100) > g[ADRESSE]:
        return 0
    return g[FORCE]

@trace
def prend_un_coup(g, coup):
    g[VIE] = max([0, g[VIE] - coup + (coup * g[ARMURE] + 50) // 100])
    return g

def attaque(a, b):
    tours = [(a, b)] * a[COUPS] + [(b, a)] * b[COUPS]
    while tours:
        x, y = tours.pop(0)
        prend_un_coup(y, donne_un_coup(x))

def valeurs(equipe, c):
    return {nom: g[c] for nom, g in equipe.items()}

def moyenne_caracteristique(equipe, c):
    m = sum(valeurs(equipe, c).values()) / len(equipe)
    return int(m) if m == int(m) else m

def les_plus(equipe, c):
    v = valeurs(equipe, c)
    return list(filter(lambda nom: v[nom] == max(v.values()), v))

if __name__ == '__main__':
    import random as hasard
    hasard.seed(2024)
