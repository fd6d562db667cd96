## Méta-Baron's catalogues

problem-no_attributes = ce catalogue ne contient aucun attribut
    .fix = Pour un modèle : joute template catalogue
problem-unknown_rank = « { $found } » n'est pas un niveau ; attendu : A (attribut), C (compétence) ou S (spécialisation)
    .fix = Écrivez la ligne sous la forme A;Technique;2D;4D
problem-skill_before_attribute = cette compétence précède tout attribut
    .fix = Placez-la sous sa ligne A.
problem-specialisation_before_skill = cette spécialisation ne suit aucune compétence
    .fix = Placez-la sous sa ligne C.
problem-min_above_max = le minimum, { $min }, dépasse le maximum, { $max }
    .fix = Le minimum s'écrit en premier.
problem-reserved_name = « { $name } » est l'une des quatre premières lignes d'une fiche ; aucun attribut ne peut porter ce nom
    .fix = Renommez l'attribut.

## Méta-Baron's sheets

problem-missing_line = cette ligne manque
    .fix = Ajoutez une ligne comme : { $example }
problem-not_a_sex = « { $found } » n'est pas compris ; attendu : M ou F
problem-bonus_before_attribute = ce bonus précède tout attribut
    .fix = Placez-le sous son attribut.
problem-missing_colon = attendu : un nom, un deux-points et un code de dés
    .fix = Écrivez par exemple : { $example }
problem-unknown_line = cette ligne n'est pas comprise ; elle est gardée telle quelle, sans être comptée
    .fix = Si c'est un commentaire, commencez-la par //
problem-unknown_attribute = le catalogue n'a pas d'attribut « { $name } »
    .fix = Corrigez le nom, décalez-le si c'est une compétence, ou donnez son catalogue avec --data.
problem-unknown_skill = le catalogue n'a pas de compétence « { $name } » sous { $attribute }
    .fix = Corrigez le nom, ou donnez son catalogue avec --data.
problem-misplaced_skill = « { $name } » n'est pas une compétence rattachée à { $attribute }
    .fix = Placez-la sous { $home }.
problem-missing_attribute = il manque l'attribut { $name }
    .fix = Ajoutez une ligne comme : { $name } : { $min }
problem-missing_bonus = { $name } demande un bonus d'au moins { $min }
    .fix = Ajoutez-le sous { $attribute }.
problem-outside_limits = { $name } est à { $value } ; attendu : de { $min } à { $max }
    .fix = Ramenez sa valeur dans ces limites.
problem-skill_not_at_max = { $name } est une spécialisation, et { $skill } n'est pas au maximum
    .fix = Portez { $skill } à { $max }, ou retirez ce bonus.
problem-wrong_total = le { $budget } s'élève à { $total } ; attendu : { $expected }
    .fix = { $is_over ->
        [true] Retirez { $gap }.
       *[false] Dépensez encore { $gap }.
    }
problem-bonus_without_attribute = { $name } a un bonus, mais { $attribute } est à 0D
    .fix = C'est permis, mais ces points serviraient sans doute mieux ailleurs.

problem-total_between = aucun personnage de ce catalogue ne peut avoir un { $budget } de { $total }
    .fix = Les totaux possibles les plus proches sont { $below } et { $above }.
problem-total_out_of_reach = aucun personnage de ce catalogue ne peut avoir un { $budget } de { $total }
    .fix = Le total possible le plus proche est { $closest }.
problem-budget_left_over = il reste { $left } du { $budget } à dépenser
problem-budget_exceeded = le { $budget } est dépassé de { $by }
    .fix = Baissez une valeur, ou augmentez le total.
problem-refused_limits = { $name } va de { $min } à { $max }
problem-refused_skill_not_at_max = { $name } est une spécialisation : portez d'abord { $skill } à { $max }
problem-refused_held = { $name } doit rester au maximum tant { ELIDE("que", $specialisation) } a un bonus
problem-refused_over_budget = le { $budget } serait dépassé de { $by }, minimums compris
problem-refused_unspendable = il resterait { $left } de { $budget }, qu'on ne pourrait pas dépenser en entier
problem-local_file = { $file } est pris dans ce dossier.
problem-missing_signs = ces signes manquent à la police du PDF, et y deviennent des points d'interrogation : { $signs }
problem-unconfirmed_gift = { $name } est à 0D : le meneur de jeu doit en permettre l'apprentissage

## Univers

option-setting = Le jeu : metabaron, space, adventure, fantasy, space-opera ou votre fichier ; une fiche qui nomme le sien le garde
value-SETTING = NOM|FICHIER
problem-unknown_setting = il n'y a pas d'univers « { $name } »
    .fix = Donnez le fichier d'un univers, ou choisissez parmi : { $known }
problem-lost_setting = l'univers de cette fiche, « { $name } », n'est ni à côté d'elle ni dans un dossier au-dessus
    .fix = Remettez le fichier en place, ou dites où il est avec --setting.
problem-keeps_own_setting = { $file } nomme son propre univers, { $setting }, et le garde
problem-unknown_setting_key = « { $found } » n'est pas une clé d'un univers
    .fix = Pour un modèle : joute template setting
problem-not_a_share = « { $found } » n'est pas compris ; attendu : moitié ou entiers
problem-no_resistance = { $name } n'a aucun dé en { $ability } : tout coup peut lui être fatal
    .fix = Vérifiez les attributs de la fiche, et son univers.
problem-no_attack = { $name } n'a aucun dé en { $skill }, et ne touchera jamais avec « { $weapon } »
    .fix = Vérifiez la compétence de l'arme, et l'univers de la fiche.
problem-not_of_a_setting = un univers a trois fichiers : setting, catalogue et compendium
