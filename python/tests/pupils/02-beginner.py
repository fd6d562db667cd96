from random import *
helmut={'ptsVie':100,'force':6,'adresse':75,'nbCoups':3,'armure':30}
olga={'ptsVie':98,'force':8,'adresse':90,'nbCoups':2,'armure':35}
def est_vivant(x):
    if x['ptsVie']>0:
        return True
    else:
        return False
print(est_vivant(helmut))
def donne_un_coup(x):
    a=randint(0,99)
    if est_vivant(x)==False:
        return 0
    elif a<x['adresse']:
        return x['force']
    else:
        return 0
print(donne_un_coup(olga))
def prend_un_coup(x,c):
    p=int(c*x['armure']/100)
    x['ptsVie']=x['ptsVie']-c+p
    if x['ptsVie']<0:
        x['ptsVie']=0
    return x
def attaque(x,y):
    i=0
    while i<x['nbCoups']:
        prend_un_coup(y,donne_un_coup(x))
        i=i+1
    i=0
    while i<y['nbCoups'] and est_vivant(y)==True:
        prend_un_coup(x,donne_un_coup(y))
        i=i+1
    return x,y
print(attaque(helmut,olga))
def moyenne_caracteristique(e,c):
    s=0
    n=0
    for k in e.keys():
        s=s+e[k][c]
        n=n+1
    return s/n
def les_plus(e,c):
    m=-1
    l=[]
    for k in e.keys():
        if e[k][c]>m:
            m=e[k][c]
            l=[k]
        elif e[k][c]==m:
            l.append(k)
    return l
