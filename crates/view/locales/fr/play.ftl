## What a move would do, and what a battle came to

badge-freeze-proof = antigel
badge-burn = brûle×{ $turns }
badge-warrior = { $blows }×{ $strength }, adr. { $accuracy } %, armure { $armour } %
any-aura = toute aura
preview-damage = { COUNT($damage, "dégât", "dégâts") }
preview-critical = critique { $damage } ({ $chance })
preview-knock-out = K.-O. { $chance }
preview-dodge = esquive { $chance }
preview-aura = pose { $element }
preview-heal = +{ $amount } PV
preview-mean-loss = perd { $mean } en moyenne, { $most } au plus
deed = { $actor } utilise { $skill }
deed-on = { $actor } utilise { $skill } sur { $target }
deed-attack = { $actor } attaque { $target }
hint = Conseil : { $deed }.
outlook = Chances de victoire : gauche { $left }, droite { $right }.
undone = Coup annulé. Les dés, eux, seront les mêmes.
nothing-to-undo = il n'y a aucun coup à annuler
legend-fighters = Un coup élémentaire pose une aura, qu'un autre élément fait réagir :
legend-warriors = À chaque manche, un camp choisit un attaquant et une cible. L'attaquant donne tous ses coups ; la cible, si elle tient debout, riposte de tous les siens. L'armure arrête une part de chaque coup.
review-dealt = infligés
review-taken = subis
review-healing = soins
review-reactions = réactions
review-ultimates = ultimes
review-turning = Le tournant, à la manche { $round } : { $deed }. Hasard compris, les chances du vainqueur passent de { $before } à { $after }.
review-no-turning = Aucun coup n'a décidé à lui seul de ce combat.
team-reactions = Réactions : { $names }
team-no-reaction = Aucune réaction : il faut deux éléments.

## Saved games

saved-under-way = Manche { $round } : { $left } contre { $right }
nothing-to-replay = Une épreuve ne garde que le combat en cours : il n'y en a aucun à revoir.
saved-games = Parties enregistrées
games-counted = Parties en cours : { $unfinished }. Parties terminées : { $finished }.
games-cleared = { $count ->
        [0] Il n'y avait aucune partie terminée à supprimer.
        [one] 1 partie terminée a été supprimée.
       *[other] { $count } parties terminées ont été supprimées.
    }
games-how-to-clear = Pour supprimer celles qui sont terminées : joute games --clear
saved-to-resume = La partie est enregistrée. Pour la reprendre : joute resume { $file }
saved-to-replay = Pour la revoir : joute replay { $file }
not-saved = non enregistré dans { $file }
ask-save-elsewhere = Autre fichier où enregistrer, ou Entrée pour continuer sans enregistrer
problem-not_a_record = ce n'est pas une partie enregistrée par Joute
    .fix = Donnez un fichier enregistré par play ou gauntlet.
problem-broken_record = cette partie est tronquée ou altérée à la ligne { $line } ; le fichier est laissé tel quel
    .fix = Utilisez-en une copie, si vous en avez une.
problem-newer_record = cette partie est au format { $version }, et ce Joute lit jusqu'au format { $known } ; le fichier est laissé tel quel
    .fix = Installez une version plus récente de Joute.
problem-damaged_record = cette partie est abîmée : « { $part } » est inutilisable ; le fichier est laissé tel quel
    .fix = Utilisez-en une copie, si vous en avez une.
problem-inconsistent_record = cette partie est abîmée : le coup, les jets et les événements du tour { $turn } ne concordent pas ; le fichier est laissé tel quel
    .fix = Utilisez-en une copie, si vous en avez une.
problem-nothing_to_resume = aucune partie n'attend d'être reprise
    .fix = Commencez-en une avec : joute

## The full screen. A key is written as “KEY: what it does”.

menu-quick = Partie rapide
menu-quick-remark = Trois combattants tirés au hasard, contre trois autres.
menu-fighters-remark = Choisissez les deux équipes, leurs artéfacts et votre adversaire, ou jouez à deux sur ce clavier.
menu-gauntlet = Fighters : tenter l'épreuve
menu-gauntlet-remark = Trois actes sur une carte à embranchements, avec des reliques, des recrues et trois boss.
menu-resume = Reprendre
menu-saved-remark = Reprenez une partie, ou revoyez un combat terminé.
menu-warriors-remark = Un petit jeu de coups et de ripostes.
menu-character-remark = Pour le jeu de rôle au système D6.
screen-too-small = Il faut à Joute { $columns } colonnes et { $rows } lignes. Agrandissez la fenêtre, ou utilisez --plain.
screen-log = Journal
screen-log-scrolled = Journal (PgSuiv : revenir à la fin)
screen-thinking = Réflexion…
screen-help = Aide
screen-save-as = Enregistrer sous
saved-from-now = Enregistré dans { $file }, où iront aussi les coups suivants.
screen-save-elsewhere = { $reason }. Appuyez sur s pour enregistrer ailleurs.
screen-move-of = coup { $number }/{ $total }
screen-roster = Effectif { $number }/{ $total }
screen-team-drawn = Tirée au hasard si elle reste vide.
screen-signs-bars = ▶ attaque   ◎ cible   █ vie   ▒ ce que le coup ôterait, en moyenne
screen-signs =
    ▶ joue   ◎ cible   █ PV   ▓ bouclier   ▒ ce que le coup ôterait
    ▰▱|▱ 25/70 : points d'ultime et coût ; la jauge va jusqu'au plafond
    ·2·· : attente de chaque capacité   ◆ aura   en haut : ordre de jeu
key-option = ↑↓ : choisir
key-target = ←→ : cible
key-play = Entrée : jouer
key-hint = h : conseil
key-undo = u : annuler
key-chances = c : chances
key-card = i : fiches
key-other-card = ←→ : autre combattant
key-log = PgPréc PgSuiv : journal
key-replay = r : revoir
key-save = s : enregistrer
key-leave = q : quitter
key-help = ? : aide
key-skip = Une touche : passer
key-close = Échap : fermer
key-fight = Entrée : combattre
key-confirm = Entrée : valider
key-continue = Entrée : continuer
key-step = ←→ : un coup
key-leap = ↑↓ : dix
key-ends = Début Fin : extrémités
key-autoplay = Espace : lecture
key-add = Espace : ajouter
key-find = / : chercher
key-next-found = ↓ : suivant
key-remove = x : ôter
key-random = r : hasard
key-side = Tab : camp
key-outfit = a : artéfacts

## Help

option-save = Enregistrer après chaque coup dans ce nouveau fichier ; dans un terminal, par défaut dans le dossier de Joute
help-replay = Revoir un combat enregistré, en avant et en arrière
    .example = joute replay fighters-7.json
    .file = Le combat enregistré
help-games = Lister les parties enregistrées : toutes celles en cours, et les dernières terminées
    .example = joute games --clear
    .clear = Supprimer d'abord toutes les parties terminées
help-resume = Reprendre un combat ou une épreuve enregistrés
    .example = joute resume fighters-7.json
    .file = La partie enregistrée ; par défaut la dernière laissée en cours
