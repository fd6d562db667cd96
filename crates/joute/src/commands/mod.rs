//! Every command: one for each use, and those that only a terminal has.

mod installing;
mod lab;
mod menu;
mod metabaron;
mod play;
mod serve;

use joute_api::USES;
use joute_app::{Given, Request};

use crate::arguments::{Signature, described};
use crate::command::Command;
use crate::context::{Common, Context};
use crate::failure::Result;

/// Help lists the commands in this order of their first words.
const ORDER: [&str; 5] = ["fighters", "warriors", "metabaron", "rpgmaker", "dice"];

fn all() -> Vec<Command> {
    let mut commands = play::commands();
    commands.extend(metabaron::commands());
    commands.extend([
        Command::own("serve", serve::run),
        Command::own("completions", |context, request| {
            installing::completions(context, request, tree(context))
        }),
        Command::own("manual", |context, request| {
            installing::manual(context, request, tree(context))
        }),
    ]);
    let uses: Vec<_> =
        USES.iter().filter(|entry| commands.iter().all(|own| own.name != entry.name)).collect();
    commands.extend(
        uses.into_iter().map(|entry| lab::command(entry).unwrap_or_else(|| Command::of_use(entry))),
    );
    commands.sort_by_key(|command| {
        ORDER.iter().position(|word| command.name.starts_with(word)).unwrap_or(ORDER.len())
    });
    commands
}

fn tree(context: &Context) -> clap::Command {
    described(context.lang, &signatures(), &Common::all_fields())
}

pub(crate) fn signatures() -> Vec<Signature> {
    all().into_iter().map(|command| (command.name, command.fields)).collect()
}

/// Without a name, the menu. It gives the exit status.
pub(crate) fn run(context: &Context, name: &str, given: Given) -> u8 {
    let commands = all();
    let find = |name: &str| commands.iter().find(|command| command.name == name);
    let call = |context: &Context, name: &str, mut given: Given| -> Result {
        let command = find(name).expect("the menu and the arguments name known commands");
        if let Some(seed) =
            context.common.seed.filter(|_| command.fields.iter().any(|field| field.name == "seed"))
        {
            given.insert("seed".into(), seed.0.into());
        }
        (command.run)(context, given)
    };
    let context = &Context {
        fields: find(name).map(|command| command.fields.clone()).unwrap_or_default(),
        ..context.clone()
    };
    let result =
        if name.is_empty() { menu::run(context, &call) } else { call(context, name, given) };
    result.map_or_else(|failure| context.report(failure), |()| 0)
}
