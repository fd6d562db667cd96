//! Battles between random teams, and what is counted of them in any game.

use joute_engine::{Game, Histogram, Log, Luck, Opponents, Outcome, Side, Teams};
use joute_files::Order as _;

use crate::study::{Lottery, Observer, play};
use crate::{Control, Rate, Study};
use joute_engine::{Counts, Stopped};

const BEST_PAIRS: usize = 10;

/// Two members in one team.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pair {
    pub members: [usize; 2],
    pub wins: Rate,
    /// What they would win if their strengths simply added up.
    pub expected: f64,
}

/// What a game counts besides wins.
pub(super) trait Notes<G: Game>: Observer<G> + Counts {
    /// This is called once a battle is over, with who sat where and how it ended.
    fn conclude(&mut self, teams: &Teams<usize>, outcome: Outcome);
}

#[derive(Clone)]
pub(super) struct NoNotes;

impl<E> Log<E> for NoNotes {
    fn record(&mut self, _: E) {}
}

impl<G: Game> Observer<G> for NoNotes {}

impl Counts for NoNotes {
    fn merge(&mut self, _: &Self) {}
}

impl<G: Game> Notes<G> for NoNotes {
    fn conclude(&mut self, _: &Teams<usize>, _: Outcome) {}
}

#[derive(Clone, Default)]
pub(super) struct Survey {
    pub(super) wins: Vec<Rate>,
    /// Each member has its wins with each of those before it.
    pairs: Vec<Vec<Rate>>,
    pub(super) first_side: Rate,
    pub(super) draws: Rate,
    pub(super) lengths: Histogram<u64>,
}

pub(super) fn survey<G: Opponents, N: Notes<G>>(
    lottery: &Lottery,
    game: &(impl Fn(&Teams<usize>) -> G + Sync),
    battles: u64,
    blank: &(Survey, N),
    &Study { level, seed, .. }: &Study,
    control: &mut Control,
) -> Result<(Survey, N), Stopped> {
    let stop = control.stop_flag();
    control.count(battles, blank, |(survey, notes), number| {
        let teams = lottery.draw(&mut Luck::imagined(seed, number));
        let (outcome, battle) = play(&game(&teams), level, Luck::new(seed, number), stop, notes);
        survey.add(&teams, outcome, battle.round());
        notes.conclude(&teams, outcome);
    })
}

impl Survey {
    pub(super) fn new(members: usize) -> Self {
        let pairs = (0..members).map(|before| vec![Rate::default(); before]).collect();
        Self { wins: vec![Rate::default(); members], pairs, ..Self::default() }
    }

    fn add(&mut self, teams: &Teams<usize>, outcome: Outcome, rounds: u32) {
        for side in Side::BOTH {
            let team = || teams.seats(side).map(|seat| teams[seat]);
            for member in team() {
                self.wins[member].add_result(outcome, side);
                for ally in team().filter(|&ally| ally < member) {
                    self.pairs[member][ally].add_result(outcome, side);
                }
            }
        }
        self.first_side.add_result(outcome, Side::Left);
        self.draws.add(outcome == Outcome::Draw);
        self.lengths.add(rounds as usize, 1);
    }

    /// Pairs are ranked by the low end of their intervals, so that a lucky few battles do not lead.
    pub(super) fn best_pairs(&self) -> Vec<Pair> {
        // Two who play together are also spared meeting each other.
        let count = self.wins.len() as f64;
        let edge =
            |member: usize| (self.wins[member].value() - 0.5) * (count - 1.0) / (count - 2.0);
        let mut pairs = Vec::new();
        for (member, allies) in self.pairs.iter().enumerate() {
            for (ally, &wins) in allies.iter().enumerate().filter(|(_, wins)| wins.trials() > 0) {
                let expected = (0.5 + edge(member) + edge(ally)).clamp(0.0, 1.0);
                pairs.push(Pair { members: [ally, member], wins, expected });
            }
        }
        pairs.order_by(|one, other| other.wins.interval()[0].total_cmp(&one.wins.interval()[0]));
        pairs.truncate(BEST_PAIRS);
        pairs
    }
}

impl Counts for Survey {
    fn merge(&mut self, other: &Self) {
        self.wins.merge(&other.wins);
        self.pairs.merge(&other.pairs);
        self.first_side.merge(&other.first_side);
        self.draws.merge(&other.draws);
        self.lengths.merge(&other.lengths);
    }
}
