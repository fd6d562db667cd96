//! The gauntlet's levels. Each keeps the hardships of those below it.

use super::LIVES;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difficulty(u8);

impl Difficulty {
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(5);

    pub fn new(number: u64) -> Option<Self> {
        Self::all().find(|own| u64::from(own.0) == number)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// The last level has none after it, and gives itself.
    pub fn next(self) -> Self {
        Self(self.0 + 1).min(Self::LAST)
    }

    /// What it adds to foes' pv and atk, in %.
    pub fn foes_bonus(self) -> u32 {
        [0, 3, 3, 3, 6][usize::from(self.0 - 1)]
    }

    /// What each victory gives back, in % of full health.
    pub fn recovery(self) -> u8 {
        if self.0 < 3 { 30 } else { 15 }
    }

    pub fn lives(self) -> u8 {
        if self.0 < 4 { LIVES } else { LIVES - 1 }
    }

    /// In %.
    pub fn score_rate(self) -> u32 {
        75 + 25 * u32::from(self.0)
    }
}
