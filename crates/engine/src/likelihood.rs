//! A chance that knows what a float can't say.

/// Rounding and underflow must not turn "almost" into "never" or "always".
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Likelihood {
    Never,
    /// The chance is no more than this, and perhaps zero.
    AtMost(f64),
    /// It is neither impossible nor certain, even where the float is 0 or 1.
    About(f64),
    Always,
}

impl Likelihood {
    /// The value goes from 0 to 1.
    pub fn value(self) -> f64 {
        match self {
            Self::Never | Self::AtMost(_) => 0.0,
            Self::About(chance) => chance.min(1.0),
            Self::Always => 1.0,
        }
    }
}
