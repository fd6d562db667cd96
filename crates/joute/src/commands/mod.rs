//! What each command does.

mod arena;
mod battles;
mod dice;
mod fighters;
mod installing;
mod lab;
mod menu;
mod metabaron;
mod odds;
mod play;
mod serve;
mod warriors;

use joute_view::Line;
use serde_json::json;

use crate::arguments::Command;
use crate::context::Context;
use crate::failure::Outcome;
use crate::format::Format;

pub(crate) fn run(context: &Context, command: Option<Command>) -> Outcome {
    match command {
        None => menu::run(context),
        Some(Command::Fighters(command)) => fighters::run(context, command),
        Some(Command::Warriors(command)) => warriors::run(context, command),
        Some(Command::Metabaron(command)) => metabaron::run(context, command),
        Some(Command::Dice(command)) => dice::run(context, command),
        Some(Command::Resume { file, plain }) => play::resume(context, file, plain),
        Some(Command::Games { clear }) => play::games(context, clear),
        Some(Command::Replay { file, plain }) => play::replay(context, &file, plain),
        Some(Command::Serve { port, dir, no_open }) => {
            serve::run(context, port.map(|port| port as u16), dir, !no_open)
        }
        Some(Command::Template { name }) => template(context, name),
        Some(Command::Completions { shell }) => installing::completions(context, shell),
        Some(Command::Manual { out }) => installing::manual(context, &out),
    }
}

fn template(context: &Context, format: Format) -> Outcome {
    let source = format.embedded();
    context.answer(|| json!({ "text": source.text() }), || source.lines().map(Line::from))
}
