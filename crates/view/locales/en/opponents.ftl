opponent-hard = The computer, level hard: it sets up reactions and finishes its targets
opponent-master = The computer, level master: it searches before each move

ladder-heading = Mirrored random teams of { $size }, each played from both sides.
ladder-level = level
ladder-against = against
ladder-wins = wins
ladder-interval = 95% interval
ladder-draws = draws
ladder-battles = battles
ladder-time = a move

help-fighters-arena = Play each computer opponent against those below it
    .example = joute fighters arena --level hard
    .without = Fighters to leave out
    .team_size = Fighters in each team; 4 by default
    .battles = Battles for each pair; 10,000 by default, 100 with master
    .level = Only this level's pairs: normal, hard or master
    .against = Only the pairs against this level
