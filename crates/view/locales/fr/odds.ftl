## Odds and simulations

left-wins = Victoire à gauche
right-wins = Victoire à droite
nobody-wins = Match nul
odds-exact = Probabilités exactes
odds-simulated = Probabilités simulées : le calcul exact dépasserait le budget
length-title = Durée en manches (moyenne { $mean })
health-title-left = PV restants à gauche, en cas de victoire
health-title-right = PV restants à droite, en cas de victoire
column-battles = combats
column-interval = intervalle à 95 %
battles-played = Combats joués : { $count } (numéros { $range })
run-interrupted = Interrompu : ces chiffres sont ceux des combats déjà terminés.
figures-title = Moyenne par combat
column-dealt = infligés
column-taken = subis
column-healing = soins
column-reactions = réactions
column-ultimates = ultimes
column-survival = survie

## Dice

pool-plain = { $pool }, sans dé libre
pool-exploding = { $pool }, dé libre explosif
pool-dropping = { $pool }, dé libre avec retrait sur un 1
pool-mean = Moyenne : { $mean }
pool-at-least = Au moins { $total }
pool-against = Au moins autant que { $pool }
roll-complication = Le dé libre fait 1 : complication.
roll-dropped = Le dé libre fait 1, on retire donc : { $dice }.
roll-key-dropped = Les dés entre parenthèses sont écartés.
roll-key-success = Une étoile marque un succès.
roll-succeeds = Réussite : il fallait { $total }.
roll-fails = Échec : il fallait { $total }.
progress = { $percent } % (Ctrl-C pour arrêter)
