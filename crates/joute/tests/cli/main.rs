//! The real command, run as a user or a script would.

#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

mod creator;
mod fighters;
mod metabaron;
mod shell;
mod usage;
mod warriors;
