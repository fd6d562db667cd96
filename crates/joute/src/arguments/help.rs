//! `--help`, in the user's language.
//!
//! `help-fighters-play` describes a command and its `.example` shows it. An option is described by
//! the command's attribute of its name, or else by `option-NAME`.

use clap::{Arg, ArgAction, Command};
use joute_view::{Lang, Line, Tone, say};

pub(super) fn localise(lang: Lang, root: Command) -> Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help).global(true);
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let root =
        root.disable_help_flag(true).disable_version_flag(true).disable_help_subcommand(true);
    describe(lang, root.arg(help).arg(version).max_term_width(100), "help")
}

/// clap ends its headings with an English colon.
pub(super) fn punctuate(lang: Lang, help: &str) -> Vec<Line> {
    let line = |text: &str| match text.strip_suffix(':').filter(|_| !text.starts_with(' ')) {
        Some(heading) => Tone::Strong
            .line(say!(lang, "labelled", label = heading.trim_end(), text = "").trim_end()),
        None => text.into(),
    };
    help.lines().map(line).collect()
}

fn describe(lang: Lang, command: Command, id: &str) -> Command {
    let usage = say!(lang, "heading-usage");
    let example = lang.say(&format!("{id}.example"), []).replace('\n', "\n  ");
    command
        .about(lang.say(id, []))
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .after_help(format!("{}\n  {example}", say!(lang, "heading-example")))
        .subcommand_help_heading(say!(lang, "heading-commands"))
        .subcommand_value_name(say!(lang, "value-COMMAND"))
        .arg_required_else_help(false)
        .mut_args(|arg| describe_option(lang, arg, id))
        .mut_subcommands(|subcommand| {
            let id = format!("{id}-{}", subcommand.get_name());
            describe(lang, subcommand, &id)
        })
}

fn describe_option(lang: Lang, arg: Arg, command_id: &str) -> Arg {
    let name = arg.get_id().to_string();
    let own = lang.try_say(&format!("{command_id}.{name}"), []);
    let value_name = arg
        .get_value_names()
        .and_then(|names| lang.try_say(&format!("value-{}", names.first()?), []));
    let is_common = arg.is_global_set() || name == "version";
    let takes_value = arg.get_action().takes_values();
    let arg = arg
        .help(own.unwrap_or_else(|| lang.say(&format!("option-{name}"), [])))
        .allow_negative_numbers(takes_value);
    let arg = if is_common { arg.help_heading(say!(lang, "heading-common")) } else { arg };
    match value_name {
        Some(value_name) => arg.value_name(value_name),
        None => arg,
    }
}
