//! The warriors' game: its six operations, its battles and its files.
//!
//! This crate prints nothing and words nothing. It is internal to Joute and has no stable API.
//!
//! ```
//! use joute_warriors::{Characteristic, Roster, best, mean};
//!
//! let roster = Roster::embedded();
//! let mut winners = roster.team("winners").unwrap();
//! winners[0].warrior.take_blow(8);
//! assert_eq!(mean(&winners, Characteristic::Hp).unwrap().whole(), Some(96));
//! assert_eq!(best(&winners, Characteristic::Strength), ["Olga"]);
//! ```

mod battle;
mod duel;
mod forecast;
mod measures;
mod opponents;
mod problem;
mod report;
mod roster;
mod team;
mod warrior;

pub use battle::{Event, Initiative, Matchup, Move, State};
pub use duel::{Duel, Kernel, Vectors};
pub use forecast::Loss;
pub use problem::Problem;
pub use roster::{Lookup, Roster};
pub use team::{Mean, Member, best, mean};
pub use warrior::{Attack, Characteristic, Volley, Warrior};
