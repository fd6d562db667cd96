//! JavaScript's roundings, as whole numbers within [`MAX_AMOUNT`]. What is not a number gives 0.
//!
//! They go through casts, since `f64::floor` is a call on processors that a build can't rule out.

use crate::MAX_AMOUNT;

#[inline]
pub(crate) fn floor(value: f64) -> i32 {
    let cut = (value as i32).clamp(-MAX_AMOUNT, MAX_AMOUNT);
    (cut - i32::from(value < f64::from(cut))).max(-MAX_AMOUNT)
}

/// A half goes up, below zero too.
#[inline]
pub(crate) fn round(value: f64) -> i32 {
    floor(value + 0.5)
}
