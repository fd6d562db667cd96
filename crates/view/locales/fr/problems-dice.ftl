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

problem-other_dice = le d{ $faces } n'est pas pris en charge ici : un personnage lance des dés à six faces
    .fix = Écrivez par exemple 4D+2 ou 3D6.
problem-not_a_roll = « { $found } » est illisible après « { $read } »
    .fix = Écrivez par exemple 2d6+1d4+3, 4d6kh3, 2d20kl1, 6d10>=7 ou 4D+2. Seul le dé libre explose, et 4dF s'écrit d3+d3+d3+d3-8.
problem-coins_or_points = « { $found } » est ambigu : le dernier nombre peut désigner les faces des dés, ou des points à ajouter
    .fix = Écrivez { $as_points } pour des points, ou d2+d2 pour des dés à deux faces.
problem-bad_faces = « { $found } » : un dé a de 2 à { $limit } faces
problem-bad_keep = « { $found } » doit garder au moins un dé, et pas plus qu'il n'en lance
problem-certain_success = « { $found } » compte les dés qui réussissent, or les { $faces } faces donneraient le même verdict
    .fix = Pour comparer le total, donnez ce nombre comme total à atteindre.
problem-compared_total = « { $found } » compare un nombre : une comparaison suit directement des dés, et compte ceux qui réussissent
    .fix = Pour comparer le total, donnez ce nombre comme total à atteindre.
problem-too_many_other_dice = un jet compte { $limit } dés au plus, sauf s'il ne fait qu'additionner des d6
problem-too_many_totals = la somme des dés d'un jet peut atteindre { $limit } au plus
problem-too_many_kept_totals = la somme des dés gardés parmi d'autres peut atteindre { $limit } au plus
problem-not_a_precision = « { $found } » n'est pas un pourcentage de 0,0001 % à 50 %
    .fix = Écrivez-le avec son signe, comme 2% ou 0,1%
problem-not_a_range = « { $found } » n'est pas un intervalle A..B où A est inférieur à B
    .fix = 0..1000 joue les combats 0 à 999.
problem-over_budget = le calcul exact de ces probabilités dépasse un budget de { $budget }
    .fix = Retirez { $exact_argument } pour les simuler, ou augmentez { $budget_argument }, par exemple à { $larger }.
