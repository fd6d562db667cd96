## Méta-Baron's catalogues

problem-no_attributes = there is no attribute in this catalogue
    .fix = For a model, run: joute template catalogue
problem-unknown_rank = “{ $found }” is no level; expected A (attribute), C (skill) or S (specialisation)
    .fix = Write the line as A;Technique;2D;4D
problem-skill_before_attribute = this skill comes before any attribute
    .fix = Move it below its A line.
problem-specialisation_before_skill = this specialisation follows no skill
    .fix = Move it below its C line.
problem-min_above_max = the minimum, { $min }, is more than the maximum, { $max }
    .fix = The minimum comes first.
problem-reserved_name = “{ $name }” is one of a sheet's first four lines, so no attribute can have that name
    .fix = Rename the attribute.

## Méta-Baron's sheets

problem-missing_line = this line is missing
    .fix = Add a line such as: { $example }
problem-not_a_sex = “{ $found }” is not understood; expected M or F
problem-bonus_before_attribute = this bonus comes before any attribute
    .fix = Move it below its attribute.
problem-missing_colon = expected a name, a colon and a dice code
    .fix = Write it as: { $example }
problem-unknown_line = this line is not understood; it is kept as it is, and counts for nothing
    .fix = If it is a comment, start it with //
problem-unknown_attribute = the catalogue has no attribute “{ $name }”
    .fix = Correct the name, indent it if it is a skill, or give its catalogue with --data.
problem-unknown_skill = the catalogue has no skill “{ $name }” under { $attribute }
    .fix = Correct the name, or give its catalogue with --data.
problem-misplaced_skill = “{ $name }” is not a skill of { $attribute }
    .fix = Move it under { $home }.
problem-missing_attribute = the attribute { $name } is missing
    .fix = Add a line such as: { $name } : { $min }
problem-missing_bonus = { $name } needs a bonus of at least { $min }
    .fix = Add it under { $attribute }.
problem-outside_limits = { $name } is at { $value }; expected { $min } to { $max }
    .fix = Bring it within those limits.
problem-skill_not_at_max = { $name } is a specialisation, and { $skill } is not at its maximum
    .fix = Raise { $skill } to { $max }, or remove this bonus.
problem-wrong_total = { $budget } comes to { $total }; expected { $expected }
    .fix = { $is_over ->
        [true] Take away { $gap }.
       *[false] Spend { $gap } more.
    }
problem-bonus_without_attribute = { $name } has a bonus, but { $attribute } is at 0D
    .fix = It is legal, but those points may serve better elsewhere.

problem-total_between = no character of this catalogue can have a { $budget } of { $total }
    .fix = The nearest totals that can be met are { $below } and { $above }.
problem-total_out_of_reach = no character of this catalogue can have a { $budget } of { $total }
    .fix = The nearest total that can be met is { $closest }.
problem-budget_left_over = { $left } of the { $budget } is left to spend
problem-budget_exceeded = the { $budget } is exceeded by { $by }
    .fix = Lower a value, or raise the total.
problem-refused_limits = { $name } goes from { $min } to { $max }
problem-refused_skill_not_at_max = { $name } is a specialisation: raise { $skill } to { $max } first
problem-refused_held = { $name } must stay at its maximum while { $specialisation } has a bonus
problem-refused_over_budget = that would exceed { $budget } by { $by }, minimums counted
problem-refused_unspendable = that would leave { $left } of { $budget }, which could not all be spent
problem-local_file = Using { $file }, from this folder.
problem-missing_signs = the PDF's font lacks these signs, which show as question marks: { $signs }
problem-unconfirmed_gift = { $name } is at 0D, so the game master must allow it to be learnt

## Settings

option-setting = The game: metabaron, space, adventure, fantasy, space-opera or your own file; a sheet that names one keeps it
value-SETTING = NAME|FILE
problem-unknown_setting = there is no setting “{ $name }”
    .fix = Give a setting's file, or choose among: { $known }
problem-lost_setting = this sheet's setting, “{ $name }”, is neither beside it nor in a folder above
    .fix = Put the file back, or say where it is with --setting.
problem-keeps_own_setting = { $file } names its own setting, { $setting }, and keeps it
problem-unknown_setting_key = “{ $found }” is not a key of a setting
    .fix = For a model, run: joute template setting
problem-not_a_share = “{ $found }” is not understood; expected half or whole
problem-no_resistance = { $name } has no dice in { $ability }, so any hit may be fatal
    .fix = Check the sheet's attributes, and its setting.
problem-no_attack = { $name } has no dice in { $skill }, and will never hit with “{ $weapon }”
    .fix = Check the weapon's skill, and the sheet's setting.
problem-not_of_a_setting = a setting has three files: setting, catalogue and compendium
