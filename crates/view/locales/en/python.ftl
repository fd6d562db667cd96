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
python-not-warriors = this needs a match between warriors
python-bad-range = battles: { $found } is not a count, nor a range of consecutive battle numbers from 0 to { $max }
python-allies-alone = `allies` was ignored: it only counts with `enemies`
python-unnamed-warrior = Warrior { $number }
python-chart-wins = Who wins
python-chart-totals = Chance of each total (mean { $mean })
python-too-many-rows = battles: a row for each is given for { $max } at most
python-rows-need-count = per_battle= does not go with precision=; give battles=
