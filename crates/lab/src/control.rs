//! Work on several threads, which can be watched and stopped.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use crate::Problem;

const REPORT_EVERY: Duration = Duration::from_millis(50);

/// Why there is no result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Halt {
    Cancelled,
    Refused(Problem),
}

impl From<Problem> for Halt {
    fn from(problem: Problem) -> Self {
        Self::Refused(problem)
    }
}

pub struct Control<'a> {
    pub(crate) threads: usize,
    pub(crate) stop: &'a AtomicBool,
    progress: &'a mut dyn FnMut(f64),
    /// The share of the whole that is done, and the share that the work under way stands for.
    done: f64,
    span: f64,
    /// Sums of shares round either way.
    told: f64,
}

impl<'a> Control<'a> {
    /// `progress` is called on the caller's thread, many times a second, with a share from 0 to 1
    /// that never falls. It, or any other thread, may set `stop`.
    pub fn new(threads: usize, stop: &'a AtomicBool, progress: &'a mut dyn FnMut(f64)) -> Self {
        Self { threads, stop, progress, done: 0.0, span: 1.0, told: 0.0 }
    }

    /// Runs `work` as the next `share` of the work under way.
    pub(crate) fn part<T>(&mut self, share: f64, work: impl FnOnce(&mut Self) -> T) -> T {
        let (done, span) = (self.done, self.span);
        self.span *= share;
        let result = work(self);
        (self.done, self.span) = (done + span * share, span);
        result
    }

    /// Tells how much of the work under way is done, and whether to go on.
    pub(crate) fn report(&mut self, share: f64) -> Result<(), Halt> {
        self.told = (self.done + self.span * share).clamp(self.told, 1.0);
        (self.progress)(self.told);
        if self.stop.load(Ordering::Relaxed) { Err(Halt::Cancelled) } else { Ok(()) }
    }

    /// Does each numbered job once, into its thread's own counts, and adds those up.
    pub(crate) fn count<C: Counts>(
        &mut self,
        jobs: u64,
        blank: &C,
        job: impl Fn(&mut C, u64) + Sync,
    ) -> Result<C, Halt> {
        self.report(0.0)?;
        let (next, stop) = (AtomicU64::new(0), self.stop);
        let work = || {
            let mut counts = blank.clone();
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let is_due = |&number: &u64| number < jobs && !stop.load(Ordering::Relaxed);
            numbers.take_while(is_due).for_each(|number| job(&mut counts, number));
            counts
        };
        let mut total = blank.clone();
        std::thread::scope(|scope| {
            let (sender, finished) = mpsc::channel();
            let spawn = |_: &u64| {
                let (sender, work) = (sender.clone(), &work);
                std::thread::Builder::new().spawn_scoped(scope, move || sender.send(work())).is_ok()
            };
            if (0..jobs.min(self.threads as u64)).filter(spawn).count() == 0 {
                total = work();
            }
            drop(sender);
            loop {
                match finished.recv_timeout(REPORT_EVERY) {
                    Ok(counts) => total.merge(&counts),
                    Err(RecvTimeoutError::Disconnected) => return,
                    Err(RecvTimeoutError::Timeout) => {
                        let begun = next.load(Ordering::Relaxed).min(jobs);
                        // The workers see the flag for themselves.
                        let _ = self.report(begun as f64 / jobs as f64);
                    }
                }
            }
        });
        self.report(1.0).map(|()| total)
    }
}

/// Integers, whose sum does not depend on which thread counted what.
pub(crate) trait Counts: Clone + Send + Sync {
    fn merge(&mut self, other: &Self);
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
