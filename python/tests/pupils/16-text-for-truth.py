from random import randint

def est_vivant(guerrier) :
    if guerrier["ptsVie"] > 0 :
        return "Vrai"
    else :
        return "Faux"

def donne_un_coup(guerrier) :
    if est_vivant(guerrier) == "Vrai" and randint(1,100) <= guerrier["adresse"] :
        return guerrier["force"]
    return 0

def prend_un_coup(guerrier, coup) :
    guerrier["ptsVie"] -= coup - int(coup * guerrier["armure"] / 100)
    if guerrier["ptsVie"] < 0 :
        guerrier["ptsVie"] = 0
    return guerrier

def attaque(un, deux) :
    for i in range(un["nbCoups"]) :
        prend_un_coup(deux, donne_un_coup(un))
    if est_vivant(deux) == "Vrai" :
        for i in range(deux["nbCoups"]) :
            prend_un_coup(un, donne_un_coup(deux))

def moyenne_caracteristique(equipe, cle) :
    somme = 0
    for nom, guerrier in equipe.items() :
        somme += guerrier[cle]
    return somme / len(equipe)

def les_plus(equipe, cle) :
    liste = []
    record = 0
    for nom, guerrier in equipe.items() :
        if guerrier[cle] > record :
            record = guerrier[cle]
            liste = []
        if guerrier[cle] == record :
            liste.append(nom)
    return liste
