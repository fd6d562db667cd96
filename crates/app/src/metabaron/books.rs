//! What characters are made from: a setting, its catalogue and its compendium.

use joute_dice::DiceCode;
pub use joute_metabaron::Books;
use joute_metabaron::{Entry, Rank, Record};
use schemars::JsonSchema;
use serde::Serialize;

use super::shelf::Shelf;
use crate::values::File;
use crate::{Context, Response, Result, Use, request};

request! {
    /// For the uses that look no weapon and no archetype up.
    #[derive(Default)]
    pub struct CatalogueFile {
        data: Option<File>,
        setting: Option<String> => label("SETTING"),
    }

    #[derive(Default)]
    pub struct BookFiles {
        catalogue: CatalogueFile,
        compendium: Option<File>,
    }
}

impl CatalogueFile {
    /// The books of a new character.
    pub fn load(&self, context: &mut Context) -> Result<Books> {
        Shelf::from(self).load(context)
    }
}

impl BookFiles {
    pub fn of_setting(setting: Option<String>) -> Self {
        Self { catalogue: CatalogueFile { data: None, setting }, compendium: None }
    }

    /// The books of a new character.
    pub fn load(&self, context: &mut Context) -> Result<Books> {
        Shelf::from(self).load(context)
    }
}

/// A catalogue's attributes, skills and specialisations, in a sheet's order.
#[derive(Serialize, JsonSchema)]
pub struct CatalogueEntries {
    pub entries: Vec<CatalogueEntry>,
}

#[derive(Serialize, JsonSchema)]
pub struct CatalogueEntry {
    pub name: String,
    pub kind: Rank,
    attribute: String,
    pub min: DiceCode,
    pub max: DiceCode,
}

impl Use for CatalogueFile {
    type Response = CatalogueEntries;

    fn run(self, context: &mut Context) -> Result<CatalogueEntries> {
        let catalogue = self.load(context)?.catalogue;
        let entry = |id| {
            let Entry { ref name, rank, min, max, attribute, .. } = catalogue[id];
            CatalogueEntry {
                name: name.clone(),
                kind: rank,
                attribute: catalogue[attribute].name.clone(),
                min,
                max,
            }
        };
        Ok(CatalogueEntries { entries: catalogue.ids().map(entry).collect() })
    }
}

impl Response for CatalogueEntries {}

/// The names that `archetype`, `add` and a fight's gear accept.
#[derive(Serialize, JsonSchema)]
pub struct CompendiumNames {
    pub archetypes: Vec<String>,
    /// Weapons and armours.
    pub arsenal: Vec<String>,
}

impl Use for BookFiles {
    type Response = CompendiumNames;

    fn run(self, context: &mut Context) -> Result<CompendiumNames> {
        let compendium = self.load(context)?.compendium;
        Ok(CompendiumNames {
            archetypes: compendium.archetypes().iter().map(|it| it.names()[0].clone()).collect(),
            arsenal: compendium
                .arsenal()
                .iter()
                .filter_map(Record::title)
                .map(str::to_owned)
                .collect(),
        })
    }
}

impl Response for CompendiumNames {}
