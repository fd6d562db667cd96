//! The commands of `joute metabaron` that ask questions or write a document.

mod advance;
mod creator;
mod export;
mod fight;

use crate::command::Command;

pub(super) fn commands() -> Vec<Command> {
    vec![
        Command::own("metabaron new", creator::new),
        Command::own("metabaron edit", creator::edit),
        Command::own("metabaron advance", advance::run),
        Command::own("metabaron export", export::run),
        Command::own("metabaron fight", fight::run),
    ]
}
