//! The elemental battle game.

pub mod artefacts;
pub mod check;
pub mod damage;
mod files;
pub mod grid;
pub mod plot;
pub mod table;

pub use files::{Fighters, FightersFiles, FightersMatch, RulesFile};
