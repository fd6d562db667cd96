//! The kinds of file that commands read.

use joute_fighters::Rules;
use joute_fighters::artefacts::Inventory;
use joute_files::Source;
use joute_metabaron::{Catalogue, Compendium, Sheet};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Format {
    Roster,
    Rules,
    Artefacts,
    Warriors,
    Catalogue,
    Compendium,
    Sheet,
    #[serde(rename = "stat_blocks")]
    StatBlocks,
}

impl Format {
    /// What stands in when the user gives no file. Nothing does for a character.
    pub(crate) fn embedded(self) -> Source {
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
            Self::Sheet | Self::StatBlocks => Source::from_text("", ""),
        }
    }

    /// Whether `source` is a sound file of this format.
    pub(crate) fn reads(self, source: &Source) -> bool {
        match self {
            Self::Roster => joute_fighters::Roster::read(source, &Rules::default()).is_ok(),
            Self::Rules => {
                Rules::read(source).is_ok_and(|_| source.lines().any(|line| line.starts_with('[')))
            }
            Self::Artefacts => Inventory::read(source, &Rules::default()).is_ok(),
            Self::Warriors => joute_warriors::Roster::read(source).is_ok(),
            Self::Catalogue => Catalogue::read(source).is_ok(),
            Self::Compendium => Compendium::read(source, &Catalogue::embedded()).is_ok(),
            Self::StatBlocks => {
                !joute_metabaron::import(source, &Catalogue::embedded()).sheets.is_empty()
            }
            Self::Sheet => Sheet::read(source, &Catalogue::embedded()).is_ok(),
        }
    }
}
