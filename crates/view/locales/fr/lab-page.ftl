## The lab's table

cell-heading = { $kind ->
        [nom] Nom
        [rarete] ★
        [res] rés. { $subject }
        [passif] Passifs
        [options] Autres
        [description] Description
        [damage] Puiss.
        [type] Élément
        [effets] Effets
       *[other] { $key }
    }
cell-meaning = { $kind ->
        [nom] Nom
        [pv] Points de vie au départ
        [pvmax] Points de vie au maximum
        [atk] Attaque
        [def] Défense
        [tc] Chance de coup critique, en %
        [dc] Dégâts d'un coup critique, en %
        [rarete] Rareté, sans effet en combat
        [vit] Vitesse : le plus rapide joue en premier
        [esq] Chance d'esquive, en %
        [res] Résistance ({ $subject }), en % des dégâts ; sous 0, une faiblesse
        [passif] États qu'il porte en permanence
        [description] Description
        [damage] Puissance, en % de l'attaque
        [type] Élément
        [cd] Tours de recharge
        [points] Points d'ultime gagnés, ou coût de l'ultime
        [effets] Effets
       *[other] Options que les règles ne connaissent pas
    }
choice-name = { $kind ->
        [attaque] Attaque
        [soin] Soin
        [bouclier] Bouclier
        [renfort] Renfort
        [zone] Zone
        [ultime] Ultime
        [purge] Purge
        [coups] Plusieurs coups
        [precision] Précision
        [drain] Drain
        [ranime] Réanimation
        [ennemi] Sur un ennemi
        [allie] Sur un allié
        [soi] Sur soi
        [hasard] Cible au hasard
        [cost] Coûte : { $subject }
        [dodge] Augmente l'esquive
        [lower] Baisse { $subject }
       *[raise] Augmente { $subject }
    }
choice-meaning = { $kind ->
        [attaque] frappe un ennemi, comme toute capacité sans autre genre
        [soin] soigne un allié ou le lanceur, selon la puissance
        [bouclier] protège un allié ou le lanceur, selon la puissance
        [renfort] ne fait aucun dégât, et donne seulement ses autres effets
        [zone] touche tous les ennemis, ou toute l'équipe si ce n'est pas une attaque
        [ultime] dépense des points d'ultime au lieu d'en gagner
        [purge] met fin aux états néfastes et aux baisses de stats
        [coups] porte P coups entiers, tant que la cible tient debout
        [precision] touche P % du temps, avant toute esquive
        [drain] rend au lanceur P % des PV perdus par la cible
        [ranime] relève un allié tombé avec P % de ses PV
        [ennemi] vise un ennemi, même si ce n'est pas une attaque
        [allie] vise un allié
        [soi] vise le lanceur
        [hasard] tire sa cible au sort
        [cost] demande et dépense P de cette ressource
        [dodge] ajoute P points d'esquive
        [lower] retire P % à cette stat de la cible
       *[raise] ajoute P % à cette stat du lanceur, ou des alliés visés
    }
choice-no-element = Aucun
choice-reaction = { $reaction } sur { $aura }
rule-label = { $kind ->
        [skills] Capacités par combattant
        [order] Ordre des tours
        [rounding] Dégâts arrondis
        [max_rounds] Manches avant le match nul
        [basic_strike] Puissance de la frappe de base
        [freeze_immunity] Actions entre deux gels
        [variance] Variance des dégâts, en %
        [cost] Coût habituel d'un ultime
        [ceiling] Plafond de points, en % du coût
        [multiplier] { $subject } : dégâts ×
        [freeze] { $subject } : tours de gel
        [max] { $subject } : maximum habituel
        [regen] { $subject } : gain par tour
       *[default] { $subject } : valeur habituelle
    }
rule-choice = { $value ->
        [any] de 1 à 16
        [speed] par vitesse
        [gauge] par jauge
        [hundredth] au centième
        [whole] au PV entier
       *[other] { $value }
    }

## The lab's page, which puts its own value in place of each $name

web-open-lab-file = Ouvrir un fichier…
web-team-size = Équipes de
web-usual-size = taille habituelle
web-play-roster = Jouer cet effectif
web-play-match = Jouer ce combat
web-fighters = Combattants
web-skills-of = Capacités : $name
web-all-skills = Capacités de tous
web-more-columns = Résistances et passifs
web-fighter = Combattant
web-wins = Victoires
web-wins-meaning = Part des combats gagnés en équipes tirées au sort, et son évolution à la dernière modification
web-wins-before = Avant
web-wins-before-meaning = Part des combats gagnés avant la dernière modification
web-ultimate-mark = Ultime
web-make-ultimate = En faire l'ultime
web-add-skill = Ajouter une capacité
web-new-skill = Nouvelle capacité
web-new-fighter = Nouveau combattant
web-duplicate = Dupliquer
web-remove-rows = Retirer
web-removed-rows = Retrait : $names. « Annuler » revient en arrière.
web-sort-up = Trier selon cette colonne, par ordre croissant
web-sort-down = Trier selon cette colonne, par ordre décroissant
web-change-cells = Modifier les nombres sélectionnés
web-change-example = +10 %, -5, ×2, 100
web-apply = Appliquer
web-change-unread = « $text » n'est pas une modification. Écrivez +10 %, -5, ×2 ou un nombre.
web-change-no-number = Sélectionnez d'abord des nombres. Un clic sur un titre sélectionne sa colonne.
web-tuning-short = Ce réglage laisse des combattants hors de la fourchette. Son rapport dit lesquels, et pourquoi.
web-paste-left-out = Cellules collées sans place dans le tableau : $count. Ajoutez des lignes, puis collez de nouveau.
web-grid-help = Tapez dans une cellule, ou appuyez sur Entrée. Maj et les flèches sélectionnent une plage, à copier ou coller avec un tableur. Ctrl+Z annule.
web-go-to-cell = Aller à la cellule
web-apply-fix = Appliquer la correction
web-amount = P
web-turns = Tours
web-chance = Chance, %
web-add-choice = Ajouter
web-no-choice = Rien pour l'instant.
web-widen = Élargir ce panneau
web-report = Rapport
web-odds-tab = Chances
web-sweep = Courbe
web-equip = Équiper
web-lab-tools = Outils
web-refining = Premiers chiffres. Affinage…
web-download-report = Télécharger le rapport
web-report-outdated = L'effectif ou les réglages ont changé. Appuyez de nouveau sur « Calculer ».
web-tune-pitch = Cherche le plus petit changement qui ramène chaque combattant dans la fourchette.
web-tune-knobs = Peut modifier
web-keep-ranks = Garder l'ordre des combattants dans chaque stat
web-max-change = Écart maximal, en %
web-tune-also-ai = Aussi joué par
web-knob-cost = Coûts
web-add-to-list = Ajouter…
web-draws = Nuls
web-sweep-pitch = Trace les chances d'un combat quand une stat ou une règle varie.
web-vary = Faire varier
web-from = De
web-to = À
web-equip-pitch = Cherche les artefacts qui conviennent le mieux à un combattant.
web-aim = Objectif
web-aim-damage = le plus de dégâts
web-aim-survival = la plus longue survie
web-aim-wins = le plus de victoires, contre ces ennemis
web-allies = Alliés
web-enemies = Ennemis
web-formulas = Formules
web-formula-default = Tout coup qui ne nomme pas d'autre formule
web-plot-held = Elle donne $value aux valeurs médianes de l'effectif : $values.
web-plot-chart = La formule quand $name va de $start à $stop : de $first à $last.
web-rules-battle = Combats
web-rules-own = Vos stats et ressources
web-rules-reactions = Réactions
web-rules-add = Ajouter aux règles
web-rules-add-id = Son identifiant (mag…)
web-rules-add-formula = une formule
web-rules-add-stat = une stat
web-rules-add-resource = une ressource
web-rules-have = Les règles ont déjà « $name ».
web-rules-as-text = En texte, avec états, éléments et sets
web-rule-refused = Ceci n'a pas été appliqué.
web-rules-unread = Les règles ont des erreurs : l'effectif n'est pas vérifié.
web-mend-rules = Corriger les règles
web-mend-rules-first = Corrigez d'abord les erreurs des règles.
web-download-rules = Télécharger les règles
web-ask-rules-name = Enregistrer les règles dans vos fichiers sous
web-other-work = Travail non enregistré d'un autre onglet : $name, $date
web-discard = Abandonner
web-confirm-discard-work = Abandonner le travail non enregistré sur $name ?
web-tune-sizes = Pour chacune de ces tailles d'équipe
web-plot-against = Courbe de « $name » selon
web-tuning-applied = Appliqué au tableau. « Annuler » revient en arrière.
web-download-tuned = Télécharger l'effectif réglé
web-pick-teams = Choisissez les deux équipes.
