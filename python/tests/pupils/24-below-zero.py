from random import random

def est_vivant(G):
    return G["ptsVie"] > 0

def donne_un_coup(G):
    if est_vivant(G) and random() < G["adresse"] / 100:
        return G["force"]
    return 0

def prend_un_coup(G, F):
    G["ptsVie"] -= F - round(F * G["armure"] / 100)
    return G

def attaque(G1, G2):
    for I in range(G1["nbCoups"]):
        prend_un_coup(G2, donne_un_coup(G1))
    if est_vivant(G2):
        for I in range(G2["nbCoups"]):
            prend_un_coup(G1, donne_un_coup(G2))

def moyenne_caracteristique(E, C):
    S = 0
    for N in E:
        S += E[N][C]
    return S / len(E)

def les_plus(E, C):
    M = max(E[N][C] for N in E)
    L = []
    for N in E:
        if E[N][C] == M:
            L += [N]
    return L
