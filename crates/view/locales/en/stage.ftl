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
# A page has room to spell out the keyword of an artefact's bonus.
aspect-name = { $keyword }
page-aspect-name = { $keyword ->
        [atk] attack
        [def] defence
        [vit] speed
        [esq] dodge
        [tc] critical chance
        [dc] critical damage
        [charge] ultimate charge
       *[other] { $keyword }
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
spoken-of-giver = its giver's { $name }

## A move, before and after

meaning-immune = { $status } can't take hold until it has made { COUNT($moves, "more move", "more moves") }.
reaction-times = damage × { $times }
preview-reaction = { $reaction }! ({ $meaning })
preview-freeze-wasted = can't be frozen yet: the aura is spent for nothing
page-preview-knock-out = { $chance } chance of a knock-out
intent = If its turn came now: { $deed }.
intent-guessed = Probably, if its turn came now: { $deed }.
intent-idle = { $actor } would not get to move.
intent-unknown = { $actor } plays at random, so nothing can be foreseen.
intent-unknown-name = at random
intent-attack = Attack
outlook-own = Chance of winning: your team { $own }, the other { $other }.
cue-miss = Missed
cue-dodge = Dodged
cue-turn-lost = Turn lost
why-fells = It knocks { $target } out.
why-may-fell = It has a { $chance } chance of knocking { $target } out.
why-reacts = It sets off { $reaction }: { $meaning }.
why-protects = It helps { $target }, who is about to be hit.
why-helps = It helps { $target } last longer.
why-prepares = It leaves { $element } on { $target }, for { $ally } to set off { $reaction }.
why-gives = It brings { $effects }.
why-charges = It earns the last points for { $skill }.
why-hardest = No move deals more damage now.
why-weakest = { $target } is the foe nearest to falling.
why-threat = { $target } is about to hit hardest.
why-played-out = No move did better when the rest of the battle was played out.

## The end

conceded-left = The left team concedes in round { $round }.
conceded-right = The right team concedes in round { $round }.
verdict-won = Your team wins in { COUNT($rounds, "round", "rounds") }.
verdict-lost = The other team wins in { COUNT($rounds, "round", "rounds") }.
verdict-conceded = You concede in round { $round }.
headline-victory = Victory
headline-defeat = Defeat
headline-draw = Draw
headline-left = Left wins
headline-right = Right wins
saved-result = { $result }: { $left } against { $right }

## The guided battle

lesson-aura-title = Leave an aura
lesson-aura = Choose { $skill }, then strike { $target }. An elemental hit stays on its target as an aura: here, { $element }.
lesson-reaction-title = Set off a reaction
lesson-reaction = { $target } bears the { $element } aura. Strike it with another element, { $skill }, to set off { $reaction }: it hits much harder.
lesson-cooldown-title = Strong skills must rest
lesson-cooldown = Use { $skill }. It is stronger, but then rests for { COUNT($turns, "turn", "turns") }: that is its cooldown.
lesson-intents-title = Read your foes
lesson-intents = Each foe shows what it would do next, and to whom. Compare the previews, and strike where you hurt most: each skill also charges your ultimate.
lesson-ultimate-title = Unleash the ultimate
lesson-ultimate = { $actor } has earned enough ultimate points. Spend them on { $skill }!
lesson-finish-title = Finish the battle
lesson-finish = The rest is up to you. An ultimate sets off reactions too…
menu-guide = Learn to play
menu-guide-remark = A guided battle of two minutes: auras, reactions, cooldowns and the ultimate.
help-fighters-guide = Learn to play in a short guided battle
    .example = joute fighters guide

## The full screen

key-concede = x: concede
key-rematch = n: rematch
screen-concede = Concede
confirm-concede = Concede? It counts as a defeat.
confirm-leave-saved = Leave the battle? It is saved, and can be resumed.
screen-waits = rests
screen-ultimate = ultimate
screen-signs-intent = » what a foe would do if its turn came now
## The battle's page

web-ultimate-points = Ultimate points: $points of $cost
web-ultimate-meaning = Each other skill earns some. They pay for $skill.
web-health-of = $hp health of $most
web-aura-of = $element aura
web-aura-meaning = A hit of another element uses it up, and sets off a reaction.
web-shield-meaning = It takes hits before health does.
web-resting = Skills that are resting
web-resting-skill = $skill – turns to wait: $turns
web-resource-meaning = Some skills spend it.
web-card-of = See the card: $name
web-plays-now = $name plays now
web-plays-later = $name plays later in this round
web-all = all
web-critical = Critical!
web-knocked-out = Knocked out
web-wasted = No effect
web-commands = Commands
web-field = The field
web-more = More
web-home = Home
web-speed = Animation
web-speed-normal = normal
web-speed-fast = fast
web-speed-none = none
web-seed-is = Seed: $seed
web-concede = Concede
web-confirm-concede = Concede? It counts as a defeat.
web-thinking = Thinking…
web-lesson = Lesson $number of $count
web-rematch = Rematch
web-watch-turning = Watch the turning point
web-watch-replay = Watch the replay
web-autoplay = Play
web-pause = Pause
web-guide-won = You know all that you need. A real battle has three fighters a side, five elements, and luck.
web-reactions = Reactions
web-any-aura = any aura
web-right-now = Right now
web-faster = Faster
web-reading-field = Reading the field
web-legend-intent = Above a foe: what it would do if its turn came now, and to whom.
web-legend-preview = At a target's feet, and striped on its bar: what the chosen skill would do. A skull gives the chance of a knock-out.
web-legend-ultimate = The golden gauge: ultimate points. Skills fill it, and the ultimate spends them.
web-legend-wait = An hourglass: a skill rests for so many turns after it is used.
web-legend-signs = Under a bar: what its bearer has, and for how many turns. Point at a sign, or tap it, to read what it does.
web-keys = Keys: 1 to 9 choose a skill, the arrows a target, and Enter plays. H gives a hint, and U takes a move back.

## Before a battle

web-learn = Learn to play
web-learn-pitch = New here? The guided battle takes two minutes.
web-build-teams = Pick the teams
web-whole-card = Card
web-versus = against
web-at-random = at random
web-whole-team = Team $name
web-picks-dropped = These files do not have all that you had picked. Left out: $names.
web-unbegun-games = Battles opened but not begun ($count)
web-in-progress = In progress
web-finished = Finished
