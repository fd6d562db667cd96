//! JavaScript's roundings, as whole numbers within [`MAX_AMOUNT`].
//!
//! Every hit rounds several times. On the processors that a build must allow for, `f64::floor` is a
//! call, and a cast is a dozen instructions.

use crate::MAX_AMOUNT;

const LARGEST: f64 = MAX_AMOUNT as f64;
/// A float of this size has no fraction, so adding it leaves the nearest whole number in the low bits.
const WHOLE: f64 = (3_u64 << 51) as f64;

/// What is no number counts as the largest.
#[inline]
pub(crate) fn floor(value: f64) -> i32 {
    let value = if value < LARGEST { value } else { LARGEST };
    let value = if value > -LARGEST { value } else { -LARGEST };
    let shifted = value + WHOLE;
    shifted.to_bits() as i32 - i32::from(shifted - WHOLE > value)
}

/// A half goes up, below zero too.
#[inline]
pub(crate) fn round(value: f64) -> i32 {
    floor(value + 0.5)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn roundings_are_javascripts() {
        for quarters in -40..40 {
            let value = f64::from(quarters) / 4.0;
            assert_eq!(f64::from(floor(value)), value.floor());
        }
        assert_eq!([2.5, 2.49, -2.5, -2.51].map(round), [3, 2, -2, -3]);
        assert_eq!([1e300, f64::NEG_INFINITY].map(floor), [MAX_AMOUNT, -MAX_AMOUNT]);
    }
}
