//! The commands of `joute fighters`.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use joute_fighters::fields;

use super::values::number;
use super::{Match, Numbered, PlayedMatch, Simulating, Solving};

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
