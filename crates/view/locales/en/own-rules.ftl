## A designer's own effects

effect-formula = formula { $name }
effect-cost = costs { $cost } { $resource }
effect-accuracy = accuracy { $percent }
effect-hits = { COUNT($hits, "hit", "hits") }
effect-drain = drains { $percent }
effect-revive = revives with { $percent } HP
effect-on-enemy = on an enemy
effect-on-ally = on an ally
effect-on-caster = on itself
effect-at-random = random target
effect-purge = cleanses
effect-by-chance = { $effect } { $chance } of the time
fighter-resists = takes { $element } × { $times }
fighter-passive = passive { $status }

## What a status does

legend-own-rules = In formulas, a is the caster of a skill or the bearer of a status, and b the other fighter.
meaning-accuracy = its hits land { $percent } as often
meaning-dealt = it deals { $percent } damage
meaning-taken = it takes { $percent } damage from hits
meaning-silence = only its first skill and the basic strike
meaning-taunt = enemies' single-target hits must take it
meaning-while = only while { $condition }
meaning-amount = P becomes { $amount }
meaning-stacks = stacks up to { $most }
meaning-immunity = then immune for { COUNT($moves, "move", "moves") }
meaning-if = if { $condition }
meaning-chance = { $chance } of the time
meaning-moment = { $moment ->
        [battle_start] as the battle starts
        [turn_start] as its turn starts
        [turn_end] as its turn ends
        [dealing] when it lands a hit
        [taking] when it survives a hit
        [reaction] when it sets off a reaction
        [knock_out] when it fells an enemy
        [ally_knock_out] when an ally falls
       *[falling] when it would fall
    }
meaning-other = { $moment ->
        [dealing] on its target
        [reaction] on its target
        [knock_out] on its target
        [taking] on the attacker
        [ally_knock_out] on the attacker
        [falling] on the attacker
       *[other] on whoever gave it
    }
meaning-allies = on its whole team
meaning-enemies = on all enemies
operation-lose = −{ $amount } HP
operation-extra-turn = one more turn
operation-lose-turn = it loses the turn
operation-end = the status ends

## In a battle

passes = { $actor } has no usable skill, and passes.
misses = { $actor } misses { $target }.
returns = { $target } returns with { $hp } HP.
resource-changes = { $target }: { $resource } { $change } (now { $value }).
plays-again = { $target } will play again.
resists-status = { $status } does not take hold on { $target }.
status-acts = { $actor }: { $status }!
status-takes-turn = { $status }: { $target } loses a turn.
status-immune = immune to { $status }
badge-immune = immune
preview-range = { $least } to { $most } damage
preview-hits = { $total } damage in { COUNT($hits, "hit", "hits") } (the first: { $first })
preview-miss = miss { $chance }
preview-revival = returns with { $hp } HP
preview-by-lot = if drawn
unusable-resource = needs { $needs } { $resource }, has { $has }
unusable-silenced = silenced
unusable-nobody-fallen = no ally has fallen
unusable-no-strike = these rules have no basic strike
factor-formula = Formula
factor-resistance = Resistance
factor-statuses = Statuses
factor-variance = Variance
damage-values = With { $values }
damage-range = With the variance of { $variance }: from { $least } to { $most }.

## What can be wrong

problem-any_skill_count = { $name } has { COUNT($count, "skill", "skills") }; expected 1 to { $limit }
    .fix = Put a line nom;description;damage;type;cd under the fighter for each skill.
problem-second_ultimate = this fighter already has an ultimate
    .fix = Keep the effect “ultimate” on one skill.
problem-ultimate_not_last = under these rules, the ultimate is the fourth skill
    .fix = Move it there, or write skills = "any" under [battle] in the rules.
problem-effect_needs_support = “{ $effect }” can't go with a hit
    .fix = Remove the effect “hit”.
problem-not_in_rules = the rules have no “{ $found }” under [{ $section }]
    .fix = Add it to the rules, and check that this roster is read with them.
problem-unknown_variable = no formula can read “{ $found }”
    .fix = Write who has it first, as in a.mag=30 or b.pv=100.
problem-missing_value = the formula reads { $name }, which has no default
    .fix = Give it a value, as in { $name }=100.
problem-bad_resistance = “{ $found }” is no resistance; expected a whole number from -1000 to 100
    .fix = 30 takes 30% off the damage, and -50 adds half.
problem-too_many_passives = a line gives at most { $limit } passives
    .fix = Let one status do the work of several.
problem-unpayable_cost = { $skill } costs { $cost } { $resource }, and { $name } never holds more than { $most }
    .fix = Lower the cost, or give the fighter more of it.
problem-hits_own_side = this skill names no kind, so it is a hit, on its own side
    .fix = Add “boost”, “heal” or “shield”; or “hit” if that is meant.
problem-formula_gives_nothing = the formula { $formula } gives { $value ->
        [NaN] no number, which counts as 0,
        [inf] infinity
       *[other] { $value }, which counts as 0,
    } for { $name } on { $target }{ $count ->
        [1] {""}
       *[other] , and fails so in { $count } cases in all
    }
    .fix = max(1, …) keeps a value, or a divisor, above 0.
problem-not_a_trigger_effect = a trigger can't give “{ $effect }”
    .fix = It can give statuses, modifiers and “cleanse”.
problem-unknown_choice = “{ $found }” is not one of: { $known }
    .fix = Write one of these, in quotes.
problem-name_taken = “{ $name }” already means something in rosters or formulas
    .fix = Choose another id. The keys fr and en give the name that is shown.
problem-not_a_word = “{ $found }” can't be an id, which is a letter and then letters, digits or _
    .fix = Choose another id. The keys fr and en give the name that is shown.
problem-comma_between_digits = this comma parts two values; it is no decimal point
    .fix = Write 1.5 for a decimal, or put a space after the comma.
problem-nearly_default = no hit uses this formula unless its skill names it
    .fix = Call it “default” if it is meant for every hit.
problem-signed_rate = this is a multiplier in %, and takes no sign
    .fix = 120 adds a fifth, and 70 takes off 30%.
problem-signed_amount = this amount takes no sign
    .fix = Write lose = 5 to take 5 HP, and heal = 5 to give them.
problem-empty_trigger = this trigger does nothing
    .fix = Add an operation, such as lose = 5, give = "stun 1" or lose_turn = true.
problem-only_at_turn_start = only a turn that is starting can be lost
    .fix = Move it under turn_start, or give a stun: give = "stun 1"
problem-strike_needs_target = a strike needs an enemy for its target
    .fix = Add target = "other" or target = "enemies".
problem-could_loop = this trigger can set itself off again; a chain stops { $depth } deep, and a round grants { $turns } extra turns at most
    .fix = Add end = true to use the status up, or choose another moment.
problem-no_such_rung = the arena has no such pair
    .fix = It plays normal against random, hard against normal, and master against normal or hard.
problem-no_such_example = the worked games only have rules and a roster
    .fix = Ask for “rules” or “roster”.

## Formulas

problem-formula_too_long = this formula has more than { $limit } characters
    .fix = Shorten it, or split it between skills.
problem-formula_too_deep = at column { $column }, this formula nests more than { $limit } deep
    .fix = Remove brackets.
problem-formula_ends_early = at column { $column }, this formula ends where a value is expected
    .fix = Add a number, or a name such as a.atk.
problem-formula_lacks = at column { $column }, this formula lacks a “{ $sign }”
    .fix = Each ( needs its ), and each ? its colon.
problem-formula_unexpected = at column { $column }, “{ $found }” is not expected in this formula
    .fix = A formula has + - * /, comparisons, && || ! and c ? x : y. Decimals take a point, and a percentage is / 100.
problem-formula_unknown_name = at column { $column }, this formula reads “{ $found }”, which means nothing here
    .fix = It can read a. or b. before pv, pvmax, a stat, a resource or a status; power for a skill; P, stacks and damage for a status.
problem-formula_unknown_function = at column { $column }, “{ $found }” is no function
    .fix = The functions are min, max, abs, floor, ceil, round and sqrt. A condition is written c ? x : y.
problem-formula_arguments = at column { $column }, { $function } takes { $takes_one ->
        [true] one value
       *[false] two values or more
    }
    .fix = Commas separate values, and decimals take a point.
