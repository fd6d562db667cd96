//! For the tests of games: scripted luck, and the suite that every game must pass.

mod conformance;
mod odds;
mod script;

pub use conformance::assert_conforms;
pub use odds::{assert_fits_odds, assert_same_odds};
pub use script::{Roll, Script};
