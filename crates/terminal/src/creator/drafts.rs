//! The answers so far, kept on disk at each step, for a run that is cut short.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use joute_dice::DiceCode;
use joute_files::{
    Existing, Problem, Severity, Source, Stamp, create_private_folder, save, state_folder,
};
use joute_metabaron::{Budget, Catalogue, EntryId, Sheet};
use joute_view::problems::Complaint;
use joute_view::say;
use serde::{Deserialize, Serialize};

use super::Creator;
use super::identity::Answers;
use crate::{Choice, Console, Stop};

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "format", rename = "joute-answers")]
pub(super) struct Snapshot {
    version: u32,
    pub(super) identity: Answers,
    totals: [String; 2],
    /// Each answer, by its entry's full name.
    values: Vec<(String, String)>,
    pub(super) set_aside: Vec<String>,
    pub(super) has_reviewed: bool,
    /// The text of the creator's base.
    sheet: String,
    /// That of the file being edited, when it was opened.
    stamp: Option<String>,
}

impl Snapshot {
    pub(super) fn total(&self, budget: Budget) -> Option<DiceCode> {
        self.totals[budget as usize].parse().ok()
    }

    pub(super) fn values(&self, catalogue: &Catalogue) -> Vec<(EntryId, DiceCode)> {
        let read =
            |(name, value): &(String, String)| catalogue.locate(name).zip(value.parse().ok());
        self.values.iter().filter_map(read).collect()
    }

    pub(super) fn stamp(&self) -> Option<Stamp> {
        self.stamp.as_ref()?.parse().ok()
    }
}

/// The drafts of one subject. Each run has a file of its own, so none replaces another's.
pub(super) struct Drafts {
    folder: Option<PathBuf>,
    /// What the names of the subject's files start with.
    prefix: String,
    /// This run's, once it has one.
    path: Option<PathBuf>,
    /// What needs no writing: it is on disk, or is the file as it was opened.
    safe: Option<Snapshot>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reply {
    Resume,
    Later,
    Discard,
}

impl Drafts {
    pub(super) fn of(subject: &str) -> Self {
        let folder = state_folder().map(|folder| folder.join("drafts"));
        Self { folder, prefix: format!("{}-", Stamp::of(subject)), path: None, safe: None }
    }

    fn latest(&self, catalogue: &Catalogue) -> Option<(PathBuf, Snapshot, Sheet)> {
        let files = fs::read_dir(self.folder.as_ref()?).ok()?.flatten();
        let own = files.filter(|file| file.file_name().to_string_lossy().starts_with(&self.prefix));
        let mut paths: Vec<_> = own.map(|file| file.path()).collect();
        paths.sort();
        paths.into_iter().rev().find_map(|path| {
            let snapshot: Snapshot = serde_json::from_slice(&fs::read(&path).ok()?).ok()?;
            // A later version's draft is left for that version.
            let snapshot = Some(snapshot).filter(|snapshot| snapshot.version <= VERSION)?;
            let base = Sheet::salvage(&Source::from_text("", &snapshot.sheet), catalogue)?;
            Some((path, snapshot, base))
        })
    }

    /// The latest, if the user wants it. Answers from a pipe were written without that question
    /// in mind, so they only get a notice.
    pub(super) fn offer(
        &mut self,
        console: Console,
        resumes: bool,
        catalogue: &Catalogue,
    ) -> Result<Option<(Snapshot, Sheet)>, Stop> {
        let lang = console.lang;
        let Some((path, snapshot, base)) = self.latest(catalogue) else {
            resumes.then(|| console.aside(say!(lang, "draft-none")));
            return Ok(None);
        };
        let name = snapshot.identity.name.as_deref().unwrap_or("?");
        let reply = if resumes {
            Some(Reply::Resume)
        } else if console.is_person() {
            let choices = [
                Choice::new(Reply::Resume, say!(lang, "draft-resume")),
                Choice::new(Reply::Later, say!(lang, "draft-later")),
                Choice::new(Reply::Discard, say!(lang, "draft-discard")),
            ];
            console.choose(&say!(lang, "ask-draft", name = name), &choices, Some(Reply::Resume))?
        } else {
            console.aside(say!(lang, "draft-waiting", name = name));
            None
        };
        match reply {
            Some(Reply::Resume) => {
                (self.path, self.safe) = (Some(path), Some(snapshot.clone()));
                return Ok(Some((snapshot, base)));
            }
            Some(Reply::Discard) => remove(&path),
            Some(Reply::Later) | None => {}
        }
        Ok(None)
    }

    pub(super) fn start_from(&mut self, snapshot: Snapshot) {
        self.safe = Some(snapshot);
    }

    /// After a failure, it tries no more.
    fn keep(&mut self, snapshot: Snapshot) -> Result<(), (PathBuf, Problem)> {
        let Some(folder) = self.folder.clone().filter(|_| self.safe.as_ref() != Some(&snapshot))
        else {
            return Ok(());
        };
        let path = self.path.clone().unwrap_or_else(|| {
            let time = UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
            folder.join(format!("{}{time:020}-{}.json", self.prefix, std::process::id()))
        });
        let text = serde_json::json!(snapshot).to_string();
        let written = create_private_folder(&folder);
        if let Err(problem) = written.and_then(|()| save(&path, text, Existing::Replace)) {
            self.folder = None;
            return Err((folder, problem));
        }
        (self.path, self.safe) = (Some(path), Some(snapshot));
        Ok(())
    }

    pub(super) fn is_kept(&self) -> bool {
        self.path.is_some()
    }

    pub(super) fn discard(&mut self) {
        self.path.take().inspect(|path| remove(path));
    }
}

/// At worst, the draft is offered once more.
fn remove(path: &Path) {
    let _ = fs::remove_file(path);
}

impl Creator<'_> {
    pub(super) fn snapshot(&self) -> Snapshot {
        let catalogue = self.draft.catalogue();
        let name = |id| catalogue.key(id);
        let value = |id| self.draft.answer(id).or(self.typed_attributes.get(&id).copied());
        Snapshot {
            version: VERSION,
            identity: self.identity.clone(),
            totals: Budget::BOTH.map(|budget| self.typed_totals[budget].to_string()),
            values: catalogue
                .ids()
                .filter_map(|id| value(id).map(|it| (name(id), it.to_string())))
                .collect(),
            set_aside: self.set_aside.iter().map(|&id| name(id)).collect(),
            has_reviewed: self.has_reviewed,
            sheet: self.base.to_string(),
            stamp: self.opened.as_ref().map(|opened| opened.stamp.to_string()),
        }
    }

    /// Two totals alone are not worth a draft.
    pub(super) fn keep_draft(&mut self) {
        let lang = self.console.lang;
        if self.identity != Answers::default()
            && let Err((folder, problem)) = self.drafts.keep(self.snapshot())
        {
            let place = say!(lang, "draft-failed", folder = folder.display().to_string());
            self.console
                .complain(Severity::Warning, &Complaint::of(lang, &problem).at(lang, &place));
        }
    }
}
