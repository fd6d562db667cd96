//! Many battles, on many threads, with counts that do not depend on how many.
//!
//! Battle numbers are cut in fixed blocks. Threads take the next block, and finished blocks are
//! added in order, so a rule that stops early always stops after the same one.

mod arena;
mod series;
mod tally;

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

pub use arena::Arena;
pub use series::{Battles, Extra, Scored};
pub use tally::{Figures, Tally, Z_95, wilson};

use crate::Control;

/// Battle numbers go from 0 to just below this.
pub const MAX_BATTLES: u64 = 1_000_000_000_000;
const USUAL_BATTLES: u64 = 100_000;

/// Battles whose results depend only on their numbers.
pub trait Series: Sync {
    /// How many battles make a block.
    fn block(&self) -> u64;

    /// It may return early once `stop` is set; what it returns is then thrown away.
    fn play(&self, numbers: Range<u64>, stop: &AtomicBool) -> Tally;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub numbers: Range<u64>,
    /// The run stops once every 95 % interval is within this of its middle.
    pub precision: Option<f64>,
    /// The run stops once this many rounds have been played in all.
    pub rounds: Option<u64>,
}

impl Plan {
    pub fn of(numbers: Range<u64>) -> Self {
        Self { numbers, precision: None, rounds: None }
    }

    /// The plan has these battles, or as many as the precision takes, or the usual number.
    pub fn asked(numbers: Option<Range<u64>>, precision: Option<f64>) -> Self {
        let unless_told = if precision.is_some() { MAX_BATTLES } else { USUAL_BATTLES };
        Self { precision, ..Self::of(numbers.unwrap_or(0..unless_told)) }
    }

    /// This stands in for odds that can't be exact. It counts rounds, so long battles end soon too.
    pub fn estimate() -> Self {
        Self { rounds: Some(10_000_000), ..Self::asked(None, Some(0.001)) }
    }

    /// Progress goes from 0 to 1, where the plan is met.
    pub fn progress(&self, tally: &Tally) -> f64 {
        let by_battles = tally.battles() as f64 / (self.numbers.end - self.numbers.start) as f64;
        // An interval narrows with the square root of the number of battles.
        let by_precision =
            self.precision.map_or(0.0, |precision| (precision / tally.precision()).powi(2));
        let by_rounds =
            self.rounds.map_or(0.0, |rounds| tally.total_rounds() as f64 / rounds as f64);
        by_battles.max(by_precision).max(by_rounds).min(1.0)
    }
}

/// Counts the plan's first battles: all of them, unless it is met early or the control stops it.
pub fn simulate(series: &dyn Series, plan: &Plan, control: &mut Control) -> Tally {
    let (Range { start, end }, size) = (plan.numbers.clone(), series.block());
    let (ledger, stop) = (Mutex::new(Ledger::default()), control.stop_flag());
    control.share_out((end - start).div_ceil(size), &(), |(), block| {
        let first = start + block * size;
        let tally = series.play(first..end.min(first + size), stop);
        let mut ledger = ledger.lock().unwrap_or_else(PoisonError::into_inner);
        if !stop.load(Ordering::Relaxed) {
            ledger.add(block, tally, plan);
        }
        ledger.progress
    });
    ledger.into_inner().unwrap_or_else(PoisonError::into_inner).tally
}

#[derive(Default)]
struct Ledger {
    /// This counts the blocks before `added`.
    tally: Tally,
    added: u64,
    progress: f64,
    /// These blocks finished before an earlier one.
    waiting: BTreeMap<u64, Tally>,
}

impl Ledger {
    fn add(&mut self, block: u64, tally: Tally, plan: &Plan) {
        self.waiting.insert(block, tally);
        while self.progress < 1.0 {
            let Some(next) = self.waiting.remove(&self.added) else { return };
            self.tally.merge(&next);
            self.added += 1;
            self.progress = plan.progress(&self.tally);
        }
    }
}
