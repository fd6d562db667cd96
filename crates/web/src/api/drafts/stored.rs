//! A character being made, as it is kept in `drafts/`.

use joute_files::{Existing, Source, Stamp, save};
use joute_metabaron::{Catalogue, Sheet};
use serde::{Deserialize, Serialize};

use super::choices::Choices;
use crate::App;
use crate::fault::{Outcome, Problem, at};
use crate::folder::Folder;

const FORMAT: &str = "joute-draft";
const VERSION: u64 = 1;
/// How many changes can be undone.
const HISTORY: usize = 100;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Stored {
    format: String,
    version: u64,
    /// Counts the changes, so that a second tab notices the first one's.
    pub(super) revision: u64,
    #[serde(flatten)]
    pub(super) choices: Choices,
    /// The sheet as it was opened or last saved, for its comments and equipment.
    pub(super) base: Option<String>,
    /// Where it was opened or last saved, and how that file read then.
    pub(super) file: Option<String>,
    pub(super) stamp: Option<String>,
    /// What undoing brings back, the latest last; and what redoing does.
    #[serde(default)]
    pub(super) past: Vec<Choices>,
    #[serde(default)]
    pub(super) future: Vec<Choices>,
    /// How the draft's own file read, so that another server's change to it is not overwritten.
    #[serde(skip)]
    loaded: Option<Stamp>,
}

/// What has become of the sheet's file since it was opened or saved.
pub(super) enum Drift {
    /// With its text, if that can be read.
    Changed(Outcome<Source>),
    Deleted,
}

pub(super) fn shelf(app: &App) -> Outcome<Folder> {
    app.folder.inner("drafts")
}

/// The folder's own, else the embedded one.
pub(super) fn catalogue(app: &App) -> Outcome<Catalogue> {
    app.folder.read(app.folder.holding("metabaron.txt"), Catalogue::EMBEDDED_TEXT, Catalogue::read)
}

impl Stored {
    pub(super) fn blank() -> Self {
        Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            revision: 0,
            choices: Choices::blank(),
            base: None,
            file: None,
            stamp: None,
            past: Vec::new(),
            future: Vec::new(),
            loaded: None,
        }
    }

    pub(super) fn of(sheet: &Sheet, catalogue: &Catalogue) -> Self {
        Self {
            choices: Choices::of(sheet, catalogue),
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
                .map(|stored| Self { loaded: Some(source.stamp()), ..stored })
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
        let (path, text) =
            (shelf.path(&format!("{id}.json"))?, format!("{}\n", serde_json::json!(self)));
        match save(&path, text, self.loaded.map_or(Existing::Keep, Existing::ReplaceIfStamped)) {
            Err(joute_files::Problem::FileChanged) => Err(Problem::OutOfDate.into()),
            saved => saved.map_err(at(id)),
        }
    }

    /// So that it can be undone. The letters typed in one field count as one change.
    pub(super) fn choose(&mut self, choices: Choices) {
        let field = self.choices.only_retyped(&choices);
        let goes_on = field.is_some()
            && self.future.is_empty()
            && self.past.last().and_then(|last| last.only_retyped(&self.choices)) == field;
        if choices != self.choices {
            let before = std::mem::replace(&mut self.choices, choices);
            self.past.extend((!goes_on).then_some(before));
            self.past.drain(..self.past.len().saturating_sub(HISTORY));
            self.future.clear();
        }
    }

    pub(super) fn undo(&mut self) -> Option<()> {
        self.future.push(std::mem::replace(&mut self.choices, self.past.pop()?));
        Some(())
    }

    pub(super) fn redo(&mut self) -> Option<()> {
        self.past.push(std::mem::replace(&mut self.choices, self.future.pop()?));
        Some(())
    }

    pub(super) fn base(&self, catalogue: &Catalogue) -> Outcome<Option<Sheet>> {
        let read = |text: &String| Ok(Sheet::read(&Source::from_text("", text), catalogue)?.value);
        self.base.as_ref().map(read).transpose()
    }

    pub(super) fn drift(&self, app: &App) -> Option<Drift> {
        let Some(file) = app.folder.holding(self.file.as_ref()?) else {
            return Some(Drift::Deleted);
        };
        let read = app.folder.open(file);
        let is_same =
            read.as_ref().is_ok_and(|source| Some(source.stamp().to_string()) == self.stamp);
        (!is_same).then_some(Drift::Changed(read))
    }

    /// Takes in all that the file now says. A change made here stays if the file has left that
    /// value as it was.
    pub(super) fn reload(&mut self, source: &Source, catalogue: &Catalogue) -> Outcome<()> {
        let sheet = Sheet::read(source, catalogue)?.value;
        let before =
            self.base(catalogue)?.map_or_else(Choices::blank, |base| Choices::of(&base, catalogue));
        self.choose(self.choices.merged(&before, &Choices::of(&sheet, catalogue)));
        (self.base, self.stamp) = (Some(sheet.to_string()), Some(source.stamp().to_string()));
        Ok(())
    }
}
