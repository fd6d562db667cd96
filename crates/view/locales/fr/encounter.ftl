## Running an encounter

encounter-roll = { $name }, { $purpose ->
        [initiative] initiative
        [dodge] esquive
        [attack] attaque
        [damage] dégâts
       *[resistance] résistance
    } ({ $pool })
encounter-against = { $roll } contre { $total }
encounter-passes = { $name } n'attaque plus à ce tour.
encounter-imposed = Décision du meneur pour { $name } : { $wound }.
encounter-ask-plan = Que fait { $name } ?
encounter-ask-target = { $name } attaque : quelle cible ?
encounter-choice = { $target }, avec { $weapon } : { $pool } contre { $difficulty }, { $chance }
encounter-odds = À partir d'ici, chances de victoire : gauche { $left }, droite { $right }.
plan-attacks = { COUNT($count, "attaque", "attaques") }
plan-dodge = une esquive
plan-others = { COUNT($count, "autre action", "autres actions") }
plan-nothing = rien
plan-penalty = { $actions } (−{ $dice }D à chacune)
encounter-help = Pour un jet, tapez son total (17) ou chaque face (6245 ou 6 2 4 5), ou faites Entrée et Joute lance les dés. u annule, j fait jouer le tour à Joute, q quitte.
encounter-resumed = Le combat de { $file } reprend où il s'était arrêté.
encounter-undone = La dernière étape est annulée.
encounter-play-turn = Laisser Joute jouer ce tour
encounter-set-wound = Fixer la blessure de quelqu'un
encounter-undo = Annuler
encounter-leave = Quitter
encounter-finish = Terminer le combat
encounter-other-plan = d'autres actions…
encounter-modifier = Modificateur de cette attaque, comme +1D ou -5
encounter-pass = Ne plus attaquer
encounter-ask-dodge = Une esquive ?
encounter-ask-attacks = Combien d'attaques
encounter-ask-others = Combien d'autres actions
encounter-ask-who = De qui ?
encounter-ask-write = Reporter ces blessures sur les fiches ?
roll-point = point de personnage { $dice }
party-awarded = Chaque membre a reçu { COUNT($points, "point de personnage", "points de personnage") }.

## Problems

problem-no_fate_point = ce personnage n'a plus de point de destin
problem-no_point_to_spend = ce personnage a trop peu de points de personnage pour cela : { $points }
problem-out_of_turn = la rencontre attend autre chose
problem-too_many_actions = un tour compte au plus { $limit } actions
problem-not_rolled_dice = « { $found } » n'est pas un jet
    .fix = Tapez le total, comme 17, ou chaque face, comme 6245, 6 2 4 5 ou 6+2+4+5.
problem-total_or_faces = { $found } peut être le total, ou les faces
    .fix = Tapez { $faces } pour les faces, ou 0{ $found } pour le total.
problem-unlikely_total = { $found } n'est pas un total vraisemblable pour { $pool }
    .fix = Tapez un total de { $least } à { $most }, ou chaque face, comme 6245.
problem-wrong_dice_count = { $count } faces ne font pas un jet de { $pool }
    .fix = Donnez chaque dé, et un de plus chaque fois que le dé libre a fait 6 ; ou donnez le total.
problem-damaged_encounter = le fichier de cette rencontre a été modifié, et ses étapes ne s'enchaînent plus

## Help

option-points = Les points de personnage à dépenser sur le jet, chacun pour un dé explosif de plus
help-metabaron-status = Montrer un personnage en jeu : chaque total après les blessures, et sa chance
    .example = joute metabaron status anita.txt --at-least moyen
    .at_least = Un total, ou très-facile, facile, moyen, difficile, très-difficile, héroïque ou légendaire
