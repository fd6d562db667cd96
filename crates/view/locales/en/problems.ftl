## The frame of any problem

error = error:
warning = warning:
line = line { $number }
labelled = { $label }: { $text }
did-you-mean = Did you mean “{ $name }”?
problem-unlisted = … and { $count } more.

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
    .fix = { $kind ->
        [binary] Save it as plain text, CSV, .xlsx or .ods. If it is UTF-16 without a mark, add --encoding utf-16le or utf-16be.
       *[other] Save it as plain text, CSV, .xlsx or .ods.
    }
problem-unknown_encoding = “{ $found }” is not a known encoding
    .fix = Try utf-8, windows-1252, macintosh, utf-16le or utf-16be.
problem-not_in_encoding = line { $at_line } is not valid { $encoding }
    .fix = Save the file as UTF-8, or name its true encoding, as in --encoding windows-1252.
problem-guessed_encoding = this file is not UTF-8, and was read as { $encoding }
    .fix = If its accents look wrong, name its encoding, as in --encoding macintosh.
problem-damaged_workbook = this workbook or archive is damaged, or has a password
    .fix = Open it in your spreadsheet, and save it again.
problem-unpacks_too_large = once unpacked, this file is larger than the limit of { $megabytes } MB
    .fix = Save the table as CSV, which takes far less room.
problem-uncomputed_formula = this cell holds a formula that was never computed
    .fix = Open the workbook in a spreadsheet program, and save it again.
problem-failed_formula = this cell holds a formula that failed ({ $found })
    .fix = Mend the formula, or type its value.
problem-date_in_cell = this cell holds a date or a time
    .fix = Give the cell a number or text format, then type its value again.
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
        [setting] a setting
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
        [setting] joute metabaron new --setting FILE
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
    .fix = Round it. If it is a percentage, write 75, not 0.75.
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

## Requests

problem-unknown_argument = this is unknown; expected: { $known }
problem-missing_argument = this is missing
problem-clashing_arguments = this can't go with { $other_argument }
problem-needs_argument = missing { $other_argument }, which goes with it
problem-wrong_kind = { $found } is not the kind of value that is expected here
