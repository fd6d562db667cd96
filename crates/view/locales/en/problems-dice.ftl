## Dice codes

problem-missing_dice = the value is missing; expected a dice code
    .fix = Write it as 2D or 3D+1.
problem-not_dice = “{ $found }” is not a dice code
    .fix = Write it as 2D or 3D+1.
problem-dice_or_points = “{ $found }” is ambiguous: dice or points?
    .fix = Write { $as_dice } for dice, or { $as_points } for points.
problem-faces_or_points = “{ $found }” is ambiguous: its last number may be the dice's faces, or points to add
    .fix = Write { $as_dice } for the dice alone, or { $as_points } with the points.
problem-too_many_dice = that is more than the limit of { $limit } dice
problem-too_many_pips = a roll adds or takes away { $limit } at most

## Odds and pools

problem-other_dice = a d{ $faces } is not supported here: a character rolls six-sided dice
    .fix = Write a pool as 4D+2 or 3D6.
problem-not_a_roll = “{ $found }” can't be read after “{ $read }”
    .fix = Write it as 2d6+1d4+3, 4d6kh3, 2d20kl1, 6d10>=7 or 4D+2. Only the wild die explodes, and 4dF is d3+d3+d3+d3-8.
problem-coins_or_points = “{ $found }” is ambiguous: its last number may be the dice's faces, or points to add
    .fix = Write { $as_points } for points, or d2+d2 for two-sided dice.
problem-bad_faces = “{ $found }”: a die has 2 to { $limit } faces
problem-bad_keep = “{ $found }” must keep at least one die, and no more than it rolls
problem-certain_success = “{ $found }” counts the dice that succeed, and all { $faces } faces would give the same verdict
    .fix = To compare the total, give the number as the total to reach.
problem-compared_total = “{ $found }” compares a number: a comparison comes right after dice, and counts those that succeed
    .fix = To compare the total, give the number as the total to reach.
problem-too_many_other_dice = a roll has { $limit } dice at most, unless it is a plain pool of d6
problem-too_many_totals = the dice of a roll may add up to { $limit } at most
problem-too_many_kept_totals = dice that are kept among others may add up to { $limit } at most
problem-not_a_precision = “{ $found }” is not a percentage from 0.0001% to 50%
    .fix = Write it with its sign, as 2% or 0.1%
problem-not_a_range = “{ $found }” is not a range A..B with A below B
    .fix = 0..1000 plays battles 0 to 999.
problem-over_budget = these odds can't be worked out exactly within a budget of { $budget }
    .fix = Leave { $exact_argument } out to simulate them, or raise { $budget_argument }, say to { $larger }.
