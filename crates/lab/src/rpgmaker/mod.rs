//! Questions about a whole RPG Maker game: what level each fight calls for, and what would mend one.

mod curve;
mod findings;
mod levels;
mod tune;

pub use curve::{Curve, PLAYERS, TroopCurve};
pub use findings::{Favourite, Finding, Harmless};
pub use levels::Levels;
pub use tune::{Goal, Tuner};
