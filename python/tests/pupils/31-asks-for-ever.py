import random

def est_vivant(g):
    return g["ptsVie"] > 0

def donne_un_coup(g):
    return g["force"] * (g["ptsVie"] > 0 and random.randint(1, 100) <= g["adresse"])

def prend_un_coup(g, c):
    g["ptsVie"] = max(0, g["ptsVie"] - c + round(c * g["armure"] / 100))
    return g

def demande(question):
    while True:
        try:
            return int(input(question))
        except:
            continue

def attaque(a, b):
    while True:
        try:
            for i in range(demande("Combien de coups ? ")):
                prend_un_coup(b, donne_un_coup(a))
            break
        except BaseException as erreur:
            print("Recommence", erreur)

def moyenne_caracteristique(e, c):
    return sum(g[c] for g in e.values()) / len(e)

def les_plus(e, c):
    return [n for n, g in e.items() if g[c] == max(h[c] for h in e.values())]
