//! Health, damage, healing and shields, kept exactly.

use std::fmt;
use std::ops::{Add, AddAssign, Sub, SubAssign};

use serde::{Serialize, Serializer};

/// An amount of PV, in hundredths. A difference stops at zero.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, schemars::JsonSchema,
)]
#[schemars(with = "f64")]
pub struct Hp(u64);

impl Hp {
    pub const ZERO: Self = Self(0);

    pub const fn whole(points: u32) -> Self {
        Self(points as u64 * 100)
    }

    pub const fn from_hundredths(hundredths: u64) -> Self {
        Self(hundredths)
    }

    /// `percent` % of a stat, which is always a whole number of hundredths.
    pub const fn percent_of(stat: u64, percent: u32) -> Self {
        Self(stat * percent as u64)
    }

    pub const fn hundredths(self) -> u64 {
        self.0
    }

    /// In PV. No battle holds an amount beyond 63 bits, whose conversion would be slower.
    #[inline]
    pub fn points(self) -> f64 {
        self.0 as i64 as f64 / 100.0
    }
}

impl Add for Hp {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Hp {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl AddAssign for Hp {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Hp {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// Without needless zeros: `30`, `13.3`, `13.33`.
impl fmt::Display for Hp {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write_hundredths(formatter, self.0)
    }
}

impl Serialize for Hp {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_hundredths(serializer, self.0)
    }
}

pub(crate) fn write_hundredths(formatter: &mut fmt::Formatter, hundredths: u64) -> fmt::Result {
    match (hundredths / 100, hundredths % 100) {
        (whole, 0) => write!(formatter, "{whole}"),
        (whole, part) if part % 10 == 0 => write!(formatter, "{whole}.{}", part / 10),
        (whole, part) => write!(formatter, "{whole}.{part:02}"),
    }
}

pub(crate) fn serialize_hundredths<S: Serializer>(
    serializer: S,
    hundredths: u64,
) -> Result<S::Ok, S::Error> {
    match hundredths % 100 {
        0 => serializer.serialize_u64(hundredths / 100),
        _ => serializer.serialize_f64(hundredths as f64 / 100.0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn needless_zeros_are_not_shown() {
        let shown = [3000, 1330, 1333, 5, 0].map(|hundredths| Hp(hundredths).to_string());
        assert_eq!(shown, ["30", "13.3", "13.33", "0.05", "0"]);
    }
}
