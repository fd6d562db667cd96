import random
def est_vivant(g):
	return g['ptsVie']>0
def donne_un_coup(g):
	if g['ptsVie']>0 and random.randint(1,100)<=g['adresse']: return g['force']
	else: return 0
def prend_un_coup(g,c):
	g['ptsVie']=max(0,g['ptsVie']-(c-c*g['armure']//100))
	return(g)
def attaque(a,b):
	if a['ptsVie']>0:
		for i in range(a['nbCoups']):
			if random.randint(1,100)<=a['adresse']:
				b['ptsVie']=max(0,b['ptsVie']-(a['force']-a['force']*b['armure']//100))
	if b['ptsVie']>0:
		for i in range(b['nbCoups']):
			if random.randint(1,100)<=b['adresse']:
				a['ptsVie']=max(0,a['ptsVie']-(b['force']-b['force']*a['armure']//100))
def moyenne_caracteristique(e,c):
	m=0
	for n in e: m+=e[n][c]/len(e)
	return m
def les_plus(e,c):
	m=0
	for n in e:
		if e[n][c]>m: m=e[n][c]
	r=[]
	for n in e:
		if e[n][c]==m: r=r+[n]
	return r
