//! Fighters, the elemental battle game: its files, its rules and its opponents.
//!
//! Text becomes a checked [`Roster`] under some [`Rules`]; two teams from it make a [`Matchup`],
//! which the engine drives. This crate prints nothing and words nothing. It is internal to Joute
//! and has no stable API.
//!
//! ```
//! use joute_engine::{Battle, Level, Luck, Outcome, PerSide, Silence, Teams};
//! use joute_fighters::{Matchup, Roster, Rules};
//!
//! let rules = Rules::default();
//! let roster = Roster::embedded(&rules).unwrap().value;
//! let team = |name| vec![roster.find(name).unwrap().clone()];
//! let game = Matchup::new(rules, Teams::new(team("tisonne"), team("serac")).unwrap(), None);
//!
//! let mut luck = Luck::new(7, 0);
//! let mut battle = Battle::start(&game, &mut luck.dice, &mut Silence);
//! let ending = battle.finish(&game, &PerSide::<Level>::default(), &mut luck, &mut Silence);
//! assert_ne!(ending.outcome(), Outcome::Draw);
//! ```

pub mod artefacts;
mod battle;
mod damage;
mod effects;
mod english;
mod examples;
mod fighter;
pub mod gauntlet;
mod hp;
mod measures;
mod opponents;
mod problem;
mod report;
mod roster;
mod rules;
mod stat;
mod statuses;
mod synonyms;
pub mod table;
mod variables;
mod write;

pub use battle::{
    Action, Borne, Condition, Event, Forecast, Matchup, Modifier, Move, Places, Pool, State,
    Unusable,
};
pub use damage::{Blow, Factor, Multiplier, Rounding, Step};
pub use effects::{Does, Effect, Grant, StatChange, Target};
pub use english::{from_english, in_english};
pub use examples::{Example, GUIDE_ROSTERS};
pub use fighter::{Fighter, Kind, MAX_SKILLS, Passive, Skill, USUAL_SKILLS, fields};
pub use hp::Hp;
pub use problem::{Expected, Impossible, Problem, Promise, TomlFault};
pub use roster::{Roster, Slip, Spans, resistance, slips};
pub use rules::{
    Contact, Element, ElementId, FormulaId, Names, OwnStat, Reaction, ReactionId, Resource,
    ResourceId, RuleNumber, RulePlace, Rules, TurnOrder,
};
pub use stat::Stat;
pub use statuses::{Moment, Operation, Rate, Receiver, Status, StatusId, Trigger};
pub use variables::Formula;
