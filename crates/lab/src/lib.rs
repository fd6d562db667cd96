//! Questions about a whole roster: what is wrong with it, what would mend it, what to wear.
//!
//! Each function plays the games' own battles on every core, under a [`Control`] that hears its
//! progress and may stop it. Results are plain data, the same whatever the number of threads. This
//! crate opens no file and words nothing. It is internal to Joute and has no stable API.
//!
//! ```
//! use joute_lab::{Control, Study, warriors_balance};
//!
//! let mut control = Control::unwatched(2);
//! let study = Study { precision: 0.05, ..Study::new(7) };
//! let roster = joute_warriors::Roster::embedded();
//! let balance = warriors_balance(&roster, &study, &mut control).unwrap();
//! assert_eq!(balance.names[balance.ranking()[0]], "Olga");
//! ```

mod arena;
mod balance;
mod equip;
mod field;
mod problem;
mod rate;
mod roster_file;
pub mod rpgmaker;
mod runs;
mod standing;
mod study;
mod sweep;
mod tune;
mod warriors_sweep;

pub use arena::Mirror;
pub use balance::{
    Assumed, Balance, Comparison, Duels, Edit, Fault, FighterDetails, Finding, Gravity,
    ImpossiblePromise, Measure, Pair, ReactionUse, Remedy, SkillUse, Thresholds, Typo,
    UnkeptPromise, compare, fighters_balance, ranking, remedies, retuning, warriors_balance,
};
pub use equip::{Aim, Build, EquipOptions, Outfitting, equip};
pub use field::Field;
pub use joute_engine::Control;
pub use problem::{Halt, Problem};
pub use rate::Rate;
pub use roster_file::RosterFile;
pub use runs::{Pilot, RunTally, Runs};
pub use standing::Standing;
pub use study::{Band, MAX_ROSTER, Study};
pub use sweep::{Idle, IdleReason, Point, Sweep, SweepOptions, sweep};
pub use tune::{Change, Knob, Limits, Lock, Obstacle, Overtaking, Tuning, tune};
pub use warriors_sweep::warriors_sweep;
