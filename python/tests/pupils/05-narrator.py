from random import randint
from time import sleep

def est_vivant(g):
    return g["ptsVie"] > 0

def donne_un_coup(g):
    if not est_vivant(g):
        print("Un mort ne frappe pas 💀")
        return 0
    if randint(1, 100) > g["adresse"]:
        print("Raté !")
        return 0
    print("Touché ⚔")
    return g["force"]

def prend_un_coup(g, coup):
    g["ptsVie"] = max(g["ptsVie"] - coup + int(coup * g["armure"] / 100 + 0.5), 0)
    print(f"Il reste {g['ptsVie']} points de vie")
    return g

def attaque(a, b):
    print("=== ATTAQUE ===")
    for n in range(a["nbCoups"]):
        sleep(1)
        prend_un_coup(b, donne_un_coup(a))
        if not est_vivant(b):
            return "Victoire"
    for n in range(b["nbCoups"]):
        sleep(1)
        prend_un_coup(a, donne_un_coup(b))
    return "Fin du tour"

def moyenne_caracteristique(equipe, c):
    if equipe == {}:
        print("Équipe vide")
        return 0
    return round(sum([g[c] for g in equipe.values()]) / len(equipe), 2)

def les_plus(equipe, c):
    valeurs = [g[c] for g in equipe.values()]
    return [nom for nom, g in equipe.items() if g[c] == max(valeurs)]

helmut = {'ptsVie': 100, 'force': 6, 'adresse': 75, 'nbCoups': 3, 'armure': 30}
olga = {'ptsVie': 98, 'force': 8, 'adresse': 90, 'nbCoups': 2, 'armure': 35}
while est_vivant(helmut) and est_vivant(olga):
    attaque(helmut, olga)
    sleep(2)
