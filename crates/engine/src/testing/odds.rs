//! Holding one way of finding the odds to another.

use crate::{Histogram, Odds, Outcome, Side, Tally};

fn dense(histogram: &Histogram<f64>, length: usize) -> Vec<f64> {
    let mut weights = vec![0.0; length];
    histogram.entries().for_each(|(at, weight)| weights[at] = weight);
    weights
}

/// Every chance of both, side by side.
fn pairs(one: &Odds, other: &Odds, with_health: bool) -> Vec<(f64, f64)> {
    let mut pairs: Vec<_> = Outcome::ALL
        .iter()
        .map(|&outcome| (one.outcomes[outcome], other.outcomes[outcome]))
        .collect();
    let health = Side::BOTH.map(|side| (&one.health_left[side], &other.health_left[side]));
    for (one, other) in
        health.into_iter().filter(|_| with_health).chain([(&one.lengths, &other.lengths)])
    {
        let length = one.entries().chain(other.entries()).map(|(at, _)| at + 1).max().unwrap_or(0);
        pairs.extend(dense(one, length).into_iter().zip(dense(other, length)));
    }
    pairs
}

/// Every chance agrees to 1e-12, and each side's to nine digits however small it is.
pub fn assert_same_odds(one: &Odds, other: &Odds) {
    for (one, other) in pairs(one, other, true) {
        assert!((one - other).abs() < 1e-12, "{one} against {other}");
    }
    for outcome in Side::BOTH.map(Outcome::Win) {
        let (one, other) = (one.outcomes[outcome], other.outcomes[outcome]);
        assert!((one - other).abs() <= 1e-9 * one + 1e-280, "{one} against {other}");
    }
}

/// Every frequency is within five standard deviations of its chance, and nothing impossible happened.
pub fn assert_fits_odds(tally: &Tally, game: &impl crate::Measured, exact: &Odds) {
    let battles = tally.battles() as f64;
    let has_health =
        Side::BOTH.iter().any(|&side| tally.health_left[side].entries().next().is_some());
    for (seen, chance) in pairs(&tally.as_odds(game), exact, has_health) {
        // The few battles added cover rare results, whose counts are far from normal.
        let tolerance = 5.0 * (chance * (1.0 - chance).abs() / battles).sqrt()
            + if chance > 0.0 { 4.0 / battles } else { 0.0 };
        assert!((seen - chance).abs() <= tolerance, "seen {seen}, expected {chance}");
    }
}
