//! The commands of `joute fighters`.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use joute_engine::{Level, MAX_BATTLES, MAX_TEAM};
use joute_fighters::fields;

use super::values::{self, number};
use super::{Match, Numbered, PlayedMatch, Simulating, Sitting, Solving, lab};

#[derive(Debug, Subcommand)]
pub(crate) enum Fighters {
    Play {
        #[command(flatten)]
        teams: PlayedMatch,
        #[command(flatten)]
        files: BattleFiles,
    },
    Gauntlet(GauntletRun),
    Battle {
        #[command(flatten)]
        teams: Match,
        #[command(flatten)]
        files: BattleFiles,
        #[command(flatten)]
        numbered: Numbered,
    },
    Odds {
        #[command(flatten)]
        teams: Match,
        #[command(flatten)]
        files: BattleFiles,
        #[command(flatten)]
        options: Solving,
    },
    Simulate {
        #[command(flatten)]
        teams: Match,
        #[command(flatten)]
        files: BattleFiles,
        #[command(flatten)]
        options: Simulating,
    },

    Balance(lab::FightersBalance),
    Tune(lab::Tune),
    Sweep(lab::Sweep),
    Equip(lab::Equip),
    Arena(Ladder),
    Artefacts {
        #[arg(value_name = "FILE")]
        file: Option<PathBuf>,
        #[command(flatten)]
        rules: RulesFile,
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
    #[arg(long, value_name = "ELEMENT", requires = "element")]
    pub(crate) aura: Option<String>,
    #[arg(long, value_name = "ELEMENT")]
    pub(crate) element: Option<String>,
    #[command(flatten)]
    pub(crate) rules: RulesFile,
}

#[derive(Debug, Default, Args)]
pub(crate) struct BattleFiles {
    #[command(flatten)]
    pub(crate) rules: RulesFile,
    #[arg(long, value_name = "FILE")]
    pub(crate) artefacts: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub(crate) struct Ladder {
    #[arg(long, value_name = "FILE")]
    pub(crate) roster: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) rules: RulesFile,
    #[arg(long, value_name = "NAMES")]
    pub(crate) without: Option<String>,
    #[arg(long, value_name = "N", default_value = "4", hide_default_value = true, value_parser = values::whole(1, MAX_TEAM as u64))]
    pub(crate) team_size: u64,
    #[arg(long, value_name = "N", value_parser = values::whole(1, MAX_BATTLES))]
    pub(crate) battles: Option<u64>,
    #[arg(long, value_name = "LEVEL", value_parser = values::challenger)]
    pub(crate) level: Option<Level>,
}

#[derive(Debug, Default, Args)]
pub(crate) struct GauntletRun {
    #[arg(long, value_name = "FILE")]
    pub(crate) roster: Option<PathBuf>,
    #[arg(long, value_name = "NAMES")]
    pub(crate) team: Option<String>,
    #[command(flatten)]
    pub(crate) files: BattleFiles,
    #[command(flatten)]
    pub(crate) sitting: Sitting,
}
