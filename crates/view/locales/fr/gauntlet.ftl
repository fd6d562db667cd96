## A run

gauntlet-title = Épreuve
gauntlet-pick = Choisissez { $count } combattants pour commencer l'épreuve
gauntlet-act = Acte { $number } sur { $total }
gauntlet-stage = Combat { $number } sur { $total }
gauntlet-lives = { COUNT($lives, "vie", "vies") }
gauntlet-purse = { $gold } écus · score { $score } · niveau { $level }
gauntlet-listed = Épreuve · { $stage }, { COUNT($lives, "vie", "vies") } : { $team }
gauntlet-listed-won = Épreuve remportée, score { $score } : { $team }
gauntlet-listed-lost = Épreuve perdue ({ $stage }), score { $score } : { $team }
gauntlet-rules = Suivez les routes jusqu'au boss de chaque acte. Les blessures restent : une victoire ne rend que { $recovery } des PV max, même à ceux qui sont tombés, et un boss vaincu les rend tous. Une défaite coûte une vie et ne s'annule pas ; votre équipe, soignée, retrouve alors les mêmes adversaires.
gauntlet-rules-one-road = Chaque victoire rapporte un artéfact, et l'équipe est soignée entre deux combats. Une défaite coûte une vie, et les mêmes adversaires vous attendent.
gauntlet-life-lost = Vous perdez une vie, et il vous en reste { $lives }. Votre équipe est soignée, et les mêmes adversaires vous attendent.
gauntlet-concede = Abandonner ? Cela coûte une vie, et ne s'annule pas.
gauntlet-no-undo = Dans l'épreuve, un combat perdu ne s'annule pas.
gauntlet-last-life-lost = C'était votre dernière vie.
gauntlet-won = Le dernier boss est à terre, et il vous reste { COUNT($lives, "vie", "vies") }. Votre score : { $score }.
gauntlet-lost = L'épreuve s'arrête après { COUNT($cleared, "victoire", "victoires") }. Votre score : { $score }.
gauntlet-opened = Le niveau { $level } est ouvert.
gauntlet-dare = Les mêmes fichiers donnent la même carte avec : joute fighters gauntlet --seed { $seed } --level { $level }
page-gauntlet-dare = C'était la graine { $seed }, au niveau { $level }.
gauntlet-foes = Prochains adversaires, niveau { $level }
gauntlet-boss = Le boss : { $name }, niveau { $level }
gauntlet-your-team = Votre équipe
gauntlet-reserve = En réserve
gauntlet-attack = attaque { $attack }

## Its places

site-battle = Combat
site-elite = Élite
site-boss = Boss
site-rest = Bivouac
site-recruit = Recrue
site-trader = Marchand
promise-battle = { $level ->
        [normal] Ces adversaires frappent simplement qui a le moins de PV.
       *[other] Ces adversaires jouent bien.
    } La victoire rapporte un artéfact et { $gold } écus.
promise-elite = Un chef puissant, qui joue bien. La victoire rapporte une relique au choix et { $gold } écus.
promise-boss = La victoire soigne tout le monde, et rapporte une relique au choix et { $gold } écus.
promise-last-boss = Le dernier combat de l'épreuve.
promise-rest = Dormez pour guérir, ou entraînez-vous pour de bon.
promise-recruit = L'un de ces vétérans vous rejoindra, frais et dispos.
promise-trader = Des artéfacts, des reliques et des soins, contre des écus.

## Its choices

gauntlet-ask-road = Choisissez votre route
gauntlet-ask-again = Les mêmes adversaires vous attendent
gauntlet-ask-reward = Victoire ! Prenez un artéfact
gauntlet-ask-rest = Un feu, et une nuit calme
gauntlet-ask-recruit = Qui vous rejoint ?
gauntlet-ask-trader = Le marchand ouvre sa besace
gauntlet-ask-arrange = Confiez un artéfact, ou appelez une réserve
gauntlet-ask-wearer = Qui porte { $name } ?
gauntlet-ask-replaced = De qui { $name } prend la place et les artéfacts ?
gauntlet-arrange = Artéfacts et réserve
gauntlet-fighter-cards = Les fiches des combattants
gauntlet-back = Retour
gauntlet-fight = Combattre
gauntlet-leave = Reprendre la route
gauntlet-consolation = et prendre { $gold } écus à la place
gauntlet-sleep = Dormir
gauntlet-sleep-gist = Tout le monde est entièrement soigné.
gauntlet-train = S'entraîner
gauntlet-train-gist = Chacun gagne { $percent } de PV et d'attaque, pour toute l'épreuve.
gauntlet-care = Soins
gauntlet-care-gist = Chacun regagne { $percent } de ses PV max, pour { $gold } écus.
gauntlet-unhurt = Personne n'est blessé.
gauntlet-price = { $gold } écus
gauntlet-too-dear = Il vous manque { COUNT($missing, "écu", "écus") }.
gauntlet-joins = Rejoint votre réserve, et peut remplacer un héros entre deux combats.
gauntlet-goes-to = Il ira à { $name }, et peut changer de mains entre deux combats.
gauntlet-no-room = Personne n'a cet emplacement de libre : il attendra dans votre sac.
gauntlet-unworn = (sac)
gauntlet-relic = relique
gauntlet-element-damage = dégâts { $element }
gauntlet-set = Set { $name } : vous en avez { $owned }. Deux sur un même combattant : { $two }. Quatre, en plus : { $four }.
gauntlet-confirm-leave = Quitter l'épreuve ?
gauntlet-nothing-to-arrange = Vous n'avez encore ni artéfact ni réserve.
key-arrange = e : artéfacts, réserve
key-wearer = ←→ : changer
key-arranged = Entrée : terminer

## Scores and levels

scores-score = score
scores-level = niveau
scores-end = fin
scores-seed = graine
scores-team = équipe
scores-won = remportée
scores-lost = perdue à l'acte { $act }
scores-none = Aucune épreuve n'est encore terminée.
scores-counted = { COUNT($played, "épreuve", "épreuves") }, dont { COUNT($won, "remportée", "remportées") }. Meilleur score : { $best }.
level-terms = { COUNT($lives, "vie", "vies") }, et { $recovery } de soin par victoire.
level-foes = Les adversaires sont plus forts de { $bonus }.
level-open = Niveau { $level } : { $terms }
level-locked = Niveau { $level } (fermé) : { $terms }
runs-heading = { COUNT($runs, "épreuve", "épreuves") } au niveau { $level }, { $player ->
        [enter] en n'appuyant que sur Entrée
       *[other] menées par hard, avec des choix sensés
    }
runs-won = Remportées : { $share } ({ $interval })
runs-lost = Perdues : { $counts }
runs-lost-in = { $count } à l'acte { $act }
runs-too-few = Il faut { $least } victoires pour dire quels combattants et artéfacts y figurent.
runs-fighter = combattants les plus présents
runs-artefact = artéfacts les plus présents
runs-share = part des victoires

## Problems and help

problem-gauntlet_team_size = l'épreuve se joue à { $count } combattants, pas { $size }
problem-locked_level = ce niveau est encore fermé
    .fix = Remportez une épreuve au niveau { $highest } pour ouvrir le suivant.
problem-no_room_for_relics = ces règles ne laissent pas de place aux états de l'épreuve : elle n'aura pas de relique, ni ses boss de mécanique
    .fix = Tenez-vous-en à 22 états à vous, et ne donnez à rien d'autre un identifiant de l'épreuve.
problem-long_about = ce texte compte { $length } caractères, pour { $limit } au plus
help-fighters-gauntlet = Tenter l'épreuve : trois actes sur une carte à embranchements, avec reliques, recrues et boss
    .example = joute fighters gauntlet --team Tisonne,Sérac,Mascaret --seed 7
    .team = Vos trois combattants ; demandés s'ils sont omis
    .artefacts = Les artéfacts à gagner ; par défaut ceux de Joute, et les reliques
    .level = De 1 à 5. Une victoire ouvre le suivant
    .daily = Jouer la graine du jour
help-fighters-scores = Lister les épreuves passées, et les niveaux ouverts
    .example = joute fighters scores
help-fighters-runs = Faire jouer des épreuves entières à l'ordinateur
    .example = joute fighters runs --player enter --runs 100
    .artefacts = Les artéfacts à gagner ; par défaut ceux de Joute, et les reliques
    .player = hard, avec des choix sensés, par défaut ; ou enter, qui n'appuie que sur Entrée
    .level = De 1 à 5 ; 1 par défaut
    .runs = Leur nombre ; 300 par défaut

## Its pages

web-gauntlet = Épreuve
web-game-gauntlet = L'épreuve
web-gauntlet-pitch = Trois combattants, trois actes, trois boss. Choisissez votre route, amassez des reliques et ménagez vos blessés.
web-gauntlet-progress = $stage · vies : $lives
web-gauntlet-team = Choisissez trois combattants
web-gauntlet-drawn = Tiré au sort
web-gauntlet-remove = Retirer $name
web-gauntlet-full = Votre équipe est au complet : retirez d'abord un combattant.
web-gauntlet-set-out = En route
web-gauntlet-daily = Graine du jour
web-gauntlet-daily-told = Tout le monde a la même carte aujourd'hui.
web-gauntlet-own-files = Graine et fichiers
web-gauntlet-level = Niveau $level
web-gauntlet-levels = Niveau
web-gauntlet-locked = Gagnez au niveau $level pour l'ouvrir.
web-gauntlet-history = Épreuves passées
web-gauntlet-counted = Épreuves : $played · remportées : $won · meilleur score : $best
web-gauntlet-no-history = Aucune épreuve n'est encore terminée.
web-gauntlet-when = Date
web-gauntlet-end = Fin
web-gauntlet-run-won = Remportée
web-gauntlet-run-lost = Perdue à l'acte $act
web-gauntlet-map = La carte de l'acte
web-gauntlet-step = Étape $number : $name
web-gauntlet-here = vous êtes ici
web-gauntlet-passed = derrière vous
web-gauntlet-open = une route y mène
web-gauntlet-far = Aucune route n'y mène depuis là où vous êtes.
web-gauntlet-go = Y aller
web-gauntlet-how = Comment se joue l'épreuve
web-gauntlet-next = Devant vous
web-gauntlet-for = Pour
web-gauntlet-instead = $name, à la place de « $artefact »
web-gauntlet-buy = Acheter pour $gold écus
web-gauntlet-enlist = Recruter
web-gauntlet-replacing = À la place de $name
web-gauntlet-to-reserve = En réserve
web-gauntlet-takes = Prend la place de
web-gauntlet-set-bonus = Ce que donne son set
web-gauntlet-later = Continuer plus tard
web-gauntlet-resume = Reprendre
web-gauntlet-concede = Abandonner ? Cela coûte une vie, et ne s'annule pas.
web-gauntlet-bag = Dans le sac
web-gauntlet-empty-slot = Rien à cet emplacement
web-gauntlet-victory = L'épreuve est à vous
web-gauntlet-defeat = La route s'arrête ici
web-gauntlet-again = Nouvelle épreuve
web-warnings-counted = Avertissements sur les fichiers : $count
web-gold = Écus
web-score = Score
web-take = Prendre
web-worn-by = Porté par
web-lives = Vies : $count
web-fight = Combattre
web-dare-a-friend = Défier un ami
web-dared = On vous met au défi de remporter cette épreuve. Choisissez vos trois combattants, et en route.
web-content-score = Scores des épreuves passées
