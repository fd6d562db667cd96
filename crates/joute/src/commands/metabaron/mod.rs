//! The commands of `joute metabaron` that ask questions or write a document.

mod advance;
mod creator;
mod export;
mod fight;

use joute_api::Entry;

use crate::command::Command;

pub(super) fn commands() -> Vec<Command> {
    vec![
        Command::own("metabaron new", creator::new),
        Command::own("metabaron edit", creator::edit),
        Command::own("metabaron advance", advance::run),
        Command::own("metabaron export", export::run),
        Command::own("metabaron fight", fight::run),
        import(),
    ]
}

/// Pasted text is for the pages: a shell has files and pipes.
fn import() -> Command {
    let entry = Entry::named("metabaron import").expect("it is in the table of uses");
    let mut command = Command::of_use(entry).without(&["text"]);
    for field in &mut command.fields {
        field.is_required |= field.is_positional;
    }
    command
}
