//! Characters being made, a request at a time. Each change is saved before it is acknowledged.

mod choices;
mod edit;
mod state;
mod stored;

use std::sync::Mutex;

use joute_engine::Generator;
use joute_files::Source;
use joute_metabaron::{Books, Conditions};
use schemars::JsonSchema;
use serde::Serialize;

pub use self::edit::{ChangeDraft, SaveDraft};
use self::state::Revision;
pub use self::state::{DraftEntry, DraftState};
use self::stored::Stored;
pub(crate) use self::stored::{FOLDER, KIND};
use crate::dice::{Rolled, Target};
use crate::folder::tell_opening;
use crate::metabaron::books::{BookFiles, CatalogueFile};
use crate::metabaron::check::GivenTotals;
use crate::metabaron::export::{ExportFormat, Exported, Paper};
use crate::metabaron::rolls::Attempted;
use crate::metabaron::shelf::Shelf;
use crate::values::{File, Seed};
use crate::{Context, Format, Problem, Result, Use, at, in_file, lock, request};

const MOST_DRAFTS: usize = 200;

request! {
    pub struct DraftRequest {
        id: String,
    }

    /// It starts from the first of these that is given, or else from nothing.
    pub struct NewDraft {
        file: Option<File>,
        text: Option<String>,
        archetype: Option<String>,
        setting: Option<String>,
        /// For a draw.
        totals: GivenTotals,
        seed: Option<Seed>,
    }

    pub struct ExportDraft {
        id: String,
        to: Option<ExportFormat>,
        paper: Option<Paper>,
    }

    pub struct RollDraft {
        id: String,
        skill: String,
        at_least: Option<Target>,
        seed: Option<Seed>,
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Drafts {
    drafts: Vec<ListedDraft>,
    archetypes: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
struct ListedDraft {
    id: String,
    name: String,
    archetype: String,
    file: Option<String>,
    /// Its file holds all of it.
    saved: bool,
}

pub fn list(context: &mut Context) -> Result<Drafts> {
    let archetypes = BookFiles::default().run(context)?.archetypes;
    let mut drafts = Vec::new();
    for id in KIND.ids(context) {
        match Stored::load(context, &id) {
            Ok(stored) => {
                let saved = stored.is_saved(context);
                let (choices::Headings { name, archetype, .. }, file) =
                    (stored.choices.headings, stored.file);
                drafts.push(ListedDraft { id, name, archetype, file, saved });
            }
            Err(refusal) => context.tell(refusal.into_warnings()),
        }
    }
    Ok(Drafts { drafts, archetypes })
}

/// Drops the oldest draft that its file holds whole.
fn make_room(ids: &[String], context: &mut Context) -> Result<()> {
    let is_spare = |id: &&String| Stored::load(context, id).is_ok_and(|it| it.is_saved(context));
    let spare =
        ids.iter().rev().find(is_spare).ok_or(Problem::TooManyDrafts { limit: MOST_DRAFTS })?;
    DraftRequest { id: spare.clone() }.discard(context)
}

/// The draft with what its file has gained since, so that no answer is out of date.
fn current(id: &str, context: &mut Context) -> Result<(Stored, Books)> {
    let mut stored = Stored::load(context, id)?;
    let books = stored.books(&CatalogueFile::default(), context)?;
    stored.catch_up(context, &books.catalogue)?;
    Ok((stored, books))
}

/// Whether this file of the drafts' folder opens.
pub(crate) fn check(file: &str, context: &Context) -> Result<()> {
    Stored::read(context, file).map(drop)
}

/// A draft stays tied to its sheet's file when that is renamed.
pub(crate) fn follow_file(name: &str, new_name: &str, context: &Context) -> Result<()> {
    for id in KIND.ids(context) {
        if let Ok(mut stored) = Stored::load(context, &id)
            && stored.file.as_deref() == Some(name)
        {
            stored.file = Some(new_name.to_owned());
            stored.store(context, &id)?;
        }
    }
    Ok(())
}

/// The text of a draft's sheet, which must be a valid character.
pub(crate) fn finished_text(id: &str, context: &mut Context) -> Result<String> {
    let (stored, books) = current(id, context)?;
    Ok(Revision::of(&stored, &books.catalogue)?.finished()?.to_string())
}

impl DraftRequest {
    pub fn show(self, context: &mut Context) -> Result<DraftState> {
        let stored = Stored::load(context, &self.id)?;
        let catalogue = stored.books(&CatalogueFile::default(), context)?.catalogue;
        DraftState::of(&self.id, &stored, &catalogue, context)
    }

    pub fn discard(self, context: &Context) -> Result<()> {
        let file = KIND.file_of(&self.id);
        context.store.remove(&file, None).map_err(in_file(&file))
    }
}

impl NewDraft {
    pub(crate) fn of_text(text: String) -> Self {
        Self {
            file: None,
            text: Some(text),
            archetype: None,
            setting: None,
            totals: GivenTotals { tpa: None, tpc: None },
            seed: None,
        }
    }

    /// A file that has a draft already gives that draft, so that two tabs never part ways.
    pub fn run(self, context: &mut Context) -> Result<DraftState> {
        static NAMING: Mutex<()> = Mutex::new(());
        let (mut stored, Books { catalogue, .. }) = self.first_revision(context)?;
        let (_naming, ids) = (lock(&NAMING), KIND.ids(context));
        let mut others = ids.iter().filter_map(|id| Some((id, Stored::load(context, id).ok()?)));
        if stored.file.is_some()
            && let Some((id, mut draft)) = others.find(|(_, draft)| draft.file == stored.file)
        {
            if draft.catch_up(context, &catalogue)? {
                draft.store(context, id)?;
            }
            return DraftState::of(id, &draft, &catalogue, context);
        } else if ids.len() >= MOST_DRAFTS {
            make_room(&ids, context)?;
        }
        let id = KIND.fresh_id(context)?;
        stored.store(context, &id)?;
        DraftState::of(&id, &stored, &catalogue, context)
    }

    fn first_revision(self, context: &mut Context) -> Result<(Stored, Books)> {
        let files = BookFiles::of_setting(self.setting);
        let read = |source: &Source, context: &mut Context| -> Result<_> {
            let books = Shelf::from(&files.catalogue).of_sheet(source, context)?;
            let misread = |report| Context::misread(source, Format::Sheet, report);
            let mut sheet = books.read(source).map_err(misread)?.value;
            books.setting.mark(&mut sheet);
            Ok((Stored::of(&sheet, &books.catalogue), books))
        };
        if let Some(File(file)) = self.file {
            let source = context.open(&file)?;
            tell_opening(&source, context);
            let (mut stored, books) = read(&source, context)?;
            (stored.file, stored.stamp) = (Some(file), Some(source.stamp().to_string()));
            Ok((stored, books))
        } else if let Some(text) = self.text {
            read(&Source::from_text("", &text), context)
        } else if let Some(name) = self.archetype {
            let (books, chance) =
                (files.load(context)?, &mut Generator::new(context.seed(self.seed)));
            let archetype = books.compendium.archetype(&name).map_err(at("archetype"))?;
            let drawn =
                archetype.draw(&books.catalogue, self.totals.or(books.setting.totals), chance);
            let mut sheet = drawn.map_err(|total| at("archetype")(total.problem()))?;
            books.setting.mark(&mut sheet);
            Ok((Stored::of(&sheet, &books.catalogue), books))
        } else {
            let books = files.catalogue.load(context)?;
            Ok((Stored::blank_in(&books.setting), books))
        }
    }
}

impl ExportDraft {
    pub fn run(self, context: &mut Context) -> Result<Exported> {
        let (stored, books) = current(&self.id, context)?;
        let revision = Revision::of(&stored, &books.catalogue)?;
        let sheet = revision.finished()?;
        let character = books.character(&sheet);
        Ok(Exported::of(
            vec![(sheet, character)],
            self.to.unwrap_or(ExportFormat::Text),
            self.paper,
            context,
        ))
    }
}

impl RollDraft {
    pub fn run(self, context: &mut Context) -> Result<Rolled<Attempted>> {
        let (stored, books) = current(&self.id, context)?;
        let revision = Revision::of(&stored, &books.catalogue)?;
        let character = books.character(&revision.sheet());
        let attempt = character.attempt(&self.skill, Conditions::default()).map_err(at("skill"))?;
        Ok(Rolled::of((attempt.pool, attempt.into()), self.at_least, None, context.seed(self.seed)))
    }
}
