from random import randint
def est_vivant(g):
  return g["ptsVie"]>0
def donne_un_coup(g):
  if g["ptsVie"]<=0:
    return 0
  if randint(1,100)<g["adresse"]:
    return g["force"]
  return 0
def prend_un_coup(g,f):
  d=f-round(f*(g["armure"]/100))
  g["ptsVie"]=max(0,g["ptsVie"]-d)
  return g
def attaque(a,b):
  for i in range(a["nbCoups"]):
    if est_vivant(b):
      prend_un_coup(b,donne_un_coup(a))
  for i in range(b["nbCoups"]):
    if est_vivant(a):
      prend_un_coup(a,donne_un_coup(b))
def moyenne_caracteristique(e,c):
  t=[e[k][c] for k in e]
  return sum(t)/len(t)
def les_plus(e,c):
  t=[e[k][c] for k in e]
  return [k for k in e if e[k][c]>=max(t)]
