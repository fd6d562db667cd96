## Sheets

sheet-valid = { $file } : le personnage est valide.
sheet-invalid = { $file } : le personnage enfreint { $count } { $count ->
        [one] règle
       *[other] règles
    }.
local-file = { $file } est pris dans ce dossier.
saved = Enregistré dans { $file }.

## The creator's questions

creator-help-keys = Nouveau personnage de Méta-Baron. Trois points font un dé. Échap revient en arrière.
creator-help-lines = Nouveau personnage de Méta-Baron. Les valeurs s'écrivent 2D ou 3D+1. Entrée prend la valeur entre crochets ; < revient en arrière ; * confie le reste à un archétype.
ask-tpa = Total de points d'attribut, TPA
ask-tpc = Total de points de compétence, TPC
heading-name = Nom
heading-archetype = Archétype
heading-sex = Sexe
heading-age = Âge
sex-male = M, masculin
sex-female = F, féminin
budget-left = { $budget } : reste { $left } sur { $total }
ask-value = { $name } ({ $values } ; { $budget })
values-run = de { $from } à { $to }
possible-values = Valeurs possibles ici : { $values }
take-back = { $min } pour le retirer
ask-reading = Que vouliez-vous dire ?
reading = { $code }, soit { $points } { $points ->
        [one] point
       *[other] points
    }
skills-help-lines = Nommez une compétence à augmenter, seule ou avec son bonus : Esquive 1D+1. ? les liste ; Entrée montre la fiche.
skills-help-specialisations = Une spécialisation coûte double, et porte sa compétence au maximum.
ask-skill = Compétence à augmenter ({ $budget })
skills-done = Terminé : voir la fiche
bonus-follows = Du même coup, { $name } passe à { $value }.
ask-review = Enregistrer, ou modifier quelque chose ?
review-save = Enregistrer
review-attributes = Attributs
review-skills = Compétences
review-quit = Quitter sans enregistrer
confirm-quit = Perdre ce qui n'est pas enregistré ?
ask-file = Fichier où enregistrer
confirm-replace = { $file } existe déjà. Le remplacer ?
confirm-replace-changed = { $file } a changé depuis son ouverture. Le remplacer quand même ?

## The creator's refusals

total-unreachable = aucun personnage de ce catalogue ne peut avoir un { $budget } de { $total }
total-nearest = Le total possible le plus proche est { $total }.
total-between = Les totaux possibles les plus proches sont { $below } et { $above }.
total-below-spent = les bonus coûtent déjà { $spent } : revenez d'abord en baisser
refused-limits = { $name } va de { $min } à { $max }
refused-skill-not-at-max = { $name } est une spécialisation : portez d'abord { $skill } à { $max }
refused-held = { $name } doit rester au maximum tant { ELIDE("que", $specialisation) } a un bonus
refused-over-budget = le { $budget } serait dépassé de { $by }, minimums compris
refused-unspendable = il resterait { $left } de { $budget }, qu'on ne pourrait pas dépenser en entier
spend-first = il reste { $left } de { $budget } à dépenser
choose-again = à choisir de nouveau avant d'enregistrer : { $names }
nothing-left = tout le TPC est dépensé : baissez d'abord une autre compétence (0D retire son bonus), ou augmentez le TPC

## Help

help-metabaron = Les personnages du jeu de rôle Méta-Baron
    .example = joute metabaron new
help-metabaron-new = Créer un personnage, question par question
    .example = joute metabaron new --out martius.txt
    .out = Où enregistrer la fiche ; demandé si absent
    .tpa = Le total de points d'attribut ; demandé si absent
    .tpc = Le total de points de compétence ; demandé si absent
    .archetype = Partir de cet archétype, comme pilote ou médecin
help-metabaron-edit = Modifier un personnage enregistré
    .example = joute metabaron edit martius.txt
    .tpa = Un nouveau total d'attributs ; par défaut celui de la fiche
    .tpc = Un nouveau total de compétences ; par défaut celui de la fiche
    .out = Enregistrer dans ce fichier, sans toucher à la fiche
    .archetype = Dépenser ce qui reste à la manière de cet archétype
    .wound = Fixer le niveau de blessure et enregistrer, comme indemne, blessé ou gravement-blessé
    .amarax = Fixer les points d'Amarax et enregistrer
    .add = Ajouter une arme, une armure ou un objet, par son nom ou sa ligne entière, et enregistrer
    .remove = Retirer cet équipement ou cette note, et enregistrer
    .note = Ajouter une note, et enregistrer
help-metabaron-check = Vérifier une fiche selon les règles de création, et montrer ses sommes
    .example = joute metabaron check martius.txt --tpa 18D --tpc 7D
    .tpa = Le total que doivent atteindre les attributs
    .tpc = Le total que doivent coûter les bonus
help-metabaron-show = Afficher une fiche telle que Joute l'écrirait
    .example = joute metabaron show martius.txt
help-metabaron-random = Tirer au hasard un personnage valide
    .example = joute metabaron random --tpa 17D --tpc 9D
    .tpa = Le total de points d'attribut ; 18D par défaut
    .tpc = Le total de points de compétence ; 7D par défaut
    .out = Enregistrer la fiche dans ce nouveau fichier, au lieu de l'afficher
    .archetype = Le tirer dans ce style, avec son équipement, comme garde ou pilote
    .count = En tirer ce nombre ; --out désigne alors un dossier
