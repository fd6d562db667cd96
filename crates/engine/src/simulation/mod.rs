//! Many battles, on many threads, with counts that do not depend on how many.
//!
//! Battle numbers are cut in fixed blocks. Threads take the next block, and finished blocks are
//! added in order, so a rule that stops early always stops after the same one.

mod arena;
mod series;
mod tally;

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub use arena::Arena;
pub use series::{Battles, Extra, Scored};
pub use tally::{Figures, Tally, Z_95, wilson};

/// Battle numbers go from 0 to just below this.
pub const MAX_BATTLES: u64 = 1_000_000_000_000;
const USUAL_BATTLES: u64 = 100_000;
const WATCH_EVERY: Duration = Duration::from_millis(50);

/// Battles whose results depend only on their numbers.
pub trait Series: Sync {
    /// How many battles make a block.
    fn block(&self) -> u64;

    /// May return early once `stop` is set; what it returns is then thrown away.
    fn play(&self, numbers: Range<u64>, stop: &AtomicBool) -> Tally;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub numbers: Range<u64>,
    /// Stop once every 95 % interval is within this of its middle.
    pub precision: Option<f64>,
    /// Stop once this many rounds have been played in all.
    pub rounds: Option<u64>,
    pub threads: usize,
}

impl Plan {
    pub fn of(numbers: Range<u64>, threads: usize) -> Self {
        Self { numbers, precision: None, rounds: None, threads }
    }

    /// So many battles, or as many as the precision takes, or the usual number.
    pub fn asked(numbers: Option<Range<u64>>, precision: Option<f64>, threads: usize) -> Self {
        let unless_told = if precision.is_some() { MAX_BATTLES } else { USUAL_BATTLES };
        Self { precision, ..Self::of(numbers.unwrap_or(0..unless_told), threads) }
    }

    /// For odds that can't be exact. It counts rounds too, so that long battles end soon as well.
    pub fn estimate(threads: usize) -> Self {
        Self { rounds: Some(10_000_000), ..Self::asked(None, Some(0.001), threads) }
    }

    /// From 0 to 1, where 1 is done.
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

/// The tally of the plan's first battles: all of them, unless it stops early or `watch` says to.
///
/// `watch` is called on this thread a few times a second, and returns whether to go on.
pub fn simulate(series: &dyn Series, plan: &Plan, mut watch: impl FnMut(&Tally) -> bool) -> Tally {
    let blocks = (plan.numbers.end - plan.numbers.start).div_ceil(series.block());
    let run = Run {
        series,
        plan,
        blocks,
        next_block: AtomicU64::new(0),
        stop: AtomicBool::new(false),
        ledger: Mutex::default(),
        done: Condvar::new(),
    };
    std::thread::scope(|scope| {
        let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, || run.work()).ok();
        let workers: Vec<_> = (0..blocks.min(plan.threads as u64)).filter_map(spawn).collect();
        if workers.is_empty() {
            return run.work();
        }
        while !workers.iter().all(|worker| worker.is_finished()) {
            let waited =
                run.done.wait_timeout_while(run.ledger(), WATCH_EVERY, |_| !run.is_stopped());
            let so_far = waited.unwrap_or_else(PoisonError::into_inner).0.tally.clone();
            if run.is_stopped() || !watch(&so_far) {
                return run.stop.store(true, Ordering::Relaxed);
            }
        }
    });
    std::mem::take(&mut run.ledger().tally)
}

struct Run<'a> {
    series: &'a dyn Series,
    plan: &'a Plan,
    blocks: u64,
    next_block: AtomicU64,
    stop: AtomicBool,
    ledger: Mutex<Ledger>,
    done: Condvar,
}

#[derive(Default)]
struct Ledger {
    /// Of the blocks before `added`.
    tally: Tally,
    added: u64,
    /// Blocks that finished before an earlier one.
    waiting: BTreeMap<u64, Tally>,
}

impl Run<'_> {
    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    fn work(&self) {
        let Range { start, end } = self.plan.numbers;
        loop {
            let block = self.next_block.fetch_add(1, Ordering::Relaxed);
            if block >= self.blocks {
                return;
            }
            let first = start + block * self.series.block();
            let tally = self.series.play(first..end.min(first + self.series.block()), &self.stop);
            let ledger = &mut *self.ledger();
            if self.is_stopped() {
                return;
            }
            ledger.waiting.insert(block, tally);
            while let Some(next) = ledger.waiting.remove(&ledger.added) {
                ledger.tally.merge(&next);
                ledger.added += 1;
                if self.plan.progress(&ledger.tally) >= 1.0 {
                    self.stop.store(true, Ordering::Relaxed);
                    return self.done.notify_one();
                }
            }
        }
    }
}
