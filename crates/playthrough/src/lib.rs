//! A game in progress: moves, undo, advice, records and the gauntlet, for the terminal and the web.
//!
//! It holds no rule and words nothing. It is internal to Joute and has no stable API.
//!
//! ```
//! use joute_engine::{Level, PerSide, Teams};
//! use joute_playthrough::{History, Playable, Saved};
//! use joute_warriors::{Initiative, Matchup, Roster};
//!
//! let team = |name| Roster::embedded().team(name).unwrap();
//! let teams = Teams::new(team("winners"), team("loosers")).unwrap();
//! let players = PerSide { left: None, right: Some(Level::Hard) };
//! let mut battle = History::new(Matchup::new(teams, None, Initiative::Alternates), players, 7);
//! battle.play(battle.advice(Level::Normal).unwrap());
//!
//! let Ok(Saved::Battle(loaded)) = Saved::read(&battle.record().to_string()) else { panic!() };
//! assert_eq!(loaded.moves_played(), 1);
//! ```

mod autosave;
mod games;
mod history;
mod playthrough;
mod problem;
mod record;
mod rolls;
mod run;
mod saved;
mod scores;
mod shelf;

pub use autosave::Autosave;
pub use games::Recorded;
pub use history::{History, Playable, Review, TurningPoint};
pub use playthrough::Playthrough;
pub use problem::Problem;
pub use record::Record;
pub use run::Run;
pub use saved::Saved;
pub use scores::{Score, Scores};
pub use shelf::{Shelf, Shelved};
