//! Prompts and full-screen play in a terminal, or with plain lines from a pipe.
//!
//! This crate holds no rule: it asks a game which moves or values are legal, and why the others are
//! not. It is internal to Joute and has no stable API.
//!
//! ```
//! use joute_terminal::{ColorChoice, Output};
//! use joute_view::Tone;
//!
//! Output::new(ColorChoice::Auto).result(&[Tone::Info.line("Ready.")])?;
//! # Ok::<(), std::io::Error>(())
//! ```

mod choice;
mod console;
pub mod creator;
pub mod encounter;
mod keeper;
mod output;
pub mod play;
mod prompt;
pub mod screen;
mod watch;

pub use anstream::ColorChoice;
pub use choice::Choice;
pub use console::{Console, Stop};
pub use keeper::Keeper;
pub use output::Output;
pub use watch::Watch;
