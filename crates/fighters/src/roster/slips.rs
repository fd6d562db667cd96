//! Tells a slip of the keyboard from a fighter that is meant to be weak or strong.
//!
//! A low value is never a slip, and neither is a tenfold one: rosters have rats and bosses.

use crate::Fighter;

/// With fewer values, a median says nothing.
const QUORUM: usize = 3;
/// An ordinary value is within this factor of the median.
const ORDINARY: u64 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// Its place among the values.
    pub place: usize,
    pub median: u32,
    /// The ordinary value that was typed twice to make it, as 73 for 7373. Only such a slip is
    /// unmistakable.
    pub typed_twice: Option<u32>,
}

impl Slip {
    /// Past this many times the median, any value is suspect, unless its owner is large all over.
    pub const RATIO: u32 = 50;
}

/// The slips among values of one kind, each given with its owner's place in `fighters`.
pub fn slips(fighters: &[Fighter], values: &[(usize, u32)]) -> Vec<Slip> {
    let Some(median) = median(values.iter().map(|&(_, value)| value)) else { return Vec::new() };
    let (giants, wide) = (giants(fighters), u64::from(median));
    let is_ordinary = |&half: &u32| (wide / ORDINARY..=wide * ORDINARY).contains(&half.into());
    let judge = |(place, &(owner, value)): (usize, &(usize, u32))| {
        let typed_twice = half(value).filter(is_ordinary);
        let is_huge = u64::from(value) > wide * u64::from(Slip::RATIO) && !giants[owner];
        (typed_twice.is_some() || is_huge).then_some(Slip { place, median, typed_twice })
    };
    values.iter().enumerate().filter_map(judge).collect()
}

/// Zeros do not count, since they mean "none".
fn median(values: impl Iterator<Item = u32>) -> Option<u32> {
    let mut values: Vec<u32> = values.filter(|&value| value > 0).collect();
    let middle = values.len().checked_sub(1).filter(|_| values.len() >= QUORUM)? / 2;
    Some(*values.select_nth_unstable(middle).1)
}

/// What the digits repeat. A single digit does not count: 88 is a number like any other.
fn half(value: u32) -> Option<u32> {
    let digits = value.to_string();
    let (head, tail) = digits.split_at(digits.len() / 2);
    head.parse().ok().filter(|_| head == tail && head.len() > 1)
}

/// Whether each fighter has twice the median in at least two of pvmax, atk and def.
fn giants(fighters: &[Fighter]) -> Vec<bool> {
    let stats = |own: &Fighter| [(own.max_hp.hundredths() / 100) as u32, own.attack, own.defense];
    let medians = [0, 1, 2].map(|at| median(fighters.iter().map(|own| stats(own)[at])));
    let is_large = |&(value, median): &(u32, Option<u32>)| median.is_some_and(|it| value >= 2 * it);
    let is_giant = |own| stats(own).into_iter().zip(medians).filter(is_large).count() >= 2;
    fighters.iter().map(is_giant).collect()
}
