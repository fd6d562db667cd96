## What a move would do, and what a battle came to

badge-freeze-proof = no freeze
badge-burn = burn×{ $turns }
badge-warrior = { $blows }×{ $strength }, aim { $accuracy }%, armour { $armour }%
any-aura = any aura
preview-damage = { $damage } damage
preview-critical = critical { $damage } ({ $chance })
preview-knock-out = KO { $chance }
preview-dodge = dodge { $chance }
preview-aura = leaves { $element }
preview-heal = +{ $amount } HP
preview-mean-loss = loses { $mean } on average, { $most } at most
deed = { $actor } uses { $skill }
deed-on = { $actor } uses { $skill } on { $target }
deed-attack = { $actor } attacks { $target }
hint = Hint: { $deed }.
outlook = Chance of winning: left { $left }, right { $right }.
undone = Move taken back. The same dice are waiting.
nothing-to-undo = there is no move to take back
legend-fighters = An elemental hit leaves an aura. Another element then sets off a reaction:
legend-warriors = Each round, one side picks an attacker and a target. The attacker gives all of its blows; the target, if it still stands, ripostes with all of its own. Armour stops a share of each blow.
review-dealt = dealt
review-taken = taken
review-healing = healed
review-reactions = reactions
review-ultimates = ultimates
review-turning = The turning point, in round { $round }: { $deed }. Luck included, the winner's chance went from { $before } to { $after }.
review-no-turning = No single move decided this battle.
team-reactions = Reactions: { $names }
team-no-reaction = No reaction: it takes two elements.

## Saved games

saved-under-way = Round { $round }: { $left } against { $right }
nothing-to-replay = A gauntlet only keeps the battle under way, so there is none to replay.
saved-games = Saved games
games-counted = Unfinished games: { $unfinished }. Finished games: { $finished }.
games-cleared = { $count ->
        [0] There was no finished game to delete.
        [one] 1 finished game was deleted.
       *[other] { $count } finished games were deleted.
    }
games-how-to-clear = To delete the finished ones: joute games --clear
saved-to-resume = The game is saved. To go on: joute resume { $file }
saved-to-replay = To watch it again: joute replay { $file }
not-saved = not saved to { $file }
ask-save-elsewhere = File to save to instead, or Enter to play on unsaved
problem-not_a_record = this is not a game saved by Joute
    .fix = Give a file that play or gauntlet saved.
problem-broken_record = this saved game is cut short or mistyped at line { $line }; it was left as it is
    .fix = Use a copy of it, if you have one.
problem-newer_record = this game was saved in format { $version }, and this Joute reads up to { $known }; it was left as it is
    .fix = Install a newer Joute.
problem-damaged_record = this saved game is damaged: “{ $part }” can't be used; it was left as it is
    .fix = Use a copy of it, if you have one.
problem-inconsistent_record = this saved game is damaged: the move, rolls and events of turn { $turn } do not agree; it was left as it is
    .fix = Use a copy of it, if you have one.
problem-nothing_to_resume = no game is waiting to be resumed
    .fix = Start one with: joute

## The full screen. A key is written as “KEY: what it does”.

menu-quick = Quick battle
menu-quick-remark = Three fighters drawn at random, against three others.
menu-fighters-remark = Pick both teams, their artefacts and your opponent, or a friend at this keyboard.
menu-gauntlet = Fighters: run the gauntlet
menu-gauntlet-remark = Three acts on a branching map, with relics, recruits and three bosses.
menu-resume = Resume
menu-saved-remark = Go on with a game, or watch a finished one.
menu-warriors-remark = A small game of blows and ripostes.
menu-character-remark = For the D6 role-playing game.
screen-too-small = Joute needs { $columns } columns and { $rows } rows. Enlarge the window, or use --plain.
screen-log = Log
screen-log-scrolled = Log (PgDn: back to the end)
screen-thinking = Thinking…
screen-help = Help
screen-save-as = Save as
saved-from-now = Saved to { $file }, where later moves go too.
screen-save-elsewhere = { $reason }. Press s to save elsewhere.
screen-move-of = move { $number }/{ $total }
screen-roster = Roster { $number }/{ $total }
screen-team-drawn = Drawn at random, if left empty.
screen-signs-bars = ▶ attacks   ◎ target   █ health   ▒ what the move would take, on average
screen-signs =
    ▶ plays   ◎ target   █ HP   ▓ shield   ▒ what the move would take
    ▰▱|▱ 25/70: ultimate points and cost; the gauge ends at the ceiling
    ·2··: turns until each skill is ready   ◆ aura   top row: turn order
key-option = ↑↓: choose
key-target = ←→: target
key-play = Enter: play
key-hint = h: hint
key-undo = u: undo
key-chances = c: chances
key-card = i: cards
key-other-card = ←→: another fighter
key-log = PgUp PgDn: log
key-replay = r: replay
key-save = s: save as
key-leave = q: leave
key-help = ?: help
key-skip = Any key: skip
key-close = Esc: close
key-fight = Enter: fight
key-confirm = Enter: confirm
key-continue = Enter: continue
key-step = ←→: one move
key-leap = ↑↓: ten
key-ends = Home End: ends
key-autoplay = Space: play
key-add = Space: add
key-find = /: find
key-next-found = ↓: next
key-remove = x: remove
key-random = r: random
key-side = Tab: side
key-outfit = a: artefacts

## Help

option-save = Save after each move to this new file; in a terminal, Joute's own folder by default
help-replay = Watch a saved battle, forwards and back
    .example = joute replay fighters-7.json
    .file = The saved battle
help-games = List the saved games: all that are unfinished, and the latest finished ones
    .example = joute games --clear
    .clear = First delete every finished game
help-resume = Go on with a saved battle or gauntlet
    .example = joute resume fighters-7.json
    .file = The saved game; by default the last one left unfinished
