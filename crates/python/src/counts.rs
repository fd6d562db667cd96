//! A tally as plain integers, which travel between processes and add up in any order.

use joute_engine::{Figures, PerOutcome, Tally};
use pyo3::prelude::*;

/// Wins, battles by length, and each combatant's figures.
pub(crate) type Counts = ([u64; 3], Vec<(u32, u64)>, Vec<[u128; 7]>);

pub(crate) fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(add_counts, module)?)
}

#[pyfunction]
fn add_counts(parts: Vec<Counts>) -> Counts {
    let mut sum = Tally::default();
    parts.into_iter().for_each(|part| sum.merge(&tally(part)));
    counts(&sum)
}

pub(crate) fn counts(tally: &Tally) -> Counts {
    let PerOutcome { left, right, draw } = tally.wins;
    let row = |&Figures { dealt, taken, healing, reactions, ultimates, survivals, deaths }| {
        [dealt, taken, healing, reactions, ultimates, survivals, deaths]
    };
    let lengths = tally.lengths.entries().map(|(rounds, battles)| (rounds as u32, battles));
    ([left, right, draw], lengths.collect(), tally.figures.iter().map(row).collect())
}

pub(crate) fn tally(([left, right, draw], lengths, rows): Counts) -> Tally {
    let figures = |[dealt, taken, healing, reactions, ultimates, survivals, deaths]: [u128; 7]| {
        Figures { dealt, taken, healing, reactions, ultimates, survivals, deaths }
    };
    let (wins, figures) = (PerOutcome { left, right, draw }, rows.into_iter().map(figures));
    let mut tally = Tally { wins, figures: figures.collect(), ..Tally::default() };
    lengths.into_iter().for_each(|(rounds, battles)| tally.lengths.add(rounds as usize, battles));
    tally
}
