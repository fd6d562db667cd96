//! A game in progress: moves, undo, advice, records and the gauntlet, for the terminal and the web.
//!
//! It holds no rule and draws nothing. It is internal to Joute and has no stable API.
//!
//! ```
//! use joute_engine::{Level, PerSide, Teams};
//! use joute_playthrough::{Bout, Playthrough, Saved};
//! use joute_warriors::{Initiative, Matchup, Roster};
//!
//! let team = |name| Roster::embedded().team(name).unwrap();
//! let teams = Teams::new(team("winners"), team("loosers")).unwrap();
//! let players = PerSide { left: None, right: Some(Level::Hard) };
//! let mut bout = Bout::new(Matchup::new(teams, None, Initiative::Alternates), players, 7);
//! bout.play(bout.advice(Level::Normal).unwrap());
//!
//! let Ok(Saved::Battle(loaded)) = Saved::read(&bout.record().to_string()) else { panic!() };
//! assert_eq!(loaded.moves_played(), 1);
//! ```

mod autosave;
mod bout;
mod games;
mod playthrough;
mod problem;
mod record;
mod rolls;
mod run;
mod seed;
mod shelf;

pub use autosave::Autosave;
pub use bout::Bout;
pub use games::Recorded;
pub use playthrough::Playthrough;
pub use problem::Problem;
pub use record::{Record, Saved};
pub use run::Run;
pub use seed::fresh_seed;
pub use shelf::{Listing, Shelf};
