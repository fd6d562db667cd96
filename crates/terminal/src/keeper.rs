//! Saving a game after each move.

use std::path::Path;

use joute_fighters::gauntlet::Gauntlet;
use joute_playthrough::{Autosave, Playthrough, Record, Run, Shelf};
use joute_view::problems::Complaint;
use joute_view::{Lang, say};

use crate::console::typed_path;

/// Without a file, it keeps nothing.
#[derive(Debug, Default)]
pub struct Keeper {
    file: Option<Autosave>,
    has_saved: bool,
}

impl Keeper {
    pub fn new(file: Option<Autosave>) -> Self {
        Self { file, has_saved: false }
    }

    /// Once the game is in it.
    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().filter(|_| self.has_saved).map(Autosave::path)
    }

    /// Later moves are saved there too. On failure nothing changes.
    pub(crate) fn move_to<'g>(
        &mut self,
        lang: Lang,
        typed: &str,
        record: impl FnOnce() -> Record<'g>,
    ) -> Result<(), Complaint> {
        let mut moved = Self::new(Some(Autosave::new(&typed_path(typed))));
        moved.keep(lang, record)?;
        // Left on the shelf, a copy that stops here would pass for the game to resume.
        if let Some((shelf, old)) = Shelf::usual().zip(self.path()) {
            shelf.release(old);
        }
        *self = moved;
        Ok(())
    }

    pub(crate) fn keep<'g>(
        &mut self,
        lang: Lang,
        record: impl FnOnce() -> Record<'g>,
    ) -> Result<(), Complaint> {
        let Some(file) = &mut self.file else { return Ok(()) };
        let saved = file.save(&record());
        self.has_saved = saved.is_ok();
        saved.map_err(|problem| {
            Complaint::of(lang, &problem)
                .at(lang, &say!(lang, "not-saved", file = file.path().display().to_string()))
        })
    }
}

/// A battle's file, or that of the run that it is part of.
pub(crate) fn record<'g>(gauntlet: Option<&Gauntlet>, bout: &'g dyn Playthrough) -> Record<'g> {
    gauntlet.map_or_else(|| bout.record(), |gauntlet| Run::record_of(gauntlet, Some(bout)))
}
