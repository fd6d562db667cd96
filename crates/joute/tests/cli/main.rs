//! The real command, run as a user or a script would.

#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

mod creator;
mod dice;
mod fighters;
mod lab;
mod metabaron;
mod odds;
mod play;
#[cfg(unix)]
mod screen;
mod serve;
mod shell;
mod table;
mod usage;
mod warriors;
