## A combatant's card

role-striker = Assaut
role-guardian = Rempart
role-healer = Soutien
role-caster = Mage
role-scout = Voltige
stat-name = { $stat ->
        [attack] attaque
        [defense] défense
        [speed] vitesse
       *[dodge] esquive
    }
stat-meaning = { $stat ->
        [attack] La puissance d'une capacité en est une part.
        [defense] Elle atténue les coups reçus.
        [speed] Le plus rapide joue le premier.
       *[dodge] La chance d'éviter un coup.
    }
# A page has room to spell out the keyword of an artefact's bonus.
aspect-name = { $keyword }
page-aspect-name = { $keyword ->
        [atk] attaque
        [def] défense
        [vit] vitesse
        [esq] esquive
        [tc] chance de critique
        [dc] dégâts critiques
        [charge] charge d'ultime
       *[other] { $keyword }
    }
stat-health = vie
stat-full-health = vie maximale
stat-shield = bouclier
stat-points = points d'ultime
stat-crit-rate = chance de critique
stat-crit-damage = dégâts critiques
stat-critical = critique
stat-critical-meaning = { $chance } de ses coups sont critiques, et multiplient les dégâts par { $times }.
stat-resource-meaning = Sa réserve maximale, où puisent certaines capacités.
stat-weakness = craint { $element }
stat-resistance = résiste à { $element }
warrior-stat = { $stat ->
        [health] vie
        [strength] force
        [blows] coups
        [accuracy] adresse
       *[armour] armure
    }
warrior-stat-meaning = { $stat ->
        [strength] Les dégâts de chaque coup.
        [blows] Le nombre de coups d'une attaque ou d'une riposte.
        [accuracy] La chance qu'un coup porte.
       *[armour] La part de chaque coup qu'elle arrête.
    }
skill-every = une fois en { COUNT($turns, "tour", "tours") }
skill-charges = +{ COUNT($points, "point", "points") } d'ultime
skill-spends = dépense { COUNT($points, "point", "points") } d'ultime
spoken-share = { $percent } × { $whole }
spoken-damage = dégâts du coup
spoken-stacks = ses cumuls
spoken-measure = { $owner ->
        [a] { $name }
       *[b] { $name } de l'autre
    }
spoken-lose = perd { $amount }
spoken-heal = regagne { $amount }
web-passive = Passif
web-ultimate-skill = Ultime
web-rarity = Rareté : $count
spoken-of-giver = { $name } du lanceur

## A move, before and after

meaning-immune = { $status } reste sans prise sur lui pendant encore { COUNT($moves, "action", "actions") }.
reaction-times = dégâts × { $times }
preview-reaction = { $reaction } ! ({ $meaning })
preview-freeze-wasted = ne peut pas encore être gelé : l'aura est perdue
page-preview-knock-out = hors de combat dans { $chance } des cas
intent = Si son tour venait maintenant : { $deed }.
intent-guessed = Sans doute, si son tour venait maintenant : { $deed }.
intent-idle = { $actor } ne pourrait pas agir.
intent-unknown = { $actor } joue au hasard : rien ne peut être prévu.
intent-unknown-name = au hasard
intent-attack = Attaque
outlook-own = Chances de victoire : { $own } pour vous, { $other } en face.
cue-miss = Raté
cue-dodge = Esquivé
cue-turn-lost = Tour perdu
why-fells = Ce coup met { $target } hors de combat.
why-may-fell = Ce coup met { $target } hors de combat dans { $chance } des cas.
why-reacts = Il déclenche { $reaction } : { $meaning }.
why-protects = Il soutient { $target }, que les ennemis visent.
why-helps = Il aide { $target } à tenir.
why-prepares = Il pose { $element } sur { $target }, pour { ELIDE("que", $ally) } déclenche { $reaction }.
why-gives = Il apporte : { $effects }.
why-charges = Il rapporte les derniers points pour { $skill }.
why-hardest = Aucun coup n'inflige plus de dégâts pour l'instant.
why-weakest = { $target } est l'ennemi le plus près de tomber.
why-threat = { $target } s'apprête à frapper le plus fort.
why-played-out = Aucun coup ne fait mieux quand on joue la suite du combat.

## The end

conceded-left = L'équipe de gauche abandonne à la manche { $round }.
conceded-right = L'équipe de droite abandonne à la manche { $round }.
verdict-won = Votre équipe gagne en { COUNT($rounds, "manche", "manches") }.
verdict-lost = L'équipe adverse gagne en { COUNT($rounds, "manche", "manches") }.
verdict-conceded = Vous abandonnez à la manche { $round }.
headline-victory = Victoire
headline-defeat = Défaite
headline-draw = Match nul
headline-left = La gauche l'emporte
headline-right = La droite l'emporte
saved-result = { $result } : { $left } contre { $right }

## The guided battle

lesson-aura-title = Posez une aura
lesson-aura = Choisissez { $skill }, puis frappez { $target }. Un coup élémentaire reste sur sa cible : c'est une aura, ici { $element }.
lesson-reaction-title = Déclenchez une réaction
lesson-reaction = { $target } porte l'aura { $element }. Frappez d'un autre élément, avec { $skill }, pour déclencher { $reaction } : le coup sera bien plus fort.
lesson-cooldown-title = Les grands coups se reposent
lesson-cooldown = Utilisez { $skill }. C'est plus fort, mais il faudra s'en passer pendant { COUNT($turns, "tour", "tours") } : c'est sa recharge.
lesson-intents-title = Lisez vos adversaires
lesson-intents = Chaque ennemi montre ce qu'il ferait, et à qui. Comparez les aperçus et frappez où cela fait mal : chaque capacité charge aussi votre ultime.
lesson-ultimate-title = Lancez l'ultime
lesson-ultimate = { $actor } a gagné assez de points d'ultime. Dépensez-les avec { $skill } !
lesson-finish-title = Finissez le combat
lesson-finish = À vous de jouer. Un ultime déclenche lui aussi des réactions…
menu-guide = Apprendre à jouer
menu-guide-remark = Un combat guidé de deux minutes : auras, réactions, recharges et ultime.
help-fighters-guide = Apprendre à jouer dans un court combat guidé
    .example = joute fighters guide

## The full screen

key-concede = x : abandonner
key-rematch = n : revanche
screen-concede = Abandonner
confirm-concede = Abandonner ? Cela compte comme une défaite.
confirm-leave-saved = Quitter le combat ? Il est enregistré, et pourra reprendre.
screen-waits = repos
screen-ultimate = ultime
screen-signs-intent = » ce que ferait un ennemi si son tour venait maintenant
## The battle's page

web-ultimate-points = Points d'ultime : $points sur $cost
web-ultimate-meaning = Les autres capacités en rapportent. Ils paient $skill.
web-health-of = $hp de vie sur $most
web-aura-of = Aura $element
web-aura-meaning = Un coup d'un autre élément la consomme, et déclenche une réaction.
web-shield-meaning = Il encaisse les coups à la place de la vie.
web-resting = Capacités en recharge
web-resting-skill = $skill – tours à attendre : $turns
web-resource-meaning = Certaines capacités en dépensent.
web-card-of = Voir la fiche : $name
web-plays-now = $name joue maintenant
web-plays-later = $name joue plus tard dans cette manche
web-all = tous
web-critical = Critique !
web-knocked-out = Hors de combat
web-wasted = Sans effet
web-commands = Commandes
web-field = Le terrain
web-more = Plus
web-home = Accueil
web-speed = Animation
web-speed-normal = normale
web-speed-fast = rapide
web-speed-none = aucune
web-seed-is = Graine : $seed
web-concede = Abandonner
web-confirm-concede = Abandonner ? Cela compte comme une défaite.
web-thinking = Réflexion…
web-lesson = Leçon $number sur $count
web-rematch = Revanche
web-watch-turning = Revoir le tournant
web-watch-replay = Revoir le combat
web-autoplay = Lecture
web-pause = Pause
web-guide-won = Vous savez l'essentiel. Un vrai combat, c'est trois combattants par camp, cinq éléments, et le hasard.
web-reactions = Réactions
web-any-aura = toute aura
web-right-now = En ce moment
web-faster = Plus vite
web-reading-field = Lire le terrain
web-legend-intent = Au-dessus d'un ennemi : ce qu'il ferait si son tour venait maintenant, et à qui.
web-legend-preview = Aux pieds d'une cible, et en hachures sur sa barre : ce que ferait la capacité choisie. Un crâne donne la chance de la mettre hors de combat.
web-legend-ultimate = La jauge dorée : les points d'ultime. Les capacités la remplissent, et l'ultime les dépense.
web-legend-wait = Un sablier : après usage, une capacité se recharge pendant ce nombre de tours.
web-legend-signs = Sous une barre : les états, et leurs tours restants. Survolez ou touchez un signe pour lire son effet.
web-keys = Touches : 1 à 9 choisissent une capacité, les flèches une cible, et Entrée joue. H donne un conseil, et U annule un coup.

## Before a battle

web-learn = Apprendre à jouer
web-learn-pitch = Première visite ? Le combat guidé dure deux minutes.
web-build-teams = Composer les équipes
web-whole-card = Fiche
web-versus = contre
web-at-random = au hasard
web-whole-team = Équipe $name
web-picks-dropped = Ces fichiers n'ont pas tout ce que vous aviez choisi. Retiré : $names.
web-unbegun-games = Combats ouverts sans être commencés ($count)
web-in-progress = En cours
web-finished = Terminé
