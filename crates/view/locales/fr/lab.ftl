## Constats

finding-wins = { $name } gagne à { $rate } en équipes tirées au sort.
finding-too-strong = Trop de victoires, au-dessus de { $band } : { $name }{ $others ->
        [0] { "" }
        [one] { " " }et un autre
       *[other] { " " }et { $others } autres
    }
finding-too-weak = Trop peu de victoires, en dessous de { $band } : { $name }{ $others ->
        [0] { "" }
        [one] { " " }et un autre
       *[other] { " " }et { $others } autres
    }
advice-typo-first = Corrigez d'abord la faute de frappe, car ces taux en dépendent.
advice-too-strong = { $game ->
        [warriors] Baissez ptsVie, force ou armure.
       *[fighters] Baissez pv, atk ou def ; joute fighters tune calcule de combien.
    }
advice-too-weak = { $game ->
        [warriors] Augmentez ptsVie, force ou adresse.
       *[fighters] Augmentez pv, atk ou def ; joute fighters tune calcule de combien.
    }
finding-typo = { $name } : { $field ->
        [pv] sa vie de départ (pv)
        [pvmax] sa vie (pvmax)
        [atk] son attaque (atk)
        [def] sa défense (def)
        [dc] son multiplicateur critique (dc)
        [vit] sa vitesse (vit)
       *[damage] sa puissance (damage)
    }, { $value }, ressemble à une faute de frappe
finding-typo-usual = Les autres vont de { $low } à { $high }.
advice-typo-meant = Ligne { $line } : vouliez-vous écrire { $meant } ? Corrigez d'abord cette valeur, qui fausse tous les autres chiffres.
advice-typo = Vérifiez d'abord la ligne { $line }, qui fausse tous les autres chiffres.
finding-teams-stall = Les combats d'équipes s'enlisent souvent
finding-team-draws = { $rate } finissent par un match nul.
finding-duels-stall = { $count ->
        [one] Un duel s'enlise
       *[other] { $count } duels s'enlisent
    } : aucun camp ne vient à bout de l'autre
finding-duel-draws = { $one } contre { $other } : match nul dans { $rate } des cas.
advice-stall = { $game ->
        [warriors] Baissez l'armure, ou augmentez force et adresse, pour que les coups portent.
       *[fighters] Affaiblissez les soins, les boucliers ou la défense en cause, ou allongez leurs recharges.
    }
finding-first-side = Le camp qui joue en { $side ->
        [second] second
       *[first] premier
    } est avantagé
advice-first-side = { $game ->
        [warriors] Allongez les combats, avec plus de ptsVie.
       *[fighters] Allongez les combats, ou donnez aux combattants des vitesses différentes (vit=N).
    }
finding-reaction = La réaction { $name } domine
finding-reaction-share = Elle représente { $rate } des réactions.
finding-reaction-damage = Là où elle se déclenche, ses coups infligent { $rate } de tous les dégâts.
finding-reaction-opener = Le camp qui la déclenche le premier gagne à { $rate }, contre { $defused } si elle ne faisait rien.
advice-reaction = Variez les éléments, ou affaiblissez [reactions.{ $id }] dans un rules.toml ; joute fighters sweep en montre l'effet.
finding-ultimates = { $count ->
        [one] Un ultime ne part presque jamais
       *[other] { $count } ultimes ne partent presque jamais
    } : dans moins de { $threshold } des combats
finding-ultimate-never = { $skill } : jamais lancé, et prêt dans { $ready } des combats.
finding-ultimate-seldom = { $skill } : lancé dans { $fired } des combats, et prêt dans { $ready }.
advice-ultimates = S'il est rarement prêt, baissez son coût (le champ qui suit cd) ou augmentez les points des autres capacités. S'il est prêt mais délaissé, renforcez-le.
finding-idle-skills = { $count ->
        [one] Une capacité ne vaut jamais la peine
       *[other] { $count } capacités ne valent jamais la peine
    }, même pour une IA qui anticipe
finding-idle-skill = { $skill } sert dans { $rate } des combats où elle est prête.
advice-idle-skills = Une capacité délaissée demande plus de puissance, un élément ou un effet, ou une recharge plus longue pour celle qui l'éclipse.
finding-promises = { $count ->
        [one] Une description promet un effet absent de sa ligne
       *[other] { $count } descriptions promettent des effets absents de leur ligne
    }
finding-promised = boucliers : { $shields }, renforts : { $boosts }
finding-promise = { $skill } parle { $promise ->
        [hit] d'une attaque
        [heal] de soin
        [shield] d'un bouclier
        [burn] d'une brûlure
        [boost] d'un renfort
        [penalty] d'affaiblir la cible
       *[zone] de plusieurs cibles
    }. La ligne { $line } pourrait être : { $example }
advice-promises = Ajoutez les effets, ou reformulez les descriptions. D'ici là, ces capacités ne font que ce que dit leur ligne.
finding-impossible = { $count ->
        [one] Une description promet
       *[other] { $count } descriptions promettent
    } plus que ne fait une capacité simple
advice-impossible = Ajoutez les effets que cite joute fighters check, ou reformulez les descriptions.

## Rapports

lab-grave = grave
lab-warning = à revoir
lab-note = remarque
lab-more = … et { $count } de plus, à lire avec --html ou --json.
lab-as-table = En tableau
lab-above = au-dessus
lab-below = en dessous
lab-balance = Équilibre
lab-findings = Constats, en équipes de { $size } jouées par l'IA « { $ai } »
lab-no-findings = Aucun défaut n'a été trouvé.
lab-borderline = Cas limite : { $names }. { $count ->
        [one] Ce taux sort
       *[other] Ces taux sortent
    } de { $band }, mais le hasard peut l'expliquer ; une --precision plus fine trancherait.
lab-no-findings-here = Aucun défaut n'a été trouvé dans cette configuration.
lab-settings = Autres configurations
lab-settings-about = Taux de victoire selon l'IA et la taille des équipes. Une flèche signale un taux hors de la fourchette.
lab-second-opinion = La dernière colonne est un second avis, à ±{ $precision } près.
lab-setting = IA { $ai }, équipes de { $size }
lab-instead-of = { $name } { $rate } au lieu de { $other }
lab-verdict-changes = Le verdict change dans une autre configuration ({ $setting }) : { $names }.
lab-just-outside = Juste hors de { $band } dans une autre configuration ({ $setting }) : { $names }.
lab-neglected = L'IA { $ai } n'utilise jamais ces capacités, dont une meilleure IA se sert, et sous-estime donc leurs détenteurs : { $skills }.
lab-and-more = { $list }… ({ $count } de plus)
lab-proposal = Avec --mend : { $edits }
lab-nothing-to-mend = Rien n'a été corrigé : aucun des constats nommés n'a de modification à faire.
lab-outside = Contrôle échoué : { $count } hors de { $band }
lab-ranking = Classement
lab-ranking-about = Taux de victoire en équipes tirées au sort, un match nul comptant pour moitié. La fourchette est { $band }.
lab-wins = victoires
lab-duels = Duels
lab-duels-about = Victoires de la ligne contre la colonne, en % de { COUNT($battles, "duel", "duels") }. Un = marque surtout des matchs nuls.
lab-duels-limited = Seuls les { $count } premiers et les { $count } derniers figurent ici ; les duels qui s'enlisent ne sont cherchés que parmi eux.
lab-duel = { $name } contre { $rival } : victoires { $wins }, nuls { $draws }
lab-pairs = Meilleures paires
lab-pairs-about = La synergie est ce qu'une paire gagne, en points, au-delà de la somme des forces de ses membres.
lab-synergy = synergie
lab-skills = Usage des capacités
lab-skills-about = Leur part dans les coups de chaque combattant ; puis la part de ses combats où il lance son ultime.
lab-skills-normal = L'IA « normal » prend l'attaque la plus puissante, et jamais un renfort ; --ai hard pèse aussi les effets.
lab-skill = cap. { $number }
lab-strike = frappe
lab-ultimate = ultime
lab-fires = lancé dans
lab-reactions = Réactions
lab-no-reactions = Aucune ne s'est jamais déclenchée.
lab-of-battles = des combats
lab-of-reactions = des réactions
lab-of-damage = de leurs dégâts
lab-opener-wins = le premier à l'avoir gagne
lab-lengths = Durée des combats
lab-lengths-about = { COUNT($mean, "manche", "manches") } en moyenne : la moitié sont finis à la manche { $median }, et neuf sur dix à la manche { $most }. Matchs nuls : { $draws }.
lab-first-side = Le camp qui joue en premier gagne à { $rate }.
lab-rounds = manches
lab-method = Sur quoi cela repose
lab-method-battles = { COUNT($battles, "combat", "combats") } entre équipes de { $size } tirées au sort, sans doublon dans un combat, toutes deux jouées par l'IA « { $ai } ». Graine : { $seed }.
lab-method-thresholds = Un constat exige un intervalle entier au-delà de son seuil, élargi pour que { $comparisons } comparaisons se partagent un risque de { $risk } d'un seul faux constat. Seuils : victoires hors de { $band }, nuls au-delà de { $draws }, un camp au-delà de { $side }.
lab-method-fighters = Pour les combattants : une valeur ordinaire tapée deux fois, ou une valeur isolée au-delà de { $ratio } fois la médiane ; un ultime dans moins de { $ultimate } des combats ; une capacité dans moins de { $idle }, avec l'IA hard aussi ; une réaction au-delà de { $share } des réactions, de { $damage } des dégâts là où elle se déclenche, ou de { $opener } de victoires pour qui la déclenche le premier.
lab-method-defaults = Hypothèses : match nul après la manche { $rounds } ; { $strike ->
        [none] pas de frappe de base
       *[other] frappe de base à { $strike } %
    } ; vitesse 100 et aucune esquive, sauf mention.
lab-method-points = Sans points indiqués, les capacités rapportent { $gains } et l'ultime coûte { $cost } : { $count } des { $skills } capacités ont ces valeurs.
lab-method-heals = Tenues pour des soins d'après leur seule description : { $skills }.
lab-against = Ce que la modification a changé
lab-against-about = Les deux effectifs ont joué sur les mêmes graines. Une étoile marque un écart que le hasard n'explique pas.
lab-before = avant
lab-after = après
lab-shift = écart
lab-added = nouveau
lab-other-effects = autres effets
lab-removed = Retirés : { $names }.
lab-mended = Corrigé : { $finding }.

## Réglage, balayage et artéfacts

lab-tuning = Réglage
lab-changes = Changements
lab-taken-for-typo = faute de frappe présumée pour { $value }
lab-win-rates = Taux de victoire
lab-checked = En équipes de { $size } tirées au sort, jouées par l'IA { $ai }. Recherche sur la graine { $seed } ; le résultat est mesuré à nouveau sur la graine { $check }, à ±{ $precision } près.
lab-tuned = Tous les combattants sont maintenant dans { $band }.
lab-already-tuned = Tous les combattants sont déjà dans { $band } : il n'y a rien à changer.
lab-not-tuned = La fourchette { $band } n'est pas atteinte : { $count } encore en dehors, de { COUNT($gap, "point", "points") } au plus.
lab-not-tuned-advice = C'est le réglage le plus proche qui ait été trouvé. Verrouillez moins, élargissez la fourchette, ou changez les capacités de ceux qui en sortent.
lab-not-tuned-bound = C'est l'effectif le plus proche qui ait été trouvé. Permettez un changement plus grand, ou élargissez la fourchette.
lab-not-tuned-knobs = C'est l'effectif le plus proche qui ait été trouvé. Laissez aussi changer les capacités (--knobs all), verrouillez moins, ou élargissez la fourchette.
lab-tune-for-both = --ai { $ai },hard règle pour les deux.
lab-overtakes = Un rôle peut changer : { $name } ({ $mine }) dépasse { $other } ({ $theirs }) en { $field }.
lab-keep-ranks = --keep-ranks interdit { $count ->
        [one] ce changement
       *[other] ces { $count } changements
    } d'ordre.
obstacle-locked = { $name } : rien de ce qui peut changer n'agit sur son taux.
obstacle-max-change = { $name } : les nombres qui comptent ont changé autant qu'ils le peuvent.
obstacle-rank = { $name } : il lui faudrait croiser { $other } en { $field }.
obstacle-settings = { $name } gagne { $best }, mais { $worst } : aucun des nombres qui peuvent changer ne rapproche ces taux.
obstacle-threshold = { $name } est à un seuil : avec { $field } { $low }, son taux est de { $below }, et avec { $high }, de { $above }. Un K.-O. y demande un coup de plus ou de moins ; plus de hasard, comme des coups critiques ou une variance, lisserait cela.
obstacle-unknown = { $name } : aucune cause unique n'a été trouvée ; son taux dépend trop des nombres des autres.
lab-aim-wins = Objectif : le plus de victoires contre ces ennemis.
lab-sweep = Balayage
lab-sweep-title = Les chances quand { $knob } varie
lab-sweep-now = Sa valeur actuelle est { $value }.
lab-sweep-even = L'avantage change de camp vers { $value }.
lab-sweep-never-even = L'avantage ne change jamais de camp sur cette plage.
lab-sweep-idle = { $reason ->
        [default_unused] Personne ici n'utilise cette valeur par défaut : chaque ultime a son propre coût.
        [reaction_unused] Personne ici n'utilise cette réaction : aucune équipe n'a les éléments qui la déclenchent.
       *[no_effect] Sur cet intervalle, { $knob } ne change rien à ce combat.
    }
lab-sweep-instead = Essayez plutôt : { $knobs }.
lab-sweep-widen = Essayez un intervalle plus large, ou une autre statistique.
lab-sweep-exact = Les chances sont exactes.
lab-sweep-simulated = { COUNT($battles, "combat", "combats") } pour chaque valeur, tous sur la graine { $seed }.
lab-equipment = Artéfacts
lab-builds = Les meilleurs artéfacts pour { $name }
lab-aim-damage = But : les dégâts moyens { $turns ->
        [one] d'un tour
       *[other] de { $turns } tours
    }, tels que l'IA « normal » les joue sur une seule cible de def { $stat }.
lab-aim-survival = But : encaisser le plus de coups avant de tomber, à 100 % de puissance pour atk { $stat }.
lab-sampled = Ce classement porte sur { COUNT($count, "combinaison jouée", "combinaisons jouées") } avec les mêmes dés. Les scores sont des estimations.
lab-searched = Ce classement est exact : il porte sur { COUNT($count, "combinaison", "combinaisons") }, bonus de set compris.
lab-no-build-wins = Aucune combinaison n'a gagné un seul combat : leur ordre ne veut rien dire. Essayez des ennemis plus faibles, ou ajoutez des alliés.
lab-tried = Elles sont classées par leurs victoires en { COUNT($battles, "combat", "combats") } chacune, joués par l'IA « { $ai } » sur la graine { $seed }.
lab-damage = dégâts
lab-hits = coups
lab-bare = aucun
lab-best-build = La première
lab-total = En tout : { $bonuses }.
lab-to-wear = Dans une équipe : "{ $member }"

## Ce qu'on ne peut pas demander

problem-roster_too_small = ces équipes demandent { $needed } membres différents, et l'effectif en a { $count }
    .fix = { $needed ->
        [2] Ajoutez-en.
       *[other] Ajoutez-en, ou réduisez la taille des équipes.
    }
problem-roster_too_large = l'effectif a { $count } membres, au-delà de la limite de { $limit } pour cette analyse
    .fix = Étudiez-en une partie.
problem-not_a_band = « { $found } » n'est pas une fourchette de taux de victoire autour de 50 %
    .fix = Écrivez-la comme 45..55.
problem-unknown_lock = « { $found } » n'est ni un combattant ni une statistique
    .fix = Nommez un combattant ; ou pv, atk ou def ; ou les deux, comme Tisonne.atk.
problem-unknown_characteristic = « { $found } » n'est pas une caractéristique d'un guerrier de ce combat
    .fix = Écrivez Nom.force (ou ptsVie, adresse, nbCoups, armure).
problem-unknown_knob = « { $found } » n'est ni une statistique d'un combattant de ce combat, ni une règle
    .fix = Écrivez Nom.atk (ou pv, def, tc, dc, vit, esq, damage1, cd2, points4, une stat ou une ressource de vos règles, poison2 pour un effet de la deuxième capacité…), ou une clé de rules.toml comme fonte.multiplier.
problem-not_a_change = « { $found } » n'est pas un pourcentage supérieur à 0
    .fix = Écrivez-le sous la forme 25%.
problem-empty_course = la première valeur doit être inférieure à la dernière
problem-no_artefacts_to_wear = il n'y a aucun artéfact à choisir
    .fix = Pour un modèle, lancez : joute template artefacts

## Aide

option-ai = Qui joue les deux camps : random, normal (par défaut), hard ou master
option-ais = Qui joue les deux camps : random, normal (par défaut), hard ou master ; ou plusieurs, comme normal,hard
option-team_size = La taille des équipes tirées au sort, ou plusieurs, comme 3,4 ; 3 par défaut, ou moins dans un petit effectif
option-lab_precision = La marge de l'intervalle à 95 % de chaque taux de victoire ; par défaut 0.5%
option-html = Écrire aussi une page autonome, avec des graphiques
option-csv = Afficher les données en CSV
option-band = Les taux de victoire tenus pour équilibrés ; par défaut 45..55
option-fail_outside = Sortir avec 1 si un taux de victoire est hors de cette fourchette, comme 45..55
help-fighters-balance = Trouver les défauts d'un effectif, puis classer ses combattants
    .example = joute fighters balance --html equilibre.html
    .precision = { option-lab_precision }
    .ai = { option-ais }
    .against = Un effectif plus ancien, pour voir ce qui a changé sur les mêmes graines
    .against_rules = Les règles de l'ancien effectif ; par défaut celles du nouveau
    .mend = Appliquer à un nouvel effectif les corrections de ces constats : all, ou des codes comme typo,too_weak
    .out = L'effectif corrigé ; par défaut à côté de l'ancien, avec -mended dans son nom
    .force = Remplacer le fichier de l'effectif corrigé s'il existe
help-warriors-balance = Classer les guerriers en équipes tirées au sort et en duel
    .example = joute warriors balance
    .precision = { option-lab_precision }
    .ai = { option-ais }
help-fighters-tune = Proposer le plus petit changement des stats, ou des capacités, qui équilibre un effectif, après avoir corrigé toute faute de frappe évidente, comme 7373 pour 73
    .example = joute fighters tune --lock Tisonne,def --precision 2%
    .precision = { option-lab_precision }
    .ai = { option-ais }
    .band = Les taux de victoire à atteindre ; par défaut 45..55
    .lock = Ce qui ne doit pas changer : des combattants, des statistiques (pv, atk, def, ou les vôtres), ou Nom.stat
    .knobs = Ce qui peut changer : pv, atk, def, vos propres stats, damage, cd, points, cost, ou all ; par défaut les stats, ou tout avec --keep-ranks
    .keep_ranks = Garder l'ordre des combattants dans chaque stat
    .max_change = Le plus grand changement permis pour chaque nombre, par exemple 25%
    .out = Le nouveau fichier ; par défaut à côté de l'ancien, avec -tuned dans son nom
    .force = Remplacer le nouveau fichier s'il existe
help-warriors-sweep = Tracer les chances d'un combat quand une caractéristique d'un guerrier varie
    .example = joute warriors sweep --left Helmut --right Olga --vary Helmut.force
    .vary = Nom.caractéristique (ptsVie, force, adresse, nbCoups, armure)
    .battles = Le nombre de combats pour chaque valeur sans calcul exact ; par défaut 20 000
help-fighters-sweep = Tracer les chances d'un combat quand une statistique ou une règle varie
    .example = joute fighters sweep --left Tisonne --right Sérac --vary Tisonne.atk
    .vary = Nom.stat (pv, atk, def, tc, dc, vit, esq, damage1, cd2, points4…), ou une règle comme fonte.multiplier
    .battles = Le nombre de combats pour chaque valeur sans calcul exact ; par défaut 20 000
option-start = La première valeur ; par défaut la moitié de l'actuelle
option-stop = La dernière valeur ; par défaut une fois et demie l'actuelle
option-steps = Le nombre de valeurs ; par défaut 11
help-fighters-equip = Trouver les meilleurs artéfacts pour un combattant
    .example = joute fighters equip Tisonne --enemies Sérac
    .name = Le combattant à équiper
    .aim = damage (les dégâts, par défaut), survival (la survie), ou wins (les victoires contre --enemies)
    .turns = Les tours sur lesquels les dégâts sont comptés ; par défaut 10
    .best = Le nombre de combinaisons à montrer ; par défaut 5
    .enemies = Une équipe contre laquelle ces combinaisons sont classées par victoires simulées
    .allies = Qui combat à ses côtés contre ces ennemis
problem-not_two_shares = { $found } ne donne pas deux proportions de part et d'autre de 0.5, comme [0.45, 0.55]
problem-one_fighter_only = on n'équipe qu'un combattant à la fois, et il y en a ici { $count }
problem-no_workbook_written = Joute n'écrit pas de classeur
    .fix = Terminez le nom par .csv, qu'un tableur sait ouvrir, ou par .txt.
problem-tuned_file_exists = ce fichier existe déjà, et n'a pas été remplacé
    .fix = Nommez un autre fichier avec --out, ou remplacez celui-ci avec --force.
