//! Who fights whom, in either battle game.

use std::path::PathBuf;

use clap::Args;
use joute_engine::{Level, Side};

use super::values::{self, Player};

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
    #[command(flatten)]
    pub(crate) sitting: Sitting,
    /// From the menu: both teams are drawn, with no question.
    #[arg(skip)]
    pub(crate) is_quick: bool,
}

// How a new game is shown and kept.
#[derive(Debug, Default, Args)]
pub(crate) struct Sitting {
    #[arg(long, value_name = "FILE")]
    pub(crate) save: Option<PathBuf>,
    #[arg(long)]
    pub(crate) plain: bool,
}
