## A designer's own effects

effect-formula = formule { $name }
effect-cost = coûte { $cost } { $resource }
effect-accuracy = précision { $percent }
effect-hits = { COUNT($hits, "coup", "coups") }
effect-drain = draine { $percent }
effect-revive = ranime à { $percent } des PV
effect-on-enemy = sur un ennemi
effect-on-ally = sur un allié
effect-on-caster = sur soi
effect-at-random = cible au hasard
effect-purge = purge
effect-by-chance = { $effect } dans { $chance } des cas
fighter-resists = subit { $element } × { $times }
fighter-passive = passif { $status }

## What a status does

legend-own-rules = Dans les formules, a est le lanceur d'une capacité ou le porteur d'un état, et b l'autre combattant.
meaning-accuracy = sa précision est multipliée par { $percent }
meaning-dealt = il inflige { $percent } des dégâts
meaning-taken = il subit { $percent } des dégâts des coups
meaning-silence = seulement sa première capacité et la frappe de base
meaning-taunt = les coups ennemis à cible unique doivent le viser
meaning-while = seulement tant que { $condition }
meaning-amount = P devient { $amount }
meaning-stacks = se cumule jusqu'à { $most } fois
meaning-immunity = puis immunité pendant { COUNT($moves, "action", "actions") }
meaning-if = si { $condition }
meaning-chance = dans { $chance } des cas
meaning-moment = { $moment ->
        [battle_start] au début du combat
        [turn_start] au début de son tour
        [turn_end] à la fin de son tour
        [dealing] quand son coup porte
        [taking] quand il survit à un coup
        [reaction] quand il déclenche une réaction
        [knock_out] quand il abat un ennemi
        [ally_knock_out] quand un allié tombe
       *[falling] quand il devrait tomber
    }
meaning-other = { $moment ->
        [dealing] sur sa cible
        [reaction] sur sa cible
        [knock_out] sur sa cible
        [taking] sur l'attaquant
        [ally_knock_out] sur l'attaquant
        [falling] sur l'attaquant
       *[other] sur qui l'a donné
    }
meaning-allies = sur toute son équipe
meaning-enemies = sur tous les ennemis
operation-lose = −{ $amount } PV
operation-extra-turn = un tour de plus
operation-lose-turn = il passe son tour
operation-end = l'état prend fin

## In a battle

passes = { $actor } n'a aucune capacité utilisable, et passe.
misses = { $actor } manque { $target }.
returns = { $target } se relève avec { $hp } PV.
resource-changes = { $target } : { $resource } { $change } (total { $value }).
plays-again = { $target } va rejouer.
resists-status = { $status } ne prend pas sur { $target }.
status-acts = { $actor } : { $status } !
status-takes-turn = { $status } : { $target } passe son tour.
status-immune = immunité ({ $status })
badge-immune = immunité
preview-range = { $least } à { COUNT($most, "dégât", "dégâts") }
preview-hits = { $total } de dégâts en { COUNT($hits, "coup", "coups") } (le premier : { $first })
preview-miss = échec { $chance }
preview-revival = se relève avec { $hp } PV
preview-by-lot = si le sort le désigne
unusable-resource = il faut { $needs } { $resource }, il y en a { $has }
unusable-silenced = impossible sous le silence
unusable-nobody-fallen = aucun allié n'est tombé
unusable-no-strike = ces règles n'ont pas de frappe de base
factor-formula = Formule
factor-resistance = Résistance
factor-statuses = États
factor-variance = Variance
damage-values = Avec { $values }
damage-range = Avec la variance de { $variance } : de { $least } à { $most }.

## What can be wrong

problem-any_skill_count = { $name } a { COUNT($count, "capacité", "capacités") } ; il en faut de 1 à { $limit }
    .fix = Sous le combattant, mettez une ligne nom;description;damage;type;cd par capacité.
problem-second_ultimate = ce combattant a déjà un ultime
    .fix = Ne gardez l'effet « ultime » que sur une capacité.
problem-ultimate_not_last = avec ces règles, l'ultime est la quatrième capacité
    .fix = Mettez-le à cette place, ou écrivez skills = "any" sous [battle] dans les règles.
problem-effect_needs_support = « { $effect } » ne va pas avec une attaque
    .fix = Retirez l'effet « attaque ».
problem-not_in_rules = les règles n'ont pas de « { $found } » sous [{ $section }]
    .fix = Ajoutez-le aux règles, et vérifiez que cette liste est bien lue avec elles.
problem-unknown_variable = aucune formule ne peut lire « { $found } »
    .fix = Dites d'abord à qui c'est, comme dans a.mag=30 ou b.pv=100.
problem-missing_value = la formule lit { $name }, qui n'a pas de valeur par défaut
    .fix = Donnez-lui une valeur, comme dans { $name }=100.
problem-bad_resistance = « { $found } » n'est pas une résistance ; attendu : un entier de -1000 à 100
    .fix = 30 retire 30 % des dégâts, et -50 en ajoute la moitié.
problem-too_many_passives = une ligne donne au plus { $limit } passifs
    .fix = Réunissez-en plusieurs dans un seul état.
problem-unpayable_cost = { $skill } coûte { $cost } { $resource }, et { $name } n'en a jamais plus de { $most }
    .fix = Baissez le coût, ou donnez-en davantage au combattant.
problem-hits_own_side = cette capacité ne dit pas sa nature : c'est donc une attaque, sur son propre camp
    .fix = Ajoutez « renfort », « soin » ou « bouclier » ; ou « attaque » si c'est voulu.
problem-formula_gives_nothing = la formule { $formula } { $value ->
        [NaN] ne donne pas un nombre, ce qui compte pour 0,
        [inf] donne l'infini
       *[other] donne { $value }, ce qui compte pour 0,
    } pour { $name } contre { $target }{ $count ->
        [1] {""}
       *[other] , et échoue ainsi dans { $count } cas en tout
    }
    .fix = max(1, …) garde une valeur, ou un diviseur, au-dessus de 0.
problem-not_a_trigger_effect = un déclencheur ne peut pas donner « { $effect } »
    .fix = Il peut donner des états, des modificateurs et « purge ».
problem-unknown_choice = « { $found } » n'est pas parmi : { $known }
    .fix = Écrivez l'un d'eux, entre guillemets.
problem-name_taken = « { $name } » a déjà un sens dans les listes ou les formules
    .fix = Prenez un autre identifiant. Les clés fr et en donnent le nom affiché.
problem-not_a_word = « { $found } » ne peut pas servir d'identifiant, fait d'une lettre puis de lettres, de chiffres ou de _
    .fix = Prenez un autre identifiant. Les clés fr et en donnent le nom affiché.
problem-comma_between_digits = cette virgule sépare deux valeurs ; ce n'est pas une virgule décimale
    .fix = Écrivez 1.5 pour un nombre décimal, ou mettez une espace après la virgule.
problem-nearly_default = aucune attaque n'utilise cette formule, sauf si sa capacité la nomme
    .fix = Appelez-la « default » si elle vaut pour toutes les attaques.
problem-signed_rate = c'est un multiplicateur en %, qui ne prend pas de signe
    .fix = 120 ajoute un cinquième, et 70 retire 30 %.
problem-signed_amount = ce montant ne prend pas de signe
    .fix = Écrivez lose = 5 pour retirer 5 PV, et heal = 5 pour en rendre.
problem-empty_trigger = ce déclencheur ne fait rien
    .fix = Ajoutez une opération, comme lose = 5, give = "etourdi 1" ou lose_turn = true.
problem-only_at_turn_start = on ne peut perdre qu'un tour qui commence
    .fix = Mettez-le sous turn_start, ou étourdissez : give = "etourdi 1"
problem-strike_needs_target = une frappe doit viser un ennemi
    .fix = Ajoutez target = "other" ou target = "enemies".
problem-could_loop = ce déclencheur peut se relancer lui-même ; une chaîne s'arrête à { $depth } niveaux, et une manche accorde au plus { COUNT($turns, "tour", "tours") } de plus
    .fix = Ajoutez end = true pour consommer l'état, ou choisissez un autre moment.
problem-no_such_rung = l'arène n'a pas cette paire
    .fix = Elle oppose normal à random, hard à normal, et master à normal ou à hard.
problem-no_such_example = les jeux d'exemple n'ont que des règles et des combattants
    .fix = Demandez « rules » ou « roster ».

## Formulas

problem-formula_too_long = cette formule dépasse { $limit } caractères
    .fix = Raccourcissez-la, ou répartissez-la entre plusieurs capacités.
problem-formula_too_deep = à la colonne { $column }, cette formule s'imbrique sur plus de { $limit } niveaux
    .fix = Retirez des parenthèses.
problem-formula_ends_early = à la colonne { $column }, cette formule s'arrête alors qu'une valeur est attendue
    .fix = Ajoutez un nombre, ou un nom comme a.atk.
problem-formula_lacks = à la colonne { $column }, il manque « { $sign } » à cette formule
    .fix = Chaque ( veut sa ), et chaque ? son deux-points.
problem-formula_unexpected = à la colonne { $column }, « { $found } » n'est pas attendu dans cette formule
    .fix = Une formule connaît + - * /, les comparaisons, && || ! et c ? x : y. Les décimales prennent un point, et un pourcentage s'écrit / 100.
problem-formula_unknown_name = à la colonne { $column }, cette formule lit « { $found } », qui n'a pas de sens ici
    .fix = Elle peut lire a. ou b. devant pv, pvmax, une stat, une ressource ou un état ; power pour une capacité ; P, stacks et damage pour un état.
problem-formula_unknown_function = à la colonne { $column }, « { $found } » n'est pas une fonction
    .fix = Les fonctions sont min, max, abs, floor, ceil, round et sqrt. Une condition s'écrit c ? x : y.
problem-formula_arguments = à la colonne { $column }, { $function } prend { $takes_one ->
        [true] une seule valeur
       *[false] au moins deux valeurs
    }
    .fix = La virgule sépare les valeurs, et les décimales prennent un point.
