//! The questions that rules may ask of luck.

use serde::Serialize;

/// A whole percentage from 0 to 100.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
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

    /// From 0 to 1.
    pub fn probability(self) -> f64 {
        f64::from(self.0) / 100.0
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
