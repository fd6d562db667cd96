//! What each command does.

mod battles;
mod fighters;
mod menu;
mod metabaron;
mod warriors;

use joute_view::Line;
use serde_json::json;

use crate::arguments::Command;
use crate::arguments::values::Template;
use crate::context::Context;
use crate::failure::Outcome;

pub(crate) fn run(context: &Context, command: Option<Command>) -> Outcome {
    match command {
        None => menu::run(context),
        Some(Command::Fighters(command)) => fighters::run(context, command),
        Some(Command::Warriors(command)) => warriors::run(context, command),
        Some(Command::Metabaron(command)) => metabaron::run(context, command),
        Some(Command::Template { name }) => template(context, name),
    }
}

fn template(context: &Context, name: Template) -> Outcome {
    let text = match name {
        Template::Roster => joute_fighters::Roster::EMBEDDED_TEXT,
        Template::Rules => joute_fighters::Rules::DEFAULT_TEXT,
        Template::Warriors => joute_warriors::Roster::EMBEDDED_TEXT,
        Template::Catalogue => joute_metabaron::Catalogue::EMBEDDED_TEXT,
    };
    context.answer(|| json!({ "text": text }), || text.lines().map(Line::from).collect())
}
