## The menu, and any prompt

menu-help = (joute --help lists every command)
menu-fighters = Fighters: play an elemental battle
menu-warriors = Warriors: play a battle of warriors
menu-new-character = Méta-Baron: create a character
menu-random-character = Méta-Baron: draw a character at random
ask-menu = Your choice
keys-help = ↑↓ to move, type to filter, Enter to pick, Escape to go back
keys-no-match = Nothing matches. Ctrl-U clears what you typed.
no-such-choice = answer with one of: { $keys }
yes-or-no = { $question } (y/n)
answer-yes-or-no = answer y or n
end-of-input = the input ran out before this was answered: { $question }
nonsense-input = the input holds no usable answer to this: { $question }
interrupted = Interrupted.

## Wrong usage

see-help = For the details, run: { $command } --help
unknown-command = unknown command “{ $word }”; expected one of: { $commands }
missing-command = { $command } needs a command: { $commands }
unknown-argument = unexpected argument “{ $argument }”
missing-arguments = missing { $arguments }
repeated-argument = { $argument } is given more than once
missing-value = { $argument } needs a value
mind-roster = If that is your roster, write --roster { $file }.
mind-spaces = Put commas between names, with no space, and quotes around a value that holds spaces.
needless-value = { $argument } takes no value
unreadable-arguments = the arguments can't be read; are they valid UTF-8?

## The frame of --help

heading-usage = Usage:
heading-commands = Commands
heading-common = Options of every command
heading-example = Example:
value-COMMAND = COMMAND
value-DICE = DICE
value-ELEMENT = ELEMENT
value-FILE = FILE
value-LEVEL = LEVEL
value-NAME = NAME
value-NAMES = NAMES
value-SHEET = SHEET
value-SIDE = SIDE
value-WHEN = WHEN

## Options that several commands share

option-help = Show this help
option-version = Show the version
option-json = Print one JSON document, the same in every language
option-seed = Repeat the same luck; without it, a seed is drawn and shown
option-lang = Language; by default the locale's, else English
option-color = Colours: auto, always or never
option-encoding = The encoding of the files to read, such as macintosh; by default it is detected
option-threads = The most threads that a command may use
option-file = The file to check; by default the embedded one
option-roster = The file of combatants; by default the embedded one
option-rules = A rules.toml that overrides the default rules, key by key
option-left = The left team: 1 to 8 names, with commas between them
option-right = The right team
option-left_ai = Who plays the left team: random, normal (the default), hard or master
option-right_ai = Who plays the right team: random, normal (the default), hard or master
option-first = Who goes first: left or right; by default a coin for fighters, left for warriors
option-duel = The first side keeps the attack in every round
option-sheet = The character's sheet
option-data = The catalogue; by default this folder's metabaron.txt, else the embedded one
option-plain = Ask in plain lines, without full screen or arrow keys

## Commands

help = Joute, a workbench for turn-based role-playing games. Alone, it opens a menu.
    .example = joute fighters play
help-fighters = The elemental battle game
    .example = joute fighters play
help-fighters-play = Play a battle, against the computer or another person
    .example = joute fighters play --left Tisonne,Sérac --right Mascaret,Zigzag
    .left_ai = Who plays the left team: human (the default), random, normal, hard or master
    .right_ai = Who plays the right team: random, normal (the default), hard, master, or human for two people at one keyboard
help-fighters-battle = Watch the computer play both teams
    .example = joute fighters battle --left Tisonne,Sérac --right Mascaret,Zigzag --seed 1
help-fighters-check = Check a roster, and show how each skill was read
    .example = joute fighters check personnages.txt
help-fighters-damage = Work out the damage of one hit, step by step
    .example = joute fighters damage --atk 20 --def 25 --power 150 --aura water --element fire
    .atk = The attacker's attack
    .def = The target's defence
    .power = The skill's power, in %
    .crit = Make it a critical hit, of this many %
    .resistance = The share that the target takes off, in %; below 0 for a weakness
    .formula = A formula of the rules, in the place of their default
    .values = What else the formula reads, such as a.mag=30,b.pv=100
    .aura = The element that the target bears
    .element = The hit's element
help-warriors = The warriors' game
    .example = joute warriors battle --left winners --right loosers
help-warriors-play = Play a battle, against the computer or another person
    .example = joute warriors play --left winners --right loosers
    .left_ai = Who plays the left team: human (the default), random, normal, hard or master
    .right_ai = Who plays the right team: random, normal (the default), hard, master, or human for two people at one keyboard
help-warriors-battle = Watch the computer play both teams
    .example = joute warriors battle --left Helmut --right Olga --duel
help-warriors-check = Check a file of warriors: a table, JSON or Python literals
    .example = joute warriors check guerriers.txt
help-warriors-stats = Give a team's means, and who has the highest values
    .example = joute warriors stats --team winners --on force
    .team = The team; by default all of the file's warriors
    .on = ptsVie, force, adresse, nbCoups or armure; by default all five
help-template = Print one of Joute's own files, to start yours from
    .example = joute template roster > personnages.txt
    .like = The rules or the roster of a whole game: party, creatures or gauge; or gauntlet, for its statuses, bosses and relics
    .name = roster, rules or artefacts (fighters), warriors, or setting, catalogue or compendium (D6 games)
    .setting = The file of another D6 game: space, adventure, fantasy or space-opera

## Odds, simulations and dice

option-number = Play this battle of the run that simulate --detail makes with the same seed
option-exact = Refuse instead of simulating, if the budget is not enough
option-budget = The most transitions that exact odds may follow; 10,000,000 by default
option-battles = How many battles to play; 100,000 by default, 100 with master
option-precision = Play until every 95% interval is within this, as 0.1%
option-range = Play only battles A to B − 1; the tallies of ranges add up
option-detail = Add each combatant's figures
option-vectors = The widest instructions for a duel: avx512, avx2 or none; the counts are the same
option-pool = The dice, as 4D+2, 2d6+1d4+3, 4d6kh3 (keep the 3 highest), 2d20kl1 (the lowest) or "6d10>=7" (count successes)
option-at_least = The total to reach, or very-easy, easy, moderate, difficult, very-difficult, heroic or legendary
option-against = The opposing pool; a tie goes to the first
option-wild = The wild die of a plain pool of d6: explode (the default), drop or none
option-fraction = Add the exact fractions
help-fighters-odds = Work out who wins, how often and how fast
    .example = joute fighters odds --left Tisonne --right Sérac
help-fighters-simulate = Play many battles, and count
    .example = joute fighters simulate --left Tisonne,Sérac --right Mascaret,Zigzag --detail
help-warriors-odds = Work out who wins, how often and how fast
    .example = joute warriors odds --left Helmut --right Olga --duel
help-warriors-simulate = Play many battles, and count
    .example = joute warriors simulate --left Helmut --right Olga --precision 0.1%
help-dice = Any dice, and pools of d6 with a wild die
    .example = joute dice roll 4D+2
help-dice-roll = Roll a pool
    .example = joute dice roll 4D+2 --at-least 15
help-dice-odds = Give a pool's exact odds
    .example = joute dice odds 4D+2 --at-least 15 --fraction
help-completions = Print the script that completes Joute's commands in your shell
    .example = joute completions bash > joute.bash
    .shell = bash, zsh, fish, powershell or elvish
help-manual = Write a manual page for each command
    .example = joute manual --out man1
    .out = The folder for the pages; those of an earlier version are replaced
manual-name = NAME
manual-example = EXAMPLE
manual-written = { $count } pages are in { $folder }.
