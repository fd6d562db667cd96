//! The real command, run as a user or a script would.

#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

mod creator;
mod dice;
mod drafts;
mod encodings;
mod encounters;
mod fighters;
mod folder;
mod lab;
#[cfg(unix)]
mod load;
#[cfg(unix)]
mod manual;
mod metabaron;
mod odds;
mod own_rules;
mod play;
mod promises;
mod rpgmaker;
mod saves;
#[cfg(unix)]
mod screen;
mod serve;
mod server;
mod settings;
mod shell;
mod stored;
mod table;
mod usage;
mod warriors;
