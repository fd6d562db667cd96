## Sheets

sheet-valid = { $file }: the character is valid.
sheet-invalid = { $file }: the character breaks { $count } { $count ->
        [one] rule
       *[other] rules
    }.
saved = Saved to { $file }.
title-archetypes = Archetypes
title-arsenal = Weapons and armour

## The creator's questions

creator-help-keys = A new character for { $game }. Three points make a die. Escape goes back; * leaves the rest to an archetype.
creator-help-lines = A new character for { $game }. Write values as 2D or 3D+1. Enter takes the value in brackets; < goes back; * leaves the rest to an archetype.
ask-tpa = Total for attributes, TPA
ask-tpc = Total for skills, TPC
heading-name = Name
heading-archetype = Archetype
heading-sex = Sex
heading-age = Age
sex-male = M, male
sex-female = F, female
budget-left = { $budget }: { $left } left of { $total }
ask-value = { $name } ({ $values }; { $budget })
values-run = { $from } to { $to }
possible-values = Possible here: { $values }
take-back = { $min } to take it back
ask-reading = Which did you mean?
reading = { $code }, which is { $points } { $points ->
        [one] point
       *[other] points
    }
skills-help-lines = Name a skill to raise, alone or with its bonus: Esquive 1D+1. ? lists them; Enter shows the sheet.
skills-help-specialisations = A specialisation costs double, and takes its skill to the maximum.
ask-skill = Skill to raise ({ $budget })
skills-done = Done: show the sheet
bonus-follows = { $name } goes to { $value } with it.
ask-review = Save, or change something?
review-save = Save
review-attributes = Attributes
review-skills = Skills
review-quit = Quit without saving
confirm-quit = Lose what has not been saved?
ask-file = File to save to
confirm-replace = { $file } already exists. Replace it?
confirm-replace-changed = { $file } has changed since it was opened. Replace it anyway?

## The creator's refusals

total-below-spent = the bonuses already cost { $spent }: go back and lower some of them first
spend-first = { $left } of { $budget } is still to be spent
choose-again = to be chosen again before saving: { $names }
nothing-left = all of TPC is spent: lower another skill first (0D takes its bonus back), or raise TPC

## Help

help-metabaron = Characters for the role-playing game Méta-Baron
    .example = joute metabaron new
help-metabaron-new = Create a character, question by question
    .example = joute metabaron new --out martius.txt
    .out = Where to save the sheet; asked for if absent
    .tpa = The total for attributes; asked for if absent
    .tpc = The total for skills; asked for if absent
    .archetype = Start from this archetype, as pilot or medic
help-metabaron-edit = Change a saved character
    .example = joute metabaron edit martius.txt
    .played_by = Say who plays it, and save: the game master's are printed several to a page
    .tpa = A new total for attributes; by default the sheet's
    .tpc = A new total for skills; by default the sheet's
    .out = Save to this file, and leave the sheet as it is
    .archetype = Spend what is left as this archetype would
    .wound = Set the wound level and save, as none, wounded or severely-wounded
    .amarax = Set the Amarax points and save
    .add = Add a weapon, an armour or an item, by its name or its whole line, and save
    .remove = Remove this equipment or note, and save
    .note = Add a note, and save
help-metabaron-check = Check a sheet against the rules of creation, and show its sums
    .example = joute metabaron check martius.txt --tpa 18D --tpc 7D
    .tpa = The total that the attributes must come to
    .tpc = The total that the bonuses must cost
help-metabaron-show = Print a sheet as Joute would write it
    .example = joute metabaron show martius.txt
    .lenient = Give no warning about the rules that it breaks
help-metabaron-random = Draw a valid character at random
    .example = joute metabaron random --tpa 17D --tpc 9D
    .tpa = The total for attributes; 18D by default
    .tpc = The total for skills; 7D by default
    .out = Save the sheet to this new file, instead of printing it
    .archetype = Draw it in this style, with its equipment, as guard or pilot
    .count = Draw this many; --out then names a folder
help-metabaron-finish = Spend what a sheet has left, as an archetype would
    .example = joute metabaron finish martius.txt --archetype medic --tpc 9D
    .archetype = The style to spend it in, as guard or pilot
    .tpa = The total for attributes; 18D by default, unless the sheet has spent more
    .tpc = The total for skills; 7D by default, unless the sheet has spent more
    .out = Save the sheet to this new file, instead of printing it
help-metabaron-cost = Tell what a raise would cost, in character points
    .example = joute metabaron cost martius.txt esquive --by +2
    .skill = The attribute or the skill to raise
    .by = By how much; one point by default
help-metabaron-catalogue = List the attributes and skills, with their limits
    .example = joute metabaron catalogue
help-metabaron-compendium = List the archetypes, weapons and armour
    .example = joute metabaron compendium
