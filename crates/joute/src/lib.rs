//! Joute's command line, as a library.
//!
//! It makes a request of its arguments, and prints what comes back. It holds no rule.
//!
//! ```
//! let status = joute::run(["joute", "fighters", "damage", "--atk=20", "--def=25", "--power=150"]);
//! assert_eq!(status, 0);
//! ```

#![deny(missing_docs)]

mod arguments;
mod command;
mod commands;
mod context;
mod failure;

use std::ffi::OsString;

use arguments::Parsing;
use context::{Common, Context};
use failure::Failure;
use joute_app::Request;

/// Runs the command that `args` spell, the program's name first, on this process's standard
/// streams.
///
/// Returns the exit status: 0 on success, 1 on bad input or a failed check, 2 on wrong usage, and
/// 130 if the user interrupted a prompt or a simulation.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString>>) -> u8 {
    let args: Vec<OsString> = args.into_iter().map(Into::into).collect();
    let early = Context::before_parsing(&args);
    let signatures = commands::signatures();
    let result =
        match arguments::parse(early.lang, args.clone(), &signatures, &Common::all_fields()) {
            Parsing::Run(name, given, common) => match Common::read(&common) {
                Ok(common) => return commands::run(&early.with(common, &args), &name, given),
                Err(refusal) => Err(refusal.into()),
            },
            Parsing::Show(lines) => early.output.result(&lines).map_err(Into::into),
            Parsing::Refuse(complaint) => Err(Failure::Usage(complaint)),
        };
    result.map_or_else(|failure| early.report(failure), |()| 0)
}
