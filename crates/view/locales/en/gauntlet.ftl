## A run

gauntlet-title = Gauntlet
gauntlet-pick = Pick { $count } fighters to start the run
gauntlet-act = Act { $number } of { $total }
gauntlet-stage = Battle { $number } of { $total }
gauntlet-lives = { COUNT($lives, "life", "lives") }
gauntlet-purse = { $gold } gold · score { $score } · level { $level }
gauntlet-listed = Gauntlet · { $stage }, { COUNT($lives, "life", "lives") }: { $team }
gauntlet-listed-won = Gauntlet won, score { $score }: { $team }
gauntlet-listed-lost = Gauntlet lost ({ $stage }), score { $score }: { $team }
gauntlet-rules = Follow the roads to each act's boss. Wounds carry over: a victory only gives back { $recovery } of full health, to the fallen too, and a boss's gives it all. A defeat costs a life and can't be undone; your team, healed, then faces the same foes.
gauntlet-rules-one-road = Each win brings an artefact, and your team is healed between battles. A defeat costs a life, and the same foes wait.
gauntlet-life-lost = You lose a life, and have { $lives } left. Your team is healed, and the same foes wait.
gauntlet-concede = Concede? It costs a life, and can't be undone.
gauntlet-no-undo = In the gauntlet, a lost battle can't be undone.
gauntlet-last-life-lost = That was your last life.
gauntlet-won = The last boss is down, and you have { COUNT($lives, "life", "lives") } to spare. Your score is { $score }.
gauntlet-lost = The run ends after { COUNT($cleared, "victory", "victories") }. Your score is { $score }.
gauntlet-opened = Level { $level } is open.
gauntlet-dare = The same files give the same map with: joute fighters gauntlet --seed { $seed } --level { $level }
page-gauntlet-dare = This was seed { $seed }, at level { $level }.
gauntlet-foes = Next foes, level { $level }
gauntlet-boss = The boss: { $name }, level { $level }
gauntlet-your-team = Your team
gauntlet-reserve = In reserve
gauntlet-attack = attack { $attack }

## Its places

site-battle = Battle
site-elite = Elite
site-boss = Boss
site-rest = Rest
site-recruit = Recruit
site-trader = Trader
promise-battle = { $level ->
        [normal] These foes just hit whoever has the least health.
       *[other] These foes play well.
    } A victory brings an artefact and { $gold } gold.
promise-elite = A strong leader, who plays well. A victory brings a choice of relics and { $gold } gold.
promise-boss = A victory heals everyone, and brings a choice of relics and { $gold } gold.
promise-last-boss = The last battle of the run.
promise-rest = Sleep and be healed, or train for good.
promise-recruit = One of these veterans will join you, unhurt.
promise-trader = Artefacts, relics and care, for gold.

## Its choices

gauntlet-ask-road = Choose your road
gauntlet-ask-again = The same foes wait
gauntlet-ask-reward = Victory! Take one artefact
gauntlet-ask-rest = A fire, and a quiet night
gauntlet-ask-recruit = Who joins you?
gauntlet-ask-trader = The trader opens a pack
gauntlet-ask-arrange = Hand over an artefact, or call up a reserve
gauntlet-ask-wearer = Who wears { $name }?
gauntlet-ask-replaced = Whose place and artefacts does { $name } take?
gauntlet-arrange = Artefacts and reserve
gauntlet-fighter-cards = The fighters' cards
gauntlet-back = Back
gauntlet-fight = Fight
gauntlet-leave = Move on
gauntlet-consolation = and take { $gold } gold instead
gauntlet-sleep = Sleep
gauntlet-sleep-gist = Everyone is fully healed.
gauntlet-train = Train
gauntlet-train-gist = Everyone gains { $percent } health and attack, for the whole run.
gauntlet-care = Care
gauntlet-care-gist = Everyone regains { $percent } of full health, for { $gold } gold.
gauntlet-unhurt = Nobody is hurt.
gauntlet-price = { $gold } gold
gauntlet-too-dear = You are { $missing } gold short.
gauntlet-joins = Joins your reserve, and can take a hero's place between battles.
gauntlet-goes-to = It goes to { $name }, and can change hands between battles.
gauntlet-no-room = Nobody has that slot free, so it waits in your bag.
gauntlet-unworn = (bag)
gauntlet-relic = relic
gauntlet-element-damage = { $element } damage
gauntlet-set = { $name } set, { $owned } owned. Two on one fighter: { $two }. Four, besides: { $four }.
gauntlet-confirm-leave = Leave the run?
gauntlet-nothing-to-arrange = You have no artefact and no reserve yet.
key-arrange = e: artefacts, reserve
key-wearer = ←→: change
key-arranged = Enter: done

## Scores and levels

scores-score = score
scores-level = level
scores-end = end
scores-seed = seed
scores-team = team
scores-won = won
scores-lost = lost in act { $act }
scores-none = No run has ended yet.
scores-counted = { COUNT($played, "run", "runs") }, { $won } won. Best score: { $best }.
level-terms = { COUNT($lives, "life", "lives") }, and { $recovery } healed by a win.
level-foes = Foes are { $bonus } stronger.
level-open = Level { $level }: { $terms }
level-locked = Level { $level } (locked): { $terms }
runs-heading = { COUNT($runs, "run", "runs") } at level { $level }, { $player ->
        [enter] pressing only Enter
       *[other] played by hard with sensible picks
    }
runs-won = Won: { $share } ({ $interval })
runs-lost = Lost: { $counts }
runs-lost-in = { $count } in act { $act }
runs-too-few = It takes { $least } wins to tell which fighters and artefacts are in them.
runs-fighter = commonest starting fighters
runs-artefact = commonest artefacts
runs-share = share of the wins

## Problems and help

problem-gauntlet_team_size = a gauntlet takes { $count } fighters, not { $size }
problem-locked_level = this level is still locked
    .fix = Win a run at level { $highest } to open the next.
problem-no_room_for_relics = these rules leave no room for the gauntlet's statuses, so it has no relic, and its bosses no mechanic
    .fix = Keep to 22 statuses of your own, and give none of the gauntlet's IDs to anything else.
problem-long_about = this text has { $length } characters, and the most is { $limit }
help-fighters-gauntlet = Play a run: three acts on a branching map, with relics, recruits and bosses
    .example = joute fighters gauntlet --team Tisonne,Sérac,Mascaret --seed 7
    .team = Your three fighters; asked for if left out
    .artefacts = The artefacts to be won; by default the embedded ones, and the relics
    .level = From 1 to 5. A win opens the next
    .daily = Play the seed of the day
help-fighters-scores = List past runs of the gauntlet, and the levels that are open
    .example = joute fighters scores
help-fighters-runs = Have the computer play whole runs of the gauntlet
    .example = joute fighters runs --player enter --runs 100
    .artefacts = The artefacts to be won; by default the embedded ones, and the relics
    .player = hard, with sensible picks, by default; or enter, who only presses Enter
    .level = From 1 to 5; 1 by default
    .runs = How many; 300 by default

## Its pages

web-gauntlet = Gauntlet
web-game-gauntlet = The gauntlet
web-gauntlet-pitch = Three fighters, three acts, three bosses. Choose your road, gather relics, and mind your wounds.
web-gauntlet-progress = $stage · lives: $lives
web-gauntlet-team = Pick three fighters
web-gauntlet-drawn = Drawn for you
web-gauntlet-remove = Remove $name
web-gauntlet-full = Your team is full: remove a fighter first.
web-gauntlet-set-out = Set out
web-gauntlet-daily = Seed of the day
web-gauntlet-daily-told = Everyone has the same map today.
web-gauntlet-own-files = Seed and files
web-gauntlet-level = Level $level
web-gauntlet-levels = Level
web-gauntlet-locked = Win at level $level to open it.
web-gauntlet-history = Past runs
web-gauntlet-counted = Runs: $played · won: $won · best score: $best
web-gauntlet-no-history = No run has ended yet.
web-gauntlet-when = When
web-gauntlet-end = End
web-gauntlet-run-won = Won
web-gauntlet-run-lost = Lost in act $act
web-gauntlet-map = The act's map
web-gauntlet-step = Step $number: $name
web-gauntlet-here = you are here
web-gauntlet-passed = behind you
web-gauntlet-open = a road leads here
web-gauntlet-far = No road leads here from where you are.
web-gauntlet-go = Go there
web-gauntlet-how = How a run works
web-gauntlet-next = Ahead of you
web-gauntlet-for = For
web-gauntlet-instead = $name, in place of $artefact
web-gauntlet-buy = Buy for $gold gold
web-gauntlet-enlist = Recruit
web-gauntlet-replacing = In place of $name
web-gauntlet-to-reserve = In reserve
web-gauntlet-takes = Takes the place of
web-gauntlet-set-bonus = What its set gives
web-gauntlet-later = Go on later
web-gauntlet-resume = Go on
web-gauntlet-concede = Concede? It costs a life, and can't be undone.
web-gauntlet-bag = In the bag
web-gauntlet-empty-slot = Nothing in this slot
web-gauntlet-victory = The gauntlet is yours
web-gauntlet-defeat = The road ends here
web-gauntlet-again = New run
web-warnings-counted = Warnings about the files: $count
web-gold = Gold
web-score = Score
web-take = Take
web-worn-by = Worn by
web-lives = Lives: $count
web-fight = Fight
web-dare-a-friend = Dare a friend
web-dared = You are dared to win this gauntlet. Pick your three fighters, and set out.
web-content-score = Scores of past runs
