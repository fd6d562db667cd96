//! A character being made, as it is kept in `drafts/`.

use std::collections::BTreeMap;

use joute_dice::DiceCode;
use joute_files::{Existing, Source, save};
use joute_metabaron::{Budget, Catalogue, EntryId, Identity, Rank, Sheet, Totals, Worksheet};
use serde::{Deserialize, Serialize};

use crate::App;
use crate::fault::{Fault, Outcome, at};
use crate::folder::Folder;

const FORMAT: &str = "joute-draft";
const VERSION: u64 = 1;

/// What was typed is kept as typed, right or not.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Stored {
    format: String,
    version: u64,
    /// Counts the changes, so that a second tab notices the first one's.
    pub(super) revision: u64,
    pub(super) name: String,
    pub(super) archetype: String,
    pub(super) sex: String,
    pub(super) age: String,
    pub(super) tpa: String,
    pub(super) tpc: String,
    /// By attribute, or by `Attribut/Nom`.
    values: BTreeMap<String, String>,
    /// The sheet that it started from, for its comments and equipment.
    pub(super) base: Option<String>,
    /// Where it was opened or last saved, and how that file read then.
    pub(super) file: Option<String>,
    pub(super) stamp: Option<String>,
}

pub(super) fn shelf(app: &App) -> Outcome<Folder> {
    app.folder.inner("drafts")
}

pub(super) fn key(catalogue: &Catalogue, id: EntryId) -> String {
    if catalogue[id].rank == Rank::Attribute {
        catalogue[id].name.clone()
    } else {
        catalogue.full_name(id)
    }
}

/// The folder's own, else the embedded one.
pub(super) fn catalogue(app: &App) -> Outcome<Catalogue> {
    app.folder.read(app.folder.holding("metabaron.txt"), Catalogue::EMBEDDED_TEXT, Catalogue::read)
}

impl Stored {
    pub(super) fn blank() -> Self {
        let Totals { tpa, tpc } = Totals::USUAL;
        Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            tpa: tpa.to_string(),
            tpc: tpc.to_string(),
            ..Self::default()
        }
    }

    pub(super) fn of(sheet: &Sheet, catalogue: &Catalogue) -> Self {
        let (Identity { name, archetype, sex, age }, widened) =
            (sheet.identity.clone(), sheet.widen(catalogue));
        let totals =
            if sheet.play.is_imported() { sheet.totals() } else { sheet.mended_totals(catalogue) };
        Self {
            values: sheet
                .answers(&widened)
                .map(|(id, value)| (key(&widened, id), value.to_string()))
                .collect(),
            name,
            archetype,
            sex: sex.to_string(),
            age: age.to_string(),
            tpa: totals.tpa.to_string(),
            tpc: totals.tpc.to_string(),
            base: Some(sheet.to_string()),
            ..Self::blank()
        }
    }

    pub(super) fn load(app: &App, id: &str) -> Outcome<Self> {
        use joute_playthrough::Problem::{BrokenRecord, NewerRecord, NotARecord};
        let source = shelf(app)?.open(&format!("{id}.json"))?;
        let document: serde_json::Value = serde_json::from_str(source.text())
            .map_err(|error| at(id)(BrokenRecord { line: error.line() }))?;
        match document["version"].as_u64().filter(|_| document["format"] == FORMAT) {
            Some(version) if version > VERSION => {
                Err(at(id)(NewerRecord { version, known: VERSION }))
            }
            version => version
                .and_then(|_| Self::deserialize(&document).ok())
                .ok_or_else(|| at(id)(NotARecord)),
        }
    }

    /// As its next revision.
    pub(super) fn store(&mut self, app: &App, id: &str) -> Outcome<()> {
        self.revision += 1;
        let shelf = shelf(app)?;
        std::fs::create_dir_all(shelf.root())
            .map_err(joute_files::Problem::from)
            .map_err(at("drafts"))?;
        save(
            &shelf.path(&format!("{id}.json"))?,
            format!("{:#}\n", serde_json::json!(self)),
            Existing::Replace,
        )
        .map_err(at(id))
    }

    /// Its first sheet, and the catalogue with room for all that this names.
    pub(super) fn setting(&self, app: &App) -> Outcome<(Option<Sheet>, Catalogue)> {
        let catalogue = catalogue(app)?;
        let Some(text) = &self.base else { return Ok((None, catalogue)) };
        let sheet = Sheet::read(&Source::from_text("", text), &catalogue)?.value;
        let widened = sheet.widen(&catalogue);
        Ok((Some(sheet), widened))
    }

    pub(super) fn total(&self, budget: Budget) -> Outcome<DiceCode> {
        let (field, text) =
            if budget == Budget::Attributes { ("tpa", &self.tpa) } else { ("tpc", &self.tpc) };
        text.parse().map_err(at(field))
    }

    /// A total that can't be read counts as the usual one.
    pub(super) fn worksheet<'c>(&self, catalogue: &'c Catalogue) -> Worksheet<'c> {
        let total = |budget| self.total(budget).unwrap_or(Totals::USUAL[budget]);
        let values = self
            .values
            .iter()
            .filter_map(|(name, value)| Some((catalogue.locate(name)?, value.parse().ok()?)));
        Worksheet::new(
            catalogue,
            Totals { tpa: total(Budget::Attributes), tpc: total(Budget::Skills) },
            values,
        )
    }

    pub(super) fn set(&mut self, catalogue: &Catalogue, id: EntryId, value: DiceCode) {
        self.values.insert(key(catalogue, id), value.to_string());
    }

    /// With a fault for each field that is wrong or empty.
    pub(super) fn identity(&self) -> Result<Identity, Vec<Fault>> {
        let name = Identity::parse_name(&self.name).map_err(at("name"));
        let archetype = Identity::parse_name(&self.archetype).map_err(at("archetype"));
        match (
            name,
            archetype,
            Identity::parse_sex(&self.sex).map_err(at("sex")),
            Identity::parse_age(&self.age).map_err(at("age")),
        ) {
            (Ok(name), Ok(archetype), Ok(sex), Ok(age)) => {
                Ok(Identity { name, archetype, sex, age })
            }
            (name, archetype, sex, age) => Err([name.err(), archetype.err(), sex.err(), age.err()]
                .into_iter()
                .flatten()
                .collect()),
        }
    }
}
