import random
import time

def est_vivant(w): return w['ptsVie'] > 0

def donne_un_coup(w):
    tirage = random.randint(0, 100)
    return w['force'] if tirage <= w['adresse'] and est_vivant(w) else 0

def prend_un_coup(w, hit):
    w['ptsVie'] = max(0, w['ptsVie'] - hit + round(hit * w['armure'] / 100))
    return w

def salve(w1, w2):
    for _ in range(w1['nbCoups']):
        prend_un_coup(w2, donne_un_coup(w1))
        time.sleep(0.3)

def attaque(w1, w2):
    salve(w1, w2)
    if est_vivant(w2): salve(w2, w1)

def moyenne_caracteristique(team, stat):
    return sum(w[stat] for w in team.values()) / max(1, len(team))

def les_plus(team, stat):
    best = max(team.values(), key=lambda w: w[stat])
    return [name for name in team if team[name][stat] == best[stat]]
