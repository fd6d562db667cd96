//! Wrong usage, in the user's language.

use std::ffi::OsString;
use std::path::Path;

use clap::Command;
use clap::error::{ContextKind, ContextValue, Error, ErrorKind};
use joute_files::{excerpt, nearest};
use joute_view::problems::Complaint;
use joute_view::{Lang, say};

pub(super) fn complaint(lang: Lang, error: &Error, root: &Command, args: &[OsString]) -> Complaint {
    let (command, path) = deepest(root, args);
    let context = |kind| error.get(kind).map(ContextValue::to_string).unwrap_or_default();
    let argument = context(ContextKind::InvalidArg);
    let option = excerpt(argument.split(" <").next().unwrap_or_default());
    let commands: Vec<_> = command.get_subcommands().map(Command::get_name).collect();
    let see_help =
        |message| Complaint::new(message).with_fix(say!(lang, "see-help", command = &path));

    match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let word = context(ContextKind::InvalidSubcommand);
            see_help(say!(
                lang,
                "unknown-command",
                word = excerpt(&word),
                commands = commands.join(", ")
            ))
            .suggesting(lang, nearest(&word, commands))
        }
        ErrorKind::MissingSubcommand => {
            see_help(say!(lang, "missing-command", command = &path, commands = commands.join(", ")))
        }
        ErrorKind::UnknownArgument if !option.starts_with('-') => {
            let takes_roster = command.get_arguments().any(|known| known.get_id() == "roster");
            let fix = if takes_roster && Path::new(&option).extension().is_some() {
                say!(lang, "mind-roster", file = &option)
            } else {
                say!(lang, "mind-spaces")
            };
            Complaint::new(say!(lang, "unknown-argument", argument = &option)).with_fix(fix)
        }
        ErrorKind::UnknownArgument => {
            let options = command.get_arguments().filter_map(|known| known.get_long());
            let close =
                nearest(option.trim_start_matches('-'), options).map(|name| format!("--{name}"));
            see_help(say!(lang, "unknown-argument", argument = &option)).suggesting(lang, close)
        }
        ErrorKind::MissingRequiredArgument => {
            see_help(say!(lang, "missing-arguments", arguments = argument))
        }
        ErrorKind::ArgumentConflict => see_help(say!(lang, "repeated-argument", argument = option)),
        ErrorKind::InvalidValue => see_help(say!(lang, "missing-value", argument = option)),
        ErrorKind::TooManyValues => see_help(say!(lang, "needless-value", argument = option)),
        _ => see_help(say!(lang, "unreadable-arguments")),
    }
}

/// The last command that the arguments name, and how it is called.
fn deepest<'c>(root: &'c Command, args: &[OsString]) -> (&'c Command, String) {
    args.iter().skip(1).fold((root, root.get_name().to_owned()), |(command, path), word| {
        match command.find_subcommand(word) {
            Some(next) => (next, format!("{path} {}", next.get_name())),
            None => (command, path),
        }
    })
}
