## Any battle

round = Round { $number }
seed = Seed: { $seed } (repeat with --seed { $seed })
side-left = Left
side-right = Right
player-ai = AI, { $level }
player-person = player
knocked-out = { $target } is out.
won-left = The left team wins in { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }.
won-right = The right team wins in { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }.
draw-nobody = Draw: nobody is standing.
draw-limit = Draw: no winner after { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }.
draw-deadlock = Draw: nobody can hurt anybody, so nothing would change by round { $rounds }.
rounds-left-out = … rounds { $from } to { $to } are left out (--json has them all) …
status-out = out
column-name = name

## Picking teams

problem-team_size = a team has 1 to { $max } members, not { $size }
problem-unknown_name = unknown name “{ $name }”
    .fix = Choose among: { $names }
problem-ambiguous_name = “{ $name }” has several meanings
    .fix = Choose among: { $names }
team-help = Give numbers or names, with commas between them. Enter draws a team at random.
ask-team-left = Your team, on the left
ask-team-right = The other team, on the right
ask-opponent = Who plays the other team?
opponent-normal = The computer, normal: it goes for the weakest
opponent-random = The computer, random: it plays anything
opponent-person = A second person, at this keyboard

## A player's turn

ask-action = What does { $actor } do?
ask-attacker = { $side }: who attacks?
ask-target = On whom? (< to go back)
play-help = Enter takes the choice in brackets. h: a hint, the foes' plans and the chances; u: undo; x: concede; a: let the computer finish for you.
with-ways-out = { $question } (h, u, a, or q to quit)
confirm-leave-battle = Leave the battle unfinished?
quit = Quit
battle-left = The battle is left unfinished.
unusable-cooldown = ready in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
unusable-points = needs { COUNT($needs, "ultimate point", "ultimate points") }, has { $has }

## Fighters' cards

column-hp = HP
fighter-stats = { $hp } HP, attack { $attack }, defence { $defense }, critical { $rate }% for { $damage }%, speed { $speed }, dodge { $dodge }%
basic-strike = Basic strike
skill-hit = hit { $power }
skill-heal = heal { $power }
skill-shield = shield { $power }
skill-burn = burn { $power }
skill-boost = boost
skill-all-enemies = all enemies
skill-all-allies = whole team
skill-guessed = (from its description)
skill-gain = +{ COUNT($points, "pt", "pts") }
skill-cost = ultimate, { COUNT($points, "pt", "pts") }
for-turns = { $effect } ({ $turns } { $turns ->
        [one] turn
       *[other] turns
    })
roster-valid = { $file }: { $fighters } { $fighters ->
        [one] fighter
       *[other] fighters
    }, { $warnings ->
        [0] no warning
        [one] 1 warning
       *[other] { $warnings } warnings
    }.

## The damage formula

column-change = change
column-subtotal = subtotal
factor-power = Power
factor-defense = Defence
factor-critical = Critical hit
damage-total = Damage: { $damage }
problem-crit_cancelled = below 100%, there is no critical hit

## Fighters' battles

status-hp = { $hp }/{ $max } HP
status-aura = { $element } aura
status-frozen = frozen
status-freeze-proof = can't be frozen
first-left = At equal speed, the left team plays first.
first-right = At equal speed, the right team plays first.
uses-strike = { $actor } makes a basic strike.
uses-skill = { $actor } uses { $skill }.
uses-ultimate = { $actor } unleashes the ultimate: { $skill }!
dodges = { $target } dodges.
hit-critical = Critical hit!
hit-reaction = { $reaction }!
hit-absorbed = The shield absorbs { $amount }.
loses = { $target } loses { $damage } HP ({ $hp } left).
bears-aura = { $target } now bears the { $element } aura.
freezes = { $target } is frozen for { $turns } { $turns ->
        [one] turn
       *[other] turns
    }.
resists-freeze = { $target } can't be frozen again yet.
loses-turn = { $target } is frozen and loses a turn.
thaws = { $target } loses a last turn, and thaws.
regains = { $target } regains { $amount } HP (now { $hp }).
has-shield = { $target } has a shield of { $amount }.
catches-fire = { $target } catches fire: { $damage } HP a turn, for { $turns } { $turns ->
        [one] turn
       *[other] turns
    }.
burns = { $target } burns and loses { $damage } HP ({ $hp } left).
modified = { $target }: { $effect } for { $turns } { $turns ->
        [one] turn
       *[other] turns
    }.
modifier-ends = { $target }: { $effect } wears off.

## Warriors

column-team = team
column-mean = mean
column-best = highest
warriors-valid = { $file }: { $warriors } { $warriors ->
        [one] warrior
       *[other] warriors
    }.
problem-no_teams = this file names no team; leave the option out to take all of its warriors
warrior-profile = { $blows } { $blows ->
        [one] blow
       *[other] blows
    } of { $strength }, accuracy { $accuracy }%, armour { $armour }%
blows-landed = { $landed } of { $blows } { $blows ->
        [one] blow
       *[other] blows
    } landed
warrior-attacks = { $actor } attacks { $target }: { $blows }.
warrior-ripostes = { $actor } strikes back: { $blows }.
warrior-loses = { $target } loses { $damage } ({ $hp } left).
