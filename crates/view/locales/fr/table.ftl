## Wounds, difficulties and rolls

wound-level = { $level ->
        [stunned] sonné
        [wounded] blessé
        [severely_wounded] gravement blessé
        [incapacitated] hors de combat
        [mortally_wounded] mortellement blessé
        [dead] mort
       *[none] indemne
    }
difficulty-level = { $level ->
        [very_easy] très facile
        [easy] facile
        [moderate] moyen
        [difficult] difficile
        [very_difficult] très difficile
        [heroic] héroïque
       *[legendary] légendaire
    }
difficulties-title = Par difficulté
roll-fate = point d'Amarax ×2
roll-modifier = modificateur { $modifier }

## Advancement

ledger-award = gagnés
ledger-balance = Points de personnage restants : { $points }
column-rolls = jet
column-next-point = coût de +1
advance-quote = { $name }, de { $from } à { $to } : { $cost } { $cost ->
        [one] point
       *[other] points
    } de personnage
advance-undone = Annulé : { $line }
advance-not-saved = La fiche n'a pas été modifiée.
confirm-advance = Les dépenser ?
confirm-gift = { $name } est à 0D. Le meneur de jeu permet-il de l'acquérir ?

## Documents

years-old = { $age } { $age ->
        [one] an
       *[other] ans
    }
title-skills = Attributs et compétences
title-weapons = Armes
title-equipment = Équipement
title-wounds = Blessures
title-in-play = En jeu
title-points = Points de personnage
title-resistance = Résistance aux dégâts
title-ledger = Progression
title-notes = Notes
title-game = Jeu
column-skill = compétence
column-bonus = bonus
column-weapon = arme
column-attack = attaque
column-damage = dégâts
pdf-footer = { $game } · fiche non officielle de Joute
pdf-continued = { $name }, page { $page }
export-force = Ajoutez --force pour le remplacer, ou donnez un autre nom avec --out.
saved-many = { $count } { $count ->
        [one] fiche enregistrée
       *[other] fiches enregistrées
    } dans { $folder }.
party-gaps = Compétences que personne n'a

## Fights

fight-simulated = Probabilités simulées
fight-order = Ordre de jeu : { $names }
fight-dodges = { $actor } esquive jusqu'à son prochain tour.
fight-recovers = { $actor } reprend ses esprits.
fight-attacks = { $actor } attaque { $target } ({ $weapon }, contre { $difficulty }) :
fight-misses = raté.
fight-no-harm = touché, sans dommage.
fight-wounds = touché ; état : { $wound }.
column-resistance = résiste
column-out = hors de combat
column-dead = mort
even-found = Le combat le plus équilibré : { $name } × { $count }.
even-none = Aucun nombre n'équilibre ce combat.
even-method = Chaque ligne vient de { COUNT($battles, "combat", "combats") } en simulation.

## The creator: archetypes, play, drafts

review-finish = Compléter à la manière d'un archétype
review-play = Blessures, équipement, notes
ask-archetype = Dépenser le reste à la manière de quel archétype ?
ask-change = Que changer ?
change-gear = Arme ou armure
change-remove = Retirer quelque chose
remove-nothing = Rien
gear-own-weapon = Votre propre arme (nom ; compétence ; dégâts)
gear-own-armour = Votre propre armure (nom ; protection)
confirm-rename = Le catalogue n'a pas « { $name } » à cet endroit. Le remplacer par « { $meant } » ?
ask-draft = Le travail sur { $name } a été interrompu. Le reprendre ?
draft-resume = Reprendre le brouillon
draft-later = Pas maintenant : le garder pour plus tard
draft-discard = Le jeter
draft-waiting = Il y a un brouillon { ELIDE("de", $name) } : --resume le reprend.
draft-none = Il n'y a pas de brouillon à reprendre.
draft-kept = Vos réponses sont gardées : la même commande les proposera, ou les reprendra avec --resume.
draft-failed = impossible de garder un brouillon dans { $folder }

## Problems at the table

problem-malformed_record = il manque une partie à cette ligne, qui ne compte pour rien
    .fix = Écrivez-la sous la forme : { $example }
problem-stray_advance = ce personnage n'a pas « { $name } » : cette progression n'augmente rien
    .fix = Corrigez le nom, ou donnez son catalogue avec --data.
problem-overspent = les progressions coûtent { COUNT($missing, "point", "points") } de personnage de plus qu'il n'en a été gagné
    .fix = Accordez-les, ou annulez une progression avec : joute metabaron advance --undo
problem-empty_compendium = il n'y a ni archétype, ni arme, ni armure dans ce fichier
    .fix = Pour un modèle : joute template compendium
problem-line_before_archetype = cette ligne précède tout archétype
    .fix = Placez-la sous une ligne comme : Archétype : Pilote
problem-unknown_archetype = il n'y a pas d'archétype « { $name } »
    .fix = Choisissez parmi : { $known }
problem-no_archetypes = cet univers n'a aucun archétype
    .fix = Dans son fichier, nommez un compendium qui en contient, par exemple : Compendium : fantasy
problem-unknown_gear = il n'y a pas d'arme ni d'armure « { $name } »
    .fix = Pour les voir toutes : joute template compendium
problem-plain_equipment = « { $name } » n'est ni une arme ni une armure connue : c'est ajouté comme simple équipement
problem-signed_count = « { $found } » ressemble à un ajout, alors qu'il faut ici le nouveau total
    .fix = Donnez le total, sans signe.
problem-unknown_ability = il n'y a pas d'attribut ni de compétence « { $name } »
    .fix = Pour les voir tous : joute template catalogue
problem-cannot_act = les blessures { ELIDE("de", $name) } l'empêchent d'agir
    .fix = Après les soins : joute metabaron edit FICHE --wound indemne
problem-not_carried = la fiche n'a pas d'équipement ni de note « { $name } »
problem-no_raise = une hausse de 0D ne change rien
    .fix = Écrivez +1, +2 ou 1D.
problem-too_few_points = augmenter { $name } coûte { $cost }, et le personnage a { $points } à dépenser
    .fix = Il en manque { $missing } ; --award accorde des points de personnage.
problem-nothing_to_undo = il n'y a ni gain ni progression à annuler
problem-fight_needs = un combat fait appel à { $name }, que n'ont ni ce personnage ni son catalogue
    .fix = Dites ce qui en tient lieu, dans votre propre univers : « { $key } : NOM ». Pour un modèle : joute template setting
problem-unknown_weapon_skill = l'arme « { $weapon } » emploie la compétence « { $name } », qui n'existe pas
    .fix = Corrigez sa ligne dans la fiche.

## Problems of stat blocks

problem-no_stat_blocks = il n'y a aucun profil dans ce fichier
    .fix = Un profil commence ainsi : Pilote : Agilité 3D, esquive 4D+1, …
problem-not_in_a_block = ce texte contient des dés, mais n'est dans aucun profil et n'est pas importé
problem-missing_total = « { $name } » n'a pas de code de dés : son profil n'est pas importé
    .fix = Écrivez-le juste après le nom ; il a peut-être glissé derrière une virgule ou un point.
problem-total_below_base = { $name } est à { $total }, moins que les { $base } { ELIDE("de", $parent) } : son profil n'est pas importé
    .fix = Un profil donne des totaux : ajoutez { $base } si c'est un bonus.
problem-homeless_skill = « { $name } » n'a pas d'équivalent, et rien ne dit de quel attribut cela relève
    .fix = Placez cette compétence juste après son attribut.
problem-unwritable_block = un nom de ce profil aurait un autre sens sur une fiche
    .fix = Cherchez un # ou un //, ou un nom comme Age.
problem-attribute_not_given = ce que ce profil ne donne pas reste à 0D : { $name }
problem-identity_not_given = quand un profil ne donne pas le sexe ou l'âge, la fiche indique M et { $age }
problem-kept_without_match = « { $name } » n'a pas d'équivalent dans le catalogue, et garde ce nom
problem-nameless_block = ce profil n'a pas de nom : il n'est pas importé
    .fix = Écrivez son nom sur la ligne du dessus, ou devant : Garde : Agilité 3D, …
problem-bonus_for_total = « { $name } » a un bonus là où un total est attendu : son profil n'est pas importé
    .fix = Ajoutez les dés de son attribut, et écrivez la somme sans + devant.
problem-not_counted = « { $text } » ne compte ni dans les jets ni dans les combats
problem-always_counted = le profil limite la protection de « { $name } », mais les combats la comptent toujours
problem-one_armour_counted = les armures ne s'additionnent pas : seule la meilleure, « { $name } », compte
problem-gear_without_value = « { $name } » n'a ni dégâts ni valeur d'armure : c'est un simple équipement
import-summary = { $name } ({ $game }) : attaque { $attack }, dégâts { $damage } ({ $weapon }), résistance { $resistance }
import-cannot-fight = { $name } ({ $game }) : profil importé, mais inapte au combat
import-left-out = Ligne { $line }, { $name } : profil non importé
problem-weapon_skill_assumed = « { $weapon } » ne nomme pas de compétence, et a reçu { $skill }

## Help

value-SKILL = COMPÉTENCE
value-SHEETS = FICHES
value-TEXT = TEXTE
value-FOLDER = DOSSIER
option-sheets = Les fiches des personnages
option-compendium = Vos propres archétypes, armes et armures ; par défaut le compendium.txt de ce dossier
option-resume = Reprendre le dernier brouillon interrompu, sans le demander
option-skill = Un attribut ou une compétence ; le début de son nom suffit
option-modifier = Des dés ajoutés aux dés et un nombre ajouté au total, comme +1D, -2 ou -1D-2 ; peut se répéter
option-wound = Le niveau de blessure, à la place de celui de la fiche : indemne, sonné, blessé ou gravement-blessé
option-fate = Dépenser un point d'Amarax, qui double les dés et les points de la compétence
option-against_skill = La compétence de l'adversaire ; par défaut la même
help-metabaron-roll = Lancer les dés d'une compétence d'un personnage
    .example = joute metabaron roll anita.txt médecine --at-least difficile
    .skill = Un attribut, une compétence, attaque:ARME, dégâts:ARME ou résistance-aux-dégâts
    .spend = Retirer de la fiche le point de destin et les points de personnage
    .one_more = Avec la graine d'un jet déjà payé, et un point de plus : ne retirer que celui-là
    .at_least = Un total, ou très-facile, facile, moyen, difficile, très-difficile, héroïque ou légendaire
    .against = La fiche de l'adversaire ; l'égalité profite à qui agit
help-metabaron-odds = Les chances exactes d'une compétence, à chaque difficulté
    .example = joute metabaron odds martius.txt esquive --against anita.txt --against-skill bagarre
    .at_least = Un total, ou très-facile, facile, moyen, difficile, très-difficile, héroïque ou légendaire
    .against = La fiche de l'adversaire ; l'égalité profite à qui agit
help-metabaron-advance = Accorder et dépenser des points de personnage ; seule, montre le relevé et les prix
    .example = joute metabaron advance martius.txt --award 10 esquive --by +2
    .by = La hausse, comme +2 ou 1D ; +1 par défaut
    .award = Accorder d'abord ce nombre de points de personnage
    .reason = Ce qui les a mérités
    .undo = Annuler le dernier gain ou la dernière progression
    .dry_run = Montrer le résultat, sans toucher à la fiche
    .yes = Ne rien demander
help-metabaron-export = Écrire des personnages en PDF à imprimer, en Markdown, en JSON ou en profils
    .example = joute metabaron export martius.txt anita.txt --to pdf --out groupe.pdf
    .to = pdf, markdown, json ou stat-block
    .paper = Le papier du PDF ; a4 par défaut
    .out = Enregistrer dans ce fichier, au lieu d'afficher
    .force = Remplacer le fichier s'il existe
help-metabaron-fight = Les chances d'un combat, et le risque pour chacun d'y mourir
    .example = joute metabaron fight --left martius.txt+Blaster+Gilet --right anita.txt+Couteau*2
    .play = Mener le combat vous-même, avec les dés de Joute ou ceux de la table
    .rolls_for = Avec --play, les camps dont Joute lance les dés sans demander
    .save = Avec --play, garder chaque étape dans ce fichier, et en repartir s'il existe
    .left = De 1 à 8 fiches, séparées par des virgules ou des espaces ; +NOM ajoute une arme ou une armure, *N répète
    .right = L'autre camp
    .dodge = Les camps qui esquivent à chaque manche : gauche, droite ou gauche,droite
    .even = Chercher combien d'exemplaires de la dernière fiche de droite équilibrent le combat
    .narrate = Raconter un combat, coup par coup
    .battles = Simuler ce nombre de combats, au lieu de calculer
help-metabaron-party = Comparer des personnages : qui excelle en quoi, et ce que personne ne sait faire
    .example = joute metabaron party martius.txt anita.txt
    .award = Donner à chacun ce nombre de points de personnage
    .reason = Ce qu'ils récompensent
help-metabaron-import = Convertir en fiches des profils OpenD6, en français ou en anglais
    .example = joute metabaron import stat-blocks.txt --out pnj
    .file = Les profils, tels qu'un livre les imprime
    .out = Enregistrer les fiches dans ce dossier, au lieu de les afficher
    .setting = Lire tous les profils dans cet univers, au lieu de reconnaître celui de chacun
help-metabaron-settings = Lister les jeux D6 : ceux de Joute, et ceux de ce dossier
    .example = joute metabaron settings
    .setting = Ne montrer que celui-ci, ou vérifier ce fichier
