## RPG Maker: what is not simulated

maker-not-simulated = Not simulated, so the game itself may differ:
maker-all-simulated = Nothing was found that Joute does not simulate.
maker-time-gauge = The time gauge. Joute can only play these battles in turns, and only if you ask.
maker-plugins-unseen = Any plugin, since js/plugins.js could not be read beside the data folder.
maker-plugins = { COUNT($count, "plugin that changes", "plugins that change") } the engine's battle code: { $names }
maker-plugins-unread = { COUNT($count, "plugin", "plugins") } whose file could not be read: { $names }
maker-troop-event = Troop { $troop }, event page { $page }, which { $changes }.
maker-troop-events = An event that { $change }, in { COUNT($count, "troop", "troops") }: { $troops }.
maker-and = { $first } and { $last }
maker-common-event = Skill { $skill } calls common event { $event }, which { $changes }.
maker-formula = Skill { $skill }, whose formula uses “{ $found }”. It gives 0 here.
maker-change = { $change ->
        [actors] changes actors
        [enemies] changes enemies
        [party] changes the party
        [appearance] brings in an enemy
        [transformation] transforms an enemy
        [forced_action] forces an action
        [ending] ends the battle
        [switch] sets a switch that the battle reads
        [variable] sets a variable that a formula reads
        [script] runs a script
       *[plugin_command] calls a plugin
    }
maker-unofficial = Joute is unofficial, and has no link with the makers of RPG Maker.

## One fight

maker-project = RPG Maker { $engine }, { COUNT($actors, "actor", "actors") }, { COUNT($troops, "troop", "troops") }.
maker-slips = { $count ->
        [0] The project can be played, and no slip was found.
       *[other] The project can be played, with { COUNT($count, "slip", "slips") } to look at.
    }
maker-player = { $player ->
        [attack] only attacks
        [auto] Auto Battle
        [hard] hard
       *[master] master
    }
maker-party = Party ({ $player }):
maker-bare = no equipment
maker-member = { $name }, level { $level }
maker-troop = Troop { $troop }: { $enemies }
maker-wins = The party wins { $share } of { COUNT($battles, "battle", "battles") } (95% interval: { $interval }).
maker-draws = { $share } end without a winner: after 100 turns, a battle is a draw.
maker-cost = On average a battle lasts { $turns } turns, and costs { $hp } of the party's { $full_hp } HP and { $mp } of its { $full_mp } MP.
maker-turn = Turn { $number }
maker-stat = { $stat ->
        [hp] HP
        [mp] MP
        [tp] TP
        [mhp] Max HP
        [mmp] Max MP
        [atk] Attack
        [def] Defense
        [mat] M.Attack
        [mdf] M.Defense
        [agi] Agility
       *[luk] Luck
    }
maker-critical = Critical hit!
maker-event = { $kind ->
        [uses] { $who } uses { $what }.
        [uses_confused] { $who }, confused, uses { $what }.
        [cannot_use] { $who } can no longer use { $what }.
        [counters] { $who } counters { $other }.
        [reflects] { $who } reflects the spell at { $other }.
        [covers] { $who } covers { $other }.
        [misses] It misses { $other }.
        [evades] { $who } evades.
        [loses] { $who } loses { $amount } { $stat } ({ $after } left).
        [gains] { $who } recovers { $amount } { $stat } (now { $after }).
        [wanes] As the turn ends, { $who } loses { $amount } { $stat } ({ $after } left).
        [regenerates] As the turn ends, { $who } recovers { $amount } { $stat } (now { $after }).
        [set] A formula, as it is used or weighed by Auto Battle, sets the { $stat } of { $who } to { $after }.
        [gets_state] { $who } gets the state { $what }.
        [loses_state] { $who } loses the state { $what }.
        [falls] { $who } falls.
        [revives] { $who } is revived.
        [buffed] { $who }: { $stat } is now at stage { $amount }.
        [grows] { $who } gains { $amount } { $stat } for good.
        [learns] { $who } learns { $what }.
        [escapes] { $who } escapes.
       *[waits] { $who } does not act.
    }
maker-ending = { $winner ->
        [left] The party wins in { COUNT($turns, "turn", "turns") }.
        [right] The party loses in { COUNT($turns, "turn", "turns") }.
       *[draw] Nobody has won after { COUNT($turns, "turn", "turns") }.
    }

## The curve

maker-curve = Difficulty curve
maker-curve-party = The party
maker-curve-party-about = All have the same level, keep this equipment throughout, whatever the editor's test gives them, and use no item. So the levels for late troops are higher than those of a player who shops.
maker-troop-title = troop
maker-levels = Levels
maker-levels-about = The first level at which the party wins 50% / 90% of the battles. A dash means none up to { $highest }.
maker-star = A star marks a fight with an event or a formula that is not simulated.
maker-costs = Length and cost
maker-costs-about = Turns · HP lost · MP spent, on average, at each player's level for 90%, or else at its best level.
maker-method-players = One player only attacks the first enemy. Auto Battle is the engine's own. hard is Joute's: it heals, guards, and weighs states and buffs. Enemies follow their action patterns.
maker-method = Up to { COUNT($battles, "battle", "battles") } at each level tried, so a level may be off by one where the wins hardly change. Seed: { $seed }.
maker-comparison = Against the older project
maker-comparison-count = { $count ->
        [0] No troop's levels have changed.
       *[other] The levels of { COUNT($count, "troop", "troops") } have changed, for the same party and the same luck.
    }
maker-added = New troops: { $names }.
maker-removed = Troops that are gone: { $names }.
maker-findings = Findings
maker-unwinnable = { COUNT($count, "fight", "fights") } can't be won, or only by luck, at any level
maker-unwinnable-troop = { $troop }: at best { $wins } of wins, and { $draws } of draws.
maker-unwinnable-fix = Unless it is meant to be lost, or needs better equipment, an item or an event, tune it at the level that you want.
maker-spike = { COUNT($count, "troop calls", "troops call") } for a far higher level than the troops nearby in the database
maker-spike-troop = { $troop }: the best player wins 90% at level { $level }, against about { $around }.
maker-spike-fix = A boss may be meant so. Otherwise, tune it at its neighbours' level.
maker-harmless-enemy = { COUNT($count, "enemy attack deals", "enemy attacks deal") } 0, at the level that the fight calls for
maker-harmless-enemy-fix = Raise the enemy's attack, or use a formula that divides by defence instead of subtracting it.
maker-harmless-actor = { COUNT($count, "attack of an actor deals", "attacks of actors deal") } 0, at the level that the fight calls for
maker-harmless-actor-fix = Unless the enemy is meant to be immune, lower its defence, or check that a better weapon can be had by then.
maker-harmless-hit = { $user }, { $skill } ({ $formula }), in { $troops }.
maker-dominant = { COUNT($count, "actor has", "actors have") } one attack that makes the others pointless
maker-dominant-skill = { $user }: { $skill } is nine attacks in ten, in { $count } of { $total } fights. Hardly used: { $unused }.
maker-dominant-fix = Raise its cost, or give the others something that it lacks: more damage, more targets, an element or a state.
maker-unlosable = { COUNT($count, "fight", "fights") } can't be lost, even at level 1 by only attacking
maker-unlosable-fix = That suits a first fight. A later one may need stronger enemies.

## Tuning

maker-tuning = Tuning
maker-goal-wins = { $share } of wins
maker-goal-turns = { COUNT($turns, "turn", "turns") }
maker-goal-held = The fight already meets the goal: { $goal }.
maker-goal-met = These values meet the goal: { $goal }.
maker-goal-missed = The goal was not met: { $goal }. This is the nearest that was found; try another level, or let more parameters change.
maker-goal-unmoved = The goal was not met: { $goal }. No change that was tried, from a twentieth to twenty times, comes any nearer. Read one battle to see what decides it, such as a skill with fixed damage.
maker-to-type = To type into the editor
maker-to-type-about = They go under Database, Enemies. Joute has not changed your project.
maker-enemy-title = enemy
maker-wins-title = wins
maker-turns-title = turns
maker-hp-title = HP lost
maker-effect = This fight
maker-effect-about = Checked on { COUNT($battles, "battle", "battles") } that the search did not see.
maker-others = Other troops
maker-no-others = No other troop has these enemies.
maker-others-about = These hold a changed enemy. They are played against the same party, at the same level.

## Problems

problem-not_a_maker_project = there is no RPG Maker MV or MZ project here
    .fix = Give the project's folder, or the data folder that holds System.json.
problem-older_maker = this is a project of RPG Maker { $maker } ({ $found }); Joute reads only MV and MZ
problem-packed_project = this game's data is packed in { $found }
    .fix = Unpack it, or give the project's own folder, as the editor opens it.
problem-data_missing = this file of the project is missing
    .fix = Save the project in the editor, which writes it again.
problem-data_truncated = this file is cut short
    .fix = Copy it again, or restore it from a backup.
problem-data_encrypted = this file is encrypted or compressed
    .fix = Give the project's own folder, as the editor opens it.
problem-data_not_json = this is not valid JSON
    .fix = Undo the last change made by hand, or restore the file from a backup.
problem-data_misshapen = this is JSON, but not what the editor writes in this file
problem-data_too_large = this file is larger than the limit of { $megabytes } MB
problem-data_too_long = this file has more than the limit of { $limit } entries
problem-field_misshapen = { $found } is not what the editor writes here, and is ignored
problem-field_out_of_range = { $found } is out of range, and counts as { $used }
problem-field_too_long = only the first { $limit } of this list count
problem-name_garbled = this name is garbled, here as in the game
    .fix = Save the file as UTF-8, or type the name again in the editor.
problem-damage_syntax = the formula is not valid JavaScript at column { $column }, so the game makes it give 0 and says nothing
    .fix = Check its brackets and its signs.
problem-damage_throws = “{ $found }”, at column { $column }, throws an error, so the game makes the formula give 0 and says nothing
    .fix = Unless a plugin defines it, correct it.
problem-damage_names_no_stat = “{ $found }”, at column { $column }, is no stat, so the game makes the formula give 0 and says nothing
    .fix = Unless a plugin defines it, use one of hp, mp, tp, mhp, mmp, atk, def, mat, mdf, agi and luk.
problem-damage_reads_enemy_level = “{ $found }” is read of an enemy, and enemies have no level, so the formula gives 0
    .fix = Use a stat that enemies have, or give them a skill of their own.
problem-damage_decimal_comma = the comma at column { $column } makes the game drop all that stands before it
    .fix = Write decimals with a point, as 2.5.
problem-skill_too_costly = this skill costs { $cost } { $gauge ->
        [tp] TP
       *[mp] MP
    }, but no actor who gets it ever has more than { $most }
problem-action_too_costly = { $skill } costs { $cost } { $gauge ->
        [tp] TP
       *[mp] MP
    }, but this enemy never has more than { $most }, so it never uses it
problem-action_outrated = { $skill } is never chosen: its rating of { $rating } is at least 3 below the { $best } of { $rival }
    .fix = Bring the two ratings within 2, or give the higher one a condition.
problem-action_condition_never_holds = { $skill } is never chosen, since its condition can never hold
problem-action_unusable = { $skill } is never chosen: it is not for battle, or this enemy's traits seal it
problem-dangling_id = there is no { $kind ->
        [actor] actor
        [class] class
        [skill] skill
        [item] item
        [weapon] weapon
        [armor] armor
        [enemy] enemy
        [troop] troop
        [state] state
       *[common_event] common event
    } number { $id }
problem-troop_empty = this troop has no enemy, or only hidden ones
problem-troop_too_large = this troop has more than { $limit } enemies
problem-party_empty = the project has no test party and no starting party
    .fix = Choose the actors who fight.
problem-party_too_large = a party has at most { $limit } actors
problem-actor_twice = actor { $id } is in the party twice
problem-time_gauge = this project's battles use the time gauge, which Joute does not simulate
    .fix = To play them in turns all the same, add { $turns_argument }.
page-problem-time_gauge = this project's battles use the time gauge, which Joute does not simulate
    .fix = To play them all the same, tick “Play in turns”.
problem-no_such_entry = { $file } has no entry number { $id }
problem-not_an_assignment = “{ $found }” sets no variable
    .fix = Write its number and its value, as 12=50.
problem-cannot_wear = { $name } can't wear { $item }, and fights without it
problem-level_capped = { $name } stops at level { $level }
problem-large_party = without a plugin, only { $limit } actors fight in the game; here they all do
problem-no_troops = this project has no troop with an enemy
problem-not_in_troop = { $name } is not in this troop
problem-no_goal = nothing is asked for
    .fix = Give { $wins_argument }, { $rounds_argument } or both.
page-problem-no_goal = nothing is asked for
    .fix = Give the wins, the turns or both.
problem-not_a_win_rate = “{ $found }” is not a share of wins from 1% to 99%
    .fix = Write it as 80%.
problem-level_ignored = the curve tries every level, so the one after an @ is ignored
problem-late_level = an actor's level comes before its equipment
    .fix = Write it as Reid@12+Axe.
problem-not_a_length = “{ $found }” is not a number of turns from 1 to 99

## The command line

help-rpgmaker = Balance an RPG Maker MV or MZ project (unofficial)
    .example = joute rpgmaker curve examples/rpgmaker
help-rpgmaker-check = Find the slips that the editor never tells, and say what is not simulated
    .example = joute rpgmaker check examples/rpgmaker
help-rpgmaker-odds = Give one fight's odds, length and cost
    .example = joute rpgmaker odds examples/rpgmaker --troop 5 --party 1,2 --level 14
    .left_ai = Who plays the party: attack, auto (the default), hard or master
    .battles = How many battles to play; 10,000 by default, 40 with master
help-rpgmaker-battle = Tell one battle, turn by turn
    .example = joute rpgmaker battle examples/rpgmaker --troop 5 --left-ai hard --seed 1
    .left_ai = Who plays the party: attack, auto (the default), hard or master
    .number = Play this battle of those that odds plays with the same seed
help-rpgmaker-curve = Find the level that each troop calls for, and what stands out
    .example = joute rpgmaker curve examples/rpgmaker --html curve.html
    .party = Actors by number or name, as 1,2 or Reid+Axe; by default those of the test party, in their starting equipment
    .troop = Only these troops, by number or name; by default all
    .against = An older copy of the project, to compare with
    .battles = The most battles at one level; 500 by default
help-rpgmaker-tune = Find the smallest change to a troop's enemies that gives a win rate and a length
    .example = joute rpgmaker tune examples/rpgmaker --troop 5 --level 18 --wins 80% --rounds 8
    .left_ai = Who plays the party: attack, auto (the default) or hard
    .wins = The party's share of wins, as 80%
    .rounds = The mean number of turns
    .enemy = Change only this enemy, by number or name; may be repeated
    .lock = Leave these parameters alone: mhp, atk, def, mat, mdf, agi
option-project = The project's folder, or its data folder
option-party = Actors by number or name, as 1,2 or Reid@12+Axe; by default the editor's test party
option-troop = The troop, by number or name; by default that of the editor's last test
option-level = The level of each actor who has none after an @
option-switch = Turn on the switches of these numbers
option-variable = Set a variable, as 12=50; may be repeated
option-turn_based = Play in turns a project that uses the time gauge, instead of refusing it
value-PROJECT = PROJECT
value-ACTORS = ACTORS
value-TROOP = TROOP

## The page

web-maker = RPG Maker
web-maker-pitch = Drop an MV or MZ project: who wins each fight, at what level, and what is wrong.
web-maker-drop = Drop your project's folder here, or its data folder. It is read on this device, and never changed or kept.
web-maker-unofficial = Joute is unofficial, and has no link with the makers of RPG Maker.
web-maker-choose = Choose a folder
web-maker-again = After saving in the editor, drop the folder again: the curve is then compared with this one.
web-maker-slips = Slips ($count)
web-maker-party = The party
web-maker-level = Level
web-maker-equip = Equip…
web-maker-equip-actor = Equip $name
web-maker-add-actor = Add an actor
web-maker-undo = Undo
web-maker-party-reset = This project lacks some of the party, which is back to its test party.
web-maker-switches = Switches that are on
web-maker-variables = Variables
web-maker-turn-based = Play in turns
web-maker-fight = One fight
web-maker-troop = Troop
web-maker-player = Who plays
web-maker-attack = only attacks
web-maker-auto = Auto Battle
web-maker-odds = Odds
web-maker-battle = Tell a battle
web-maker-wins = Wins wanted (%)
web-maker-rounds = Turns wanted
web-maker-game = The whole game
web-maker-curve = Draw the curve
web-maker-starting = In their starting equipment
web-maker-compare = Compare with the project as it was dropped before
web-maker-outdated = Something has changed since. Ask again for a result that holds.
web-maker-several = This folder holds several projects: $names. Give one of them.
web-maker-unreadable = $name could not be read. Drop the folder again.
