//! For the tests of games: scripted luck, and the suite that every game must pass.

mod conformance;
mod script;

pub use conformance::assert_conforms;
pub use script::{Roll, Script};
