//! How long work runs: on how many threads, who hears its progress, and what stops it.
//!
//! Nothing here reads a clock, and one thread spawns no other, so it also works in WebAssembly.

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

/// The stop flag of work that nobody can stop. Nothing may set it.
pub(crate) static NEVER: AtomicBool = AtomicBool::new(false);

/// The stop flag was set before the work was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

pub struct Control<'a> {
    threads: usize,
    stop: &'a AtomicBool,
    progress: Option<&'a mut dyn FnMut(f64)>,
    pub(crate) clock: fn() -> Duration,
    /// The share of the whole that was done before the current part began.
    done: f64,
    /// The share of the whole that the current part stands for.
    span: f64,
    /// The last share reported is kept, because rounding could otherwise make progress fall.
    reported: f64,
}

impl<'a> Control<'a> {
    /// `progress` gets a share from 0 to 1 that never falls. It is called on the caller's thread
    /// after each of that thread's jobs, which may take a microsecond or many seconds. So it must be
    /// quick, and a prompt stop needs another thread or a signal handler to set `stop`.
    pub fn new(threads: usize, stop: &'a AtomicBool, progress: &'a mut dyn FnMut(f64)) -> Self {
        Self { stop, progress: Some(progress), ..Self::unwatched(threads) }
    }

    /// Nobody hears this control's progress, and nothing stops it.
    pub fn unwatched(threads: usize) -> Self {
        let clock = || Duration::ZERO;
        Self { threads, stop: &NEVER, progress: None, clock, done: 0.0, span: 1.0, reported: 0.0 }
    }

    /// `clock` gives the time since any fixed moment. Only the arena's time per move uses it.
    pub fn with_clock(self, clock: fn() -> Duration) -> Self {
        Self { clock, ..self }
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// Work reads this flag, and never sets it.
    pub fn stop_flag(&self) -> &'a AtomicBool {
        self.stop
    }

    /// Runs `work` as the next `share` of the current part.
    pub fn part<T>(&mut self, share: f64, work: impl FnOnce(&mut Self) -> T) -> T {
        let (done, span) = (self.done, self.span);
        self.span *= share;
        let result = work(self);
        (self.done, self.span) = (done + span * share, span);
        result
    }

    /// Tells how much of the current part is done, and fails if the work must stop.
    pub fn report(&mut self, share: f64) -> Result<(), Stopped> {
        self.reported = (self.done + self.span * share).clamp(self.reported, 1.0);
        if let Some(progress) = &mut self.progress {
            progress(self.reported);
        }
        if self.is_stopped() { Err(Stopped) } else { Ok(()) }
    }

    /// Does each numbered job once, into its thread's own counts, and adds those up.
    pub fn count<C: Counts>(
        &mut self,
        jobs: u64,
        blank: &C,
        job: impl Fn(&mut C, u64) + Sync,
    ) -> Result<C, Stopped> {
        self.report(0.0)?;
        let total = self.share_out(jobs, blank, |counts, number| {
            job(counts, number);
            (number + 1) as f64 / jobs as f64
        });
        self.report(1.0).map(|()| total)
    }

    /// Hands out numbered jobs in order, to the calling thread and to any others. Each job returns
    /// the share of the work that is done, and none begins after that reaches 1 or after a stop.
    pub(crate) fn share_out<C: Counts>(
        &mut self,
        jobs: u64,
        blank: &C,
        job: impl Fn(&mut C, u64) -> f64 + Sync,
    ) -> C {
        let (next, stop) = (AtomicU64::new(0), self.stop);
        let work = |report: &mut dyn FnMut(f64)| {
            let mut counts = blank.clone();
            loop {
                let number = next.fetch_add(1, Ordering::Relaxed);
                if number >= jobs || stop.load(Ordering::Relaxed) {
                    return counts;
                }
                let done = job(&mut counts, number);
                if done >= 1.0 {
                    next.store(jobs, Ordering::Relaxed);
                }
                report(done);
            }
        };
        let others = 1..jobs.min(self.threads as u64);
        // The loop reads the stop flag for itself.
        let mut report = |done| self.report(done).unwrap_or(());
        if others.is_empty() {
            return work(&mut report);
        }
        std::thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            let spawn =
                |_| std::thread::Builder::new().spawn_scoped(scope, || work(&mut |_| ())).ok();
            let others: Vec<_> = others.filter_map(spawn).collect();
            let mut total = work(&mut report);
            for other in others {
                total.merge(&other.join().unwrap_or_else(|panic| resume_unwind(panic)));
            }
            total
        })
    }
}

/// Counts are integers, so their sum does not depend on which thread counted what.
pub trait Counts: Clone + Send + Sync {
    fn merge(&mut self, other: &Self);
}

impl Counts for () {
    fn merge(&mut self, (): &Self) {}
}

impl<C: Counts> Counts for Vec<C> {
    fn merge(&mut self, other: &Self) {
        self.iter_mut().zip(other).for_each(|(own, more)| own.merge(more));
    }
}

impl<C: Counts, const N: usize> Counts for [C; N] {
    fn merge(&mut self, other: &Self) {
        self.iter_mut().zip(other).for_each(|(own, more)| own.merge(more));
    }
}

impl<A: Counts, B: Counts> Counts for (A, B) {
    fn merge(&mut self, other: &Self) {
        self.0.merge(&other.0);
        self.1.merge(&other.1);
    }
}
