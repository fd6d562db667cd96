//! Changing a draft, and saving it as a sheet.

use joute_engine::Generator;
use joute_files::{MAX_NAME, excerpt};
use joute_metabaron::Catalogue;

use super::choices::Choices;
use super::state::{DraftState, Revision, own_file};
use super::stored::Stored;
use crate::folder::WriteRequest;
use crate::metabaron::books::{BookFiles, CatalogueFile};
use crate::values::{File, Whole};
use crate::{Context, Problem, Result, at, fresh_seed, request};

request! {
    /// It is refused if another client has changed the draft since that revision.
    pub struct KnownDraft {
        id: String,
        revision: Whole<0, { u64::MAX }>,
    }

    pub struct ChangeDraft {
        known: KnownDraft,
        name: Option<String>,
        archetype: Option<String>,
        sex: Option<String>,
        age: Option<String>,
        tpa: Option<String>,
        tpc: Option<String>,
        raise: Option<String>,
        lower: Option<String>,
        /// The archetype in whose style the points left are spent.
        finish: Option<String>,
        undo: bool,
        redo: bool,
        reload: bool,
    }

    pub struct SaveDraft {
        known: KnownDraft,
        file: Option<File>,
        force: bool,
    }
}

impl KnownDraft {
    fn revise(
        &self,
        context: &mut Context,
        change: impl FnOnce(&mut Stored, &Catalogue, &mut Context) -> Result<()>,
    ) -> Result<DraftState> {
        let mut stored = Stored::load(context, &self.id)?;
        let catalogue = stored.books(&CatalogueFile::default(), context)?.catalogue;
        if stored.revision != self.revision.0 {
            return Err(Problem::OutOfDate.into());
        }
        change(&mut stored, &catalogue, context)?;
        stored.store(context, &self.id)?;
        DraftState::of(&self.id, &stored, &catalogue, context)
    }
}

impl ChangeDraft {
    pub fn run(self, context: &mut Context) -> Result<DraftState> {
        self.known.revise(context, |stored, catalogue, context| {
            if (self.undo && stored.undo().is_none()) || (self.redo && stored.redo().is_none()) {
                return Err(Problem::NotAllowedNow.into());
            }
            if self.reload {
                stored.catch_up(context, catalogue)?;
            }
            let (mut choices, catalogue) =
                (stored.choices.clone(), Revision::of(stored, catalogue)?.catalogue);
            self.type_and_step(&mut choices, &catalogue)?;
            if let Some(name) = &self.finish {
                let compendium = stored.books(&BookFiles::default(), context)?.compendium;
                let archetype = compendium.archetype(name).map_err(at("finish"))?;
                let finished = choices
                    .worksheet(&catalogue)
                    .finished(archetype, &mut Generator::new(fresh_seed()))
                    .map_err(at("finish"))?;
                choices.values.extend(
                    catalogue.ids().map(|id| (catalogue.key(id), finished.value(id).to_string())),
                );
                if stored.base.is_none() && choices.gear.is_empty() {
                    choices.gear = archetype.gear.iter().map(ToString::to_string).collect();
                }
            }
            stored.choose(choices);
            Ok(())
        })
    }

    fn type_and_step(&self, choices: &mut Choices, catalogue: &Catalogue) -> Result<()> {
        let typed = [&self.name, &self.archetype, &self.sex, &self.age, &self.tpa, &self.tpc];
        for (field, typed) in choices.texts_mut().into_iter().zip(typed) {
            // This much is enough to be refused as too long.
            typed.iter().for_each(|typed| *field = typed.chars().take(2 * MAX_NAME).collect());
        }
        for (key, is_up) in [(&self.raise, true), (&self.lower, false)] {
            let Some(key) = key else { continue };
            let id = catalogue.locate(key).ok_or(Problem::NoSuchItem { found: excerpt(key) })?;
            let step = choices.worksheet(catalogue).step(id, is_up);
            let value = step.map_err(|refusal| at(key)(refusal.problem(catalogue, id)))?;
            choices.values.insert(catalogue.key(id), value.to_string());
        }
        Ok(())
    }
}

impl SaveDraft {
    pub fn run(self, context: &mut Context) -> Result<DraftState> {
        self.known.revise(context, |stored, catalogue, context| {
            let asked = self.file.map(|file| file.0).or(stored.file.clone());
            let stamp = stored.stamp.clone().filter(|_| asked == stored.file);
            if stamp.is_none() {
                // A copy must not lack what the file has gained, but a broken file is no reason to refuse one.
                let _ = stored.catch_up(context, catalogue);
            }
            let sheet = Revision::of(stored, catalogue)?.finished()?;
            let id = asked.unwrap_or_else(|| own_file(&sheet.identity.name));
            let written =
                WriteRequest { id: id.clone(), text: sheet.to_string(), stamp, force: self.force }
                    .run(context)?;
            stored.saved_as(&sheet, id, written.stamp);
            Ok(())
        })
    }
}
