//! Characters for the D6 role-playing game Méta-Baron: creation, the sheet, and play.
//!
//! A [`Draft`] only ever holds answers from which a valid character can be finished. A [`Sheet`]
//! holds whatever a file said, and [`check`] judges it. A [`Character`] is a sheet's totals, to roll,
//! advance or [`fight`]. This crate prints nothing, and words nothing but its own formats. It is
//! internal to Joute and has no stable API.
//!
//! ```
//! use joute_metabaron::{Budget, Catalogue, Draft, Totals};
//!
//! let catalogue = Catalogue::embedded();
//! let mut draft = Draft::new(&catalogue, Totals::USUAL).unwrap();
//! let medicine = catalogue.bonuses_named("medecine")[0];
//! draft.set(medicine, "1D".parse().unwrap()).unwrap();
//! // The specialisation costs double, and takes its skill to 2D.
//! assert_eq!(draft.left(Budget::Skills).to_string(), "3D");
//! ```

mod advancement;
mod attempt;
mod catalogue;
mod character;
mod compendium;
mod creation;
mod difficulty;
pub mod fight;
mod glossary;
mod identity;
mod keyed;
mod party;
mod play;
mod problem;
mod setting;
mod sheet;
mod stat_block;
mod wielding;

pub use advancement::Quote;
pub use attempt::{Attempt, Conditions, MOST_POINTS, Purpose};
pub use catalogue::{Catalogue, Entry, EntryId, Rank};
pub use character::{Ability, Character};
pub use compendium::{Archetype, Compendium};
pub use creation::{
    Budget, Draft, Refusal, Totals, Unreachable, Worksheet, random_character, random_characters,
};
pub use difficulty::Difficulty;
pub use identity::{Heading, Identity, Sex};
pub use party::{Standing, compare};
pub use play::{Advance, Armour, Damage, Key, POINTS, Play, Record, Toughness, Weapon, Wound};
pub use problem::Problem;
pub use setting::{Books, Labels, Role, SHIPPED, Setting, Shipped, StrengthDamage};
pub use sheet::{Correction, Line, Sheet, Verdict, check};
pub use stat_block::{
    Import, ImportedBlock, Tongue, TypedGear, import, stat_block, typed_gear, with_shipped,
};
pub use wielding::Combat;
