//! The commands of `joute metabaron`.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use joute_dice::DiceCode;

use super::values;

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
