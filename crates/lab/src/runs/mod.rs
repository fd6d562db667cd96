//! Whole runs of the gauntlet, played by the computer.

mod picks;

use joute_engine::{
    Battle, Control, Counts, Generator, Level, Luck, Outcome, PerSide, Silence, Stopped, draw_team,
};
use joute_fighters::artefacts::Inventory;
use joute_fighters::gauntlet::{Difficulty, Gauntlet, HEROES, Phase};
use joute_fighters::{Fighter, Matchup, Roster, Rules, State};

/// Who plays the heroes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pilot {
    /// It only presses Enter: `normal` fights, and every choice is the first.
    Enter,
    /// `hard` fights, and it picks roads and rewards with some sense.
    Hard,
}

pub struct Runs<'a> {
    pub rules: &'a Rules,
    pub roster: &'a Roster,
    pub inventory: &'a Inventory,
    pub difficulty: Difficulty,
    pub pilot: Pilot,
    /// Each run's seed is this one plus its number.
    pub seed: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RunTally {
    pub wins: u64,
    /// By the act in which they ended.
    pub losses: Vec<u64>,
    /// For each of the roster's fighters, the wins that it started; and for each of the inventory's
    /// artefacts, the wins that ended with it.
    pub fighters: Vec<u64>,
    pub artefacts: Vec<u64>,
}

impl Counts for RunTally {
    fn merge(&mut self, other: &Self) {
        self.wins += other.wins;
        let lists = [&mut self.losses, &mut self.fighters, &mut self.artefacts];
        for (own, more) in lists.into_iter().zip([&other.losses, &other.fighters, &other.artefacts])
        {
            own.iter_mut().zip(more).for_each(|(own, more)| *own += more);
        }
    }
}

impl Runs<'_> {
    pub fn play(&self, count: u64, control: &mut Control) -> Result<RunTally, Stopped> {
        let (fighters, artefacts) = (self.roster.fighters(), self.inventory.artefacts());
        let blank = RunTally {
            wins: 0,
            losses: vec![0; self.start(self.seed).0.map.acts().into()],
            fighters: vec![0; fighters.len()],
            artefacts: vec![0; artefacts.len()],
        };
        let stop = control.stop_flag();
        control.count(count, &blank, |tally, number| {
            let (mut run, heroes) = self.start(self.seed.wrapping_add(number));
            while !run.is_over() && !stop.load(std::sync::atomic::Ordering::Relaxed) {
                self.step(&mut run);
            }
            if run.phase() != Phase::Won {
                return tally.losses[usize::from(run.act())] += 1;
            }
            tally.wins += 1;
            for (wins, fighter) in tally.fighters.iter_mut().zip(fighters) {
                *wins += u64::from(heroes.contains(fighter));
            }
            for (wins, artefact) in tally.artefacts.iter_mut().zip(artefacts) {
                *wins += u64::from(run.owned.iter().any(|owned| owned.artefact == *artefact));
            }
        })
    }

    fn start(&self, seed: u64) -> (Gauntlet, Vec<Fighter>) {
        let heroes = draw_team(self.roster.fighters(), HEROES, &mut Generator::new(!seed));
        let (rules, terms) = (self.rules.clone(), (seed, self.difficulty));
        (Gauntlet::new(rules, self.roster, self.inventory, heroes.clone(), terms), heroes)
    }

    fn step(&self, run: &mut Gauntlet) {
        let (step, left) = match self.pilot {
            Pilot::Enter => (run.usual_step(), Level::Normal),
            Pilot::Hard => (picks::sensible_step(run), Level::Hard),
        };
        step.and_then(|step| run.advance(step)).expect("a pilot only takes steps that are open");
        if let Some((game, right, seed)) = run.battle() {
            let (outcome, state) = fight(&game, PerSide { left, right }, Luck::new(seed, 0));
            run.conclude(outcome, &state);
        }
    }
}

fn fight(game: &Matchup, levels: PerSide<Level>, mut luck: Luck) -> (Outcome, State) {
    let mut battle = Battle::start(game, &mut luck.dice, &mut Silence);
    let outcome = battle.finish(game, &levels, &mut luck, &mut Silence).outcome();
    (outcome, battle.state().clone())
}
