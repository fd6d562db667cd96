//! The odds of a battle: who wins, when, and with how much health left.

mod frontier;
mod solver;

use std::ops::AddAssign;

pub use solver::{Budget, OverBudget, solve, solve_watching};

use crate::{Game, Likelihood, Outcome, PerSide, Seats, Side, Teams};

/// Chances below this are set aside: floats lose their precision soon after.
pub const TOO_SMALL: f64 = 1e-305;
/// A solver stops once the battles still going could not move the last digit of a side's chance.
const NEGLIGIBLE: f64 = 1e-17;
/// The most bands in a distribution of health.
const MAX_BANDS: u64 = 200;

/// What a game adds to have its battles measured.
pub trait Measured: Game {
    /// How many of its units of health make one point.
    const UNITS_PER_POINT: u64;

    /// The most health that each combatant can have.
    fn full_health(&self) -> Teams<u64>;

    fn health(&self, state: &Self::State, seats: Seats) -> u64;
}

/// One value for each way in which a battle can end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, schemars::JsonSchema)]
#[schemars(inline)]
pub struct PerOutcome<T> {
    pub left: T,
    pub right: T,
    pub draw: T,
}

impl<T> PerOutcome<T> {
    pub fn from_fn(mut value: impl FnMut(Outcome) -> T) -> Self {
        let [left, right, draw] = Outcome::ALL.map(&mut value);
        Self { left, right, draw }
    }
}

impl<T> std::ops::Index<Outcome> for PerOutcome<T> {
    type Output = T;

    fn index(&self, outcome: Outcome) -> &T {
        match outcome {
            Outcome::Win(Side::Left) => &self.left,
            Outcome::Win(Side::Right) => &self.right,
            Outcome::Draw => &self.draw,
        }
    }
}

impl<T> std::ops::IndexMut<Outcome> for PerOutcome<T> {
    #[inline]
    fn index_mut(&mut self, outcome: Outcome) -> &mut T {
        match outcome {
            Outcome::Win(Side::Left) => &mut self.left,
            Outcome::Win(Side::Right) => &mut self.right,
            Outcome::Draw => &mut self.draw,
        }
    }
}

/// A weight for each whole number from 0, which grows as far as it is used.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Histogram<W>(Vec<W>);

impl<W: Copy + Default + PartialEq + AddAssign> Histogram<W> {
    #[inline]
    pub fn add(&mut self, at: usize, weight: W) {
        if at >= self.0.len() {
            if weight == W::default() {
                return;
            }
            self.0.resize(at + 1, W::default());
        }
        self.0[at] += weight;
    }

    pub fn merge(&mut self, other: &Self) {
        other.entries().for_each(|(at, weight)| self.add(at, weight));
    }

    /// Lists the weights that are not zero, in order.
    pub fn entries(&self) -> impl Iterator<Item = (usize, W)> {
        self.0.iter().copied().enumerate().filter(|(_, weight)| *weight != W::default())
    }

    pub(crate) fn map<V>(&self, convert: impl Fn(W) -> V) -> Histogram<V> {
        Histogram(self.0.iter().copied().map(convert).collect())
    }
}

/// How a side's health is cut in bands, so that its distribution has a bounded size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bands {
    pub(crate) seats: Seats,
    units: u64,
    /// Band `n` is health above `n × width` points, up to `(n + 1) × width`.
    pub width: u64,
}

impl Bands {
    pub fn of<G: Measured>(game: &G) -> PerSide<Self> {
        let full = game.full_health();
        PerSide::from_fn(|side| {
            let points =
                full.seats(side).map(|seat| full[seat]).sum::<u64>().div_ceil(G::UNITS_PER_POINT);
            let round_widths =
                (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
            let width =
                round_widths.into_iter().find(|width| width * MAX_BANDS >= points).unwrap_or(1);
            Self { seats: full.seats(side), units: width * G::UNITS_PER_POINT, width }
        })
    }

    #[inline]
    pub fn band(self, health: u64) -> usize {
        (health.saturating_sub(1) / self.units) as usize
    }
}

/// How battles end, each ending with its chance.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    pub outcomes: PerOutcome<f64>,
    /// The chances are indexed by the number of rounds.
    pub lengths: Histogram<f64>,
    /// For each side, the chance of winning with its health in each band.
    pub health_left: PerSide<Histogram<f64>>,
    pub bands: PerSide<Bands>,
    /// The chance of the battles that were not followed to their end. It is zero only if there are none.
    pub unresolved: f64,
}

impl Odds {
    pub fn empty(game: &impl Measured) -> Self {
        let (outcomes, lengths, health_left) = Default::default();
        Self { outcomes, lengths, health_left, bands: Bands::of(game), unresolved: 0.0 }
    }

    pub fn mean_rounds(&self) -> f64 {
        self.lengths.entries().map(|(rounds, chance)| rounds as f64 * chance).sum()
    }

    pub fn likelihood(&self, outcome: Outcome) -> Likelihood {
        let is_alone =
            Outcome::ALL.iter().all(|&other| other == outcome || self.outcomes[other] == 0.0);
        match (self.outcomes[outcome], self.unresolved) {
            (0.0, 0.0) => Likelihood::Never,
            (0.0, unresolved) => Likelihood::AtMost(unresolved),
            (_, 0.0) if is_alone => Likelihood::Always,
            (chance, _) => Likelihood::About(chance),
        }
    }

    /// Counts battles that will not be followed, even if their chance has underflowed.
    #[inline]
    pub fn set_aside(&mut self, chance: f64) {
        self.unresolved += chance.max(f64::MIN_POSITIVE);
    }

    /// Whether battles of this chance in all, still going, no longer matter. A side that has not
    /// won yet keeps them going, so that a tiny chance is found rather than called zero.
    pub fn can_ignore(&self, still_going: f64) -> bool {
        still_going < NEGLIGIBLE * self.outcomes.left.min(self.outcomes.right)
    }
}
