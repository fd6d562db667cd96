//! A character being made, as it is kept in `drafts/`.

use joute_files::{Source, Stamp};
use joute_metabaron::{Books, Catalogue, Setting, Sheet};
use serde::{Deserialize, Serialize};

use super::choices::{Choices, Headings};
use super::state::Revision;
use crate::kept::{self, Kind};
use crate::metabaron::books::CatalogueFile;
use crate::metabaron::shelf::Shelf;
use crate::{Context, Result};

pub(crate) const FOLDER: &str = "drafts";
pub(crate) const KIND: Kind = Kind { folder: FOLDER, format: "joute-draft", version: 1 };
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
    /// That of its sheet, unless it is Méta-Baron.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) setting: Option<String>,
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
    Changed(Result<Source>),
    Deleted,
}

impl Stored {
    pub(super) fn blank() -> Self {
        Self {
            format: KIND.format.to_owned(),
            version: KIND.version,
            revision: 0,
            choices: Choices::blank(),
            base: None,
            file: None,
            stamp: None,
            setting: None,
            past: Vec::new(),
            future: Vec::new(),
            loaded: None,
        }
    }

    pub(super) fn of(sheet: &Sheet, catalogue: &Catalogue) -> Self {
        Self {
            choices: Choices::of(sheet, catalogue),
            base: Some(sheet.to_string()),
            setting: sheet.play.setting().map(str::to_owned),
            ..Self::blank()
        }
    }

    /// A character with nothing chosen yet.
    pub(super) fn blank_in(setting: &Setting) -> Self {
        let mut blank = Self::blank();
        let Headings { tpa, tpc, .. } = &mut blank.choices.headings;
        (*tpa, *tpc) = (setting.totals.tpa.to_string(), setting.totals.tpc.to_string());
        Self { setting: (!setting.is_default()).then(|| setting.id.clone()), ..blank }
    }

    pub(super) fn books<'r>(
        &self,
        files: impl Into<Shelf<'r>>,
        context: &mut Context,
    ) -> Result<Books> {
        files.into().of_draft(self.setting.as_deref(), self.file.as_deref(), context)
    }

    pub(super) fn load(context: &Context, id: &str) -> Result<Self> {
        Self::read(context, &KIND.file_of(id))
    }

    pub(super) fn read(context: &Context, file: &str) -> Result<Self> {
        let (stored, stamp) = KIND.read(file, context)?;
        Ok(Self { loaded: Some(stamp), ..stored })
    }

    /// Saves it as its next revision.
    pub(super) fn store(&mut self, context: &Context, id: &str) -> Result<()> {
        self.revision += 1;
        kept::save(self, &KIND.file_of(id), self.loaded, context).map(drop)
    }

    fn all_choices(&mut self) -> impl Iterator<Item = &mut Choices> {
        self.past.iter_mut().chain([&mut self.choices]).chain(&mut self.future)
    }

    /// Notes that a file now holds this sheet, equipment included.
    pub(super) fn saved_as(&mut self, sheet: &Sheet, file: String, stamp: String) {
        (self.base, self.file, self.stamp) = (Some(sheet.to_string()), Some(file), Some(stamp));
        self.all_choices().for_each(|choices| choices.gear.clear());
    }

    /// Makes a change that can be undone. The letters typed in one field count as one change.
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

    pub(super) fn base(&self, catalogue: &Catalogue) -> Result<Option<Sheet>> {
        let read = |text: &String| Ok(Sheet::read(&Source::from_text("", text), catalogue)?.value);
        self.base.as_ref().map(read).transpose()
    }

    pub(super) fn drift(&self, context: &Context) -> Option<Drift> {
        let file = self.file.as_ref()?;
        if context.store.version(file).is_none() {
            return Some(Drift::Deleted);
        }
        let read = context.open(file);
        let is_same =
            read.as_ref().is_ok_and(|source| Some(source.stamp().to_string()) == self.stamp);
        (!is_same).then_some(Drift::Changed(read))
    }

    /// Whether its file holds all of it, so that nothing would be lost with it.
    pub(super) fn is_saved(&self, context: &mut Context) -> bool {
        let is_saved = |context: &mut Context| -> Result<_> {
            let catalogue = self.books(&CatalogueFile::default(), context)?.catalogue;
            Ok(self.base == Some(Revision::of(self, &catalogue)?.finished()?.to_string()))
        };
        self.file.as_ref().is_some_and(|file| context.store.version(file).is_some())
            && context.quietly(is_saved).unwrap_or(false)
    }

    /// Takes in all that the file has gained, such as a wound, and says whether there was any.
    /// A change made here stays if the file has left that value as it was.
    pub(super) fn catch_up(&mut self, context: &Context, catalogue: &Catalogue) -> Result<bool> {
        let Some(Drift::Changed(source)) = self.drift(context) else { return Ok(false) };
        let source = source?;
        let sheet = Sheet::read(&source, catalogue)?.value;
        let before =
            self.base(catalogue)?.map_or_else(Choices::blank, |base| Choices::of(&base, catalogue));
        let after = Choices::of(&sheet, catalogue);
        // The history takes them too, so that undoing never takes back another writer's change.
        self.all_choices().for_each(|choices| *choices = choices.merged(&before, &after));
        (self.base, self.stamp) = (Some(sheet.to_string()), Some(source.stamp().to_string()));
        Ok(true)
    }
}
