//! The options of `balance`, `tune`, `sweep` and `equip`.

use std::path::PathBuf;

use clap::Args;
use joute_engine::{Level, MAX_BATTLES, MAX_TEAM};
use joute_files::parse_hundredths;
use joute_lab::{Aim, Band, EquipOptions, SweepOptions};

use super::values::{self, BadValue, bad, one_of};
use super::{BattleFiles, Match, RulesFile};

#[derive(Debug, Args)]
pub(crate) struct Studying {
    #[arg(long, value_name = "FILE")]
    pub(crate) roster: Option<PathBuf>,
    #[arg(long = "ai", value_name = "LEVEL", value_parser = values::level)]
    pub(crate) lab_ai: Option<Level>,
    #[arg(long = "team-size", value_name = "N", value_parser = values::whole(1, MAX_TEAM as u64))]
    pub(crate) lab_team_size: Option<u64>,
    #[arg(long = "precision", value_name = "P%", value_parser = values::precision)]
    pub(crate) lab_precision: Option<f64>,
}

#[derive(Debug, Args)]
pub(crate) struct Reporting {
    #[arg(long = "html", value_name = "FILE")]
    pub(crate) lab_html: Option<PathBuf>,
    #[arg(long = "csv", conflicts_with = "json")]
    pub(crate) lab_csv: bool,
}

#[derive(Debug, Args)]
pub(crate) struct Balance {
    #[command(flatten)]
    pub(crate) study: Studying,
    #[arg(long, value_name = "A..B", value_parser = band)]
    pub(crate) fail_outside: Option<Band>,
    #[command(flatten)]
    pub(crate) report: Reporting,
}

#[derive(Debug, Args)]
pub(crate) struct FightersBalance {
    #[command(flatten)]
    pub(crate) balance: Balance,
    #[command(flatten)]
    pub(crate) rules: RulesFile,
    #[arg(long, value_name = "FILE")]
    pub(crate) against: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub(crate) struct Tune {
    #[command(flatten)]
    pub(crate) study: Studying,
    #[command(flatten)]
    pub(crate) rules: RulesFile,
    #[arg(long, value_name = "A..B", value_parser = band)]
    pub(crate) band: Option<Band>,
    #[arg(long, value_name = "NAMES")]
    pub(crate) lock: Vec<String>,
    #[arg(long, value_name = "FILE")]
    pub(crate) out: Option<PathBuf>,
    #[arg(long)]
    pub(crate) force: bool,
    #[command(flatten)]
    pub(crate) report: Reporting,
}

#[derive(Debug, Args)]
pub(crate) struct Sweep {
    #[command(flatten)]
    pub(crate) teams: Match,
    #[command(flatten)]
    pub(crate) files: BattleFiles,
    #[arg(long, value_name = "NAME")]
    pub(crate) vary: String,
    #[arg(long, value_name = "N", value_parser = hundredths)]
    pub(crate) start: Option<u32>,
    #[arg(long, value_name = "N", value_parser = hundredths)]
    pub(crate) stop: Option<u32>,
    #[arg(long, value_name = "N", value_parser = values::whole(2, SweepOptions::MAX_STEPS.into()))]
    pub(crate) steps: Option<u64>,
    #[arg(long, value_name = "N", value_parser = values::whole(1, MAX_BATTLES))]
    pub(crate) battles: Option<u64>,
    #[command(flatten)]
    pub(crate) report: Reporting,
}

#[derive(Debug, Args)]
pub(crate) struct Equip {
    #[arg(value_name = "NAME")]
    pub(crate) name: String,
    #[arg(long, value_name = "FILE")]
    pub(crate) roster: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) files: BattleFiles,
    #[arg(long, value_name = "NAME", value_parser = aim)]
    pub(crate) aim: Option<Aim>,
    #[arg(long, value_name = "N", value_parser = values::whole(1, EquipOptions::MAX_TURNS.into()))]
    pub(crate) turns: Option<u64>,
    #[arg(long, value_name = "N", value_parser = values::whole(1, EquipOptions::MAX_KEPT as u64))]
    pub(crate) best: Option<u64>,
    #[arg(long, value_name = "NAMES")]
    pub(crate) enemies: Option<String>,
    #[arg(long, value_name = "NAMES", requires = "enemies")]
    pub(crate) allies: Option<String>,
    #[arg(long = "ai", value_name = "LEVEL", value_parser = values::level, requires = "enemies")]
    pub(crate) lab_ai: Option<Level>,
    #[command(flatten)]
    pub(crate) report: Reporting,
}

fn band(text: &str) -> Result<Band, BadValue> {
    Band::parse(text).map_err(bad)
}

fn hundredths(text: &str) -> Result<u32, BadValue> {
    parse_hundredths(text, SweepOptions::MAX_VALUE).map_err(bad)
}

fn aim(text: &str) -> Result<Aim, BadValue> {
    use Aim::*;
    one_of(
        text,
        &[("damage", Damage), ("survival", Survival), ("degats", Damage), ("survie", Survival)],
    )
}
