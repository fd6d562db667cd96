## Dice codes

problem-missing_dice = la valeur manque ; attendu : un code de dés
    .fix = Écrivez-le sous la forme 2D ou 3D+1.
problem-not_dice = « { $found } » n'est pas un code de dés
    .fix = Écrivez-le sous la forme 2D ou 3D+1.
problem-dice_or_points = « { $found } » est ambigu : des dés ou des points ?
    .fix = Écrivez { $as_dice } pour des dés, ou { $as_points } pour des points.
problem-faces_or_points = « { $found } » est ambigu : le dernier nombre peut désigner les faces des dés, ou des points à ajouter
    .fix = Écrivez { $as_dice } pour les dés seuls, ou { $as_points } avec les points.
problem-too_many_dice = la limite de { $limit } dés est dépassée
problem-too_many_pips = un jet ajoute ou retire { $limit } au plus

## Odds and pools

problem-other_dice = le d{ $faces } n'est pas pris en charge : les dés sont à six faces
    .fix = Écrivez par exemple 4D+2 ou 3D6.
problem-not_a_precision = « { $found } » n'est pas un pourcentage de 0,0001 % à 50 %
    .fix = Écrivez-le avec son signe, comme 0,1%
problem-not_a_range = « { $found } » n'est pas un intervalle A..B où A est inférieur à B
    .fix = 0..1000 joue les combats 0 à 999.
problem-over_budget = le calcul exact de ces probabilités dépasse un budget de { $budget }
    .fix = Retirez { $exact_argument } pour les simuler, ou augmentez { $budget_argument }, par exemple à { $larger }.
