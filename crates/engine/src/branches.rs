//! Luck that takes every outcome in turn, each with its weight.

use std::ops::ControlFlow;

use foldhash::HashMap;

use crate::{Chance, Percent};

/// Runs a piece of rules once for each way that its luck can fall.
///
/// Each run follows the previous one's answers up to the last question that has another answer
/// left, like an odometer, so the rules need no support for it.
#[derive(Debug, Default)]
pub struct Branches {
    trail: Vec<Fork>,
    depth: usize,
    weight: f64,
    binomials: HashMap<(u32, Percent), Vec<f64>>,
}

#[derive(Debug)]
struct Fork {
    taken: usize,
    options: usize,
}

impl Branches {
    /// Calls `visit` with each result of `run` and its probability.
    pub fn explore<T>(&mut self, run: impl FnMut(&mut Self) -> T, mut visit: impl FnMut(T, f64)) {
        let _ = self.try_explore(run, |result, weight| {
            visit(result, weight);
            ControlFlow::<()>::Continue(())
        });
    }

    /// As [`explore`](Self::explore), until `visit` breaks.
    #[inline]
    pub fn try_explore<T, B>(
        &mut self,
        mut run: impl FnMut(&mut Self) -> T,
        mut visit: impl FnMut(T, f64) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.try_each(|chance| {
            let result = run(chance);
            visit(result, chance.weight)
        })
    }

    /// The probability of the answers given so far in this run.
    #[inline]
    pub(crate) fn weight(&self) -> f64 {
        self.weight
    }

    /// This serves results too large to pass around: `run` uses each where it stands.
    #[inline]
    pub(crate) fn try_each<B>(
        &mut self,
        mut run: impl FnMut(&mut Self) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.trail.clear();
        loop {
            (self.depth, self.weight) = (0, 1.0);
            run(self)?;
            if !self.advance() {
                return ControlFlow::Continue(());
            }
        }
    }

    #[inline]
    fn advance(&mut self) -> bool {
        while let Some(fork) = self.trail.last_mut() {
            fork.taken += 1;
            if fork.taken < fork.options {
                return true;
            }
            self.trail.pop();
        }
        false
    }

    #[inline]
    fn fork(&mut self, options: usize) -> usize {
        if self.depth == self.trail.len() {
            self.trail.push(Fork { taken: 0, options });
        }
        self.depth += 1;
        self.trail[self.depth - 1].taken
    }
}

impl Chance for Branches {
    #[inline]
    fn draw_percent(&mut self, chance: Percent) -> bool {
        let success = self.fork(2) == 1;
        self.weight *= if success { chance } else { chance.complement() }.probability();
        success
    }

    fn draw_successes(&mut self, tries: u32, chance: Percent) -> u32 {
        let count = self.fork(tries as usize + 1);
        let weights =
            self.binomials.entry((tries, chance)).or_insert_with(|| binomial(tries, chance));
        self.weight *= weights[count];
        count as u32
    }

    #[inline]
    fn draw_pick(&mut self, options: usize) -> usize {
        self.weight /= options as f64;
        self.fork(options)
    }

    #[inline]
    fn draw_band(&mut self, chances: &[f64]) -> usize {
        let mut possible = (0..chances.len()).filter(|&band| chances[band] > 0.0);
        let taken = self.fork(possible.clone().count());
        let band = possible.nth(taken).unwrap_or(0);
        self.weight *= chances[band];
        band
    }
}

/// The chance of each number of successes, by Pascal's rule: it only adds positive terms, so the
/// tails keep their relative precision, and no factorial overflows.
pub fn binomial(tries: u32, chance: Percent) -> Vec<f64> {
    let (success, failure) = (chance.probability(), chance.complement().probability());
    let mut weights = vec![0.0; tries as usize + 1];
    weights[0] = 1.0;
    for done in 1..weights.len() {
        for count in (1..=done).rev() {
            weights[count] = weights[count] * failure + weights[count - 1] * success;
        }
        weights[0] *= failure;
    }
    weights
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_question_may_depend_on_earlier_answers() {
        let mut seen = Vec::new();
        Branches::default().explore(
            |chance| chance.percent(Percent::clamped(25)).then(|| chance.pick(2)),
            |result, weight| seen.push((result, weight)),
        );
        assert_eq!(seen, [(None, 0.75), (Some(0), 0.125), (Some(1), 0.125)]);
    }

    #[test]
    fn a_volley_is_one_branch_for_each_count() {
        let (mut branches, mut total, mut mean) = (0, 0.0, 0.0);
        Branches::default().explore(
            |chance| chance.successes(1_000, Percent::clamped(30)),
            |count, weight| {
                branches += 1;
                total += weight;
                mean += f64::from(count) * weight;
            },
        );
        assert_eq!(branches, 1_001);
        assert!((total - 1.0_f64).abs() < 1e-12 && (mean - 300.0_f64).abs() < 1e-9);
    }
}
