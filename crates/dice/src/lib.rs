//! The dice codes of D6 games.
//!
//! This crate knows no character, no file and no language. It is internal to Joute and has no
//! stable API.
//!
//! ```
//! use joute_dice::DiceCode;
//!
//! let sum = "2D+2".parse::<DiceCode>()? + "1d1".parse()?;
//! assert_eq!(sum.to_string(), "4D");
//! # Ok::<(), joute_dice::Problem>(())
//! ```

mod code;

pub use code::{DiceCode, MAX_DICE, Problem};
