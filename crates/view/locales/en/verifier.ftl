## Checking a pupil's functions. The standalone file fills these in itself, so none may have a selector.

verify-right = { $name }: right
verify-wrong = { $name }: wrong
verify-summary = Right: { $right } of { $total }.
verify-missing = There is no function of this name.
verify-misspelt = There is no function of this name. Should { $name } be renamed?
verify-borrowed = This is Joute's own function: write yours.
verify-overwritten = This name holds { $found }, which is no function. If a later line stores a result in it, give that variable another name.
verify-hides = The variable { $name } hides Python's own { $name }. It costs no mark, but give it another name.
verify-syntax = Syntax error at { $place }: { $error }
verify-call = With { $call }
verify-line = line { $line }
verify-cell-line = cell { $cell }, line { $line }
verify-at = { $fault } ({ $place })
verify-meant = { $fault }. Did you mean { $name }?
verify-import = { $fault }. Is an import missing?
verify-raised = it raises { $error }
verify-asks = it waits for input(), which nobody answers here
verify-endless = it never ends, and was stopped after { $steps } steps
verify-goes-on = it goes on for too long
verify-too-slow = it never ends, or takes more than { $seconds } s
verify-crashed = it brings Python to a stop
verify-skipped = The statement at { $place } was left unfinished: { $why }.
verify-given-up = This work could not be checked: { $why }.
verify-no-process = Python could not be started for a pupil's work: { $error }
verify-too-large = This file is too large to be checked.
verify-not-text = This file is not text.
verify-not-notebook = This file is not a notebook that can be read.
verify-bad-language = lang: { $found } is not one of fr, en
verify-bad-arguments = { $name } is not given the arguments that it takes
verify-no-error = it returns { $found }, but should raise an exception: an empty team has no mean
verify-returned = it returns { $found } instead of { $expected }
verify-no-return = it returns None instead of { $expected }. Is a return missing?
verify-not-warrior = it returns { $found } instead of the warrior
verify-not-itself = it returns a copy, but should change and return the very dictionary that it was given
verify-leaves = it leaves ptsVie at { $found } instead of { $expected }
verify-attack = it leaves { $found }, instead of { $attacker } and { $defender }
verify-new-key = it adds the key { $key } to a warrior
verify-changed = it changes { $key }, which should stay as it is
verify-team-changed = it changes the team, which should stay as it is
verify-rate = it gives { $outcome } in { $found }% of { $trials } calls, instead of { $expected }%
verify-rate-left = it leaves { $outcome } in { $found }% of { $trials } calls, instead of { $expected }%
verify-left = { $attacker } ptsVie to the attacker and { $defender } to the defender
verify-or = { $one } or { $other }
verify-truncates = Accepted: what the armour stops is rounded down, which fits the examples.
verify-rounds-mean = Accepted: the mean is rounded, which fits the examples.
verify-empty-raises = Accepted: an empty team raises an error; the exercise leaves that open.
verify-empty-returns = Accepted: an empty team gives { $found }; the exercise leaves that open.
verify-bare-name = Accepted: a lone name is not in a list, as in the example; the text asks for a list.
verify-other-order = Accepted: the names are not in the team's order.

## Marking a class

python-class-about = Marks pupils' work on the warriors' exercise: a table, a CSV file, and a page of feedback for each.
python-class-no-sandbox = This is no sandbox: the pupils' code runs with your rights.
python-class-paths = Python files, notebooks, folders or zips
python-class-out = the folder for the results; by default a new one, { $folder }
python-class-csv = the table of marks; by default { $file }, in that folder
python-class-force = replace files that exist
python-class-strict = refuse what the exercise leaves open, unless it is done as Joute does
python-class-json = print a JSON document instead of the table
python-class-seed = the seed of the draws; 0 by default
python-class-timeout = the time for each function and each top-level statement; { $seconds } s by default
python-class-memory = the memory for each pupil; { $size } MB by default
python-class-write-standalone = write the verifier as one Python file that needs nothing installed
python-class-not-whole = “{ $found }” is not a whole number from { $min } to { $max }
python-class-one-job = give either the pupils' files, or --standalone FILE
python-class-no-path = { $path }: there is no such file or folder
python-class-exists = { $path } already exists. Choose another name, or add --force.
python-class-nothing = No Python file or notebook was found.
python-class-too-many = There are more than { $limit } files to mark.
python-class-bad-zip = This zip is damaged, has a password or is compressed in an unusual way.
python-class-large-zip = Zips may hold { $files } files, and { $size } MB of work once unpacked.
python-class-ignored = Files left out, which are not Python or hold none of the six functions
python-class-not-python = No Python was found in this work, so it is not in the mean. Look at it yourself.
python-class-written = The marks are in { $csv }. Open { $page } for each pupil's feedback.
python-class-standalone = { $path } is written. Pupils put it beside their own file.
python-class-title = The warriors' exercise: the class's marks
python-class-file = file
python-class-right = right
python-class-mean = Files: { $files }. Mean: { $mean } out of 6. Full marks: { $full }.
python-class-commonest = Commonest faults
python-class-code = Your code
python-class-cell = Cell { $cell }
python-class-fault = { $kind ->
    [missing] not written
    [misspelt] written under another name
    [borrowed] taken from Joute
    [syntax] a syntax error
    [raised] an exception
    [key] a key that warriors don't have
    [import] a missing import
    [asks] it waits for input()
    [endless] it never ends
    [stopped] too slow, or it brings Python to a stop
    [no_return] no return
    [dead_strike] the dead still strike
    [rate] wrong chances
    [negative] ptsVie go below 0
    [unrounded] ptsVie are not rounded
    [left] wrong ptsVie
    [copy] it works on a copy
    [changed] it changes what should stay as it is
    [ties] it forgets ties
   *[returned] a wrong result
}
python-standalone-about =
    Checks the six functions of the warriors' exercise. It needs Python 3.8 or later, and nothing else.

    Save it as verificateur.py beside your own file, and end that file with:

        from verificateur import verifier
        print(verifier(globals()))

    Or, in a terminal: python verificateur.py your_file.py
