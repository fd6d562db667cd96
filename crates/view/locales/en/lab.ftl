## Findings

finding-wins = { $name } wins { $rate } in random teams.
finding-too-strong = Too strong, above the { $band } band: { $name }{ $others ->
        [0] { "" }
        [one] { " " }and one other
       *[other] { " " }and { $others } others
    }
finding-too-weak = Too weak, below the { $band } band: { $name }{ $others ->
        [0] { "" }
        [one] { " " }and one other
       *[other] { " " }and { $others } others
    }
advice-typo-first = Mend the typo first, since these rates rest on it.
advice-too-strong = { $game ->
        [warriors] Lower ptsVie, force or armure.
       *[fighters] Lower pv, atk or def; joute fighters tune works out by how much.
    }
advice-too-weak = { $game ->
        [warriors] Raise ptsVie, force or adresse.
       *[fighters] Raise pv, atk or def; joute fighters tune works out by how much.
    }
finding-typo = The { $field ->
        [pv] starting health (pv)
        [pvmax] health (pvmax)
        [atk] attack (atk)
        [def] defence (def)
        [dc] critical damage (dc)
        [vit] speed (vit)
       *[damage] power (damage)
    } of { $name }, { $value }, looks like a typo
finding-typo-usual = The others range from { $low } to { $high }.
advice-typo-meant = Line { $line }: did you mean { $meant }? Mend this first, since it skews every other figure.
advice-typo = Check line { $line } first, since it skews every other figure.
finding-teams-stall = Battles between teams often stall
finding-team-draws = { $rate } of them end in a draw.
finding-duels-stall = { $count ->
        [one] One match-up stalls
       *[other] { $count } match-ups stall
    }: neither side can finish the other
finding-duel-draws = { $one } against { $other } is a draw in { $rate } of their duels.
advice-stall = { $game ->
        [warriors] Lower armure, or raise force and adresse, so that blows get through.
       *[fighters] Weaken the heals, shields or defence involved, or lengthen their cooldowns.
    }
finding-first-side = The side that goes { $side ->
        [second] second
       *[first] first
    } has an advantage
advice-first-side = { $game ->
        [warriors] Make battles longer, with more ptsVie.
       *[fighters] Make battles longer, or give the fighters different speeds (vit=N).
    }
finding-reaction = The reaction { $name } dominates
finding-reaction-share = It makes up { $rate } of the reactions.
finding-reaction-damage = Where it is set off, its hits deal { $rate } of all damage.
finding-reaction-opener = The side that sets it off first wins { $rate } of the time, and would win { $defused } if it did nothing.
advice-reaction = Spread the elements, or weaken [reactions.{ $id }] in a rules.toml; joute fighters sweep shows the effect.
finding-ultimates = { $count ->
        [one] One ultimate seldom or never fires
       *[other] { $count } ultimates seldom or never fire
    }: in under { $threshold } of battles
finding-ultimate-never = { $skill } never fired; it was ready in { $ready } of battles.
finding-ultimate-seldom = { $skill } fires in { $fired } of battles, and is ready in { $ready }.
advice-ultimates = If it is seldom ready, lower its cost (the field after cd) or raise the other skills' points. If it is ready but passed over, make it stronger.
finding-idle-skills = { $count ->
        [one] One skill is never worth using
       *[other] { $count } skills are never worth using
    }, even to an AI that looks ahead
finding-idle-skill = { $skill } is used in { $rate } of the battles where it is ready.
advice-idle-skills = Give it more power, an element or an effect, or lengthen the cooldown of the skill that outdoes it.
finding-promises = { $count ->
        [one] One description promises an effect that its line lacks
       *[other] { $count } descriptions promise effects that their lines lack
    }
finding-promised = shields: { $shields }, boosts: { $boosts }
finding-promise = { $skill } speaks of { $promise ->
        [hit] an attack
        [heal] healing
        [shield] a shield
        [burn] a burn
        [boost] a boost
        [penalty] weakening the target
       *[zone] several targets
    }. Line { $line } could be: { $example }
advice-promises = Add the effects, or reword the descriptions. Until then, these skills only do what their lines say.
finding-impossible = { $count ->
        [one] One description promises
       *[other] { $count } descriptions promise
    } more than a plain skill does
advice-impossible = Add the effects that joute fighters check names, or reword the descriptions.

## Reports

lab-grave = serious
lab-warning = warning
lab-note = note
lab-more = … and { $count } more, which --html and --json list.
lab-as-table = As a table
lab-above = above
lab-below = below
lab-balance = Balance
lab-findings = Findings, in teams of { $size } played by the { $ai } AI
lab-no-findings = No fault was found.
lab-borderline = Borderline: { $names }. { $count ->
        [one] This rate is
       *[other] These rates are
    } outside { $band }, but luck may explain that; a finer --precision would tell.
lab-no-findings-here = No fault was found in this setting.
lab-settings = Other settings
lab-settings-about = Win rates by AI and team size. An arrow marks one that is outside the band.
lab-second-opinion = The last column is a second opinion, within ±{ $precision }.
lab-setting = { $ai } AI, teams of { $size }
lab-instead-of = { $name } { $rate } instead of { $other }
lab-verdict-changes = The verdict changes in another setting ({ $setting }): { $names }.
lab-just-outside = Just outside { $band } in another setting ({ $setting }): { $names }.
lab-neglected = The { $ai } AI never uses these skills, which a better one does, so it underrates their owners: { $skills }.
lab-and-more = { $list }… ({ $count } more)
lab-proposal = With --mend: { $edits }
lab-nothing-to-mend = Nothing was mended: no finding that was named has an edit to make.
lab-outside = Check failed: { $count } outside { $band }
lab-ranking = Ranking
lab-ranking-about = Win rates in random teams, a draw counting as half a win. The band is { $band }.
lab-wins = wins
lab-duels = Duels
lab-duels-about = What the row wins against the column, in % of { COUNT($battles, "duel", "duels") }. An = is mostly a draw.
lab-duels-limited = Only the { $count } strongest and the { $count } weakest are shown, and searched for stalls.
lab-duel = { $name } against { $rival }: wins { $wins }, draws { $draws }
lab-pairs = Best pairs
lab-pairs-about = Synergy is what a pair wins, in points, beyond the sum of its members' strengths.
lab-synergy = synergy
lab-skills = Use of skills
lab-skills-about = The share of each fighter's moves; then, of its battles, those in which its ultimate fires.
lab-skills-normal = The normal AI takes the hit of highest power, and never a “renfort”; --ai hard weighs effects too.
lab-skill = skill { $number }
lab-strike = strike
lab-ultimate = ultimate
lab-fires = fires in
lab-reactions = Reactions
lab-no-reactions = None was ever set off.
lab-of-battles = of battles
lab-of-reactions = of reactions
lab-of-damage = of their damage
lab-opener-wins = first to use it wins
lab-lengths = Battle length
lab-lengths-about = { COUNT($mean, "round", "rounds") } on average: half are over by round { $median }, and nine in ten by round { $most }. Draws: { $draws }.
lab-first-side = The side that goes first wins { $rate }.
lab-rounds = rounds
lab-method = What this rests on
lab-method-battles = { COUNT($battles, "battle", "battles") } between random teams of { $size }, with nobody twice in a battle, both played by the { $ai } AI. Seed: { $seed }.
lab-method-thresholds = A finding needs a whole interval beyond its threshold, widened so that { $comparisons } comparisons share a { $risk } risk of any false one. Thresholds: wins outside { $band }, draws over { $draws }, a side over { $side }.
lab-method-fighters = For fighters: a usual value typed twice, or a lone value over { $ratio } times the median; an ultimate in under { $ultimate } of battles; a skill used in under { $idle }, by the hard AI too; a reaction over { $share } of reactions, { $damage } of the damage where it is set off, or { $opener } of wins for whoever does so first.
lab-method-defaults = Assumed: a draw after round { $rounds }; { $strike ->
        [none] no basic strike
       *[other] a basic strike of { $strike }%
    }; speed 100 and no dodge unless given.
lab-method-points = Skills without points gain { $gains }, and such an ultimate costs { $cost }: { $count } of the { $skills } skills have these values.
lab-method-heals = Taken for heals from their descriptions alone: { $skills }.
lab-against = What the edit changed
lab-against-about = Both rosters played on the same seeds. A star marks a shift that luck does not explain.
lab-before = before
lab-after = after
lab-shift = shift
lab-added = new
lab-other-effects = other effects
lab-removed = Removed: { $names }.
lab-mended = Mended: { $finding }.

## Tuning, sweeps and artefacts

lab-tuning = Tuning
lab-changes = Changes
lab-taken-for-typo = taken for a typo of { $value }
lab-win-rates = Win rates
lab-checked = In random teams of { $size } played by the { $ai } AI. Searched on seed { $seed }; the result is measured afresh on seed { $check }, within ±{ $precision }.
lab-tuned = Every fighter is now within { $band }.
lab-already-tuned = Every fighter is within { $band } already: there is nothing to change.
lab-not-tuned = The band { $band } was not reached: { $count } still outside, by up to { COUNT($gap, "point", "points") }.
lab-not-tuned-advice = This is the nearest roster that was found. Lock less, widen the band, or change the skills of those outside.
lab-not-tuned-bound = This is the nearest roster that was found. Allow a larger change, or widen the band.
lab-not-tuned-knobs = This is the nearest roster that was found. Let skills change too (--knobs all), lock less, or widen the band.
lab-tune-for-both = --ai { $ai },hard tunes for both.
lab-overtakes = A role may change: { $name } ({ $mine }) passes { $other } ({ $theirs }) in { $field }.
lab-keep-ranks = --keep-ranks forbids { $count ->
        [one] this change
       *[other] these { $count } changes
    } of order.
obstacle-locked = { $name }: nothing that may be changed has any effect on it.
obstacle-max-change = { $name }: the numbers that count for it have changed as much as they may.
obstacle-rank = { $name }: it would have to pass { $other } in { $field }.
obstacle-settings = { $name } wins { $best }, but { $worst }: no number that may be changed brings these together.
obstacle-threshold = { $name } is at a threshold: with { $field } { $low } it wins { $below }, and with { $high }, { $above }. A knock-out takes one hit more or less there; more luck, such as critical hits or a variance, would smooth that.
obstacle-unknown = { $name }: no single cause was found; its win rate moves too much with the others' numbers.
lab-aim-wins = Aim: the most wins against these enemies.
lab-sweep = Sweep
lab-sweep-title = Odds as { $knob } varies
lab-sweep-now = It is { $value } now.
lab-sweep-even = The lead changes sides at about { $value }.
lab-sweep-never-even = The lead never changes sides in this range.
lab-sweep-idle = { $reason ->
        [default_unused] Nobody here uses that default: each ultimate has a cost of its own.
        [reaction_unused] Nobody here uses that reaction: neither team has the elements to set it off.
       *[no_effect] In this range, { $knob } changes nothing in this match.
    }
lab-sweep-instead = Try instead: { $knobs }.
lab-sweep-widen = Try a wider range, or another stat.
lab-sweep-exact = The odds are exact.
lab-sweep-simulated = { COUNT($battles, "battle", "battles") } at each value, all on seed { $seed }.
lab-equipment = Artefacts
lab-builds = Best artefacts for { $name }
lab-aim-damage = Aim: the mean damage of { $turns ->
        [one] one turn
       *[other] { $turns } turns
    }, as the normal AI plays them on one target of def { $stat }.
lab-aim-survival = Aim: the most hits taken before falling, at 100% power from atk { $stat }.
lab-sampled = These did best of { COUNT($count, "combination", "combinations") }, each played on the same dice. The scores are estimates.
lab-searched = These are exactly the best of { COUNT($count, "combination", "combinations") }, set bonuses included.
lab-no-build-wins = No build won a single battle, so their order means nothing. Try weaker enemies, or give it allies.
lab-tried = They are ranked by their wins in { COUNT($battles, "battle", "battles") } each, played by the { $ai } AI on seed { $seed }.
lab-damage = damage
lab-hits = hits
lab-bare = nothing
lab-best-build = The first of them
lab-total = In all: { $bonuses }.
lab-to-wear = In a team: "{ $member }"

## What can't be asked

problem-roster_too_small = these teams take { $needed } different members, and the roster has { $count }
    .fix = { $needed ->
        [2] Add some.
       *[other] Add some, or make the teams smaller.
    }
problem-roster_too_large = the roster has { $count } members, more than the lab's limit of { $limit }
    .fix = Study a part of it.
problem-not_a_band = “{ $found }” is not a band of win rates around 50%
    .fix = Write it as 45..55.
problem-unknown_lock = “{ $found }” is neither a fighter nor a stat
    .fix = Name a fighter; or pv, atk or def; or both, as in Tisonne.atk.
problem-unknown_characteristic = “{ $found }” is not a characteristic of a warrior in this match
    .fix = Write Name.force (or ptsVie, adresse, nbCoups, armure).
problem-unknown_knob = “{ $found }” is neither a stat of someone in this match nor a rule
    .fix = Write Name.atk (or pv, def, tc, dc, vit, esq, damage1, cd2, points4, a stat or resource of your rules, poison2 for an effect of the second skill…), or a key of rules.toml such as fonte.multiplier.
problem-not_a_change = “{ $found }” is not a percentage above 0
    .fix = Write it as 25%.
problem-empty_course = the first value must be below the last
problem-no_artefacts_to_wear = there is no artefact to choose from
    .fix = For a model, run: joute template artefacts

## Help

option-ai = Who plays both sides: random, normal (the default), hard or master
option-ais = Who plays both sides: random, normal (the default), hard or master; or several, as in normal,hard
option-team_size = The size of the random teams, or several, as in 3,4; by default 3, or fewer in a small roster
option-lab_precision = How narrow each win rate's 95% interval must be; by default 0.5%
option-html = Also write a page with charts, which needs no other file
option-csv = Print the data as CSV
option-band = The win rates that count as balanced; by default 45..55
option-fail_outside = Exit with 1 if a win rate is outside this band, such as 45..55
help-fighters-balance = Find a roster's faults, then rank its fighters
    .example = joute fighters balance --html balance.html
    .precision = { option-lab_precision }
    .ai = { option-ais }
    .against = An older roster, to show what has changed on the same seeds
    .against_rules = The older roster's rules; by default the same as the new one's
    .mend = Apply the fixes of these findings to a new roster: all, or codes such as typo,too_weak
    .out = The mended roster; by default beside the old one, with -mended in its name
    .force = Replace the mended roster's file if it exists
help-warriors-balance = Rank warriors in random teams and in duels
    .example = joute warriors balance
    .precision = { option-lab_precision }
    .ai = { option-ais }
help-fighters-tune = Propose the smallest change of stats, or of skills, that balances a roster, after mending any unmistakable typo, such as 7373 for 73
    .example = joute fighters tune --lock Tisonne,def --precision 2%
    .precision = { option-lab_precision }
    .ai = { option-ais }
    .band = The win rates to reach; by default 45..55
    .lock = What must not change: fighters, stats (pv, atk, def, or your own), or Name.stat
    .knobs = What may change: pv, atk, def, your own stats, damage, cd, points, cost, or all; by default the stats, or all with --keep-ranks
    .keep_ranks = Keep the order of the fighters in each stat
    .max_change = The most that any number may change, such as 25%
    .out = The new roster; by default beside the old one, with -tuned in its name
    .force = Replace the new roster's file if it exists
help-warriors-sweep = Plot a match's odds as one warrior's characteristic varies
    .example = joute warriors sweep --left Helmut --right Olga --vary Helmut.force
    .vary = Name.characteristic (ptsVie, force, adresse, nbCoups, armure)
    .battles = How many battles at each value that can't be solved exactly; by default 20,000
help-fighters-sweep = Plot a match's odds as one stat or one rule varies
    .example = joute fighters sweep --left Tisonne --right Sérac --vary Tisonne.atk
    .vary = Name.stat (pv, atk, def, tc, dc, vit, esq, damage1, cd2, points4…), or a rule such as fonte.multiplier
    .battles = How many battles at each value that can't be solved exactly; by default 20,000
option-start = The first value; by default half of the present one
option-stop = The last value; by default half as much again as the present one
option-steps = How many values; by default 11
help-fighters-equip = Find the best artefacts for a fighter
    .example = joute fighters equip Tisonne --enemies Sérac
    .name = The fighter to equip
    .aim = damage (the default), survival, or wins against --enemies
    .turns = The turns over which damage is counted; by default 10
    .best = How many builds to show; by default 5
    .enemies = A team against which those builds are ranked by simulated wins
    .allies = Who fights beside it against those enemies
problem-not_two_shares = { $found } is not two shares around one half, such as [0.45, 0.55]
problem-one_fighter_only = one fighter is equipped at a time, and this names { $count }
problem-no_workbook_written = Joute does not write workbooks
    .fix = End the name with .csv, which a spreadsheet opens, or with .txt.
problem-tuned_file_exists = this file already exists, and was left as it is
    .fix = Name another file with --out, or replace this one with --force.
