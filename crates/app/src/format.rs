//! The kinds of file that Joute reads.

use joute_fighters::Rules;
use joute_fighters::artefacts::Inventory;
use joute_files::Source;
use joute_metabaron::{Catalogue, Compendium, SHIPPED};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Roster,
    Rules,
    Artefacts,
    Warriors,
    Catalogue,
    Compendium,
    Sheet,
    #[serde(rename = "stat_blocks")]
    StatBlocks,
    Setting,
}

impl Format {
    pub const ALL: [Self; 9] = [
        Self::Roster,
        Self::Rules,
        Self::Artefacts,
        Self::Warriors,
        Self::Catalogue,
        Self::Sheet,
        Self::Compendium,
        Self::Setting,
        Self::StatBlocks,
    ];
    /// A file of more bytes than this is not worth reading in every format to tell its own.
    pub const MOST_SNIFFED: usize = 256 * 1024;

    /// What stands in when the user gives no file. Nothing does for a character.
    pub fn embedded(self) -> Source {
        match self {
            Self::Roster => {
                Source::from_text("personnages.txt", joute_fighters::Roster::EMBEDDED_TEXT)
            }
            Self::Rules => Source::from_text("rules.toml", Rules::DEFAULT_TEXT),
            Self::Artefacts => Source::from_text("artefacts.txt", Inventory::EMBEDDED_TEXT),
            Self::Warriors => {
                Source::from_text("guerriers.txt", joute_warriors::Roster::EMBEDDED_TEXT)
            }
            Self::Catalogue => Source::from_text("metabaron.txt", Catalogue::EMBEDDED_TEXT),
            Self::Compendium => Source::from_text("compendium.txt", Compendium::EMBEDDED_TEXT),
            Self::Setting => Source::from_text("setting.txt", SHIPPED[0].setting),
            Self::Sheet | Self::StatBlocks => Source::from_text("", ""),
        }
    }
}
