## Wounds, difficulties and rolls

wound-level = { $level ->
        [stunned] stunned
        [wounded] wounded
        [severely_wounded] severely wounded
        [incapacitated] incapacitated
        [mortally_wounded] mortally wounded
        [dead] dead
       *[none] unhurt
    }
difficulty-level = { $level ->
        [very_easy] very easy
        [easy] easy
        [moderate] moderate
        [difficult] difficult
        [very_difficult] very difficult
        [heroic] heroic
       *[legendary] legendary
    }
difficulties-title = By difficulty
roll-fate = Fate Point ×2
roll-modifier = modifier { $modifier }

## Advancement

ledger-award = awarded
ledger-balance = Character points left: { $points }
column-rolls = rolls
column-next-point = +1 costs
advance-quote = { $name }, from { $from } to { $to }: { $cost } character { $cost ->
        [one] point
       *[other] points
    }
advance-undone = Taken back: { $line }
advance-not-saved = The sheet was left as it is.
confirm-advance = Spend them?
confirm-gift = { $name } is at 0D. Does the game master allow it to be learnt?

## Documents

years-old = age { $age }
title-skills = Attributes and skills
title-weapons = Weapons
title-equipment = Equipment
title-wounds = Wounds
title-in-play = In play
title-points = Character points
title-resistance = Against damage
title-ledger = Advancement
title-notes = Notes
title-game = Game
column-skill = skill
column-bonus = bonus
column-weapon = weapon
column-attack = attack
column-damage = damage
pdf-footer = { $game } · unofficial sheet by Joute
pdf-continued = { $name }, page { $page }
export-force = Give --force to replace it, or another name with --out.
saved-many = { $count } { $count ->
        [one] sheet
       *[other] sheets
    } saved in { $folder }.
party-gaps = Skills that nobody has

## Fights

fight-simulated = Simulated odds
fight-order = Order of play: { $names }
fight-dodges = { $actor } dodges until their next turn.
fight-recovers = { $actor } is no longer stunned.
fight-attacks = { $actor } attacks { $target } ({ $weapon }, against { $difficulty }):
fight-misses = a miss.
fight-no-harm = a hit, without harm.
fight-wounds = a hit; { $wound }.
column-resistance = resists
column-out = out
column-dead = dead
even-found = The most even fight: { $name } × { $count }.
even-none = No number makes this fight even.
even-method = Each line is { $battles } simulated fights.

## The creator: archetypes, play, drafts

review-finish = Finish as an archetype would
review-play = Wounds, equipment, notes
ask-archetype = Spend what is left as which archetype?
ask-change = What changes?
change-gear = Weapon or armour
change-remove = Remove something
remove-nothing = Nothing
gear-own-weapon = Your own weapon (name ; skill ; damage)
gear-own-armour = Your own armour (name ; protection)
confirm-rename = The catalogue has no “{ $name }” there. Change it to “{ $meant }”?
ask-draft = The work on { $name } was interrupted. Take it up again?
draft-resume = Take up the draft
draft-later = Not now: keep it for later
draft-discard = Discard it
draft-waiting = There is a draft of { $name }: --resume takes it up.
draft-none = There is no draft to take up.
draft-kept = Your answers are kept: the same command will offer them, or take them up with --resume.
draft-failed = no draft can be kept in { $folder }

## Problems at the table

problem-malformed_record = this line lacks a part, and counts for nothing
    .fix = Write it as: { $example }
problem-stray_advance = this character has no “{ $name }”, so this advance raises nothing
    .fix = Correct the name, or give its catalogue with --data.
problem-overspent = the advances cost { COUNT($missing, "more character point", "more character points") } than were awarded
    .fix = Award them, or take an advance back with: joute metabaron advance --undo
problem-empty_compendium = there is no archetype, weapon or armour in this file
    .fix = For a model, run: joute template compendium
problem-line_before_archetype = this line comes before any archetype
    .fix = Move it below a line such as: Archétype : Pilote
problem-unknown_archetype = there is no archetype “{ $name }”
    .fix = Choose among: { $known }
problem-no_archetypes = this setting has no archetype
    .fix = Name a compendium that has some in the setting's file, as in: Compendium : fantasy
problem-unknown_gear = there is no weapon or armour “{ $name }”
    .fix = To see them all, run: joute template compendium
problem-plain_equipment = “{ $name }” is no known weapon or armour, so it was added as plain equipment
problem-signed_count = “{ $found }” looks like a change, but this sets the count
    .fix = Give the new count, with no sign.
problem-unknown_ability = there is no attribute or skill “{ $name }”
    .fix = To see them all, run: joute template catalogue
problem-cannot_act = { $name } is too badly wounded to act
    .fix = Once they are healed, run: joute metabaron edit SHEET --wound none
problem-not_carried = the sheet has no equipment or note “{ $name }”
problem-no_raise = a raise of 0D changes nothing
    .fix = Write +1, +2 or 1D.
problem-too_few_points = raising { $name } costs { $cost }, and the character has { $points } to spend
    .fix = It takes { $missing } more; --award gives character points.
problem-nothing_to_undo = there is no award or advance to take back
problem-fight_needs = a fight calls for { $name }, which this character and its catalogue lack
    .fix = Say what stands for it, in a setting of your own: “{ $key } : NAME”. For a model, run: joute template setting
problem-unknown_weapon_skill = the weapon “{ $weapon }” uses the skill “{ $name }”, which does not exist
    .fix = Correct its line in the sheet.

## Problems of stat blocks

problem-no_stat_blocks = there is no stat block in this file
    .fix = A block starts as: Pilot: Agility 3D, dodge 4D+1, …
problem-not_in_a_block = this text holds dice, but is in no block and is not imported
problem-missing_total = “{ $name }” has no dice code, so its block is not imported
    .fix = Write it right after the name; it may have slipped past a comma or a full stop.
problem-total_below_base = { $name } is at { $total }, below the { $base } of { $parent }, so its block is not imported
    .fix = A block gives totals: add { $base } if this is a bonus.
problem-homeless_skill = “{ $name }” has no match, and nothing says which attribute it is under
    .fix = Move it right after its attribute.
problem-unwritable_block = a name in this block would mean something else on a sheet
    .fix = Look for a # or a //, or for a name such as Age.
problem-attribute_not_given = not in this block, and so left at 0D: { $name }
problem-identity_not_given = where a block gives no sex or age, the sheet says M and { $age }
problem-kept_without_match = “{ $name }” has no match in the catalogue, and is kept under that name
problem-nameless_block = this block has no name, so it is not imported
    .fix = Write its name on the line above, or in front: Guard: Agility 3D, …
problem-bonus_for_total = “{ $name }” has a bonus where a total is expected, so its block is not imported
    .fix = Add its attribute's dice, and write the sum with no + in front.
problem-not_counted = “{ $text }” counts for nothing in rolls and fights
problem-always_counted = the block limits the protection of “{ $name }”, but fights always count it
problem-one_armour_counted = armours do not add up: only the best, “{ $name }”, is counted
problem-gear_without_value = “{ $name }” has no damage or armour value, so it is plain equipment
import-summary = { $name } ({ $game }): attack { $attack }, damage { $damage } ({ $weapon }), resistance { $resistance }
import-cannot-fight = { $name } ({ $game }): imported, but cannot fight
import-left-out = Line { $line }, { $name }: not imported
problem-weapon_skill_assumed = “{ $weapon }” names no skill, and was given { $skill }

## Help

value-SKILL = SKILL
value-SHEETS = SHEETS
value-TEXT = TEXT
value-FOLDER = FOLDER
option-sheets = The characters' sheets
option-compendium = Your own archetypes, weapons and armour; by default this folder's compendium.txt
option-resume = Take up the last interrupted draft, without asking
option-skill = An attribute or a skill; the start of its name is enough
option-modifier = Dice added to the dice and a number to the total, as +1D, -2 or -1D-2; may be repeated
option-wound = The wound level, in place of the sheet's: none, stunned, wounded or severely-wounded
option-fate = Spend a Fate Point, which doubles the skill's dice and pips
option-against_skill = The opponent's skill; by default the same
help-metabaron-roll = Roll a character's skill
    .example = joute metabaron roll anita.txt médecine --at-least difficult
    .skill = An attribute, a skill, attack:WEAPON, damage:WEAPON or damage-resistance
    .spend = Take the Fate Point and the character points off the sheet
    .one_more = With the seed of a roll that is paid for, and one more point: take only that one
    .at_least = A total, or very-easy, easy, moderate, difficult, very-difficult, heroic or legendary
    .against = The opponent's sheet; a tie goes to whoever acts
help-metabaron-odds = The exact odds of a character's skill, at each difficulty
    .example = joute metabaron odds martius.txt esquive --against anita.txt --against-skill bagarre
    .at_least = A total, or very-easy, easy, moderate, difficult, very-difficult, heroic or legendary
    .against = The opponent's sheet; a tie goes to whoever acts
help-metabaron-advance = Award and spend character points; alone, show the ledger and the prices
    .example = joute metabaron advance martius.txt --award 10 esquive --by +2
    .by = The raise, as +2 or 1D; +1 by default
    .award = Give this many character points first
    .reason = What they were given for
    .undo = Take back the last award or advance
    .dry_run = Show the result, and leave the sheet as it is
    .yes = Ask nothing
help-metabaron-export = Write characters as a PDF to print, Markdown, JSON or stat blocks
    .example = joute metabaron export martius.txt anita.txt --to pdf --out party.pdf
    .to = pdf, markdown, json or stat-block
    .paper = The PDF's paper; a4 by default
    .out = Save to this file, instead of printing
    .force = Replace the file if it exists
help-metabaron-fight = The odds of a fight, and each character's chance of dying in it
    .example = joute metabaron fight --left martius.txt+Blaster+Gilet --right anita.txt+Couteau*2
    .play = Run the fight yourself, with Joute's dice or the table's
    .rolls_for = With --play, the sides whose dice Joute rolls without asking
    .save = With --play, keep each step in this file, and go on from it if it exists
    .left = 1 to 8 sheets, with commas or spaces between them; +NAME adds a weapon or armour, *N repeats
    .right = The other side
    .dodge = The sides that dodge in every round: left, right or left,right
    .even = Find how many of the right side's last sheet make the fight even
    .narrate = Tell one fight, blow by blow
    .battles = Simulate this many fights, instead of solving
help-metabaron-party = Compare characters: who is best at what, and what nobody can do
    .example = joute metabaron party martius.txt anita.txt
    .award = Give each of them this many character points
    .reason = What they were given for
help-metabaron-import = Turn OpenD6 stat blocks, in English or French, into sheets
    .example = joute metabaron import stat-blocks.txt --out npcs
    .file = The stat blocks, as a book prints them
    .out = Save the sheets in this folder, instead of printing them
    .setting = Read every block in this setting, instead of recognising each one's
help-metabaron-settings = List the D6 games: Joute's own, and this folder's
    .example = joute metabaron settings
    .setting = Show only this one, or check this file
