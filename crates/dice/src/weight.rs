//! The two kinds of number that chances are worked out in, and ordinary dice in each.

use std::ops::{Add, Mul};

use dashu_int::{IBig, UBig};

use crate::pool::FACES;

pub type Fraction = dashu_ratio::RBig;

pub trait Weight: Clone + Add<Output = Self> + Mul<Output = Self> {
    fn ratio(numerator: u32, denominator: u32) -> Self;

    fn whole(number: i32) -> Self;

    /// 6 to the power of minus `count`.
    fn sixths(count: usize) -> Self;

    /// The chance of each sum of ordinary dice, from the lowest: one for each die.
    fn sums(dice: usize) -> Vec<Self>;

    /// The same for at least one die, without the highest: from `dice` − 1.
    fn sums_without_highest(dice: usize) -> Vec<Self>;
}

/// Floats only ever add and scale here, so that the smallest chances keep all their digits.
impl Weight for f64 {
    fn ratio(numerator: u32, denominator: u32) -> Self {
        f64::from(numerator) / f64::from(denominator)
    }

    fn whole(number: i32) -> Self {
        number.into()
    }

    fn sixths(count: usize) -> Self {
        (FACES as f64).powi(-(count.min(1_000) as i32))
    }

    fn sums(dice: usize) -> Vec<Self> {
        const PAD: usize = FACES - 1;
        let last = PAD * dice;
        // Sums are symmetric, so only the lower half is worked out, behind a margin of zeros.
        let mut old = vec![0.0; last + 2 * PAD + 1];
        let mut new = old.clone();
        old[PAD] = 1.0;
        for span in (1..=dice).map(|count| PAD * count) {
            let half = span / 2;
            for (sum, window) in new[PAD..=PAD + half].iter_mut().zip(old.array_windows::<FACES>())
            {
                *sum =
                    ((window[0] + window[1]) + (window[2] + window[3]) + (window[4] + window[5]))
                        * (1.0 / 6.0);
            }
            // The next die reads a little past the middle.
            for at in half + 1..=span.min(half + PAD) {
                new[PAD + at] = new[PAD + span - at];
            }
            std::mem::swap(&mut old, &mut new);
        }
        (0..=last).map(|at| old[PAD + at.min(last - at)]).collect()
    }

    fn sums_without_highest(dice: usize) -> Vec<Self> {
        // Adds a die that shows at most `faces`, to sums counted from their lowest.
        let add_die = |sums: &[f64], faces: usize| {
            let mut longer = vec![0.0; sums.len() + FACES - 1];
            for face in 0..faces {
                longer[face..]
                    .iter_mut()
                    .zip(sums)
                    .for_each(|(sum, chance)| *sum += chance * (1.0 / 6.0));
            }
            longer
        };
        let mut totals = vec![0.0; (FACES - 1) * (dice - 1) + 1];
        for highest in 1..=FACES {
            // The dice so far are all below `highest`; or one showed it, and is left out of the sum.
            let (mut below, mut reached) = (add_die(&[1.0], highest - 1), vec![1.0 / 6.0]);
            for _ in 1..dice {
                reached = add_die(&reached, highest);
                reached
                    .iter_mut()
                    .zip(&below)
                    .for_each(|(sum, chance)| *sum += chance * (1.0 / 6.0));
                below = add_die(&below, highest - 1);
            }
            totals.iter_mut().zip(reached).for_each(|(total, chance)| *total += chance);
        }
        totals
    }
}

impl Weight for Fraction {
    fn ratio(numerator: u32, denominator: u32) -> Self {
        Self::from_parts(numerator.into(), denominator.into())
    }

    fn whole(number: i32) -> Self {
        number.into()
    }

    fn sixths(count: usize) -> Self {
        Self::from_parts(IBig::ONE, UBig::from(FACES).pow(count))
    }

    fn sums(dice: usize) -> Vec<Self> {
        out_of_all(ways(dice, FACES), dice)
    }

    fn sums_without_highest(dice: usize) -> Vec<Self> {
        let mut totals = vec![IBig::ZERO; (FACES - 1) * (dice - 1) + 1];
        let mut lower = Vec::new();
        for highest in 1..=FACES {
            let up_to = ways(dice, highest);
            for (at, count) in up_to.iter().enumerate().skip(highest - 1) {
                totals[at + 1 - highest] += count - lower.get(at).unwrap_or(&IBig::ZERO);
            }
            lower = up_to;
        }
        out_of_all(totals, dice)
    }
}

fn out_of_all(counts: Vec<IBig>, dice: usize) -> Vec<Fraction> {
    let all = UBig::from(FACES).pow(dice);
    counts.into_iter().map(|count| Fraction::from_parts(count, all.clone())).collect()
}

/// In how many ways dice of so many faces make each sum, from the lowest.
///
/// These are the coefficients of a polynomial's power, each of which follows from the few before it.
fn ways(dice: usize, faces: usize) -> Vec<IBig> {
    let mut counts = vec![IBig::ONE];
    for at in 1..=(faces - 1) * dice {
        let term = |back: usize| &counts[at - back] * ((back * (dice + 1)) as i64 - at as i64);
        counts.push((1..faces.min(at + 1)).map(term).sum::<IBig>() / at);
    }
    counts
}
