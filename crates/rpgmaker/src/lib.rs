//! The turn-based battles of RPG Maker MV and MZ, played from a project's own data files.
//!
//! The rules are those of MV 1.6 and MZ 1.8 without plugins. None of a project's code is run. This
//! crate does no I/O and knows no language. It is unofficial, and internal to Joute.
//!
//! | to | use |
//! |---|---|
//! | know which files to fetch | [`DATA_FILES`], [`PLUGIN_LIST`], [`plugin_files`] |
//! | read them | [`Project::read`], whose errors and warnings are [`Finding`]s |
//! | find what the editor never tells | [`Project::check`] |
//! | say what is left out | [`Project::not_simulated`], [`Fight::not_simulated`] |
//! | change an enemy | [`Table::get_mut`] on a clone's `enemies`. A clone shares all that it does not change |
//! | set up a fight | [`Fight::new`], with a [`Setup`]. The party is the left side |
//! | play many battles | [`Fight::simulate`], which gives a [`Summary`] |
//! | tell one | [`Fight::battle`], which gives its [`Event`]s. [`Fight::combatants`] names their seats |
//!
//! A [`Fight`] is also a [`Game`](joute_engine::Game), and an [`Ai`] is a policy for it. Only the
//! party has moves: enemies choose within the rules.
//!
//! ```
//! use joute_engine::Control;
//! use joute_rpgmaker::{Ai, Fight, Member, Project, Setup};
//!
//! let open = &mut |path: &str| std::fs::read(format!("../../examples/rpgmaker/{path}")).ok();
//! let project = Project::read(open, &[]).unwrap();
//! let party = project.starting_party().iter().map(|it| Member::new(it.actor, 5)).collect();
//! let fight = Fight::new(&project, &Setup::new(1, party)).unwrap();
//! let summary = fight.simulate(Ai::Auto, 7, 0..200, &mut Control::unwatched(1)).unwrap();
//! assert!(summary.win_rate() > 0.9);
//! ```

mod battle;
mod check;
mod data;
mod fight;
mod formula;
mod not_simulated;
mod numbers;
mod opponents;
mod outfit;
mod problem;
mod project;
mod read;
mod summary;
mod table;
mod traits;

pub use battle::{Cause, Event, Move, State};
pub use data::{
    Actor, Class, CommonEvent, Enemy, Equipment, Gauge, Item, Param, Skill, StateEntry, Troop,
    TroopMember,
};
pub use fight::{Combatant, Fight, Member, Setup};
pub use not_simulated::{Change, NotSimulated};
pub use opponents::Ai;
pub use problem::{Finding, Kind, Place, Problem};
pub use project::{Engine, Project};
pub use read::{DATA_FILES, PLUGIN_LIST, plugin_files};
pub use summary::{SkillUse, Story, Summary};
pub use table::{Id, Named, Table};

/// A battle is a draw after this many turns.
pub const TURN_LIMIT: u32 = 100;
/// The engines send this many of a party's members into battle. A [`Setup`] may have up to 8.
pub const BATTLE_MEMBERS: usize = 4;
/// The largest file that is read.
pub const MAX_BYTES: usize = 64 * 1024 * 1024;
/// The most entries in a file.
pub const MAX_ENTRIES: usize = 20_000;
/// The most traits, effects, actions or members of one entry.
pub const MAX_PARTS: usize = 500;
/// No parameter, cost or damage is larger.
pub const MAX_AMOUNT: i32 = 999_999_999;
/// One action hits each target at most this many times.
pub const MAX_REPEATS: u32 = 50;
/// A battler acts at most this many times in a turn.
pub const MAX_ACTIONS: usize = 16;
