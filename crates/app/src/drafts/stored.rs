//! A character being made, as it is kept in `drafts/`.

use joute_files::{Existing, Haste, Source, Stamp};
use joute_metabaron::{Books, Catalogue, Setting, Sheet};
use serde::{Deserialize, Serialize};

use super::choices::{Choices, Headings};
use crate::metabaron::shelf::Shelf;
use crate::{Context, Problem, Result, in_file};

pub(crate) const FOLDER: &str = "drafts";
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

pub(super) fn file_of(id: &str) -> String {
    format!("{FOLDER}/{id}.json")
}

pub(crate) fn is_draft(bytes: &[u8]) -> bool {
    serde_json::from_slice::<serde_json::Value>(bytes)
        .is_ok_and(|document| document["format"] == FORMAT)
}

/// The last changed first.
pub(super) fn ids(context: &Context) -> Vec<String> {
    let id = |(name, _): (String, _)| Some(name.strip_suffix(".json")?.to_owned());
    context.store.list(FOLDER).into_iter().filter_map(id).collect()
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
        Self::read(context, &file_of(id))
    }

    pub(super) fn read(context: &Context, file: &str) -> Result<Self> {
        use joute_playthrough::Problem::{BrokenRecord, NewerRecord, NotARecord};
        let (source, refuse) = (context.open(file)?, in_file(file));
        let document: serde_json::Value = serde_json::from_str(source.text())
            .map_err(|error| refuse(BrokenRecord { line: error.line() }))?;
        match document["version"].as_u64().filter(|_| document["format"] == FORMAT) {
            Some(version) if version > VERSION => {
                Err(refuse(NewerRecord { version, known: VERSION }))
            }
            version => version
                .and_then(|_| Self::deserialize(&document).ok())
                .map(|stored| Self { loaded: Some(source.stamp()), ..stored })
                .ok_or_else(|| refuse(NotARecord)),
        }
    }

    /// Saves it as its next revision.
    pub(super) fn store(&mut self, context: &Context, id: &str) -> Result<()> {
        self.revision += 1;
        context.store.create_folder(FOLDER).map_err(in_file(FOLDER))?;
        let text = serde_json::to_string(self).expect("a draft is plain data") + "\n";
        let (file, existing) =
            (file_of(id), self.loaded.map_or(Existing::Keep, Existing::ReplaceIfStamped));
        match context.store.save(&file, text.as_bytes(), existing, Haste::Waits) {
            Err(joute_files::Problem::FileChanged) => Err(Problem::OutOfDate.into()),
            saved => saved.map(drop).map_err(in_file(&file)),
        }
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
