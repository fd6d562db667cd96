//! The commands and their options. Their help is in the message files, under `help-` and `option-`.

mod help;
mod odds;
mod usage;
pub(crate) mod values;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use joute_dice::DiceCode;
use joute_engine::{Level, Side};
use joute_fighters::fields;
use joute_terminal::ColorChoice;
use joute_view::problems::Complaint;
use joute_view::{Lang, Line};
use joute_warriors::{Characteristic, Vectors};

pub(crate) use self::odds::{Dice, Numbered, Simulating, Solving, Throw};
use self::values::{Player, number};
use crate::format::Format;

pub(crate) enum Parsing {
    Run(Box<Arguments>),
    /// Help, or the version.
    Show(Vec<Line>),
    Refuse(Complaint),
}

pub(crate) fn parse(lang: Lang, mut args: Vec<OsString>) -> Parsing {
    // `joute help fighters`, maybe after `--lang fr`.
    let first_word = if args.get(1).is_some_and(|word| word == "--lang") { 3 } else { 1 };
    if args.get(first_word).is_some_and(|word| word == "help" || word == "aide") {
        args.remove(first_word);
        args.push("--help".into());
    }
    let mut command = help::localise(lang, Arguments::command());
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
    Template {
        #[arg(value_name = "NAME", value_parser = values::template)]
        name: Format,
    },
}

#[derive(Debug, Subcommand)]
pub(crate) enum Fighters {
    Play {
        #[command(flatten)]
        teams: PlayedMatch,
        #[command(flatten)]
        rules: RulesFile,
    },
    Battle {
        #[command(flatten)]
        teams: Match,
        #[command(flatten)]
        rules: RulesFile,
        #[command(flatten)]
        numbered: Numbered,
    },
    Odds {
        #[command(flatten)]
        teams: Match,
        #[command(flatten)]
        rules: RulesFile,
        #[command(flatten)]
        options: Solving,
    },
    Simulate {
        #[command(flatten)]
        teams: Match,
        #[command(flatten)]
        rules: RulesFile,
        #[command(flatten)]
        options: Simulating,
    },

    Check {
        #[arg(value_name = "FILE")]
        file: Option<PathBuf>,
        #[command(flatten)]
        rules: RulesFile,
    },
    Damage(Damage),
}

#[derive(Debug, Default, Args)]
pub(crate) struct RulesFile {
    #[arg(long, value_name = "FILE")]
    pub(crate) rules: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub(crate) struct Damage {
    #[arg(long, value_name = "N", value_parser = number(fields::ATTACK))]
    pub(crate) atk: u32,
    #[arg(long, value_name = "N", value_parser = number(fields::DEFENSE))]
    pub(crate) def: u32,
    #[arg(long, value_name = "N", value_parser = number(fields::POWER))]
    pub(crate) power: u32,
    #[arg(long, value_name = "N", value_parser = number(fields::CRIT_DAMAGE))]
    pub(crate) crit: Option<u32>,
    #[arg(long, value_name = "ELEMENT")]
    pub(crate) aura: Option<String>,
    #[arg(long, value_name = "ELEMENT")]
    pub(crate) element: Option<String>,
    #[command(flatten)]
    pub(crate) rules: RulesFile,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Warriors {
    Play {
        #[command(flatten)]
        teams: PlayedMatch,
        #[arg(long)]
        duel: bool,
    },
    Battle {
        #[command(flatten)]
        teams: Match,
        #[arg(long)]
        duel: bool,
        #[command(flatten)]
        numbered: Numbered,
    },
    Odds {
        #[command(flatten)]
        teams: Match,
        #[arg(long)]
        duel: bool,
        #[command(flatten)]
        options: Solving,
    },
    Simulate {
        #[command(flatten)]
        teams: Match,
        #[arg(long)]
        duel: bool,
        #[command(flatten)]
        options: Simulating,
        #[arg(long, value_name = "NAME", value_parser = values::vectors)]
        vectors: Option<Vectors>,
    },

    Check {
        #[arg(value_name = "FILE")]
        file: Option<PathBuf>,
    },
    Stats {
        #[arg(long, value_name = "FILE")]
        roster: Option<PathBuf>,
        #[arg(long, value_name = "NAME")]
        team: Option<String>,
        #[arg(long, value_name = "NAME", value_parser = values::characteristic)]
        on: Option<Characteristic>,
    },
}

#[derive(Debug, Args)]
pub(crate) struct Match {
    #[arg(long, value_name = "FILE")]
    pub(crate) roster: Option<PathBuf>,
    #[arg(long, value_name = "NAMES")]
    pub(crate) left: String,
    #[arg(long, value_name = "NAMES")]
    pub(crate) right: String,
    #[arg(long, value_name = "LEVEL", value_parser = values::level)]
    pub(crate) left_ai: Option<Level>,
    #[arg(long, value_name = "LEVEL", value_parser = values::level)]
    pub(crate) right_ai: Option<Level>,
    #[arg(long, value_name = "SIDE", value_parser = values::side)]
    pub(crate) first: Option<Side>,
}

// As `Match`, but teams left out are asked for, and people may play.
#[derive(Debug, Default, Args)]
pub(crate) struct PlayedMatch {
    #[arg(long, value_name = "FILE")]
    pub(crate) roster: Option<PathBuf>,
    #[arg(long, value_name = "NAMES")]
    pub(crate) left: Option<String>,
    #[arg(long, value_name = "NAMES")]
    pub(crate) right: Option<String>,
    #[arg(long = "left-ai", value_name = "LEVEL", value_parser = values::player)]
    pub(crate) left_player: Option<Player>,
    #[arg(long = "right-ai", value_name = "LEVEL", value_parser = values::player)]
    pub(crate) right_player: Option<Player>,
    #[arg(long, value_name = "SIDE", value_parser = values::side)]
    pub(crate) first: Option<Side>,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Metabaron {
    New {
        #[command(flatten)]
        data: CatalogueFile,
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
        #[arg(long)]
        plain: bool,
    },
    Edit {
        #[command(flatten)]
        sheet: SheetFile,
        #[command(flatten)]
        totals: GivenTotals,
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
        #[arg(long)]
        plain: bool,
    },
    Check {
        #[command(flatten)]
        sheet: SheetFile,
        #[command(flatten)]
        totals: GivenTotals,
    },
    Show(SheetFile),
    Random {
        #[command(flatten)]
        data: CatalogueFile,
        #[command(flatten)]
        totals: GivenTotals,
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
}

#[derive(Debug, Default, Args)]
pub(crate) struct CatalogueFile {
    #[arg(long, value_name = "FILE")]
    pub(crate) data: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub(crate) struct SheetFile {
    #[arg(value_name = "SHEET")]
    pub(crate) sheet: PathBuf,
    #[command(flatten)]
    pub(crate) data: CatalogueFile,
}

#[derive(Debug, Default, Args)]
pub(crate) struct GivenTotals {
    #[arg(long, value_name = "DICE", value_parser = values::dice)]
    pub(crate) tpa: Option<DiceCode>,
    #[arg(long, value_name = "DICE", value_parser = values::dice)]
    pub(crate) tpc: Option<DiceCode>,
}
