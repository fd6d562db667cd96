//! Characters for the D6 role-playing game Méta-Baron: the catalogue, creation, and the sheet.
//!
//! A [`Draft`] only ever holds answers from which a valid character can be finished. A [`Sheet`]
//! holds whatever a file said, and [`check`] judges it. This crate prints nothing and words nothing
//! but the sheet, whose French is its format. It is internal to Joute and has no stable API.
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

mod catalogue;
mod creation;
mod identity;
mod problem;
mod sheet;

pub use catalogue::{Catalogue, Entry, EntryId, Rank};
pub use creation::{Budget, Draft, Refusal, Totals, Unreachable, random_character};
pub use identity::{Identity, Sex};
pub use problem::Problem;
pub use sheet::{Line, Sheet, Verdict, check};
