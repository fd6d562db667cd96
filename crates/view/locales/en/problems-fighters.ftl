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
    .fix = Put four lines nom;description;damage;type;cd under the fighter, or write skills = "any" under [battle] in the rules.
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
problem-unknown_fighter_option = “{ $found }” is not understood; after dc come the rarity, vit=N, esq=N, res.ELEMENT=N, passif=ID, and the stats and resources of the rules
    .fix = Name the field, as in vit=120, or remove it.
problem-repeated_option = this field is given twice
    .fix = Keep one of them.
problem-unknown_element = “{ $found }” is no element; expected 0 for none, or: { $known }
    .fix = Use one of these, or add the element to a file given with --rules.
problem-not_an_aura = “{ $found }” never stays as an aura
    .fix = Give it as the hit's element instead.
problem-unknown_effect = “{ $found }” is no effect; expected hit, heal, shield, boost, area, a stat with ±P N, a status of the rules, or ultimate, formula, costs, accuracy, hits, drain, target, cleanse or revive
    .fix = Effects take whole numbers, and commas between them: area,def -20 2. A status of your own needs its rules file.
problem-malformed_effect = the effect “{ $found }” is not well formed
    .fix = Write it as: { $example }
problem-skill_header_kept = this table has no header for skills, so they are read in the order of the one further up
    .fix = Add a header for skills above this line.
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
        [hit] an attack
        [heal] healing
        [shield] a shield
        [burn] a burn
        [boost] a boost
        [penalty] weakening the target
       *[zone] several targets
    }, but its line has no such effect
    .fix = This line would have it: { $example }
problem-impossible_promise = { $skill } ({ $name }) speaks of { $promise ->
        [revive] reviving
        [stun] stunning
        [hit_and_heal] both attacking and healing
        [hit_and_help] both attacking and shielding or boosting allies
        [heal_and_shield] both healing and shielding
        [boost_one_ally] only boosting one ally
       *[other] a special effect
    }, which its line does not do; it plays as { $kind ->
        [heal] a heal
        [shield] a shield
        [boost] a boost
       *[hit] an attack
    }
    .fix = { $promise ->
        [revive] Give it the effect “revive 50”, or reword the description.
        [stun] Give it the effect “stun 1”, or reword the description.
        [boost_one_ally] A boost goes to its caster, unless told. Write its effects as in “boost,target ally,atk +20 2”.
        [other] Give it an effect such as “poison 5 3”, “silence 2”, “taunt 2”, “cleanse”, or a status of your own rules; or reword the description.
        [hit_and_heal] A skill is of one kind, but a hit can heal its caster with the effect “drain 50”.
       *[both] A skill is of one kind. Give it the effect “hit”, “heal”, “shield” or “boost”, and reword the description.
    }
problem-no_such_cell = the roster has no such fighter, skill or column
    .fix = Open it again, since it may have changed.
problem-would_misread = this edit was not made, since the file would then read a line as something else
    .fix = Give numbers where numbers are expected, and paste no row of headings, or make this change in the text.
problem-rules_not_editable = this edit of the rules was not made
    .fix = Mend the errors in their text first, or make this change there.
problem-outlying_stat = { $name } has { $value }, where the roster's median is { $median }
    .fix = Check that it is not a typing slip.
problem-never_critical = with dc below 100, { $name } never lands a critical hit
    .fix = dc is the whole damage of a critical hit: 150 adds half.
problem-skill_named_twice = this fighter already has a skill “{ $name }”, at line { $first_line }
    .fix = Rename one of them.
problem-unpayable_ultimate = this ultimate costs { COUNT($cost, "point", "points") }, and no skill of { $name } earns any
    .fix = Give points to one of the other skills.
problem-empty_boost = this “renfort” gives no effect, so it does nothing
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
    .fix = It can give a status, or lower its target's stats.
