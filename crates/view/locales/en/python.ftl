## The Python package

python-with-fix = { $message }. { $fix }
python-not-whole = { $found } is not an int; expected a whole number from { $min } to { $max }
python-not-a-dict = { $found } is not a dict
python-not-a-name = the name { $found } is not a str
python-same-warrior = a warrior can't attack itself; to fight its twin, pass a copy made with dict()
python-empty-team = an empty team has no mean
python-battle-over = the battle is over
python-illegal-move = it is not legal now; choose one of battle.moves()
python-not-a-move = { $found } is not a move; an AI must return one of battle.moves()
python-odds-need-levels = odds are only worked out between built-in levels; use simulate() with an AI written in Python
python-precision-alone = precision= goes neither with executor= nor with an AI written in Python; give battles=
python-not-fighters = this needs a match between fighters
python-bad-range = battles: { $found } is not a count, nor a range of consecutive battle numbers from 0 to { $max }

## Checking a student's functions

verify-right = { $name }: right
verify-wrong = { $name }: wrong
verify-missing = There is no function of this name.
verify-call = With { $call }
verify-raised = it raises { $error }
verify-endless = it does not end (stopped after { $steps } steps)
verify-no-error = it returns { $found }, but should raise an exception: an empty team has no mean
verify-returned = it returns { $found } instead of { $expected }
verify-not-itself = it returns a copy, but should return the very dictionary that it was given
verify-changed = it leaves { $found } instead of { $expected }
verify-rate = it gives { $outcome } in { $found }% of { $trials } calls, instead of { $expected }%
verify-left = ptsVie of { $attacker } for the attacker and { $defender } for the defender
verify-or = { $one } or { $other }
verify-summary = Right: { $right } of { $total }. The risk that luck alone faults a right solution is under 1 in { $odds }.
python-allies-alone = `allies` was ignored: it only counts with `enemies`
