## RPG Maker : ce qui n'est pas simulé

maker-not-simulated = Non simulé, le vrai jeu peut donc différer :
maker-all-simulated = Rien n'a été trouvé que Joute ne simule pas.
maker-time-gauge = La jauge de temps. Joute ne peut jouer ces combats qu'au tour par tour, et seulement à votre demande.
maker-plugins-unseen = Les plugins éventuels, car js/plugins.js n'a pas pu être lu à côté du dossier data.
maker-plugins = { COUNT($count, "plugin qui modifie", "plugins qui modifient") } le code de combat du moteur : { $names }
maker-plugins-unread = { COUNT($count, "plugin", "plugins") } dont le fichier n'a pas pu être lu : { $names }
maker-troop-event = Troupe { $troop }, page d'évènement { $page }, qui { $changes }.
maker-troop-events = Un évènement qui { $change }, dans { COUNT($count, "troupe", "troupes") } : { $troops }.
maker-and = { $first } et { $last }
maker-common-event = La compétence { $skill } appelle l'évènement commun { $event }, qui { $changes }.
maker-formula = La compétence { $skill }, dont la formule emploie « { $found } ». Elle donne 0 ici.
maker-change = { $change ->
        [actors] modifie des héros
        [enemies] modifie des ennemis
        [party] modifie l'équipe
        [appearance] fait apparaître un ennemi
        [transformation] transforme un ennemi
        [forced_action] force une action
        [ending] met fin au combat
        [switch] règle un interrupteur que lit le combat
        [variable] règle une variable que lit une formule
        [script] exécute un script
       *[plugin_command] appelle un plugin
    }
maker-unofficial = Joute n'est pas officiel, et n'a aucun lien avec les éditeurs de RPG Maker.

## Un combat

maker-project = RPG Maker { $engine }, { COUNT($actors, "héros", "héros") }, { COUNT($troops, "troupe", "troupes") }.
maker-slips = { $count ->
        [0] Le projet est jouable, et aucune étourderie n'a été trouvée.
       *[other] Le projet est jouable, avec { COUNT($count, "étourderie", "étourderies") } à regarder.
    }
maker-player = { $player ->
        [attack] attaque seule
        [auto] combat auto
        [hard] hard
       *[master] master
    }
maker-party = Équipe ({ $player }) :
maker-bare = sans équipement
maker-member = { $name }, niveau { $level }
maker-troop = Troupe { $troop } : { $enemies }
maker-wins = L'équipe gagne à { $share } sur { COUNT($battles, "combat", "combats") } (intervalle à 95 % : { $interval }).
maker-draws = { $share } finissent sans vainqueur : après 100 tours, le combat est nul.
maker-cost = En moyenne, un combat dure { COUNT($turns, "tour", "tours") }, et coûte à l'équipe { $hp } de ses { $full_hp } PV et { $mp } de ses { $full_mp } PM.
maker-turn = Tour { $number }
maker-stat = { $stat ->
        [hp] PV
        [mp] PM
        [tp] PT
        [mhp] PV max
        [mmp] PM max
        [atk] Attaque
        [def] Défense
        [mat] Attaque M.
        [mdf] Défense M.
        [agi] Agilité
       *[luk] Chance
    }
maker-critical = Coup critique !
maker-event = { $kind ->
        [uses] { $who } utilise { $what }.
        [uses_confused] { $who }, en pleine confusion, utilise { $what }.
        [cannot_use] { $who } ne peut plus utiliser { $what }.
        [counters] { $who } contre-attaque { $other }.
        [reflects] { $who } renvoie le sort sur { $other }.
        [covers] { $who } protège { $other }.
        [misses] Le coup manque { $other }.
        [evades] { $who } esquive.
        [loses] { $who } perd { $amount } { $stat } (reste { $after }).
        [gains] { $who } récupère { $amount } { $stat } (total { $after }).
        [wanes] En fin de tour, { $who } perd { $amount } { $stat } (reste { $after }).
        [regenerates] En fin de tour, { $who } récupère { $amount } { $stat } (total { $after }).
        [set] Une formule, utilisée ou pesée par le combat auto, met les { $stat } { ELIDE("de", $who) } à { $after }.
        [gets_state] { $who } reçoit l'état { $what }.
        [loses_state] { $who } perd l'état { $what }.
        [falls] { $who } tombe.
        [revives] { $who } se relève.
        [buffed] { $who } : { $stat } passe au cran { $amount }.
        [grows] { $who } gagne { $amount } en { $stat }, pour de bon.
        [learns] { $who } apprend { $what }.
        [escapes] { $who } s'enfuit.
       *[waits] { $who } n'agit pas.
    }
maker-ending = { $winner ->
        [left] L'équipe gagne en { COUNT($turns, "tour", "tours") }.
        [right] L'équipe perd en { COUNT($turns, "tour", "tours") }.
       *[draw] Personne n'a gagné après { COUNT($turns, "tour", "tours") }.
    }

## La courbe

maker-curve = Courbe de difficulté
maker-curve-party = L'équipe
maker-curve-party-about = Tous ont le même niveau, gardent cet équipement de bout en bout, quel que soit celui du test de l'éditeur, et n'utilisent aucun objet. Les niveaux des dernières troupes dépassent donc ceux d'un joueur qui fait des achats.
maker-troop-title = troupe
maker-levels = Niveaux
maker-levels-about = Le premier niveau où l'équipe gagne 50 % / 90 % des combats. Un tiret signifie aucun jusqu'au niveau { $highest }.
maker-star = Une étoile signale un combat dont un évènement ou une formule n'est pas simulé.
maker-costs = Durée et coût
maker-costs-about = Tours · PV perdus · PM dépensés, en moyenne, au niveau où chaque joueur gagne à 90 %, ou sinon à son meilleur niveau.
maker-method-players = Un joueur ne fait qu'attaquer le premier ennemi. Le combat auto est celui du moteur. hard est l'IA de Joute : elle soigne, se défend, et pèse états et bonus. Les ennemis suivent leurs schémas d'action.
maker-method = Jusqu'à { COUNT($battles, "combat", "combats") } par niveau essayé : un niveau peut être faux d'une unité là où les victoires changent peu. Graine : { $seed }.
maker-comparison = Par rapport à l'ancien projet
maker-comparison-count = { $count ->
        [0] Les niveaux n'ont changé pour aucune troupe.
       *[other] Les niveaux ont changé pour { COUNT($count, "troupe", "troupes") }, à équipe et hasard identiques.
    }
maker-added = Nouvelles troupes : { $names }.
maker-removed = Troupes disparues : { $names }.
maker-findings = Constats
maker-unwinnable = { COUNT($count, "combat ne peut pas être gagné", "combats ne peuvent pas être gagnés") }, sinon par chance, quel que soit le niveau
maker-unwinnable-troop = { $troop } : au mieux { $wins } de victoires, et { $draws } de nuls.
maker-unwinnable-fix = Sauf si la défaite est voulue, ou s'il faut un meilleur équipement, un objet ou un évènement, équilibrez la troupe au niveau souhaité.
maker-spike = { COUNT($count, "troupe exige", "troupes exigent") } un niveau bien plus haut que les troupes voisines dans la base de données
maker-spike-troop = { $troop } : le meilleur joueur gagne à 90 % au niveau { $level }, contre environ { $around }.
maker-spike-fix = Pour un boss, c'est peut-être voulu. Sinon, équilibrez la troupe au niveau de ses voisines.
maker-harmless-enemy = { COUNT($count, "attaque ennemie inflige", "attaques ennemies infligent") } 0, au niveau qu'exige le combat
maker-harmless-enemy-fix = Augmentez l'attaque de l'ennemi, ou prenez une formule qui divise par la défense au lieu de la soustraire.
maker-harmless-actor = { COUNT($count, "attaque de héros inflige", "attaques de héros infligent") } 0, au niveau qu'exige le combat
maker-harmless-actor-fix = Sauf si l'ennemi doit y être insensible, baissez sa défense, ou vérifiez qu'une meilleure arme est disponible à ce stade.
maker-harmless-hit = { $user }, { $skill } ({ $formula }), dans { $troops }.
maker-dominant = { COUNT($count, "héros a", "héros ont") } une attaque qui rend les autres inutiles
maker-dominant-skill = { $user } : { $skill } fait neuf attaques sur dix, dans { COUNT($count, "combat", "combats") } sur { $total }. À peine utilisées : { $unused }.
maker-dominant-fix = Augmentez son coût, ou donnez aux autres ce qui lui manque : plus de dégâts, plus de cibles, un élément ou un état.
maker-unlosable = { COUNT($count, "combat ne peut pas être perdu", "combats ne peuvent pas être perdus") }, même au niveau 1 en ne faisant qu'attaquer
maker-unlosable-fix = Cela convient à un premier combat. Plus tard, il faut sans doute des ennemis plus forts.

## L'équilibrage

maker-tuning = Équilibrage
maker-goal-wins = { $share } de victoires
maker-goal-turns = { COUNT($turns, "tour", "tours") }
maker-goal-held = Le combat atteint déjà l'objectif : { $goal }.
maker-goal-met = Ces valeurs atteignent l'objectif : { $goal }.
maker-goal-missed = L'objectif n'est pas atteint : { $goal }. Voici le plus proche qui a été trouvé ; essayez un autre niveau, ou laissez changer plus de paramètres.
maker-goal-unmoved = L'objectif n'est pas atteint : { $goal }. Aucun changement essayé, du vingtième à vingt fois, n'en approche. Lisez un combat pour voir ce qui le décide, par exemple une compétence à dégâts fixes.
maker-to-type = À saisir dans l'éditeur
maker-to-type-about = Ces valeurs vont dans Base de données, Ennemis. Joute n'a pas modifié votre projet.
maker-enemy-title = ennemi
maker-wins-title = victoires
maker-turns-title = tours
maker-hp-title = PV perdus
maker-effect = Ce combat
maker-effect-about = Vérifié sur { COUNT($battles, "combat", "combats") } que la recherche n'a pas vus.
maker-others = Autres troupes
maker-no-others = Aucune autre troupe n'a ces ennemis.
maker-others-about = Celles-ci contiennent un ennemi modifié. Elles sont jouées contre la même équipe, au même niveau.

## Problèmes

problem-not_a_maker_project = il n'y a ici aucun projet RPG Maker MV ou MZ
    .fix = Donnez le dossier du projet, ou le dossier data qui contient System.json.
problem-older_maker = c'est un projet de RPG Maker { $maker } ({ $found }) ; Joute ne lit que MV et MZ
problem-packed_project = les données de ce jeu sont empaquetées dans { $found }
    .fix = Décompressez-le, ou donnez le dossier du projet lui-même, tel que l'éditeur l'ouvre.
problem-data_missing = ce fichier du projet manque
    .fix = Enregistrez le projet dans l'éditeur, qui le réécrira.
problem-data_truncated = ce fichier est tronqué
    .fix = Copiez-le de nouveau, ou restaurez une sauvegarde.
problem-data_encrypted = ce fichier est chiffré ou compressé
    .fix = Donnez le dossier du projet lui-même, tel que l'éditeur l'ouvre.
problem-data_not_json = ce n'est pas du JSON valide
    .fix = Annulez la dernière modification faite à la main, ou restaurez une sauvegarde.
problem-data_misshapen = c'est du JSON, mais pas ce que l'éditeur écrit dans ce fichier
problem-data_too_large = ce fichier dépasse la limite de { $megabytes } Mo
problem-data_too_long = ce fichier dépasse la limite de { $limit } entrées
problem-field_misshapen = { $found } n'est pas ce que l'éditeur écrit ici, et ne compte pas
problem-field_out_of_range = { $found } est hors limites, et compte pour { $used }
problem-field_too_long = seuls les { $limit } premiers de cette liste comptent
problem-name_garbled = ce nom est illisible, ici comme dans le jeu
    .fix = Enregistrez le fichier en UTF-8, ou retapez le nom dans l'éditeur.
problem-damage_syntax = la formule n'est pas du JavaScript valide à la colonne { $column } : le jeu lui fait donner 0 sans rien dire
    .fix = Vérifiez ses parenthèses et ses signes.
problem-damage_throws = « { $found } », à la colonne { $column }, lève une erreur : le jeu fait donner 0 à la formule sans rien dire
    .fix = Corrigez-le, sauf si un plugin le définit.
problem-damage_names_no_stat = « { $found } », à la colonne { $column }, n'est pas une caractéristique : le jeu fait donner 0 à la formule sans rien dire
    .fix = Sauf si un plugin la définit, prenez hp, mp, tp, mhp, mmp, atk, def, mat, mdf, agi ou luk.
problem-damage_reads_enemy_level = « { $found } » est lu sur un ennemi, et les ennemis n'ont pas de niveau : la formule donne 0
    .fix = Prenez une caractéristique qu'ont les ennemis, ou donnez-leur leur propre compétence.
problem-damage_decimal_comma = la virgule de la colonne { $column } fait ignorer au jeu tout ce qui la précède
    .fix = Écrivez les décimales avec un point, comme 2.5.
problem-skill_too_costly = cette compétence coûte { $cost } { $gauge ->
        [tp] PT
       *[mp] PM
    }, mais aucun héros qui l'obtient n'en a jamais plus de { $most }
problem-action_too_costly = { $skill } coûte { $cost } { $gauge ->
        [tp] PT
       *[mp] PM
    }, mais cet ennemi n'en a jamais plus de { $most }, et ne l'utilise donc jamais
problem-action_outrated = l'action { $skill } n'est jamais choisie : sa priorité de { $rating } est inférieure d'au moins 3 à celle { ELIDE("de", $rival) } ({ $best })
    .fix = Ramenez l'écart à 2 au plus, ou mettez une condition à la plus haute.
problem-action_condition_never_holds = l'action { $skill } n'est jamais choisie, car sa condition ne peut jamais être remplie
problem-action_unusable = l'action { $skill } n'est jamais choisie : elle ne sert pas en combat, ou les traits de cet ennemi la scellent
problem-dangling_id = il n'y a pas { $kind ->
        [actor] de héros
        [class] de classe
        [skill] de compétence
        [item] d'objet
        [weapon] d'arme
        [armor] d'armure
        [enemy] d'ennemi
        [troop] de troupe
        [state] d'état
       *[common_event] d'évènement commun
    } numéro { $id }
problem-troop_empty = cette troupe n'a aucun ennemi, ou seulement des ennemis cachés
problem-troop_too_large = cette troupe a plus de { $limit } ennemis
problem-party_empty = le projet n'a ni équipe de test ni équipe de départ
    .fix = Choisissez les héros qui combattent.
problem-party_too_large = une équipe compte au plus { $limit } héros
problem-actor_twice = le héros { $id } est deux fois dans l'équipe
problem-time_gauge = les combats de ce projet utilisent la jauge de temps, que Joute ne simule pas
    .fix = Pour les jouer quand même au tour par tour, ajoutez { $turns_argument }.
page-problem-time_gauge = les combats de ce projet utilisent la jauge de temps, que Joute ne simule pas
    .fix = Pour les jouer quand même, cochez « Jouer au tour par tour ».
problem-no_such_entry = { $file } n'a pas d'entrée numéro { $id }
problem-not_an_assignment = « { $found } » ne règle aucune variable
    .fix = Écrivez son numéro et sa valeur, comme 12=50.
problem-cannot_wear = { $name } ne peut pas porter { $item }, et combat sans
problem-level_capped = { $name } plafonne au niveau { $level }
problem-large_party = sans plugin, seuls { $limit } héros combattent dans le jeu ; ici, tous combattent
problem-no_troops = ce projet n'a aucune troupe qui ait un ennemi
problem-not_in_troop = { $name } n'est pas dans cette troupe
problem-no_goal = aucun objectif n'est donné
    .fix = Donnez { $wins_argument }, { $rounds_argument } ou les deux.
page-problem-no_goal = aucun objectif n'est donné
    .fix = Donnez les victoires, les tours ou les deux.
problem-not_a_win_rate = « { $found } » n'est pas une part de victoires de 1 % à 99 %
    .fix = Écrivez-la comme 80%.
problem-level_ignored = la courbe essaie tous les niveaux, et ignore celui qui suit un @
problem-late_level = le niveau d'un héros précède son équipement
    .fix = Écrivez-le comme Reid@12+Hache.
problem-not_a_length = « { $found } » n'est pas un nombre de tours de 1 à 99

## La ligne de commande

help-rpgmaker = Équilibrer un projet RPG Maker MV ou MZ (non officiel)
    .example = joute rpgmaker curve examples/rpgmaker
help-rpgmaker-check = Trouver les étourderies que l'éditeur tait, et dire ce qui n'est pas simulé
    .example = joute rpgmaker check examples/rpgmaker
help-rpgmaker-odds = Donner les chances, la durée et le coût d'un combat
    .example = joute rpgmaker odds examples/rpgmaker --troop 5 --party 1,2 --level 14
    .left_ai = Qui joue l'équipe : attack, auto (par défaut), hard ou master
    .battles = Le nombre de combats ; 10 000 par défaut, 40 avec master
help-rpgmaker-battle = Raconter un combat, tour par tour
    .example = joute rpgmaker battle examples/rpgmaker --troop 5 --left-ai hard --seed 1
    .left_ai = Qui joue l'équipe : attack, auto (par défaut), hard ou master
    .number = Jouer ce combat parmi ceux que joue odds avec la même graine
help-rpgmaker-curve = Trouver le niveau qu'exige chaque troupe, et ce qui détonne
    .example = joute rpgmaker curve examples/rpgmaker --html courbe.html
    .party = Les héros, par numéro ou par nom, comme 1,2 ou Reid+Hache ; par défaut ceux de l'équipe de test, avec leur équipement de départ
    .troop = Seulement ces troupes, par numéro ou par nom ; toutes par défaut
    .against = Une ancienne copie du projet, pour comparer
    .battles = Le plus grand nombre de combats par niveau ; 500 par défaut
help-rpgmaker-tune = Trouver le plus petit changement aux ennemis d'une troupe qui donne un taux de victoire et une durée
    .example = joute rpgmaker tune examples/rpgmaker --troop 5 --level 18 --wins 80% --rounds 8
    .left_ai = Qui joue l'équipe : attack, auto (par défaut) ou hard
    .wins = La part de victoires de l'équipe, comme 80%
    .rounds = Le nombre moyen de tours
    .enemy = Ne changer que cet ennemi, par numéro ou par nom ; peut être répété
    .lock = Ne pas toucher à ces paramètres : mhp, atk, def, mat, mdf, agi
option-project = Le dossier du projet, ou son dossier data
option-party = Les héros, par numéro ou par nom, comme 1,2 ou Reid@12+Hache ; par défaut l'équipe de test de l'éditeur
option-troop = La troupe, par numéro ou par nom ; par défaut celle du dernier test de l'éditeur
option-level = Le niveau de chaque héros qui n'en a pas après un @
option-switch = Activer les interrupteurs de ces numéros
option-variable = Régler une variable, comme 12=50 ; peut être répété
option-turn_based = Jouer au tour par tour un projet à jauge de temps, au lieu de le refuser
value-PROJECT = PROJET
value-ACTORS = HÉROS
value-TROOP = TROUPE

## La page

web-maker = RPG Maker
web-maker-pitch = Déposez un projet MV ou MZ : qui gagne chaque combat, à quel niveau, et ce qui cloche.
web-maker-drop = Déposez ici le dossier de votre projet, ou son dossier data. Il est lu sur cet appareil, sans être modifié ni conservé.
web-maker-unofficial = Joute n'est pas officiel, et n'a aucun lien avec les éditeurs de RPG Maker.
web-maker-choose = Choisir un dossier
web-maker-again = Après avoir enregistré dans l'éditeur, déposez le dossier de nouveau : la courbe sera comparée à celle-ci.
web-maker-slips = Étourderies ($count)
web-maker-party = L'équipe
web-maker-level = Niveau
web-maker-equip = Équiper…
web-maker-equip-actor = Équiper $name
web-maker-add-actor = Ajouter un héros
web-maker-undo = Annuler
web-maker-party-reset = Il manque à ce projet une partie de l'équipe, qui redevient son équipe de test.
web-maker-switches = Interrupteurs activés
web-maker-variables = Variables
web-maker-turn-based = Jouer au tour par tour
web-maker-fight = Un combat
web-maker-troop = Troupe
web-maker-player = Qui joue
web-maker-attack = attaque seule
web-maker-auto = combat auto
web-maker-odds = Chances
web-maker-battle = Raconter un combat
web-maker-wins = Victoires voulues (%)
web-maker-rounds = Tours voulus
web-maker-game = Tout le jeu
web-maker-curve = Tracer la courbe
web-maker-starting = Avec leur équipement de départ
web-maker-compare = Comparer au projet tel qu'il a été déposé avant
web-maker-outdated = Quelque chose a changé depuis. Redemandez pour avoir un résultat à jour.
web-maker-several = Ce dossier contient plusieurs projets : $names. Donnez-en un seul.
web-maker-unreadable = $name n'a pas pu être lu. Déposez le dossier de nouveau.
