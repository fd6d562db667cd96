## Any battle

round = Manche { $number }
seed = Graine : { $seed } (pour rejouer : --seed { $seed })
side-left = Gauche
side-right = Droite
player-ai = IA, niveau { $level }
player-person = joueur
knocked-out = { $target } est hors de combat.
won-left = L'équipe de gauche gagne en { $rounds } { $rounds ->
        [one] manche
       *[other] manches
    }.
won-right = L'équipe de droite gagne en { $rounds } { $rounds ->
        [one] manche
       *[other] manches
    }.
draw-nobody = Match nul : personne n'est debout.
draw-limit = Match nul : pas de vainqueur après { $rounds } { $rounds ->
        [one] manche
       *[other] manches
    }.
draw-deadlock = Match nul : personne ne peut blesser personne, rien ne changerait d'ici la manche { $rounds }.
rounds-left-out = … les manches { $from } à { $to } sont omises (--json les donne toutes) …
status-out = hors de combat
column-name = nom

## Picking teams

problem-team_size = une équipe compte de 1 à { $max } membres, pas { $size }
problem-unknown_name = nom inconnu « { $name } »
    .fix = Choisissez parmi : { $names }
problem-ambiguous_name = « { $name } » a plusieurs sens possibles
    .fix = Choisissez parmi : { $names }
team-help = Donnez des numéros ou des noms, séparés par des virgules. Entrée : au hasard.
ask-team-left = Votre équipe, à gauche
ask-team-right = L'équipe adverse, à droite
ask-opponent = Qui joue l'équipe adverse ?
opponent-normal = L'ordinateur, niveau normal : il s'en prend au plus faible
opponent-random = L'ordinateur, niveau random : il joue au hasard
opponent-person = Une deuxième personne, sur ce clavier

## A player's turn

ask-action = Que fait { $actor } ?
ask-attacker = { $side } : qui attaque ?
ask-target = Sur qui ? (< pour revenir)
play-help = Entrée prend le choix entre crochets. h : un conseil, les intentions ennemies et les chances ; u : annuler ; x : abandonner ; a : laisser l'ordinateur finir.
with-ways-out = { $question } (h, u, a, ou q pour quitter)
confirm-leave-battle = Abandonner le combat ?
quit = Quitter
battle-left = Le combat est abandonné.
unusable-cooldown = disponible dans { $turns } { $turns ->
        [one] tour
       *[other] tours
    }
unusable-points = il faut { COUNT($needs, "point", "points") } d'ultime, { $has } en réserve

## Fighters' cards

column-hp = PV
fighter-stats = { $hp } PV, attaque { $attack }, défense { $defense }, critique { $rate } % à { $damage } %, vitesse { $speed }, esquive { $dodge } %
basic-strike = Frappe de base
skill-hit = attaque { $power }
skill-heal = soin { $power }
skill-shield = bouclier { $power }
skill-burn = brûlure { $power }
skill-boost = renfort
skill-all-enemies = tous les ennemis
skill-all-allies = toute l'équipe
skill-guessed = (d'après sa description)
skill-gain = +{ COUNT($points, "pt", "pts") }
skill-cost = ultime, { COUNT($points, "pt", "pts") }
for-turns = { $effect } ({ $turns } { $turns ->
        [one] tour
       *[other] tours
    })
roster-valid = { $file } : { $fighters } { $fighters ->
        [one] combattant
       *[other] combattants
    }, { $warnings ->
        [0] aucun avertissement
        [one] 1 avertissement
       *[other] { $warnings } avertissements
    }.

## The damage formula

column-change = écart
column-subtotal = sous-total
factor-power = Puissance
factor-defense = Défense
factor-critical = Coup critique
damage-total = Dégâts : { $damage }
problem-crit_cancelled = en dessous de 100 %, il n'y a pas de coup critique

## Fighters' battles

status-hp = { $hp }/{ $max } PV
status-aura = aura { $element }
status-frozen = gel
status-freeze-proof = insensible au gel
first-left = À vitesse égale, l'équipe de gauche joue d'abord.
first-right = À vitesse égale, l'équipe de droite joue d'abord.
uses-strike = { $actor } porte une frappe de base.
uses-skill = { $actor } utilise { $skill }.
uses-ultimate = { $actor } déchaîne son ultime : { $skill } !
dodges = { $target } esquive.
hit-critical = Coup critique !
hit-reaction = { $reaction } !
hit-absorbed = Le bouclier absorbe { $amount }.
loses = { $target } perd { $damage } PV (reste { $hp }).
bears-aura = { $target } porte l'aura { $element }.
freezes = { $target } gèle pour { $turns } { $turns ->
        [one] tour
       *[other] tours
    }.
resists-freeze = { $target } ne peut pas geler de nouveau pour l'instant.
loses-turn = { $target } passe son tour à cause du gel.
thaws = { $target } passe un dernier tour, et dégèle.
regains = { $target } récupère { $amount } PV (total { $hp }).
has-shield = { $target } a un bouclier de { $amount }.
catches-fire = { $target } prend feu : { $damage } PV par tour, pendant { $turns } { $turns ->
        [one] tour
       *[other] tours
    }.
burns = { $target } brûle et perd { $damage } PV (reste { $hp }).
modified = { $target } : { $effect } pendant { $turns } { $turns ->
        [one] tour
       *[other] tours
    }.
modifier-ends = { $target } : { $effect } prend fin.

## Warriors

column-team = équipe
column-mean = moyenne
column-best = en tête
warriors-valid = { $file } : { $warriors } { $warriors ->
        [one] guerrier
       *[other] guerriers
    }.
problem-no_teams = ce fichier ne nomme aucune équipe ; sans cette option, tous ses guerriers comptent
warrior-profile = { $blows } { $blows ->
        [one] coup
       *[other] coups
    } de { $strength }, adresse { $accuracy } %, armure { $armour } %
blows-landed = { $landed } { $landed ->
        [one] coup porté
       *[other] coups portés
    } sur { $blows }
warrior-attacks = { $actor } attaque { $target } : { $blows }.
warrior-ripostes = { $actor } riposte : { $blows }.
warrior-loses = { $target } perd { $damage } (reste { $hp }).
