//! The mean of a score from 0 to 1, over independent battles.

use joute_engine::{Outcome, Side, Z_95, wilson};

use joute_engine::Counts;

/// This stands for a score of 1. Scores are integers, so that they add up in any order.
const UNIT: u64 = 1 << 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rate {
    trials: u64,
    score: u64,
}

impl Rate {
    pub(crate) fn add(&mut self, happened: bool) {
        self.add_share(happened.into(), 1);
    }

    /// Nothing is counted of a whole of zero.
    pub(crate) fn add_share(&mut self, part: u64, whole: u64) {
        if let Some(score) = (u128::from(part) * u128::from(UNIT)).checked_div(whole.into()) {
            self.merge(&Self { trials: 1, score: score as u64 });
        }
    }

    /// A draw is half a win.
    pub(crate) fn add_result(&mut self, outcome: Outcome, side: Side) {
        let halves = match outcome {
            Outcome::Win(winner) => 2 * u64::from(winner == side),
            Outcome::Draw => 1,
        };
        self.merge(&Self { trials: 1, score: halves * UNIT / 2 });
    }

    /// The same battles, from the other side.
    pub(crate) fn opposite(self) -> Self {
        Self { score: self.trials * UNIT - self.score, ..self }
    }

    pub fn trials(self) -> u64 {
        self.trials
    }

    pub fn value(self) -> f64 {
        self.score as f64 / (self.trials.max(1) * UNIT) as f64
    }

    /// Gives the 95 % interval.
    pub fn interval(self) -> [f64; 2] {
        self.bounds(Z_95)
    }

    /// No score from 0 to 1 varies more than a coin of the same mean, so Wilson's holds for any.
    pub(crate) fn bounds(self, z: f64) -> [f64; 2] {
        let [seen, missed] = [self, self.opposite()].map(|rate| rate.score as f64 / UNIT as f64);
        wilson(seen, missed, z)
    }
}

impl Counts for Rate {
    fn merge(&mut self, other: &Self) {
        self.trials += other.trials;
        self.score += other.score;
    }
}
