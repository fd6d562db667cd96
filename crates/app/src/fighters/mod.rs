//! The elemental battle game.

pub mod artefacts;
pub mod check;
pub mod damage;
mod files;
pub mod grid;

pub use files::{Fighters, FightersFiles, FightersMatch, RulesFile};
