//! The commands of `joute warriors`.

use std::path::PathBuf;

use clap::Subcommand;
use joute_warriors::{Characteristic, Vectors};

use super::{Match, Numbered, PlayedMatch, Simulating, Solving, lab, values};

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

    Balance(lab::Balance),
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
