//! Formulas such as `max(1, a.atk * 4 - b.def * 2)`, read once and worked out many times.
//!
//! The syntax and its meaning are those of JavaScript's expressions on numbers. Every operation is
//! one that IEEE 754 defines to the bit, so a formula gives the same value on every machine. The
//! caller says which names exist, and what they are worth. This crate is internal to Joute.
//!
//! ```
//! use joute_formula::Formula;
//!
//! let names = [("a.atk".to_owned(), 0), ("b.def".to_owned(), 1)];
//! let formula = Formula::parse("max(1, a.atk * 4 - b.def * 2)", &names).unwrap();
//! assert_eq!(formula.value(|name| [30.0, 25.0][name]), 70.0);
//! ```

mod expression;
mod parse;
mod problem;
pub mod script;
mod tokens;

use expression::Expression;
pub use expression::is_true;
pub use problem::{Error, Problem};

/// A formula has at most this many characters.
pub const MAX_LENGTH: usize = 500;
/// Brackets, calls, signs and conditions nest at most this deep.
pub const MAX_DEPTH: usize = 32;

/// `V` is what the caller makes of a name.
#[derive(Clone, Debug)]
pub struct Formula<V> {
    text: String,
    root: Expression<V>,
}

impl<V: Copy> Formula<V> {
    /// `names` are in lower case, without accents; the text may have either.
    pub fn parse(text: &str, names: &[(String, V)]) -> Result<Self, Error> {
        Ok(Self { root: parse::parse(text, names)?, text: joute_files::tidy(text) })
    }

    /// It may be infinite, or not a number. A comparison is worth 1 or 0.
    #[inline]
    pub fn value(&self, read: impl Fn(V) -> f64) -> f64 {
        self.root.value(&read)
    }

    pub fn reads(&self, is_it: impl Fn(V) -> bool) -> bool {
        self.root.reads(&is_it)
    }

    /// As it was written, on one line.
    pub fn text(&self) -> &str {
        &self.text
    }
}

impl<V> PartialEq for Formula<V> {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl<V> Eq for Formula<V> {}
