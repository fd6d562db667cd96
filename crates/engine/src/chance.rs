//! The questions that rules may ask of luck.

use schemars::JsonSchema;
use serde::Serialize;

/// A whole percentage from 0 to 100.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema,
)]
pub struct Percent(u8);

impl Percent {
    pub const NEVER: Self = Self(0);
    pub const ALWAYS: Self = Self(100);

    /// `value` %, or 100 % if it is more.
    #[inline]
    pub const fn clamped(value: u32) -> Self {
        Self(if value > 100 { 100 } else { value as u8 })
    }

    #[inline]
    pub const fn get(self) -> u32 {
        self.0 as u32
    }

    /// The fraction goes from 0 to 1.
    #[inline]
    pub fn probability(self) -> f64 {
        // The solver asks at each branch, so it is spared a division and a bounds check.
        static SHARES: [f64; 256] = {
            let (mut shares, mut percent) = ([0.0; 256], 0);
            while percent <= 100 {
                shares[percent] = percent as f64 / 100.0;
                percent += 1;
            }
            shares
        };
        SHARES[usize::from(self.0)]
    }

    pub const fn complement(self) -> Self {
        Self(100 - self.0)
    }
}

/// A source of luck.
///
/// Rules ask for the coarsest outcome that matters, never for a raw number, so that trying every
/// outcome stays affordable. They call [`percent`](Self::percent), [`successes`](Self::successes)
/// and [`pick`](Self::pick), which draw nothing when the answer is certain; a source implements the
/// `draw_` methods, which only ever see uncertain questions.
pub trait Chance {
    fn draw_percent(&mut self, chance: Percent) -> bool;
    fn draw_successes(&mut self, tries: u32, chance: Percent) -> u32;
    fn draw_pick(&mut self, options: usize) -> usize;

    /// It draws 53 even bits, unless the source can do better.
    fn draw_band(&mut self, chances: &[f64]) -> usize {
        let bits = (self.draw_pick(1 << 26) as u64) << 27 | self.draw_pick(1 << 27) as u64;
        let mut left = bits as f64 / (1_u64 << 53) as f64;
        let reached = chances.iter().position(|chance| {
            left -= chance;
            left < 0.0
        });
        reached.or_else(|| chances.iter().rposition(|&chance| chance > 0.0)).unwrap_or(0)
    }

    /// It draws one of two bands, unless the source can do better.
    fn draw_happens(&mut self, chance: f64) -> bool {
        self.draw_band(&[chance, 1.0 - chance]) == 0
    }

    /// True with a chance that need not be a whole percentage: always from 1 up, and never from 0
    /// down, nor if it is not a number.
    #[inline]
    fn happens(&mut self, chance: f64) -> bool {
        chance > 0.0 && (chance >= 1.0 || self.draw_happens(chance))
    }

    /// It draws twice, unless the source can do better.
    #[inline]
    fn draw_two_picks(&mut self, options: usize) -> usize {
        self.draw_pick(options) + self.draw_pick(options)
    }

    /// The sum of two indices below `options`.
    #[inline]
    fn two_picks(&mut self, options: usize) -> usize {
        if options <= 1 { 0 } else { self.draw_two_picks(options) }
    }

    /// The index of the band that a roll falls in, given each one's chance. They sum to 1.
    #[inline]
    fn band(&mut self, chances: &[f64]) -> usize {
        let mut possible = (0..chances.len()).filter(|&band| chances[band] > 0.0);
        match (possible.next(), possible.next()) {
            (only, None) => only.unwrap_or(0),
            _ => self.draw_band(chances),
        }
    }

    /// True with the given chance.
    #[inline]
    fn percent(&mut self, chance: Percent) -> bool {
        match chance {
            Percent::NEVER => false,
            Percent::ALWAYS => true,
            _ => self.draw_percent(chance),
        }
    }

    /// How many of `tries` independent tries succeed.
    #[inline]
    fn successes(&mut self, tries: u32, chance: Percent) -> u32 {
        match (tries, chance) {
            (0, _) | (_, Percent::NEVER) => 0,
            (_, Percent::ALWAYS) => tries,
            _ => self.draw_successes(tries, chance),
        }
    }

    /// An index below `options`, each equally likely.
    #[inline]
    fn pick(&mut self, options: usize) -> usize {
        if options <= 1 { 0 } else { self.draw_pick(options) }
    }
}
