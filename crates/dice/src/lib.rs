//! The dice of D6 games: codes, pools with a wild die, and their exact odds. Other games'
//! dice too, such as `4d6kh3`.
//!
//! This crate knows no character, no file and no language. It is internal to Joute and has no
//! stable API.
//!
//! ```
//! use joute_dice::{DiceCode, Pool, Wild};
//!
//! let code = "2D+2".parse::<DiceCode>()? + "1d1".parse()?;
//! assert_eq!(code.to_string(), "4D");
//! let pool = Pool { code: code.into(), wild: Wild::Explode };
//! assert_eq!(pool.exact_law().at_least(15).to_string(), "929/1944");
//! # Ok::<(), joute_dice::Problem>(())
//! ```

mod any;
mod code;
mod group;
mod handful;
mod law;
mod mix;
mod notation;
mod pool;
mod ways;
mod weight;

pub use any::{AnyPool, Dice};
pub use code::{DiceCode, MAX_DICE, Problem};
pub use group::{Die, GroupRoll};
pub use handful::{Handful, Modifier};
pub use law::Law;
pub use mix::Mix;
pub use pool::{Pool, Roll, Wild};
pub use weight::{Fraction, Weight};
