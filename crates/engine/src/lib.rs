//! What drives any turn-based game: luck, logs, rounds, opponents, exact odds and simulation.
//!
//! A game's rules take their luck from a [`Chance`] and tell what happened to a [`Log`], so the
//! same code can be played, tested with scripted rolls, or run through every outcome. This crate
//! knows no game, no file and no language. It is internal to Joute and has no stable API.
//!
//! ```
//! use joute_engine::{Branches, Chance, Percent};
//!
//! let two_heads = |chance: &mut Branches| chance.successes(2, Percent::clamped(50)) == 2;
//! let mut odds = 0.0;
//! Branches::default().explore(two_heads, |won, weight| odds += if won { weight } else { 0.0 });
//! assert!((odds - 0.25_f64).abs() < 1e-15);
//! ```

mod battle;
mod branches;
mod chance;
mod contest;
mod control;
mod game;
mod likelihood;
mod log;
mod luck;
mod odds;
mod policy;
mod replay;
mod report;
mod search;
mod simulation;
mod teams;
#[cfg(feature = "testing")]
pub mod testing;

pub use battle::{Battle, Ending, Next};
pub use branches::{Branches, binomial};
pub use chance::{Chance, Percent};
pub use contest::{Contest, Contested};
pub use control::{Control, Counts, Stopped};
pub use game::{Game, Outcome, Status};
pub use likelihood::Likelihood;
pub use log::{Entry, Log, Silence, Transcript};
pub use luck::{Generator, Luck};
pub use odds::{
    Bands, Budget, Histogram, Measured, Odds, OverBudget, PerOutcome, TOO_SMALL, solve,
    solve_watching,
};
pub use policy::{Level, Opponents, Policy};
pub use replay::Replay;
pub use report::{Health, Reported, Who};
pub use search::{outlook, perfect_play, search};
pub use simulation::{
    Arena, Battles, Extra, Figures, MAX_BATTLES, Plan, Scored, Series, Tally, Z_95, simulate,
    wilson,
};
pub use teams::{MAX_TEAM, PerSide, Seat, Seats, Side, TeamSizeError, Teams, draw_team};
