//! What many battles come to. Every count is an integer, so tallies add up in any order.

use crate::{Histogram, Measured, Odds, Outcome, PerOutcome, PerSide, Side};

/// The normal quantile of a two-sided 95 % interval.
pub const Z_95: f64 = 1.959_963_984_540_054;

/// Wilson's interval, `z` standard deviations each way. It stays sound for what is rare or never seen.
pub fn wilson(seen: f64, missed: f64, z: f64) -> [f64; 2] {
    let reach = z * (seen * missed / (seen + missed).max(1.0) + z * z / 4.0).sqrt();
    let bound = |offset: f64| (seen + z * z / 2.0 + offset) / (seen + missed + z * z);
    [if seen == 0.0 { 0.0 } else { bound(-reach) }, if missed == 0.0 { 1.0 } else { bound(reach) }]
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: PerOutcome<u64>,
    /// The counts are indexed by the number of rounds.
    pub lengths: Histogram<u64>,
    /// The counts are indexed by the winner's band of health. They are empty unless asked for.
    pub health_left: PerSide<Histogram<u64>>,
    /// Each seat has its figures, if they were asked for.
    pub figures: Vec<Figures>,
}

/// One combatant's totals. Amounts are in the game's units of health.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    pub dealt: u128,
    pub taken: u128,
    pub healing: u128,
    pub reactions: u128,
    pub ultimates: u128,
    pub survivals: u128,
    /// Only a game in which being out is not yet being dead counts these.
    pub deaths: u128,
}

impl Tally {
    pub fn battles(&self) -> u64 {
        self.wins.left + self.wins.right + self.wins.draw
    }

    pub fn total_rounds(&self) -> u64 {
        self.lengths.entries().map(|(rounds, count)| rounds as u64 * count).sum()
    }

    /// The share of the battles that `count` is.
    pub fn share(&self, count: u64) -> f64 {
        count as f64 / self.battles().max(1) as f64
    }

    pub fn mean_rounds(&self) -> f64 {
        self.share(self.total_rounds())
    }

    /// Gives the outcome's 95 % interval.
    pub fn interval(&self, outcome: Outcome) -> [f64; 2] {
        let count = self.wins[outcome];
        wilson(count as f64, (self.battles() - count) as f64, Z_95)
    }

    /// Half the width of the widest interval.
    pub fn precision(&self) -> f64 {
        Outcome::ALL
            .map(|outcome| self.interval(outcome))
            .map(|[low, high]| (high - low) / 2.0)
            .into_iter()
            .fold(0.0, f64::max)
    }

    pub fn merge(&mut self, other: &Self) {
        Outcome::ALL.into_iter().for_each(|outcome| self.wins[outcome] += other.wins[outcome]);
        self.lengths.merge(&other.lengths);
        Side::BOTH
            .into_iter()
            .for_each(|side| self.health_left[side].merge(&other.health_left[side]));
        self.figures.resize(self.figures.len().max(other.figures.len()), Figures::default());
        for (own, more) in self.figures.iter_mut().zip(&other.figures) {
            own.dealt += more.dealt;
            own.taken += more.taken;
            own.healing += more.healing;
            own.reactions += more.reactions;
            own.ultimates += more.ultimates;
            own.survivals += more.survivals;
            own.deaths += more.deaths;
        }
    }

    /// The frequencies seen, as an estimate of the odds.
    pub fn as_odds(&self, game: &impl Measured) -> Odds {
        let share = |count| self.share(count);
        Odds {
            outcomes: PerOutcome::from_fn(|outcome| share(self.wins[outcome])),
            lengths: self.lengths.map(share),
            health_left: PerSide::from_fn(|side| self.health_left[side].map(share)),
            ..Odds::empty(game)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_are_wilsons() {
        let tally =
            Tally { wins: PerOutcome { left: 81, right: 182, draw: 0 }, ..Tally::default() };
        let rounded = |outcome| tally.interval(outcome).map(|bound| (bound * 1e4).round());
        assert_eq!(rounded(Outcome::Win(Side::Left)), [2553.0, 3662.0]);
        assert_eq!(rounded(Outcome::Draw), [0.0, 144.0]);
    }
}
