//! The options of odds, simulations and dice.

use std::ops::Range;

use clap::{Args, Subcommand};
use joute_dice::Wild;
use joute_engine::MAX_BATTLES;

use super::values;

#[derive(Debug, Args)]
pub(crate) struct Solving {
    #[arg(long)]
    pub(crate) exact: bool,
    #[arg(long, value_name = "N", value_parser = values::whole(1, 10_000_000_000))]
    pub(crate) budget: Option<u64>,
}

#[derive(Debug, Args)]
pub(crate) struct Simulating {
    #[arg(long, value_name = "N", value_parser = values::whole(1, MAX_BATTLES), conflicts_with = "range")]
    pub(crate) battles: Option<u64>,
    #[arg(long, value_name = "P%", value_parser = values::precision)]
    pub(crate) precision: Option<f64>,
    #[arg(long, value_name = "A..B", value_parser = values::range)]
    pub(crate) range: Option<Range<u64>>,
    #[arg(long)]
    pub(crate) detail: bool,
}

#[derive(Debug, Args)]
pub(crate) struct Numbered {
    #[arg(long, value_name = "K", value_parser = values::whole(0, MAX_BATTLES - 1))]
    pub(crate) number: Option<u64>,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Dice {
    Roll(Throw),
    Odds {
        #[command(flatten)]
        throw: Throw,
        #[arg(long)]
        fraction: bool,
    },
}

#[derive(Debug, Args)]
pub(crate) struct Throw {
    #[arg(value_name = "DICE", value_parser = values::pool)]
    pub(crate) pool: joute_dice::Handful,
    #[arg(long, value_name = "N", value_parser = values::difficulty)]
    pub(crate) at_least: Option<u32>,
    #[arg(long, value_name = "DICE", value_parser = values::pool)]
    pub(crate) against: Option<joute_dice::Handful>,
    #[arg(long, value_name = "MODE", value_parser = values::wild)]
    pub(crate) wild: Option<Wild>,
}
