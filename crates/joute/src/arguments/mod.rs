//! The commands and their options. Their help is in the message files, under `help-` and `option-`.

mod battles;
mod fighters;
mod help;
pub(crate) mod lab;
mod metabaron;
mod odds;
mod usage;
pub(crate) mod values;
mod warriors;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use joute_files::Encoding;
use joute_terminal::ColorChoice;
use joute_view::problems::Complaint;
use joute_view::{Lang, Line};

pub(crate) use self::battles::*;
pub(crate) use self::fighters::*;
pub(crate) use self::metabaron::*;
pub(crate) use self::odds::{Dice, Numbered, Simulating, Solving, Throw};
pub(crate) use self::warriors::Warriors;
use crate::format::Format;

pub(crate) enum Parsing {
    Run(Box<Arguments>),
    /// Help, or the version.
    Show(Vec<Line>),
    Refuse(Complaint),
}

/// Every command and option, with its help.
pub(crate) fn described(lang: Lang) -> clap::Command {
    help::localise(lang, Arguments::command())
}

pub(crate) fn parse(lang: Lang, mut args: Vec<OsString>) -> Parsing {
    // `joute help fighters`, maybe after `--lang fr`.
    let first_word = if args.get(1).is_some_and(|word| word == "--lang") { 3 } else { 1 };
    if args.get(first_word).is_some_and(|word| word == "help" || word == "aide") {
        args.remove(first_word);
        args.push("--help".into());
    }
    let mut command = described(lang);
    match command
        .try_get_matches_from_mut(&args)
        .and_then(|matches| Arguments::from_arg_matches(&matches))
    {
        Ok(arguments) => Parsing::Run(Box::new(arguments)),
        Err(error)
            if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) =>
        {
            Parsing::Show(help::punctuate(lang, &error.render().to_string()))
        }
        Err(error) => Parsing::Refuse(usage::complaint(lang, &error, &command, &args)),
    }
}

#[derive(Debug, Parser)]
#[command(name = "joute", bin_name = "joute", version)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[arg(long)]
    pub(crate) plain: bool,
    #[command(flatten)]
    pub(crate) common: Common,
}

#[derive(Debug, Args)]
pub(crate) struct Common {
    #[arg(long, global = true)]
    pub(crate) json: bool,
    #[arg(long, global = true, value_name = "N", value_parser = values::whole(0, u64::MAX))]
    pub(crate) seed: Option<u64>,
    #[arg(long, global = true, value_name = "fr|en", value_parser = values::lang)]
    lang: Option<Lang>,
    #[arg(long, global = true, value_name = "WHEN", value_parser = values::color)]
    color: Option<ColorChoice>,
    #[arg(long, global = true, value_name = "N", value_parser = values::whole(1, 1_024))]
    pub(crate) threads: Option<u64>,
    #[arg(long, global = true, value_name = "LABEL", value_parser = values::encoding)]
    pub(crate) encoding: Option<Encoding>,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    #[command(subcommand)]
    Fighters(Fighters),
    #[command(subcommand)]
    Warriors(Warriors),
    #[command(subcommand)]
    Metabaron(Metabaron),
    #[command(subcommand)]
    Dice(Dice),
    Games {
        #[arg(long)]
        clear: bool,
    },
    Resume {
        #[arg(value_name = "FILE")]
        file: Option<PathBuf>,
        #[arg(long)]
        plain: bool,
    },
    Replay {
        #[arg(value_name = "FILE")]
        file: PathBuf,
        #[arg(long)]
        plain: bool,
    },
    Serve {
        #[arg(long, value_name = "N", value_parser = values::whole(0, u16::MAX.into()))]
        port: Option<u64>,
        #[arg(long, value_name = "FOLDER")]
        dir: Option<PathBuf>,
        #[arg(long)]
        no_open: bool,
    },
    Template {
        #[arg(value_name = "NAME", value_parser = values::template)]
        name: Format,
    },
    Completions {
        #[arg(value_name = "SHELL", value_parser = values::shell)]
        shell: clap_complete::Shell,
    },
    Manual {
        #[arg(long, value_name = "FOLDER")]
        out: PathBuf,
    },
}
