//! From a command line to a request. Flags are made from the requests' fields, and their help is in
//! the message files, under `help-` and `option-`.

mod help;
mod usage;

use std::ffi::OsString;

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use joute_app::{Field, Given, Kind};
use joute_view::problems::Complaint;
use joute_view::{Lang, Line};
use serde_json::Value;

/// A command's words after `joute`, and its fields.
pub(crate) type Signature = (&'static str, Vec<Field>);

pub(crate) enum Parsing {
    /// The command's words, its fields, and those that every command takes.
    Run(String, Given, Given),
    /// Help, or the version.
    Show(Vec<Line>),
    Refuse(Complaint),
}

/// What the command line calls a field.
pub(crate) fn spelling(field: &Field) -> String {
    match (field.is_positional, field.is_required) {
        (true, true) => format!("<{}>", field.label),
        (true, false) => format!("[{}]", field.label),
        (false, _) => format!("--{}", field.name.replace('_', "-")),
    }
}

fn argument(field: &Field) -> Arg {
    let named = Arg::new(field.name).required(field.is_required);
    let named = if field.is_positional { named } else { named.long(field.name.replace('_', "-")) };
    let named = named.visible_aliases(field.alias);
    if field.kind == Kind::Flag {
        return named.action(ArgAction::SetTrue);
    }
    let action = if field.is_list { ArgAction::Append } else { ArgAction::Set };
    let valued = named.action(action).value_name(field.label).value_parser(value_parser!(OsString));
    let valued = if matches!(field.kind, Kind::File | Kind::Folder) {
        valued.value_hint(clap::ValueHint::AnyPath)
    } else {
        valued
    };
    // A modifier such as -1D starts as a flag does.
    let valued = valued.allow_hyphen_values(field.may_start_with_dash);
    let valued = valued.value_delimiter(field.has_commas.then_some(','));
    if field.is_spread || (field.is_list && field.is_positional) {
        valued.num_args(1..)
    } else {
        valued
    }
}

/// Every command and option, with its help. `--plain` before any command is the menu's.
pub(crate) fn described(lang: Lang, commands: &[Signature], common: &[Field]) -> Command {
    let root = Command::new("joute").bin_name("joute").version(env!("CARGO_PKG_VERSION"));
    let root = root.args(common.iter().map(|field| argument(field).global(field.name != "plain")));
    let add = |root: Command, (name, fields): &Signature| {
        let own = fields.iter().filter(|field| {
            field.name == "plain" || common.iter().all(|other| other.name != field.name)
        });
        let leaf = |name: &'static str| Command::new(name).args(own.map(argument));
        let Some((group, name)) = name.split_once(' ') else { return root.subcommand(leaf(name)) };
        let is_new = root.find_subcommand(group).is_none();
        let root = if is_new {
            root.subcommand(Command::new(group).subcommand_required(true))
        } else {
            root
        };
        root.mut_subcommand(group, |group| group.subcommand(leaf(name)))
    };
    help::localise(lang, commands.iter().fold(root, add))
}

pub(crate) fn parse(
    lang: Lang,
    mut args: Vec<OsString>,
    commands: &[Signature],
    common: &[Field],
) -> Parsing {
    // `joute help fighters`, maybe after `--lang fr`.
    let first_word = if args.get(1).is_some_and(|word| word == "--lang") { 3 } else { 1 };
    if args.get(first_word).is_some_and(|word| word == "help" || word == "aide") {
        args.remove(first_word);
        args.push("--help".into());
    }
    // Describing the commands of other games would take a tenth of a short run.
    let is_named = |(name, _): &&Signature| {
        args.get(1).is_some_and(|it| name.split(' ').next() == it.to_str())
    };
    let named: Vec<_> = commands.iter().filter(is_named).cloned().collect();
    let mut command = described(lang, if named.is_empty() { commands } else { &named }, common);
    match command.try_get_matches_from_mut(&args) {
        Ok(root) => {
            let levels: Vec<_> =
                std::iter::successors(root.subcommand(), |(_, matches)| matches.subcommand())
                    .collect();
            let name = levels.iter().map(|(word, _)| *word).collect::<Vec<_>>().join(" ");
            let fields =
                commands.iter().find(|(own, _)| *own == name).map_or(&[][..], |(_, fields)| fields);
            Parsing::Run(
                name,
                given(levels.last().map_or(&root, |(_, matches)| matches), fields),
                given(&root, common),
            )
        }
        Err(error)
            if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) =>
        {
            Parsing::Show(help::punctuate(lang, &error.render().to_string()))
        }
        Err(error) => Parsing::Refuse(usage::complaint(lang, &error, &command, &args)),
    }
}

fn given(matches: &ArgMatches, fields: &[Field]) -> Given {
    let value = |field: &Field| -> Option<Value> {
        if field.kind == Kind::Flag {
            return matches.get_flag(field.name).then_some(true.into());
        }
        let mut texts =
            matches.get_many::<OsString>(field.name)?.map(|text| text.to_string_lossy());
        if field.is_list { Some(texts.collect()) } else { texts.next().map(Into::into) }
    };
    fields.iter().filter_map(|field| Some((field.name.to_owned(), value(field)?))).collect()
}
