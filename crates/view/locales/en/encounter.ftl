## Running an encounter

encounter-roll = { $name }, { $purpose ->
        [initiative] initiative
        [dodge] dodge
        [attack] attack
        [damage] damage
       *[resistance] resistance
    } ({ $pool })
encounter-against = { $roll } against { $total }
encounter-passes = { $name } attacks no more in this turn.
encounter-imposed = The game master rules: { $name } is { $wound }.
encounter-ask-plan = What does { $name } do?
encounter-ask-target = Whom does { $name } attack?
encounter-choice = { $target }, with { $weapon }: { $pool } against { $difficulty }, { $chance }
encounter-odds = From here, the left side wins { $left } and the right { $right }.
plan-attacks = { COUNT($count, "attack", "attacks") }
plan-dodge = a dodge
plan-others = { COUNT($count, "other action", "other actions") }
plan-nothing = nothing
plan-penalty = { $actions } (−{ $dice }D each)
encounter-help = For a roll, type its total (17) or each face (6245 or 6 2 4 5), or press Enter and Joute rolls. u undoes, j has Joute play the turn, q leaves.
encounter-resumed = The fight in { $file } goes on where it stopped.
encounter-undone = The last step is taken back.
encounter-play-turn = Let Joute play this turn
encounter-set-wound = Set somebody's wound
encounter-undo = Undo
encounter-leave = Leave
encounter-finish = Finish the fight
encounter-other-plan = other actions…
encounter-modifier = Modifier to this attack, as +1D or -5
encounter-pass = Attack no more
encounter-ask-dodge = A dodge?
encounter-ask-attacks = How many attacks
encounter-ask-others = How many other actions
encounter-ask-who = Whose?
encounter-ask-write = Write these wounds to the sheets?
roll-point = character point { $dice }
party-awarded = Each member has been given { COUNT($points, "character point", "character points") }.

## Problems

problem-no_fate_point = this character has no Fate Point left
problem-no_point_to_spend = this character has too few character points for that: { $points }
problem-out_of_turn = the encounter is waiting for something else
problem-too_many_actions = a turn holds at most { $limit } actions
problem-not_rolled_dice = “{ $found }” is not a roll
    .fix = Type the total, as 17, or each face, as 6245, 6 2 4 5 or 6+2+4+5.
problem-total_or_faces = { $found } may be the total, or the faces
    .fix = Type { $faces } for the faces, or 0{ $found } for the total.
problem-unlikely_total = { $found } is not a likely total for { $pool }
    .fix = Type a total from { $least } to { $most }, or each face, as 6245.
problem-wrong_dice_count = { $count } faces do not make a roll of { $pool }
    .fix = Give each die, and one more for each time that the wild die showed 6; or give the total.
problem-damaged_encounter = this encounter's file has been changed, and its steps no longer follow each other

## Help

option-points = Character points to spend on the roll, each for one more exploding die
help-metabaron-status = Show a character in play: each total after wounds, and its chance
    .example = joute metabaron status anita.txt --at-least moderate
    .at_least = A total, or very-easy, easy, moderate, difficult, very-difficult, heroic or legendary
