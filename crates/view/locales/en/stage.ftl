## A combatant's card

role-striker = Striker
role-guardian = Guardian
role-healer = Healer
role-caster = Caster
role-scout = Skirmisher
stat-name = { $stat ->
        [attack] attack
        [defense] defence
        [speed] speed
       *[dodge] dodge
    }
stat-meaning = { $stat ->
        [attack] A skill's power is a share of it.
        [defense] It lessens the hits taken.
        [speed] The fastest plays first.
       *[dodge] The chance of avoiding a hit.
    }
stat-health = health
stat-full-health = full health
stat-shield = shield
stat-points = ultimate points
stat-crit-rate = critical chance
stat-crit-damage = critical damage
stat-critical = critical
stat-critical-meaning = { $chance } of its hits are critical, and deal { $times } times the damage.
stat-resource-meaning = The most that it can hold. Some skills spend it.
stat-weakness = weak to { $element }
stat-resistance = resists { $element }
warrior-stat = { $stat ->
        [health] health
        [strength] strength
        [blows] blows
        [accuracy] accuracy
       *[armour] armour
    }
warrior-stat-meaning = { $stat ->
        [strength] The damage of each blow.
        [blows] How many it gives in an attack or a riposte.
        [accuracy] The chance that a blow lands.
       *[armour] The share of each blow that it stops.
    }
skill-every = once in { COUNT($turns, "turn", "turns") }
skill-charges = +{ COUNT($points, "ultimate point", "ultimate points") }
skill-spends = spends { COUNT($points, "ultimate point", "ultimate points") }
spoken-share = { $percent } of { $whole }
spoken-damage = the damage
spoken-stacks = its stacks
spoken-measure = { $owner ->
        [a] its { $name }
       *[b] the other's { $name }
    }
spoken-lose = loses { $amount }
spoken-heal = regains { $amount }
web-passive = Passive
web-ultimate-skill = Ultimate
web-rarity = Rarity: $count
