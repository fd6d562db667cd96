## Odds and simulations

left-wins = Left wins
right-wins = Right wins
nobody-wins = Draw
odds-exact = Exact odds
odds-simulated = Simulated odds: working them out exactly would exceed the budget
length-title = Length in rounds (mean { $mean })
health-title-left = HP that the left team keeps when it wins
health-title-right = HP that the right team keeps when it wins
column-battles = battles
column-interval = 95% interval
battles-played = Battles played: { $count } (numbers { $range })
run-interrupted = Interrupted: these figures are those of the battles finished so far.
figures-title = Mean for one battle
column-dealt = dealt
column-taken = taken
column-healing = healing
column-reactions = reactions
column-ultimates = ultimates
column-survival = survives

## Dice

pool-plain = { $pool }, no wild die
pool-exploding = { $pool }, exploding wild die
pool-dropping = { $pool }, wild die that drops on a 1
pool-mean = Mean: { $mean }
pool-at-least = At least { $total }
pool-against = At least as much as { $pool }
roll-complication = The wild die shows a 1: a complication.
roll-dropped = The wild die shows a 1, so these do not count: { $dice }.
roll-key-dropped = Dice in round brackets are dropped.
roll-key-success = A star marks a success.
roll-succeeds = Success: { $total } was needed.
roll-fails = Failure: { $total } was needed.
progress = { $percent }% (Ctrl-C to stop)
