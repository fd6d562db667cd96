//! What characters are made from: a catalogue and a compendium.

use joute_dice::DiceCode;
use joute_files::Severity;
use joute_metabaron::{Archetype, Catalogue, Compendium, Entry, Rank, Record};
use schemars::JsonSchema;
use serde::Serialize;

use crate::values::File;
use crate::{Context, Format, Notice, Problem, Response, Result, Use, at, request};

/// A store's files of these names stand in for the embedded ones.
pub(crate) const LOCAL_CATALOGUE: &str = "metabaron.txt";
pub(crate) const LOCAL_COMPENDIUM: &str = "compendium.txt";

request! {
    #[derive(Default)]
    pub struct CatalogueFile {
        data: Option<File>,
    }

    #[derive(Default)]
    pub struct BookFiles {
        catalogue: CatalogueFile,
        compendium: Option<File>,
    }
}

pub struct Books {
    pub catalogue: Catalogue,
    pub compendium: Compendium,
}

/// The file that was named, or else the folder's own, whose use is told.
fn named_or_local<'n>(
    named: Option<&'n str>,
    local: &'n str,
    context: &mut Context,
) -> Option<&'n str> {
    named.or_else(|| {
        context.store.version(local)?;
        context.tell([Notice::new(Severity::Note, Problem::LocalFile { file: local.to_owned() })]);
        Some(local)
    })
}

impl CatalogueFile {
    pub fn load(&self, context: &mut Context) -> Result<Catalogue> {
        let name = named_or_local(self.data.as_deref(), LOCAL_CATALOGUE, context);
        context.load(name, Format::Catalogue, Catalogue::read)
    }
}

impl BookFiles {
    /// A compendium's entries add to the embedded ones.
    pub fn load(&self, context: &mut Context) -> Result<Books> {
        let catalogue = self.catalogue.load(context)?;
        let compendium = match named_or_local(self.compendium.as_deref(), LOCAL_COMPENDIUM, context)
        {
            None => Compendium::embedded().clone(),
            name => context
                .load(name, Format::Compendium, |source| Compendium::read(source, &catalogue))?,
        };
        Ok(Books { catalogue, compendium })
    }
}

impl Books {
    /// `name` is the request's `archetype`.
    pub fn archetype(&self, name: &str) -> Result<&Archetype> {
        self.compendium.archetype(name).map_err(at("archetype"))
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
        let catalogue = self.load(context)?;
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
