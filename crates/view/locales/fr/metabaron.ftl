## Sheets

sheet-valid = { $file } : le personnage est valide.
sheet-invalid = { $file } : le personnage enfreint { $count } { $count ->
        [one] règle
       *[other] règles
    }.
saved = Enregistré dans { $file }.
title-archetypes = Archétypes
title-arsenal = Armes et armures

## The creator's questions

creator-help-keys = Nouveau personnage pour { $game }. Trois points font un dé. Échap revient en arrière ; * confie le reste à un archétype.
creator-help-lines = Nouveau personnage pour { $game }. Les valeurs s'écrivent 2D ou 3D+1. Entrée prend la valeur entre crochets ; < revient en arrière ; * confie le reste à un archétype.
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

total-below-spent = les bonus coûtent déjà { $spent } : revenez d'abord en baisser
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
    .played_by = Dire qui le joue, et enregistrer : ceux du meneur s'impriment à plusieurs par page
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
    .lenient = Ne pas avertir des règles qu'elle enfreint
help-metabaron-random = Tirer au hasard un personnage valide
    .example = joute metabaron random --tpa 17D --tpc 9D
    .tpa = Le total de points d'attribut ; 18D par défaut
    .tpc = Le total de points de compétence ; 7D par défaut
    .out = Enregistrer la fiche dans ce nouveau fichier, au lieu de l'afficher
    .archetype = Le tirer dans ce style, avec son équipement, comme garde ou pilote
    .count = En tirer ce nombre ; --out désigne alors un dossier
help-metabaron-finish = Dépenser ce qui reste à une fiche, comme le ferait un archétype
    .example = joute metabaron finish martius.txt --archetype médecin --tpc 9D
    .archetype = Le style à suivre, comme garde ou pilote
    .tpa = Le total des attributs ; 18D par défaut, sauf si la fiche a dépensé plus
    .tpc = Le total des compétences ; 7D par défaut, sauf si la fiche a dépensé plus
    .out = Enregistrer la fiche dans ce nouveau fichier, au lieu de l'afficher
help-metabaron-cost = Dire ce que coûterait une progression, en points de personnage
    .example = joute metabaron cost martius.txt esquive --by +2
    .skill = L'attribut ou la compétence à augmenter
    .by = De combien ; un point par défaut
help-metabaron-catalogue = Lister les attributs et les compétences, avec leurs limites
    .example = joute metabaron catalogue
help-metabaron-compendium = Lister les archétypes, les armes et les armures
    .example = joute metabaron compendium
