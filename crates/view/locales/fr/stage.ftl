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
