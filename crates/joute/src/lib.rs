//! Joute's command line, as a library.
//!
//! It reads arguments and files, hands them to a game, and prints what comes back. It holds no rule.
//!
//! ```
//! let status = joute::run(["joute", "fighters", "damage", "--atk=20", "--def=25", "--power=150"]);
//! assert_eq!(status, 0);
//! ```

#![deny(missing_docs)]

mod arguments;
mod commands;
mod context;
mod failure;
mod format;
mod input;
mod problem;

use std::ffi::OsString;

use arguments::Parsing;
use context::Context;
use problem::Problem;

/// Runs the command that `args` spell, the program's name first, on this process's standard
/// streams.
///
/// Returns the exit status: 0 on success, 1 on bad input or a failed check, 2 on wrong usage, and
/// 130 if the user interrupted a prompt or a simulation.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString>>) -> u8 {
    let args: Vec<OsString> = args.into_iter().map(Into::into).collect();
    let early = Context::before_parsing(&args);
    let outcome = match arguments::parse(early.lang, args) {
        Parsing::Run(arguments) => commands::run(&early.with(&arguments), arguments.command),
        Parsing::Show(lines) => early.output.result(&lines).map_err(Into::into),
        Parsing::Refuse(complaint) => Err(failure::Failure::Usage(complaint)),
    };
    outcome.map_or_else(|failure| failure.report(&early), |()| 0)
}
