//! The commands of `joute metabaron`.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use joute_dice::{DiceCode, Modifier, Wild};
use joute_engine::{MAX_BATTLES, Side};
use joute_metabaron::{POINTS, Wound};
use joute_view::metabaron::Paper;

use super::Solving;
use super::values::{self, bad, one_of};

#[derive(Debug, Subcommand)]
pub(crate) enum Metabaron {
    New(Creating),
    Edit {
        #[arg(value_name = "SHEET")]
        sheet: PathBuf,
        #[command(flatten)]
        creating: Creating,
        #[command(flatten)]
        changes: Changes,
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
        making: Making,
        #[arg(long, value_name = "N", value_parser = values::whole(1, 100_000))]
        count: Option<u64>,
    },
    Roll(Trying),
    Odds(Trying),
    Advance(Advancing),
    Export(Exporting),
    Fight(Fighting),
    Party(SheetFiles),
    Import {
        #[arg(value_name = "FILE")]
        file: PathBuf,
        #[command(flatten)]
        data: CatalogueFile,
        #[arg(long, value_name = "FOLDER")]
        out: Option<PathBuf>,
    },
}

#[derive(Debug, Default, Args)]
pub(crate) struct CatalogueFile {
    #[arg(long, value_name = "FILE")]
    pub(crate) data: Option<PathBuf>,
}

#[derive(Debug, Default, Args)]
pub(crate) struct CompendiumFile {
    #[arg(long, value_name = "FILE")]
    pub(crate) compendium: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub(crate) struct SheetFile {
    #[arg(value_name = "SHEET")]
    pub(crate) sheet: PathBuf,
    #[command(flatten)]
    pub(crate) data: CatalogueFile,
}

#[derive(Debug, Args)]
pub(crate) struct SheetFiles {
    #[arg(value_name = "SHEET", required = true)]
    pub(crate) sheets: Vec<PathBuf>,
    #[command(flatten)]
    pub(crate) data: CatalogueFile,
}

#[derive(Clone, Copy, Debug, Default, Args)]
pub(crate) struct GivenTotals {
    #[arg(long, value_name = "DICE", value_parser = values::dice)]
    pub(crate) tpa: Option<DiceCode>,
    #[arg(long, value_name = "DICE", value_parser = values::dice)]
    pub(crate) tpc: Option<DiceCode>,
}

#[derive(Debug, Default, Args)]
pub(crate) struct Making {
    #[command(flatten)]
    pub(crate) totals: GivenTotals,
    #[arg(long, value_name = "NAME")]
    pub(crate) archetype: Option<String>,
    #[arg(long, value_name = "FILE")]
    pub(crate) out: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) data: CatalogueFile,
    #[command(flatten)]
    pub(crate) compendium: CompendiumFile,
}

#[derive(Debug, Default, Args)]
pub(crate) struct Creating {
    #[command(flatten)]
    pub(crate) making: Making,
    #[arg(long)]
    pub(crate) resume: bool,
    #[arg(long)]
    pub(crate) plain: bool,
}

#[derive(Debug, Default, PartialEq, Eq, Args)]
#[group(multiple = true, conflicts_with_all = ["tpa", "tpc", "archetype", "resume"])]
pub(crate) struct Changes {
    #[arg(long, value_name = "LEVEL", value_parser = wound)]
    pub(crate) wound: Option<Wound>,
    #[arg(long, value_name = "N", value_parser = values::number(POINTS))]
    pub(crate) amarax: Option<u32>,
    #[arg(long, value_name = "TEXT")]
    pub(crate) add: Vec<String>,
    #[arg(long, value_name = "NAME")]
    pub(crate) remove: Vec<String>,
    #[arg(long, value_name = "TEXT")]
    pub(crate) note: Vec<String>,
}

fn wound(text: &str) -> Result<Wound, values::BadValue> {
    Wound::parse(text).map_err(bad)
}

#[derive(Debug, Args)]
pub(crate) struct Trying {
    #[command(flatten)]
    pub(crate) sheet: SheetFile,
    #[arg(value_name = "SKILL")]
    pub(crate) skill: String,
    #[arg(long, visible_alias = "difficulty", value_name = "N")]
    #[arg(value_parser = values::difficulty)]
    pub(crate) at_least: Option<u32>,
    #[arg(long, value_name = "DICE", allow_hyphen_values = true)]
    #[arg(value_parser = |text: &str| text.parse::<Modifier>().map_err(bad))]
    pub(crate) modifier: Vec<Modifier>,
    #[arg(long, value_name = "LEVEL", value_parser = wound)]
    pub(crate) wound: Option<Wound>,
    #[arg(long)]
    pub(crate) fate: bool,
    #[arg(long, value_name = "MODE", value_parser = values::wild)]
    pub(crate) wild: Option<Wild>,
    #[arg(long, value_name = "SHEET")]
    pub(crate) against: Option<PathBuf>,
    #[arg(long, value_name = "SKILL", requires = "against")]
    pub(crate) against_skill: Option<String>,
}

#[derive(Debug, Args)]
pub(crate) struct Advancing {
    #[command(flatten)]
    pub(crate) sheet: SheetFile,
    #[arg(value_name = "SKILL")]
    pub(crate) skill: Option<String>,
    #[arg(long, value_name = "DICE", value_parser = values::dice, requires = "skill")]
    pub(crate) by: Option<DiceCode>,
    #[arg(long, value_name = "N", value_parser = values::whole(1, POINTS.max.into()))]
    pub(crate) award: Option<u64>,
    #[arg(long, value_name = "TEXT", requires = "award")]
    pub(crate) reason: Option<String>,
    #[arg(long, conflicts_with_all = ["skill", "award"])]
    pub(crate) undo: bool,
    #[arg(long)]
    pub(crate) dry_run: bool,
    #[arg(long)]
    pub(crate) yes: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Document {
    Pdf,
    Markdown,
    Json,
    StatBlock,
}

const DOCUMENTS: [(&str, Document); 4] = [
    ("pdf", Document::Pdf),
    ("markdown", Document::Markdown),
    ("json", Document::Json),
    ("stat-block", Document::StatBlock),
];

#[derive(Debug, Args)]
pub(crate) struct Exporting {
    #[command(flatten)]
    pub(crate) sheets: SheetFiles,
    #[arg(long, value_name = "FORMAT", value_parser = |text: &str| one_of(text, &DOCUMENTS))]
    pub(crate) to: Document,
    #[arg(long, value_name = "a4|letter", value_parser = |text: &str| one_of(text, &Paper::NAMED))]
    pub(crate) paper: Option<Paper>,
    #[arg(long, value_name = "FILE")]
    pub(crate) out: Option<PathBuf>,
    #[arg(long)]
    pub(crate) force: bool,
}

#[derive(Debug, Args)]
pub(crate) struct Fighting {
    #[arg(long, value_name = "SHEETS", required = true, num_args = 1..)]
    pub(crate) left: Vec<String>,
    #[arg(long, value_name = "SHEETS", required = true, num_args = 1..)]
    pub(crate) right: Vec<String>,
    #[arg(long, value_name = "SIDE", value_parser = values::side, value_delimiter = ',')]
    pub(crate) dodge: Vec<Side>,
    #[arg(long, conflicts_with_all = ["narrate", "battles", "exact", "budget"])]
    pub(crate) even: bool,
    #[arg(long, conflicts_with_all = ["battles", "exact", "budget"])]
    pub(crate) narrate: bool,
    #[arg(long, value_name = "N", value_parser = values::whole(1, MAX_BATTLES), conflicts_with = "exact")]
    pub(crate) battles: Option<u64>,
    #[command(flatten)]
    pub(crate) solving: Solving,
    #[command(flatten)]
    pub(crate) data: CatalogueFile,
    #[command(flatten)]
    pub(crate) compendium: CompendiumFile,
}
