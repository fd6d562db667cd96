## The frame of any problem

error = error:
warning = warning:
line = line { $number }
labelled = { $label }: { $text }
did-you-mean = Did you mean “{ $name }”?
unlisted = … and { $count } more.

## Files

problem-file_not_found = there is no such file
    .fix = Check its name and its folder.
problem-folder_not_found = its folder does not exist
    .fix = Create the folder, or choose another.
problem-is_folder = this is a folder, not a file
    .fix = Name a file inside it.
problem-access_denied = access is denied
    .fix = Check the permissions of the file and of its folder.
problem-disk_full = the disk is full
problem-file_exists = this file already exists, and was left as it is
    .fix = Choose another name, or remove it first.
problem-file_changed = this file has changed since it was read
problem-input_output = reading or writing failed ({ $reason })
problem-not_text = this is { $kind ->
        [pdf] a PDF
        [office] an office document or an archive
        [old_office] an old office document (.xls, .doc) or one with a password
        [rich_text] rich text (RTF)
        [image] a picture
       *[binary] a binary file
    }, not plain text
    .fix = Save it as plain text, CSV, .xlsx or .ods.
problem-damaged_workbook = this workbook or archive is damaged, or has a password
    .fix = Open it in your spreadsheet, and save it again.
problem-unpacks_too_large = once unpacked, this workbook is larger than the limit of { $megabytes } MB
    .fix = Save the table as CSV, which takes far less room.
problem-uncomputed_formula = this cell holds a formula that was never computed
    .fix = Open the workbook in a spreadsheet program, and save it again.
problem-mixed_separators = this line's fields are not separated as those of the rest of the file
    .fix = Use one separator throughout: semicolons, tabs or commas. If this is a title, start it with //
problem-saved_game = this is a saved game, which is not what is expected here
    .fix = It goes with: joute resume FILE, or joute replay FILE
problem-one_tab_read = only the tab “{ $name }”, the fullest, was read
    .fix = To read another, end the file's name with #{ $other }
problem-other_format = this is { $format ->
        [roster] a roster of fighters
        [artefacts] a file of artefacts
        [warriors] a file of warriors
        [catalogue] a Méta-Baron catalogue
        [compendium] a Méta-Baron compendium
        [stat_blocks] a file of stat blocks
        [sheet] a Méta-Baron sheet
       *[rules] a rules file for fighters
    }, which is not what is expected here
    .fix = It goes with: { $format ->
        [roster] joute fighters check FILE
        [artefacts] joute fighters artefacts FILE
        [warriors] joute warriors check FILE
        [catalogue] joute metabaron new --data FILE
        [compendium] joute metabaron random --compendium FILE
        [stat_blocks] joute metabaron import FILE
        [sheet] joute metabaron check FILE
       *[rules] joute fighters check --rules FILE
    }
problem-file_too_large = the file is larger than the limit of { $megabytes } MB
problem-too_many_lines = the file has more than the limit of { $limit } lines
problem-too_many_entries = there are more than the limit of { $limit } entries
problem-too_deep = brackets are nested more than { $limit } deep

## Names and fields

problem-empty_name = this can't be empty
    .fix = Give at least one character.
problem-name_too_long = { $length } characters, where the limit is { $limit }
problem-control_character = this holds a control character
    .fix = Type it again, instead of pasting it.
problem-duplicate = “{ $name }” is already at line { $first_line }
    .fix = Rename or remove one of the two; case and accents do not tell them apart.
problem-extra_field = “{ $found }” is one field too many
    .fix = Remove it, or put quotes around a name that holds the separator.
problem-unknown_key = “{ $found }” is unknown; expected one of: { $known }
problem-missing_key = the key “{ $key }” is missing
    .fix = Add it, with its value.
problem-repeated_key = “{ $key }” is given twice
    .fix = Keep one of them.
problem-missing_column = the column “{ $key }” is missing
    .fix = Add it to the header, and its value to each line.
problem-ignored_column = the column “{ $found }” is not used

## Numbers

problem-missing_number = the value is missing; expected a whole number from { $min } to { $max }
    .fix = Write the number in its place.
problem-not_a_number = “{ $found }” is not a number; expected a whole number from { $min } to { $max }
    .fix = Write it in digits alone.
problem-not_whole = “{ $found }” is not whole; expected a whole number from { $min } to { $max }
    .fix = Round it. A percentage is written 75, not 0.75.
problem-out_of_range = { $found } is out of range; expected a whole number from { $min } to { $max }
    .fix = Choose a value within that range.
problem-ambiguous_number = “{ $found }” is ambiguous: its mark may separate thousands or decimals
    .fix = Write { $whole } or { $units }.
problem-not_a_decimal = “{ $found }” is not a number from 0 to { $max } with at most two decimals
    .fix = Write it as 1.25.

## JSON and Python literals

problem-literal_syntax = “{ $found }” is not expected here; only plain data is read, never code
    .fix = Look for a missing comma, colon or quote just before.
problem-literal_unclosed = this { $opener } is never closed
    .fix = Close it; the file may have been cut short.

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

## Rosters of fighters

problem-no_fighters = there is no fighter in this file
    .fix = For a model, run: joute template roster
problem-skill_before_fighter = this line comes before any fighter
    .fix = Start with a line nom;pv;pvmax;atk;def;tc;dc
problem-stray_line = this line is neither a fighter nor a skill
    .fix = If it is a comment, start it with //
problem-skill_count = { $name } has { $count } { $count ->
        [one] skill
       *[other] skills
    }; expected exactly 4, the last being the ultimate
    .fix = Put four lines nom;description;damage;type;cd under the fighter.
problem-short_fighter_line = this fighter has { $count } { $count ->
        [one] field
       *[other] fields
    }; expected 7: nom;pv;pvmax;atk;def;tc;dc
    .fix = Add what is missing.
problem-short_skill_line = this skill has { $count } { $count ->
        [one] field
       *[other] fields
    }; expected 5: nom;description;damage;type;cd
    .fix = Add what is missing; the description may be empty. In quotes, a // in it starts no comment.
problem-skill_order_assumed = the header moves the fighters' columns, and none names the skills'; they were read { $has_moved ->
        [true] as moved in the same way
       *[false] in their usual order
    }
    .fix = To be sure, add a second header that names nom, description, damage, type and cd.
problem-separator_in_text = a “{ $separator }” seems to cut the description, which shifts the fields after it
    .fix = Put it in quotes: { $quoted }
problem-hp_above_max = pv ({ $hp }) is more than pvmax ({ $max_hp })
    .fix = Lower pv, or raise pvmax.
problem-unknown_fighter_option = “{ $found }” is not understood; after dc come only the rarity, vit=N and esq=N
    .fix = Name the field, as in vit=120, or remove it.
problem-repeated_option = this field is given twice
    .fix = Keep one of them.
problem-unknown_element = “{ $found }” is no element; expected 0 for none, or: { $known }
    .fix = Use one of these, or add the element to a file given with --rules.
problem-not_an_aura = “{ $found }” never stays as an aura
    .fix = Give it as the hit's element instead.
problem-unknown_effect = “{ $found }” is no effect; expected attaque, soin, bouclier, renfort, zone, brulure P N, or atk, def, vit or esq with ±P N
    .fix = Put commas between effects, as in: zone,def -20 2
problem-malformed_effect = the effect “{ $found }” is not well formed
    .fix = Write it as: { $example }
problem-clashing_effects = “{ $first }” and “{ $second }” can't go together
    .fix = Keep one of them.
problem-dodge_only_rises = dodge can be raised, not lowered
    .fix = Write it as: esq +20 2
problem-effect_needs_hit = “{ $effect }” needs a hit, and this skill is a “{ $kind }”
    .fix = Remove one of the two.
problem-type_two = 2 is no element code, and is read as Fire ({ $count } { $count ->
        [one] skill
       *[other] skills
    })
    .fix = Write 10 or Feu.
problem-types_before_codes = 2 is no element code, and is read as Fire ({ $count } { $count ->
        [one] skill
       *[other] skills
    }). With no types but 1 and 2, this file was probably written before the codes existed
    .fix = Check each type: 0 none, 1 Water, 10 Fire, 100 Electro, 1000 Frost, 10000 Wind.
problem-unkept_promise = { $skill } ({ $name }) speaks of { $promise ->
        [heal] healing
        [shield] a shield
        [burn] a burn
        [boost] a boost
        [penalty] weakening the target
       *[zone] several targets
    }, but its line has no such effect
    .fix = This line would have it: { $example }
problem-outlying_stat = { $name } has { $value }, where the roster's median is { $median }
    .fix = Check that it is not a typing slip.
problem-never_critical = with dc below 100, { $name } never lands a critical hit
    .fix = dc is the whole damage of a critical hit: 150 adds half.
problem-skill_named_twice = this fighter already has a skill “{ $name }”, at line { $first_line }
    .fix = Rename one of them.
problem-unpayable_ultimate = this ultimate costs { $cost } points, and no skill of { $name } earns any
    .fix = Give points to one of the three other skills.
problem-empty_boost = this “renfort” raises no stat, so it does nothing
    .fix = Add what it raises, as in: renfort,atk +20 2

## Rules files

problem-toml_syntax = this is not valid TOML: { $fault ->
        [repeated_key] this key is given twice
        [key] this is not a key
        [no_value] a key needs = and a value
        [quotes] text needs quotes at both ends, and a backslash in it is doubled
        [bracket] a bracket is missing
        [comma] a comma is missing, or is one too many
        [number] this is neither a number nor text in quotes
        [nesting] brackets are nested too deep
       *[other] this is not expected here
    }
    .fix = Write key = value, with text in quotes. For a model, run: joute template rules
problem-wrong_value = expected { $expected ->
        [section] a section with keys of its own
        [text] text in quotes
        [texts] text in quotes, or a list of texts
        [boolean] true or false
        [gains] a list of three numbers, as [15, 25, 5]
       *[pair] a list of two elements, as ["water", "fire"]
    }
    .fix = For a model, run: joute template rules
problem-element_name_taken = “{ $name }” already stands for “{ $other }”
    .fix = Give each element names and a code of its own.
problem-new_reaction_needs_pair = this reaction is new, and has no pair of elements
    .fix = Add a line such as: pair = ["water", "fire"]
problem-pair_taken = this pair already sets off “{ $other }”
    .fix = Change reactions.{ $other } instead, or give it enabled = false.
problem-pair_cannot_meet = these two can never react
    .fix = Take two different elements, of which at least one stays as an aura.
problem-not_a_reaction_effect = a reaction can't have the effect “{ $effect }”
    .fix = It can burn its target, or lower its atk, def or vit.

## Files of warriors

problem-no_warriors = there is no warrior in this file
    .fix = For a model, run: joute template warriors
problem-missing_header = expected a header that names the columns
    .fix = Start with the line nom;ptsVie;force;adresse;nbCoups;armure
problem-not_a_warrior = expected a warrior
    .fix = Write it as {"{"}'ptsVie': 100, 'force': 6, 'adresse': 75, 'nbCoups': 3, 'armure': 30{"}"}
problem-not_a_team = expected a team
    .fix = Write it as {"{"}'Helmut': {"{"}'ptsVie': 100, …{"}"}, …{"}"}
problem-name_not_text = expected a name in quotes
problem-number_in_quotes = this is text; expected a number
    .fix = Write { $found }, without quotes.
problem-undefined_name = “{ $found }” is not defined above
    .fix = Write the warrior's dictionary here, or assign it to that name first.
problem-nameless_warrior = this warrior has no name
    .fix = Put it in a team, as {"{"}'Helmut': {"{"}…{"}"}{"}"}, or give it a key 'nom'.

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

## Odds and pools

problem-other_dice = a d{ $faces } is not supported: pools are of six-sided dice
    .fix = Write a pool as 4D+2 or 3D6.
problem-not_a_precision = “{ $found }” is not a percentage from 0.0001% to 50%
    .fix = Write it with its sign, as 0.1%
problem-not_a_range = “{ $found }” is not a range A..B with A below B
    .fix = 0..1000 plays battles 0 to 999.
problem-over_budget = these odds can't be worked out exactly within a budget of { $budget }
    .fix = Leave --exact out to simulate them, or raise --budget, say to { $larger }.
